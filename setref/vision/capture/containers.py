"""Recognising a video file, and whether it is cut short. This module needs no image library.

A video file is a chain of parts, each of which states its own size. In a whole file the chain ends
exactly where the file does. Each `_step` function takes the first bytes of a part, and returns the
distance to the next part, or 0 if the bytes begin no part.

OpenCV's frame count cannot replace this. Whole files have fewer frames than they state if they were
trimmed, have a variable frame rate or have a longer sound track, and a WebM that was recorded live
states no count at all.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path

_HEAD_BYTES = 400
_SEGMENT, _CLUSTER = b"\x18\x53\x80\x67", b"\x1f\x43\xb6\x75"


def _mp4_step(head: bytes) -> int:
    size = int.from_bytes(head[:4])
    return int.from_bytes(head[8:16]) if size == 1 else size


def _avi_step(head: bytes) -> int:
    size = int.from_bytes(head[4:8], "little")
    if head.startswith(b"RIFF"):
        return 12
    return 8 + size + size % 2 if head[0] else 0


def _matroska_step(head: bytes) -> int:
    """Step into a segment or a cluster, and over any other element.

    A live recording does not state the size of its segment or its clusters.
    """
    start = 9 - head[0].bit_length()
    width = 9 - int.from_bytes(head[start : start + 1]).bit_length()
    if start > 4 or width > 8:
        return 0
    if head.startswith((_SEGMENT, _CLUSTER)):
        return start + width
    return start + width + int.from_bytes(head[start : start + width]) % (1 << 7 * width)


def _flv_step(head: bytes) -> int:
    if head.startswith(b"FLV"):
        return 13
    return 15 + int.from_bytes(head[1:4]) if head[0] else 0


def _wmv_step(head: bytes) -> int:
    return int.from_bytes(head[16:24], "little")


_KINDS: dict[bytes, Callable[[bytes], int] | None] = {
    rb"....ftyp(?!hei[cxms]|hev[cxms]|m[is]f1|avi[fs]|M4A)": _mp4_step,  # MP4, not HEIC or AVIF
    rb"\0...(moov|mdat|wide|free)": _mp4_step,  # older QuickTime
    rb"RIFF....AVI ": _avi_step,
    rb"\x1a\x45\xdf\xa3": _matroska_step,  # Matroska and WebM
    rb"FLV\x01": _flv_step,
    rb"\x30\x26\xb2\x75": _wmv_step,  # Windows Media
    rb"\0\0\x01\xba": None,  # MPEG program stream
    rb"(....)?(G[\0\x1f\x40\x41\x50].{186}(....)?){2}G": None,  # MPEG transport stream
}
"""Each format's first bytes, and its step function. An MPEG stream has none: it may end
anywhere."""


def is_video(path: str | os.PathLike[str]) -> bool:
    """Return whether the path is a file whose first bytes are those of a video."""
    try:
        return Path(path).is_file() and _kind_of(Path(path)) is not None
    except (OSError, ValueError):
        return False


def is_broken(path: Path) -> bool:
    """Return whether the chain of a video's parts fails to end where the file does."""
    kind = _kind_of(path)
    if not (step_from := kind and _KINDS[kind]):
        return False
    at, size = 0, path.stat().st_size
    with path.open("rb") as file:
        while at < size and (step := step_from(file.read(24))):
            at += step
            file.seek(min(at, size))
    return at != size


def _kind_of(path: Path) -> bytes | None:
    """Return the key of `_KINDS` that matches the start of the file, if any does."""
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return next((start for start in _KINDS if re.match(start, head, re.DOTALL)), None)
