"""Frames from a camera on the network. The caller adds the source's name to any error."""

import io
import time
from collections.abc import Iterator
from functools import partial
from urllib.parse import urlsplit

import cv2
from PIL.JpegImagePlugin import JpegImageFile

from setref.errors import UnreadableError
from setref.vision.capture import mjpeg
from setref.vision.capture.frames import (
    INTERVAL,
    LARGEST_SIDE,
    Frame,
    as_they_come,
    captured,
    check_size,
)
from setref.vision.geometry import Picture
from setref.vision.photo.decode import open_reduced
from setref.vision.scene.changes import shrunk

RTSP_MILLISECONDS = 5000


def streamed_frames(address: str) -> Iterator[Frame]:
    """Return the frames of an MJPEG or RTSP address, and refuse any other address."""
    try:
        parts = urlsplit(address)
        usable = parts.hostname and parts.port != 0 and parts.hostname.encode("idna")
    except ValueError:
        usable = False
    if usable and parts.scheme in ("http", "https"):
        return _from_mjpeg(address)
    if usable and parts.scheme in ("rtsp", "rtsps"):
        return _from_rtsp(parts.geturl())
    raise UnreadableError("camera-address")


def _from_rtsp(address: str) -> Iterator[Frame]:
    """Yield an RTSP stream's frames. FFmpeg gets one thread, since each adds a frame of delay."""
    limits = (cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, cv2.CAP_PROP_READ_TIMEOUT_MSEC)
    settings = [value for limit in limits for value in (limit, RTSP_MILLISECONDS)]
    with captured(address, cv2.CAP_FFMPEG, *settings, cv2.CAP_PROP_N_THREADS, 1) as capture:
        yield from as_they_come(capture)


def _from_mjpeg(address: str) -> Iterator[Frame]:
    """Yield a frame of an MJPEG stream every `INTERVAL` seconds.

    A network delivers frames in bursts, so they are timed by the camera's timestamps. The time of
    arrival is used where a timestamp is missing, goes back, or jumps by more than a second.
    """
    at, due, last_stamp, last_arrival = 0.0, 0.0, None, time.monotonic()
    for jpeg, stamp in mjpeg.jpegs(address):
        arrival = time.monotonic()
        step = 0 if stamp is None or last_stamp is None else stamp - last_stamp
        at += step if 0 < step <= 1 else arrival - last_arrival
        last_stamp, last_arrival = stamp, arrival
        if at >= due:
            due = at + INTERVAL
            yield frame_in(jpeg, at)


def frame_in(jpeg: bytes, at: float) -> Frame:
    """Wrap a JPEG as a frame without decoding it. Refuse it if its header says it is too large."""
    try:
        check_size(*JpegImageFile(io.BytesIO(jpeg)).size)
    except (OSError, SyntaxError):
        return Frame(at, lambda: None)
    return Frame(at, partial(_decoded, jpeg))


def _decoded(jpeg: bytes) -> Picture | None:
    try:
        return shrunk(open_reduced(jpeg, LARGEST_SIDE**2)[0], LARGEST_SIDE)
    except UnreadableError:
        return None
