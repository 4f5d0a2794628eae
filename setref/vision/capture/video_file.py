"""Frames from a video file. A refusal here does not name it."""

import os
import time
from collections.abc import Iterator
from pathlib import Path

import cv2

from setref.errors import UnreadableError
from setref.vision.capture.containers import is_broken, is_video
from setref.vision.capture.frames import INTERVAL, Frame, captured, frame_of
from setref.vision.capture.source import FFMPEG_OPTIONS

LONGEST_HOLD = 30
"""Seconds, by when the tracker has concluded all that it will."""
MOST_BAD_FRAMES = 250
"""In a row. OpenCV answers alike for a frame that it cannot decode and for the end of a file."""


def recorded_frames(path: str | os.PathLike[str]) -> Iterator[tuple[Frame, int, int]]:
    """The frames to look at, each with its number and a guess at how many there are, or 0.

    A damaged file gives what can be read of it, and is refused after that.
    """
    _check(Path(path))
    with captured(str(Path(path).resolve()), cv2.CAP_FFMPEG) as capture:
        total = max(0, int(capture.get(cv2.CAP_PROP_FRAME_COUNT)))
        step = 1 / (capture.get(cv2.CAP_PROP_FPS) or 25)
        number, at, skipped, shown = 0, -step, 0, None
        while (bad := _grab(capture)) is not None:
            stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            number, at, skipped = number + 1, stamp if stamp > at else at + step, skipped + bad
            if shown and at < shown.at + INTERVAL:
                continue
            if (image := capture.retrieve()[1]) is not None:
                yield from ((frame, number, total) for frame in _held(shown, until=at))
                yield (shown := frame_of(image, at)), number, total
        yield from ((frame, number, total) for frame in _held(shown, until=at + step))
    # The count alone proves nothing: it includes what was trimmed, or goes by the sound's length.
    if not number or (not 0 < total <= number and (skipped or is_broken(Path(path)))):
        raise UnreadableError("video-damaged")


def played_frames(path: str) -> Iterator[Frame]:
    """In real time, which starts when the first frame has been dealt with."""
    frames = (frame for frame, _, _ in recorded_frames(path))
    yield (first := next(frames))
    start = time.monotonic() - first.at
    for frame in frames:
        time.sleep(max(0, start + frame.at - time.monotonic()))
        yield frame


def _grab(capture: cv2.VideoCapture) -> int | None:
    """How many bad frames came before the next good one, or None at the end."""
    return next((bad for bad in range(MOST_BAD_FRAMES) if capture.grab()), None)


def _held(frame: Frame | None, until: float) -> Iterator[Frame]:
    """A frame stands until the next, which is long after if a still picture is stored only once."""
    if frame:
        for times in range(1, int(min(until - frame.at, LONGEST_HOLD) / INTERVAL)):
            yield frame._replace(at=frame.at + times * INTERVAL)


def _check(path: Path) -> None:
    try:
        if path.is_file() or not path.exists():
            path.open("rb").close()
    except FileNotFoundError:
        raise UnreadableError("video-missing") from None
    except OSError:
        raise UnreadableError("video-not-permitted") from None
    if not is_video(path):
        raise UnreadableError("not-a-video")
    # Opening checks the size. FFmpeg would decode frames to learn it, unless it has no decoder.
    os.environ[FFMPEG_OPTIONS] = "codec_whitelist;none"
    try:
        with captured(str(path.resolve()), cv2.CAP_FFMPEG):
            pass
    finally:
        del os.environ[FFMPEG_OPTIONS]
