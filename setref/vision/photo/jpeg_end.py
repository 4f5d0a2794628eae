"""A JPEG without its end marker. Some phones leave it out, or put a video in its place."""

import io
import re

from PIL import Image

END = b"\xff\xd9"
SCAN = b"\xff\xda\0"
MOST_ZEROS = 32
"""A scan may end in so many. More are what a download leaves where it did not get to."""
_BETWEEN = {bytes((0xFF, kind)) for kind in (0xC4, 0xDB, 0xDD, 0xFE, *range(0xE0, 0xF0))}
"""The tables and notes that may stand between scans."""
_IN_HEAD = re.compile(rb"\xff[^\0\xff]")
_AFTER_SCAN = re.compile(rb"\xff[^\0\xff\xd0-\xd7]|\0\0..ftyp", re.DOTALL)
_JUNK = b"".join(bytes(range(7, 255, 5)) + bytes((0xFF, restart)) for restart in range(0xD0, 0xD8))


def ended(jpeg: bytes) -> bytes:
    """With the marker after its last scan. It is an EOFError if pixels are missing.

    A decoder makes up what is missing from whatever comes next. So all the pixels are there just
    if junk before the marker changes none of them.
    """
    if jpeg.endswith(END):
        return jpeg
    stop, frequencies = _scans(jpeg)
    if jpeg.startswith(END, stop):
        return jpeg
    body = jpeg[: min(stop, len(jpeg[:stop].rstrip(b"\0")) + MOST_ZEROS)]
    image, other = (Image.open(io.BytesIO(body + junk + END)) for junk in (b"", 2 * _JUNK))
    if frequencies < 64 * len(image.getbands()) or _halved(image) != _halved(other):
        raise EOFError
    return body + END


def _scans(jpeg: bytes) -> tuple[int, int]:
    """Where the scans stop, and how many frequencies they give to the last bit."""
    marker, at, frequencies = _IN_HEAD, 2, 0
    while found := marker.search(jpeg, at):
        start = found.end()
        at = start + int.from_bytes(jpeg[start : start + 2])
        if jpeg.startswith(SCAN, found.start()):
            marker, (first, last, bits) = _AFTER_SCAN, jpeg[at - 3 : at]
            if bits % 16 == 0:
                frequencies += jpeg[start + 2] * (last - first + 1)
        elif marker is _AFTER_SCAN and (found[0] not in _BETWEEN or jpeg[at : at + 1] != b"\xff"):
            return found.start(), frequencies
    return len(jpeg), frequencies


def _halved(image: Image.Image) -> bytes:
    with image:
        image.draft(None, (max(1, image.width // 2), max(1, image.height // 2)))
        return image.tobytes()
