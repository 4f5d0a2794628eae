"""The kinds of video file, each a chain of parts. This module needs no image library."""

import os
import re
from collections.abc import Callable
from pathlib import Path

_HEAD_BYTES = 400
_SEGMENT, _CLUSTER = b"\x18\x53\x80\x67", b"\x1f\x43\xb6\x75"


def _box(head: bytes) -> int:
    size = int.from_bytes(head[:4])
    return int.from_bytes(head[8:16]) if size == 1 else size


def _chunk(head: bytes) -> int:
    size = int.from_bytes(head[4:8], "little")
    if head.startswith(b"RIFF"):
        return 12
    return 8 + size + size % 2 if head[0] else 0


def _element(head: bytes) -> int:
    """The segment is entered, and so is a cluster, whose size a live recording does not state."""
    start = 9 - head[0].bit_length()
    width = 9 - int.from_bytes(head[start : start + 1]).bit_length()
    if start > 4 or width > 8:
        return 0
    if head.startswith((_SEGMENT, _CLUSTER)):
        return start + width
    return start + width + int.from_bytes(head[start : start + width]) % (1 << 7 * width)


def _tag(head: bytes) -> int:
    if head.startswith(b"FLV"):
        return 13
    return 15 + int.from_bytes(head[1:4]) if head[0] else 0


def _object(head: bytes) -> int:
    return int.from_bytes(head[16:24], "little")


_KINDS: dict[bytes, Callable[[bytes], int] | None] = {
    rb"....ftyp(?!hei[cxms]|hev[cxms]|m[is]f1|avi[fs]|M4A)": _box,  # MP4, but no picture
    rb"\0...(moov|mdat|wide|free)": _box,  # older QuickTime
    rb"RIFF....AVI ": _chunk,
    rb"\x1a\x45\xdf\xa3": _element,  # Matroska and WebM
    rb"FLV\x01": _tag,
    rb"\x30\x26\xb2\x75": _object,  # Windows Media
    rb"\0\0\x01\xba": None,  # MPEG program stream
    rb"(....)?(G[\0\x1f\x40\x41\x50].{186}(....)?){2}G": None,  # MPEG transport stream
}
"""How each begins, and how far it is from the head of one part to the next, or 0 from no part.
An MPEG stream may end anywhere."""


def is_video(path: str | os.PathLike[str]) -> bool:
    """Whether this is a file that begins as a video does."""
    try:
        return Path(path).is_file() and _kind_of(Path(path)) is not None
    except (OSError, ValueError):
        return False


def is_broken(path: Path) -> bool:
    """Whether the chain of a video's parts fails to end where the file does."""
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
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return next((start for start in _KINDS if re.match(start, head, re.DOTALL)), None)
