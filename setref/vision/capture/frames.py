"""The `Frame` type that every source yields, and fetching frames with OpenCV."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import cv2
import psutil

from setref.errors import UnreadableError
from setref.vision.capture.source import QUIET_FFMPEG
from setref.vision.geometry import Picture, pixels
from setref.vision.scene.changes import shrunk

INTERVAL = 0.195
"""Seconds between the frames that are looked at: five a second at any usual frame rate."""
LARGEST_SIDE = 1440
"""Frames are shrunk to the area of a square with this side, which is that of 1920 by 1080. More
pixels only cost time."""
MOST_MEGAPIXELS = 50
"""Larger frames are refused, since a decoder keeps many at once. 8K video is within the limit."""
SPARE_BYTES, BYTES_A_PIXEL = 250_000_000, 100
"""Reading a video may take this much memory, and this much more for each pixel of its frames."""
WHITE = 251
"""A video codec may darken pure white to this level. Frames are brightened to undo that, since
overexposed paper is recognised by being pure white."""


class Frame(NamedTuple):
    """One frame of a source, which is decoded only if it is looked at."""

    at: float
    """The frame's time in seconds, by the source's own clock."""
    picture: Callable[[], Picture | None]
    """A function that decodes the frame. It returns None if the frame is damaged."""


@contextmanager
def captured(source: int | str, backend: int, *settings: int) -> Iterator[cv2.VideoCapture]:
    """Open a source with OpenCV's logging off. Refuse it if its frames are too large."""
    os.environ.update(QUIET_FFMPEG)
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    capture = cv2.VideoCapture(source, backend, settings)
    try:
        check_size(capture.get(cv2.CAP_PROP_FRAME_WIDTH), capture.get(cv2.CAP_PROP_FRAME_HEIGHT))
        yield capture
    finally:
        capture.release()


def check_size(width: float, height: float) -> None:
    if width * height > MOST_MEGAPIXELS * 1_000_000:
        raise UnreadableError("video-too-many-pixels")


class GrowthGuard:
    """Refuses a video whose frames grow huge midway.

    OpenCV shrinks such frames to the first one's size and does not tell, so they are known only by
    the memory that decoding them takes.
    """

    def __init__(self, capture: cv2.VideoCapture) -> None:
        size = capture.get(cv2.CAP_PROP_FRAME_WIDTH) * capture.get(cv2.CAP_PROP_FRAME_HEIGHT)
        self._process = psutil.Process()
        self._most = self._process.memory_info().rss + SPARE_BYTES + BYTES_A_PIXEL * size

    def check(self) -> None:
        if self._process.memory_info().rss > self._most:
            raise UnreadableError("video-too-many-pixels")


def as_they_come(capture: cv2.VideoCapture) -> Iterator[Frame]:
    """Yield a frame of a live source every `INTERVAL` seconds.

    The frames between are read and dropped, or OpenCV would queue them. This uses `read`, since on
    Windows `grab` does not wait for a frame.
    """
    due, growth = 0.0, GrowthGuard(capture)
    while (image := capture.read()[1]) is not None:
        growth.check()
        if (at := time.monotonic()) >= due:
            due = at + INTERVAL
            yield frame_of(image, at)


def frame_of(image: cv2.typing.MatLike, at: float) -> Frame:
    return Frame(at, partial(_whitened, image))


def _whitened(image: cv2.typing.MatLike) -> Picture:
    """Convert an OpenCV frame to a shrunk RGB picture in which `WHITE` becomes pure white."""
    picture = cv2.cvtColor(shrunk(pixels(image), LARGEST_SIDE), cv2.COLOR_BGR2RGB)
    return pixels(cv2.convertScaleAbs(picture, alpha=255 / WHITE))
