"""What a camera's source is, and how it may be named. This module needs no image library."""

import os
import re
from pathlib import Path

_ADDRESS = re.compile(r"([a-z][a-z0-9+.-]+)://", re.IGNORECASE)
_BARE_ADDRESS = re.compile(r"([^/]*@)?((\d+\.){3}\d+(:\d+)?|[^/\\@]{2,}:\d+)([/?]|$)")
_VIDEO = re.compile(
    rb"""
    ....ftyp(?!hei[cxms]|hev[cxms]|m[is]f1|avi[fs]|M4A)  # MP4 and QuickTime, but no picture
    | \0...(moov|mdat|wide|free)                         # older QuickTime
    | RIFF....AVI[ ]
    | \x1a\x45\xdf\xa3                                   # Matroska and WebM
    | \0\0\x01\xba                                       # MPEG program stream
    | (....)?(G[\0\x1f\x40\x41\x50].{186}(....)?){2}G    # MPEG transport stream
    | FLV\x01
    | \x30\x26\xb2\x75                                   # Windows Media
    """,
    re.DOTALL | re.VERBOSE,
)
_HEAD_BYTES = 400


def is_video(path: str | os.PathLike[str]) -> bool:
    """Whether this is a file that begins as a video does."""
    try:
        if not Path(path).is_file():
            return False
        with Path(path).open("rb") as file:
            return bool(_VIDEO.match(file.read(_HEAD_BYTES)))
    except (OSError, ValueError):
        return False


def scheme_of(source: str) -> str | None:
    found = _ADDRESS.match(source)
    return found[1].lower() if found else None


def is_file(source: str) -> bool:
    """An address that lacks its http:// is no file, unless there is one of that name."""
    if source.isdecimal() or scheme_of(source):
        return False
    return os.path.lexists(source) or not _BARE_ADDRESS.match(source)


def name_of(source: str) -> str:
    """Without all that may hold a password, however the address was mistyped."""
    if not scheme_of(source) and os.path.lexists(source):
        return source
    start = found.end() if (found := _ADDRESS.match(source)) else 0
    before, _, query = source[start:].partition("?")
    place = re.split(r"[#;&]", before.rpartition("@")[2])[0]
    if "@" in query and not re.match(r"(\[.*\]|[^:/]*)(:\d+)?(/|$)", place):
        return source[:start]  # What looks like a query is the end of a password.
    # Some cameras take the password in the path: /user=admin_password=1234_channel=1.
    return source[:start] + re.sub(r"(?<=/)[^/]*=.*", "", place)
