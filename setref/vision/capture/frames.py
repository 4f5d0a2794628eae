"""Frames as every source gives them, and OpenCV's way of fetching them."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import cv2

from setref.errors import UnreadableError
from setref.vision.capture.source import QUIET_FFMPEG
from setref.vision.geometry import Picture, pixels
from setref.vision.scene.motion import shrunk

INTERVAL = 0.195
"""Seconds between the frames that are looked at: five a second at any usual frame rate."""
LARGEST_SIDE = 1440
"""The root of the area of 1920 by 1080. More pixels only cost time."""
MOST_MEGAPIXELS = 50
"""More than 8K has. A decoder keeps many frames at once."""
WHITE = 251
"""What a video codec may leave of pure white, by which overexposed paper is known."""


class Frame(NamedTuple):
    at: float
    """Seconds by the source's own clock."""
    picture: Callable[[], Picture | None]
    """Decodes it, which fails if it is damaged."""


@contextmanager
def captured(source: int | str, backend: int, *settings: int) -> Iterator[cv2.VideoCapture]:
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


def as_they_come(capture: cv2.VideoCapture) -> Iterator[Frame]:
    """Every frame is read, or the library would queue them. On Windows `grab` does not wait."""
    due = 0.0
    while (image := capture.read()[1]) is not None:
        if (at := time.monotonic()) >= due:
            due = at + INTERVAL
            yield frame_of(image, at)


def frame_of(image: cv2.typing.MatLike, at: float) -> Frame:
    return Frame(at, partial(_whitened, image))


def _whitened(image: cv2.typing.MatLike) -> Picture:
    picture = cv2.cvtColor(shrunk(pixels(image), LARGEST_SIDE), cv2.COLOR_BGR2RGB)
    return pixels(cv2.convertScaleAbs(picture, alpha=255 / WHITE))
