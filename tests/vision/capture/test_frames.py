import socket
import ssl
from itertools import islice
from urllib.error import URLError

import numpy as np
import pytest

from setref.errors import UnreadableError
from setref.vision.capture.frames import Frame
from setref.vision.capture.source import name_of
from setref.vision.capture.video_file import recorded_frames
from setref.vision.capture.worker import Latest, live_frames
from setref.vision.geometry import SQUARE, floats
from setref.vision.photo.crop import burnt_out
from setref.vision.tracking.news import Condition
from tests.vision.films.stage import jpeg_of, write_video
from tests.vision.films.stream import Stream

RED = np.full((48, 64, 3), (200, 0, 0), np.uint8)
HOST = "127.0.0.1:8080"
"""Only for names: nothing connects to it."""


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("0", "0"),
        ("game.mp4", "game.mp4"),
        (f"http://{HOST}/video", f"http://{HOST}/video"),
        (f"rtsp://ann:secret@{HOST}/live", f"rtsp://{HOST}/live"),
        (f"http://ann:se@cr/e#t@{HOST}/video", f"http://{HOST}/video"),
        (f"http://ann:sec?ret@{HOST}/video", "http://"),
        (f"http://ann:se/cr?et@{HOST}/video", "http://"),
        (f"http://{HOST}/video?user=ann&pwd=secret", f"http://{HOST}/video"),
        (f"http://{HOST}/video?pwd=sec@ret", f"http://{HOST}/video"),
        (f"http://{HOST}?pwd=sec@ret", f"http://{HOST}"),
        (f"rtsp://{HOST}/user=ann_password=secret_channel=1", f"rtsp://{HOST}/"),
        (f"ann:secret@{HOST}/video", f"{HOST}/video"),
    ],
)
def test_a_name_has_no_password(source, name):
    assert name_of(source) == name


@pytest.mark.parametrize("measured", [True, False])
def test_a_stream_gives_its_frames_at_its_own_times(measured):
    with Stream(RED, "ann:p@ss", measured=measured, pause=0.001) as stream:
        frames = list(islice(live_frames(f"http://ann:p%40ss@{stream.host}/video"), 4))
    assert np.diff([frame.at for frame in frames]) == pytest.approx([0.2] * 3)
    assert all(np.abs(frame.picture().astype(int) - RED).max() < 5 for frame in frames)


def test_a_damaged_frame_has_no_picture():
    with Stream(b"\xff\xd8\xff and no more", stamped=False) as stream:
        assert next(live_frames(stream.address)).picture() is None


@pytest.mark.parametrize(
    ("page", "code"),
    [(b"<p>Remote control", "camera-not-a-stream"), (b"<h5>DroidCam is Busy", "camera-busy")],
)
def test_a_page_is_not_a_stream(page, code):
    with Stream(RED) as stream:
        stream.page = page
        with pytest.raises(UnreadableError, match=code):
            next(live_frames(f"http://{stream.host}/"))


@pytest.mark.parametrize("algorithm", ["MD5", "SHA-256"])
def test_a_login_by_digest(algorithm):
    with Stream(RED, "ann:secret") as stream:
        stream.digest = algorithm
        assert next(live_frames(stream.address)).picture().shape == RED.shape
        with pytest.raises(UnreadableError, match="camera-password"):
            next(live_frames(stream.address.replace("secret", "wrong")))
        stream.digest = "SHA-512-256"
        with pytest.raises(UnreadableError, match="camera-login"):
            next(live_frames(stream.address))


def test_a_certificate_that_cannot_be_checked_is_named(monkeypatch):
    def refuse(*_, **__):
        raise URLError(ssl.SSLCertVerificationError("self-signed certificate"))

    monkeypatch.setattr("urllib.request.OpenerDirector.open", refuse)
    with pytest.raises(UnreadableError, match="camera-certificate"):
        next(live_frames(f"https://{HOST}/video"))


def test_a_phone_that_is_turned_gives_frames_of_the_new_shape():
    with Stream(RED, pause=0.001) as stream:
        frames = live_frames(stream.address)
        assert next(frames).picture().shape == (48, 64, 3)
        stream.show(np.ascontiguousarray(np.rot90(RED)))
        assert (64, 48, 3) in (frame.picture().shape for frame in islice(frames, 5000))


def test_a_frame_of_256_megapixels_is_refused_by_its_header():
    huge = jpeg_of(RED).replace(b"\x08\0\x30\0\x40", b"\x08" + (16000).to_bytes(2) * 2)
    with Stream(huge) as stream, pytest.raises(UnreadableError, match="video-too-many-pixels"):
        next(live_frames(stream.address))


@pytest.mark.parametrize(
    ("address", "code"),
    [
        ("http://127.0.0.1:{}/video", "camera-no-answer"),
        ("127.0.0.1:{}/video", "camera-address"),
        ("ann:secret@localhost:{}", "camera-address"),
        ("ftp://127.0.0.1:{}/video", "camera-address"),
        ("http://127.0.0.1:{}x/video", "camera-address"),
    ],
)
def test_an_address_that_cannot_be_used(address, code):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(UnreadableError, match=code):
            next(live_frames(address.format(deaf.getsockname()[1])))


def test_only_the_latest_frame_waits_and_the_end_comes_after_it():
    latest = Latest()
    for at in range(3):
        latest.put(Frame(at, None))
    latest.end(Condition.ENDED)
    assert [latest.get(0), latest.get(0), latest.get(0)] == [
        Frame(2, None),
        Condition.ENDED,
        Condition.LOST,
    ]


def test_overexposed_paper_is_known_in_a_compressed_video(tmp_path):
    white = np.full((240, 320, 3), 255, np.uint8)
    frame, _, _ = next(recorded_frames(write_video(tmp_path / "white.mp4", [white] * 3, 5)))
    assert burnt_out(frame.picture(), floats(SQUARE * 50 + 100))
