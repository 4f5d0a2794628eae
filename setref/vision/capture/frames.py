"""Frames from a camera, an address or a video file. A refusal here does not name its source."""

import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import cv2
from PIL.JpegImagePlugin import JpegImageFile

from setref.errors import UnreadableError
from setref.vision.capture import mjpeg
from setref.vision.capture.source import is_file, is_video
from setref.vision.geometry import Picture, pixels
from setref.vision.photo.decode import open_reduced
from setref.vision.scene.motion import shrunk
from setref.vision.scene.scene_reader import INTERVAL

WANTED = (1280, 720)
LARGEST_SIDE = 1440
"""The root of the area of 1920 by 1080. More pixels only cost time."""
MOST_MEGAPIXELS = 50
"""More than 8K has. A decoder keeps many frames at once."""
RTSP_MILLISECONDS = 5000
WHITE = 251
"""What a video codec may leave of pure white, by which overexposed paper is known."""


class Frame(NamedTuple):
    at: float
    """Seconds by the source's own clock."""
    picture: Callable[[], Picture | None]
    """Decodes it, which fails if it is damaged."""


def live_frames(source: str) -> Iterator[Frame]:
    """As they come, until the source is lost or has played out."""
    if is_file(source):
        return _played(source)
    if source.isdecimal():
        return _from_camera(source)
    try:
        parts = urlsplit(source)
        usable = parts.hostname and parts.port != 0 and parts.hostname.encode("idna")
    except ValueError:
        usable = False
    if usable and parts.scheme in ("http", "https"):
        return _from_mjpeg(source)
    if usable and parts.scheme in ("rtsp", "rtsps"):
        return _from_rtsp(parts.geturl())
    raise UnreadableError("camera-address")


def recorded_frames(path: str | os.PathLike[str]) -> Iterator[tuple[Frame, int, int]]:
    """The frames to look at, each with its number and the number of frames, or 0 if unknown."""
    _check_video(Path(path))
    with _captured(str(Path(path).resolve()), cv2.CAP_FFMPEG) as capture:
        total = max(0, int(capture.get(cv2.CAP_PROP_FRAME_COUNT)))
        step = 1 / (capture.get(cv2.CAP_PROP_FPS) or 25)
        number, at, due = 0, -step, 0.0
        while capture.grab():
            stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            number, at = number + 1, stamp if stamp > at else at + step
            if at >= due and (image := capture.retrieve()[1]) is not None:
                due = at + INTERVAL
                yield Frame(at, partial(_whitened, image)), number, total
    if not number:
        raise UnreadableError("video-damaged")


def _check_video(path: Path) -> None:
    """A file that was cut short is refused now, and not after minutes of reading."""
    try:
        if path.is_file() or not path.exists():
            path.open("rb").close()
    except FileNotFoundError:
        raise UnreadableError("video-missing") from None
    except OSError:
        raise UnreadableError("video-not-permitted") from None
    if not is_video(path):
        raise UnreadableError("not-a-video")
    with _captured(str(path.resolve()), cv2.CAP_FFMPEG) as capture:
        near_end = 0.9 * capture.get(cv2.CAP_PROP_FRAME_COUNT) - 5
        if near_end > 0:
            capture.set(cv2.CAP_PROP_POS_FRAMES, int(near_end))
        if not capture.grab():
            raise UnreadableError("video-damaged")


def _played(path: str) -> Iterator[Frame]:
    start = None
    for frame, _, _ in recorded_frames(path):
        start = start or time.monotonic() - frame.at
        time.sleep(max(0, start + frame.at - time.monotonic()))
        yield frame


def _from_camera(digits: str) -> Iterator[Frame]:
    if len(digits) > 2:  # OpenCV takes the hundreds for the number of a driver.
        raise UnreadableError("camera-missing")
    number = int(digits)
    with _captured(number, cv2.CAP_ANY) as capture:
        # Uncompressed, many webcams manage this size only a few times a second.
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        capture.set(cv2.CAP_PROP_FRAME_WIDTH, WANTED[0])
        capture.set(cv2.CAP_PROP_FRAME_HEIGHT, WANTED[1])
        yield from _grabbed(capture)
    raise UnreadableError(camera_fault(Path(f"/dev/video{number}")))


def camera_fault(device: Path) -> str:
    """Why a camera gives no picture. Only Linux has a file that tells."""
    if sys.platform != "linux":
        return "camera-unavailable"
    if not device.exists():
        return "camera-missing"
    return "camera-busy" if os.access(device, os.R_OK | os.W_OK) else "camera-not-permitted"


def _from_rtsp(address: str) -> Iterator[Frame]:
    limits = (cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, cv2.CAP_PROP_READ_TIMEOUT_MSEC)
    settings = [value for limit in limits for value in (limit, RTSP_MILLISECONDS)]
    # By default FFmpeg studies a stream for seconds, and holds back a frame for each thread.
    os.environ["OPENCV_FFMPEG_CAPTURE_OPTIONS"] = "rtsp_flags;prefer_tcp|fpsprobesize;0"
    with _captured(address, cv2.CAP_FFMPEG, *settings, cv2.CAP_PROP_N_THREADS, 1) as capture:
        yield from _grabbed(capture)


def _grabbed(capture: cv2.VideoCapture) -> Iterator[Frame]:
    """Every frame is fetched, or else the library would queue them."""
    due = 0.0
    while capture.grab():
        if (at := time.monotonic()) >= due and (image := capture.retrieve()[1]) is not None:
            due = at + INTERVAL
            yield Frame(at, partial(_whitened, image))


def _from_mjpeg(address: str) -> Iterator[Frame]:
    """The camera's own times are used while they make sense, since a network bunches frames."""
    at, due, last_stamp, last_arrival = 0.0, 0.0, None, time.monotonic()
    for jpeg, stamp in mjpeg.jpegs(address):
        arrival = time.monotonic()
        step = 0 if stamp is None or last_stamp is None else stamp - last_stamp
        at += step if 0 < step <= 1 else arrival - last_arrival
        last_stamp, last_arrival = stamp, arrival
        if at >= due:
            due = at + INTERVAL
            _check_size(*_size_of(jpeg))
            yield Frame(at, partial(_decoded, jpeg))


@contextmanager
def _captured(source: int | str, backend: int, *settings: int) -> Iterator[cv2.VideoCapture]:
    os.environ["OPENCV_FFMPEG_LOGLEVEL"] = "-8"  # FFmpeg's level for saying nothing.
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    capture = cv2.VideoCapture(source, backend, settings)
    try:
        yield capture
    finally:
        capture.release()


def _decoded(jpeg: bytes) -> Picture | None:
    try:
        return shrunk(open_reduced(jpeg, LARGEST_SIDE**2)[0], LARGEST_SIDE)
    except UnreadableError:
        return None


def _check_size(width: float, height: float) -> None:
    if width * height > MOST_MEGAPIXELS * 1_000_000:
        raise UnreadableError("video-too-many-pixels")


def _size_of(jpeg: bytes) -> tuple[int, int]:
    try:
        return JpegImageFile(io.BytesIO(jpeg)).size
    except (OSError, SyntaxError):
        return 0, 0


def _whitened(frame: cv2.typing.MatLike) -> Picture:
    picture = cv2.cvtColor(shrunk(pixels(frame), LARGEST_SIDE), cv2.COLOR_BGR2RGB)
    return pixels(cv2.convertScaleAbs(picture, alpha=255 / WHITE))
