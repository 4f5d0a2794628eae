"""Frames from a video file. The caller adds the file's name to any error."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

import cv2

from setref.errors import UnreadableError
from setref.vision.capture.containers import is_broken, is_video
from setref.vision.capture.frames import INTERVAL, Frame, GrowthGuard, captured, frame_of
from setref.vision.capture.source import FFMPEG_OPTIONS

LONGEST_HOLD = 30
"""A still frame is repeated for at most this many seconds. By then the tracker has concluded all
that it will."""
MOST_BAD_FRAMES = 250
"""The file is taken to have ended after this many failed reads in a row. OpenCV gives the same
answer for a frame that it cannot decode and for the end of a file."""


def recorded_frames(path: str | os.PathLike[str]) -> Iterator[tuple[Frame, int, int]]:
    """Yield the frames to look at, each with its number and the file's stated total, or 0.

    For a damaged file this yields what can be read, and then raises `UnreadableError`.
    """
    _check_file(Path(path))
    with captured(str(Path(path).resolve()), cv2.CAP_FFMPEG) as capture:
        total = max(0, int(capture.get(cv2.CAP_PROP_FRAME_COUNT)))
        step = 1 / (capture.get(cv2.CAP_PROP_FPS) or 25)
        number, at, skipped, shown = 0, -step, 0, None
        growth = GrowthGuard(capture)
        while (bad := _grab(capture)) is not None:
            growth.check()
            stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            number, at, skipped = number + 1, stamp if stamp > at else at + step, skipped + bad
            if shown and at < shown.at + INTERVAL:
                continue
            if (image := capture.retrieve()[1]) is not None:
                yield from ((frame, number, total) for frame in _repeated(shown, until=at))
                yield (shown := frame_of(image, at)), number, total
        yield from ((frame, number, total) for frame in _repeated(shown, until=at + step))
    # Fewer frames than stated do not prove damage: the stated count may include frames that were
    # trimmed off, or be worked out from the length of the sound.
    if not number or (not 0 < total <= number and (skipped or is_broken(Path(path)))):
        raise UnreadableError("video-damaged")


def played_frames(path: str) -> Iterator[Frame]:
    """Yield a file's frames in real time. The clock starts once the first has been dealt with."""
    frames = (frame for frame, _, _ in recorded_frames(path))
    yield (first := next(frames))
    start = time.monotonic() - first.at
    for frame in frames:
        time.sleep(max(0, start + frame.at - time.monotonic()))
        yield frame


def _grab(capture: cv2.VideoCapture) -> int | None:
    """Move to the next good frame. Return how many bad ones were skipped, or None at the end."""
    return next((bad for bad in range(MOST_BAD_FRAMES) if capture.grab()), None)


def _repeated(frame: Frame | None, until: float) -> Iterator[Frame]:
    """Repeat a frame every `INTERVAL` seconds until the next one is due.

    Some files store a still picture only once, and the tracker must see that time has passed.
    """
    if frame:
        for times in range(1, int(min(until - frame.at, LONGEST_HOLD) / INTERVAL)):
            yield frame._replace(at=frame.at + times * INTERVAL)


def _check_file(path: Path) -> None:
    """Refuse a file that is missing, cannot be read, is no video or has too large frames."""
    try:
        if path.is_file() or not path.exists():
            path.open("rb").close()
    except FileNotFoundError:
        raise UnreadableError("video-missing") from None
    except OSError:
        raise UnreadableError("video-not-permitted") from None
    if not is_video(path):
        raise UnreadableError("not-a-video")
    # `captured` checks the frames' size. With no decoder allowed, FFmpeg reads it from the header,
    # and does not decode a huge frame to learn it.
    os.environ[FFMPEG_OPTIONS] = "codec_whitelist;none"
    try:
        with captured(str(path.resolve()), cv2.CAP_FFMPEG):
            pass
    finally:
        del os.environ[FFMPEG_OPTIONS]
