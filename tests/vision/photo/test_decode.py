import re
import struct
import sys
import tracemalloc
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from setref.errors import StorageError, UnreadableError
from setref.vision.photo import decode
from setref.vision.photo.decode import open_picture, open_reduced
from setref.vision.photo.formats import format_of
from tests.vision.drawn import encoded

COLORS = np.array([[(220, 30, 30), (30, 200, 30)], [(30, 30, 220), (230, 230, 230)]], np.uint8)
QUARTERS = COLORS.repeat(32, axis=0).repeat(48, axis=1)
HEIC = Path(__file__).with_name("quarters.heic")
"""QUARTERS, stored on its side as a phone held upright would."""
FORMATS = ["JPEG", "PNG", "WEBP", "BMP", "AVIF"]
STORED = {
    1: QUARTERS,
    2: QUARTERS[:, ::-1],
    3: QUARTERS[::-1, ::-1],
    4: QUARTERS[::-1],
    5: QUARTERS.swapaxes(0, 1),
    6: np.rot90(QUARTERS),
    7: np.rot90(QUARTERS, 2).swapaxes(0, 1),
    8: np.rot90(QUARTERS, -1),
}


def assert_like(picture, expected=QUARTERS):
    assert (picture.shape, picture.dtype) == (expected.shape, np.uint8)
    assert np.abs(picture.astype(int) - expected).mean() < 6


def refusal(source):
    with pytest.raises(UnreadableError) as caught:
        open_picture(source)
    return caught.value.code, caught.value.fields


def oriented(orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif


@pytest.mark.parametrize("format_", FORMATS)
def test_a_format_is_told_by_content_and_not_by_ending(format_, tmp_path):
    path = tmp_path / "table.gif"
    path.write_bytes(encoded(QUARTERS, format_))
    assert_like(open_picture(path))
    assert_like(open_picture(str(path)))


def test_heic_comes_out_upright():
    assert_like(open_picture(HEIC))
    assert open_reduced(HEIC, 100)[1] == (96, 64)


@pytest.mark.parametrize("format_", ["JPEG", "PNG", "WEBP", "AVIF"])
@pytest.mark.parametrize("orientation", STORED)
def test_every_exif_orientation_comes_out_upright(orientation, format_):
    assert_like(open_picture(encoded(STORED[orientation], format_, exif=oriented(orientation))))


@pytest.mark.parametrize("orientation", [1, 6])
def test_a_reduced_jpeg_knows_its_full_upright_size(orientation):
    jpeg = encoded(STORED[orientation], "JPEG", exif=oriented(orientation))
    picture, size = open_reduced(jpeg, least_pixels=1500)
    assert_like(picture, QUARTERS[::2, ::2])
    assert size == (96, 64)


@pytest.mark.parametrize(("mode", "format_"), [("CMYK", "JPEG"), ("RGBA", "PNG"), ("P", "PNG")])
def test_other_colour_models_become_rgb(mode, format_):
    image = Image.fromarray(QUARTERS).convert(mode, palette=Image.Palette.ADAPTIVE)
    assert_like(open_picture(encoded(image, format_)))


@pytest.mark.parametrize("grey", [QUARTERS[..., 0], QUARTERS[..., 0].astype(np.uint16) * 257])
def test_grey_of_8_or_16_bits_keeps_its_tones(grey):
    assert_like(open_picture(encoded(grey, "PNG")), QUARTERS[..., [0, 0, 0]])


def test_what_is_transparent_becomes_white():
    assert (open_picture(encoded(np.zeros((4, 4, 4), np.uint8), "PNG")) == 255).all()


@pytest.mark.parametrize(
    "content", [b"", b"alice: 1rof 2gst 3pde", b"BMW: 1rof 2gst 3pde", encoded(QUARTERS, "GIF")]
)
def test_what_is_no_picture_is_refused(content):
    assert format_of(content) is None
    assert refusal(content) == ("not-a-picture", {})


@pytest.mark.parametrize("kept", [0.15, 0.5, 0.9])
@pytest.mark.parametrize("format_", [*FORMATS, "HEIF"])
def test_a_picture_cut_short_is_refused_in_silence(format_, kept, capfd):
    whole = HEIC.read_bytes() if format_ == "HEIF" else encoded(QUARTERS, format_)
    assert refusal(whole[: int(len(whole) * kept)]) == ("picture-damaged", {})
    assert capfd.readouterr() == ("", "")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("format_", [*FORMATS, "HEIF"])
def test_garbled_bytes_give_a_picture_or_a_refusal_and_no_noise(format_, capfd):
    whole = HEIC.read_bytes()
    if format_ != "HEIF":
        whole = encoded(STORED[6], format_, exif=oriented(6))
    dice, codes = np.random.default_rng(0), set()
    for _ in range(60):
        garbled = np.frombuffer(whole, np.uint8).copy()
        garbled[dice.integers(12, min(len(whole), 700), 3)] = dice.integers(256, size=3)
        try:
            assert open_picture(garbled.tobytes()).shape[2] == 3
        except UnreadableError as error:
            codes.add(error.code)
    assert codes <= {"picture-damaged", "not-a-picture", "picture-too-many-pixels"}
    assert capfd.readouterr() == ("", "")


def test_a_file_over_50_megabytes_is_refused(tmp_path):
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.write(encoded(QUARTERS, "JPEG"))
        file.truncate(50_000_001)
    assert refusal(tmp_path / "huge.jpg") == ("file-too-big", {"limit": 50})


def png_claiming(width, height):
    png = encoded(QUARTERS, "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


@pytest.mark.parametrize("side", [11_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header_alone(side):
    assert refusal(png_claiming(side, side)) == ("picture-too-many-pixels", {"limit": 120})


@pytest.mark.parametrize("size", [(1, 119_000_000), (119_000_000, 1)])
def test_an_endless_strip_is_refused_from_the_header_alone(size):
    assert refusal(png_claiming(*size)) == ("picture-too-long", {})


@pytest.mark.parametrize("format_", ["WEBP", "AVIF", "HEIF", "JPEG"])
def test_what_is_costly_to_unpack_has_a_lower_limit(format_, monkeypatch):
    monkeypatch.setattr(decode, "MOST_MEGAPIXELS_UNPACKED", 0.005)
    whole = HEIC.read_bytes() if format_ == "HEIF" else encoded(QUARTERS, format_, progressive=True)
    assert refusal(whole) == ("picture-too-many-pixels", {"limit": 0.005})
    assert_like(open_picture(encoded(QUARTERS, "JPEG")))


def test_a_large_picture_is_converted_without_a_further_copy():
    big = np.dstack([QUARTERS, np.full(QUARTERS.shape[:2], 255, np.uint8)])
    png = encoded(
        np.rot90(big).repeat(40, 0).repeat(40, 1), "PNG", exif=oriented(6), compress_level=1
    )
    tracemalloc.start()
    picture = open_picture(png)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (picture[::40, ::40] == QUARTERS).all()
    assert peak < 1.3 * picture.nbytes


GRAINY = np.random.default_rng(0).integers(256, size=(64, 96, 3), dtype=np.uint8)
ENCODINGS = [{}, {"progressive": True}, {"restart_marker_rows": 1}, {"optimize": True}]
VIDEO = b"\0\0\0\x18ftypmp42" + bytes(300) + np.random.default_rng(1).bytes(9000)
SEQUELS = {"nothing": b"", "video": VIDEO, "note": b"MotionPhoto_Data" + VIDEO, "zeros": bytes(999)}


@pytest.mark.parametrize("sequel", SEQUELS)
@pytest.mark.parametrize("marker", [b"", b"\xff\xd9"])
@pytest.mark.parametrize("options", ENCODINGS)
def test_a_jpeg_with_all_its_pixels_is_read_however_it_ends(options, marker, sequel):
    thumbnail = encoded(QUARTERS, "JPEG")
    whole = encoded(GRAINY, "JPEG", exif=oriented(6), comment=thumbnail, **options)
    assert (open_picture(whole[:-2] + marker + SEQUELS[sequel]) == open_picture(whole)).all()


@pytest.mark.parametrize("sequel", [b"", VIDEO, b"\xff\xd9", b"\xff\xd9" + VIDEO], ids=range(4))
@pytest.mark.parametrize("options", ENCODINGS)
def test_a_jpeg_that_lacks_pixels_is_refused_wherever_it_is_cut(options, sequel):
    whole = encoded(GRAINY, "JPEG", **options)
    markers = [found.start() for found in re.finditer(rb"\xff[\xc4\xd0-\xd7\xda]", whole)]
    for cut in [*range(20, len(whole) - 20, 41), *markers]:
        assert refusal(whole[:cut] + sequel) == ("picture-damaged", {})


def test_an_unended_jpeg_may_end_in_zeros_of_its_own_but_not_in_those_of_a_failed_download():
    wholes = [encoded(GRAINY[:16, :width, [0, 0, 0]], "JPEG") for width in range(8, 40)]
    assert any(whole[-3] == 0 for whole in wholes)
    for whole in wholes:
        assert (open_picture(whole[:-2]) == open_picture(whole)).all()
    assert refusal(encoded(GRAINY, "JPEG")[:-500] + bytes(500)) == ("picture-damaged", {})


def test_an_ended_jpeg_may_end_in_any_number_of_zeros():
    blank = encoded(np.full((1600, 1600), 200, np.uint8), "JPEG", optimize=True)
    assert blank[:-3].endswith(bytes(100))
    assert (open_picture(blank) == 200).all()


def test_a_jpeg_whose_one_scan_states_no_frequencies_is_read():
    whole = encoded(GRAINY, "JPEG")
    assert whole.count(b"\x11\0\x3f\0") == 1
    odd = whole.replace(b"\x11\0\x3f\0", b"\x11\0\0\0")
    assert (open_picture(odd) == open_picture(whole)).all()


def test_an_avif_may_name_its_kind_among_its_further_brands():
    avif = encoded(QUARTERS, "AVIF")
    assert_like(open_picture(avif[:8] + b"mif1" + avif[12:]))


def test_without_pi_heif_only_heic_is_refused(monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    assert refusal(HEIC) == ("no-heic", {})
    assert_like(open_picture(encoded(QUARTERS, "AVIF")))


@pytest.mark.parametrize("name", ["missing.jpg", "."])
def test_a_path_that_cannot_be_read_is_named(name, tmp_path):
    with pytest.raises(StorageError, match="cannot-read") as caught:
        open_picture(tmp_path / name)
    assert caught.value.fields["path"] == str(tmp_path / name)
