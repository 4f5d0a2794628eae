import io

import numpy as np
import pytest
from PIL import Image

from setref.errors import UnreadableError
from setref.vision.photo import annotate
from setref.vision.photo.annotate import SURE, UNSURE, Outline, marked
from setref.vision.photo.decode import open_picture
from setref.vision.photo.formats import format_of
from tests.vision.drawn import encoded

TABLE = np.full((300, 400, 3), 90, np.uint8)
LEFT = ((40, 60), (140, 60), (140, 220), (40, 220))
RIGHT = ((240, 60), (340, 60), (340, 220), (240, 220))


def drawn(*marks):
    return open_picture(marked(TABLE, marks, ".png"))


def test_only_the_given_cards_are_marked():
    sheet = drawn(Outline(LEFT, "1 1rof"))
    assert (sheet[80:200, 40] == SURE).all()
    assert (sheet[:, 200:] == 90).all()
    assert (sheet[90:200, 55:125] == 90).all()
    assert (TABLE == 90).all()


def test_an_unsure_card_differs_in_more_than_colour():
    edge = drawn(Outline(RIGHT, "", sure=False))[60:220, 240]
    assert (edge == UNSURE).all(axis=1).any()
    assert (edge == 90).all(axis=1).any()


def test_the_label_is_written_even_for_a_card_past_the_edge():
    past = ((330, -90), (460, -90), (460, 70), (330, 70))
    assert (drawn(Outline(past, "1rof")) != drawn(Outline(past, "2gst"))).any()


@pytest.mark.parametrize(
    ("ending", "format_"), [(".JPG", "JPEG"), (".png", "PNG"), (".webp", "WEBP"), (".bmp", "BMP")]
)
def test_the_ending_gives_the_format(ending, format_):
    assert format_of(marked(TABLE, [], ending)) == format_


def test_an_ending_that_cannot_be_written_is_refused():
    with pytest.raises(UnreadableError, match="mark-ending"):
        marked(TABLE, [], ".heic")


def test_a_picture_too_wide_for_the_format_is_refused():
    with pytest.raises(UnreadableError, match="mark-too-large"):
        marked(np.zeros((1, 17_000, 3), np.uint8), [], ".webp")


def test_a_huge_picture_is_marked_at_half_its_size(monkeypatch):
    monkeypatch.setattr(annotate, "MOST_PIXELS", 100_000)
    sheet = drawn(Outline(LEFT, ""))
    assert sheet.shape == (150, 200, 3)
    assert (sheet[40:100, 20] == SURE).all()


def test_no_exif_is_carried_over():
    exif = Image.Exif()
    exif[0x013B] = "Alice"
    content = marked(open_picture(encoded(TABLE, "JPEG", exif=exif)), [], ".jpg")
    assert not Image.open(io.BytesIO(content)).getexif()
