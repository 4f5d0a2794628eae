"""A camera by its number, with the calls of OpenCV and of each system faked."""

import sys
from itertools import islice

import cv2
import numpy as np
import pytest

from setref.errors import UnreadableError
from setref.vision.capture import source, webcam
from setref.vision.capture.webcam import MJPG, webcam_frames


class DirectShow:
    """Only fetching a picture waits for one, and a new size undoes the format."""

    refusals = 0
    """So many openings fail first."""

    def __init__(self, *_):
        self.settings, self.now = {}, 0.0
        self.opened, DirectShow.refusals = DirectShow.refusals <= 0, DirectShow.refusals - 1
        DirectShow.latest = self

    def isOpened(self):  # noqa: N802
        return self.opened

    def get(self, name):
        return self.settings.get(name, 0)

    def set(self, name, value):
        self.settings |= {cv2.CAP_PROP_FOURCC: 0, name: value}

    def read(self):
        self.now += 1 / 30
        return self.opened, np.zeros((72, 128, 3), np.uint8) if self.opened else None

    def release(self):
        pass


@pytest.fixture(autouse=True)
def driver(monkeypatch):
    monkeypatch.setattr(cv2, "VideoCapture", DirectShow)
    monkeypatch.setattr(DirectShow, "refusals", 0)
    monkeypatch.setattr(webcam, "RETRY", 0)


def refusal(number="0"):
    with pytest.raises(UnreadableError) as raised:
        next(webcam_frames(number))
    return raised.value.code, raised.value.fields


def test_windows_keeps_the_format_and_is_waited_for(monkeypatch):
    DirectShow()
    monkeypatch.setattr("time.monotonic", lambda: DirectShow.latest.now)
    times = [frame.at for frame in islice(webcam_frames("0"), 3)]
    assert np.diff(times) == pytest.approx([0.2, 0.2])
    asked = (cv2.CAP_PROP_FOURCC, cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT)
    assert list(map(DirectShow.latest.get, asked)) == [MJPG, 1280, 720]


def test_only_macos_is_given_time_to_ask_for_permission(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    DirectShow.refusals = 3
    assert refusal() == ("camera-unavailable", {})
    monkeypatch.setattr(sys, "platform", "darwin")
    assert next(webcam_frames("0")).picture().shape == (72, 128, 3)
    monkeypatch.setattr(source, "PERMISSION_SECONDS", 0)
    DirectShow.refusals = 1
    assert refusal() == ("camera-unavailable", {})


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a file for a camera")
def test_linux_says_why_and_lists_the_cameras_that_give_pictures(tmp_path, monkeypatch):
    pictures, metadata = 0x04200001, 0x04A00000
    for number, kind in enumerate((pictures, metadata, pictures, metadata)):
        (tmp_path / f"video{number}").write_bytes(np.uint32([0] * 22 + [kind, 0, 0, 0]).tobytes())
    monkeypatch.setattr("fcntl.ioctl", lambda file, *_: file.read())
    monkeypatch.setattr(webcam, "DEVICES", tmp_path)
    DirectShow.refusals = 9
    assert refusal("1") == refusal("7") == ("camera-missing", {"cameras": [0, 2]})
    assert refusal("2") == ("camera-busy", {})
    monkeypatch.setattr("os.access", lambda *_: False)
    assert refusal("2") == ("camera-not-permitted", {})
