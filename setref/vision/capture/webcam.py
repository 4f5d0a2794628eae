"""Frames from a camera that the system knows by a number. The caller adds its name to any error."""

import os
import struct
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import cv2

from setref.errors import UnreadableError
from setref.vision.capture.frames import Frame, as_they_come, captured
from setref.vision.capture.source import seconds_to_permit

DEVICES = Path("/dev")
MJPG = cv2.VideoWriter.fourcc(*"MJPG")
SETTINGS = (
    (cv2.CAP_PROP_FOURCC, MJPG),
    (cv2.CAP_PROP_FRAME_WIDTH, 1280),
    (cv2.CAP_PROP_FRAME_HEIGHT, 720),
    (cv2.CAP_PROP_FOURCC, MJPG),
)
"""What a webcam is asked for, in order. Many manage this size only slowly, or not at all, unless
they compress to MJPG. MJPG is asked for twice: Linux needs it before the size, and Windows
after."""
RETRY = 0.5

_QUERY_CAPABILITIES, _CAPABILITIES = 0x80685600, struct.Struct("88xI12x")
_CAPTURES_VIDEO = 0x1 | 0x1000
"""These are Video4Linux's VIDIOC_QUERYCAP request, the place of `device_caps` in its answer, and
the two flags there which say that a device captures video."""


def webcam_frames(digits: str) -> Iterator[Frame]:
    """Yield the frames of the camera with this number, and raise an error when they stop."""
    if len(digits) > 2:  # OpenCV takes the hundreds for the number of a driver.
        raise UnreadableError("camera-missing")
    number, deadline = int(digits), time.monotonic() + seconds_to_permit(digits)
    while True:
        with captured(number, cv2.CAP_ANY) as capture:
            if capture.isOpened() or time.monotonic() >= deadline:
                for setting in SETTINGS:
                    capture.set(*setting)
                yield from as_they_come(capture)
                break
        time.sleep(RETRY)
    raise _fault(number)


def _fault(number: int) -> UnreadableError:
    """Return the error that says why a camera gives no picture. Only Linux tells the reason."""
    if sys.platform != "linux":
        return UnreadableError("camera-unavailable")
    device = DEVICES / f"video{number}"
    if device.exists() and not os.access(device, os.R_OK | os.W_OK):
        return UnreadableError("camera-not-permitted")
    numbers = [each for each in range(100) if _gives_pictures(DEVICES / f"video{each}")]
    if number in numbers:
        return UnreadableError("camera-busy")
    return UnreadableError("camera-missing", cameras=numbers)


def _gives_pictures(device: Path) -> bool:
    """Return whether a Linux device captures video. Webcams have a second one, for metadata."""
    from fcntl import ioctl

    with suppress(OSError), device.open("rb", buffering=0) as file:
        answer = ioctl(file, _QUERY_CAPABILITIES, bytes(_CAPABILITIES.size))
        return bool(_CAPABILITIES.unpack(answer)[0] & _CAPTURES_VIDEO)
    return False
