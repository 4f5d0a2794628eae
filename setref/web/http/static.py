"""The scripts, styles and pictures that every page may ask for, whole or in part."""

import re
from functools import cache
from http import HTTPStatus
from importlib.resources import files

from setref.ui.page import look

_TYPES = {
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "mp4": "video/mp4",
    "png": "image/png",
    "webm": "video/webm",
    "webmanifest": "application/manifest+json",
}
_SHEETS = "base.css dialogs.css cards.css game.css ending.css home.css tournament.css".split()


@cache
def contents() -> dict[str, bytes]:
    """Return the files by name. All the styles go as one file, after the variables of the look."""
    own = files("setref.web")
    sheets = [files("setref.ui.page") / "figures.css", *(own / "styles" / it for it in _SHEETS)]
    styles = look.variables().encode() + b"".join(it.read_bytes() for it in sheets)
    found = (it for it in (own / "static").iterdir() if it.name.rpartition(".")[2] in _TYPES)
    return {it.name: it.read_bytes() for it in found} | {"styles.css": styles}


def response(name: str, wanted: str) -> tuple[HTTPStatus, dict[str, str], bytes]:
    """Return the status, headers and body for a file and a `Range` header, which may be empty.

    An iPhone plays no video unless ranges are answered. Anything but one range gets the whole file.
    """
    content = contents()[name]
    size = len(content)
    headers = {"Content-Type": _TYPES[name.rpartition(".")[2]], "Accept-Ranges": "bytes"}
    asked = re.fullmatch(r"bytes=([0-9]{0,18})-([0-9]{0,18})", wanted)
    if not (asked and any(asked.groups())):
        return HTTPStatus.OK, headers, content
    first, last = asked.groups()
    start = int(first) if first else max(0, size - int(last))
    end = min(size, int(last) + 1) if first and last else size
    if start >= end:
        return HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE, {"Content-Range": f"bytes */{size}"}, b""
    headers["Content-Range"] = f"bytes {start}-{end - 1}/{size}"
    return HTTPStatus.PARTIAL_CONTENT, headers, content[start:end]
