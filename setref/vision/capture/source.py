"""Telling the kinds of camera source apart, and naming them. This module needs no image library."""

import os
import re
import sys

_ADDRESS = re.compile(r"([a-z][a-z0-9+.-]+)://", re.IGNORECASE)
_BARE_ADDRESS = re.compile(r"([^/]*@)?((\d+\.){3}\d+(:\d+)?|[^/\\@]{2,}:\d+)([/?]|$)")

HANDED = "\0"
"""The source whose frames are handed to `Camera.show`. No argument of a command can hold it."""
FFMPEG_OPTIONS = "OPENCV_FFMPEG_CAPTURE_OPTIONS"
QUIET_FFMPEG = {"OPENCV_FFMPEG_LOGLEVEL": "-8"}
PERMISSION_SECONDS = 20


def environment_for(source: str) -> dict[str, str]:
    """Return the environment variables that set FFmpeg up for this source.

    They must be given to the worker process as it starts, since on Windows FFmpeg sees no later
    change to the environment.
    """
    # Without `fpsprobesize`, FFmpeg spends seconds on measuring a stream's frame rate.
    options = {FFMPEG_OPTIONS: "rtsp_flags;prefer_tcp|fpsprobesize;0"} if scheme_of(source) else {}
    return QUIET_FFMPEG | options


def seconds_to_permit(source: str) -> float:
    """Return how long to wait for the user to allow the use of this camera.

    Only macOS asks, and it fails to open the camera until it has the answer.
    """
    return PERMISSION_SECONDS if sys.platform == "darwin" and source.isdecimal() else 0


def scheme_of(source: str) -> str | None:
    found = _ADDRESS.match(source)
    return found[1].lower() if found else None


def is_file(source: str) -> bool:
    """Return whether the source names a video file, which need not exist.

    An address that lacks its http:// is not a file, unless a file of that name exists.
    """
    if source == HANDED or source.isdecimal() or scheme_of(source):
        return False
    return os.path.lexists(source) or not _BARE_ADDRESS.match(source)


def name_of(source: str) -> str:
    """Return the source without any part that may hold a password, even if it was mistyped."""
    if not scheme_of(source) and os.path.lexists(source):
        return source
    start = found.end() if (found := _ADDRESS.match(source)) else 0
    before, _, query = source[start:].partition("?")
    place = re.split(r"[#;&]", before.rpartition("@")[2])[0]
    if "@" in query and not re.match(r"(\[.*\]|[^:/]*)(:\d+)?(/|$)", place):
        return source[:start]  # What looks like a query is the end of a password.
    # Some cameras take the password in the path: /user=admin_password=1234_channel=1.
    return source[:start] + re.sub(r"(?<=/)[^/]*=.*", "", place)
