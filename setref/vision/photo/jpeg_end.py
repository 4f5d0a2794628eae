"""Mending a JPEG that lacks its end marker, and refusing one that lacks pixels.

Some phones leave the marker out, or put a video in its place. Neither Pillow nor OpenCV tells the
two cases apart. Both refuse a whole picture that lacks only the marker, and both may invent the
rest of a half-downloaded one that is padded with zeros, or to which a marker was added.
"""

import io
import re

from PIL import Image

END = b"\xff\xd9"
SCAN = b"\xff\xda\0"
MOST_ZEROS = 32
"""A scan may really end in this many zero bytes. More are the padding of a failed download."""
_BETWEEN = {bytes((0xFF, kind)) for kind in (0xC4, 0xDB, 0xDD, 0xFE, *range(0xE0, 0xF0))}
"""The markers of the tables and notes that may stand between two scans."""
_IN_HEAD = re.compile(rb"\xff[^\0\xff]")
_AFTER_SCAN = re.compile(rb"\xff[^\0\xff\xd0-\xd7]|\0\0..ftyp", re.DOTALL)
_JUNK = b"".join(bytes(range(7, 255, 5)) + bytes((0xFF, restart)) for restart in range(0xD0, 0xD8))


def with_end_marker(jpeg: bytes) -> bytes:
    """Return the JPEG with an end marker after its last scan. Raise `EOFError` if it lacks pixels.

    A decoder makes up missing pixels from whatever bytes come next. So the picture is decoded
    twice, with and without junk before the marker. It is whole only if the junk changes no pixel.
    """
    stop, frequencies = _scans(jpeg)
    ended = jpeg.startswith(END, stop)
    body = jpeg[: stop if ended else min(stop, len(jpeg[:stop].rstrip(b"\0")) + MOST_ZEROS)]
    image, other = (Image.open(io.BytesIO(body + junk + END)) for junk in (b"", 2 * _JUNK))
    # Some phones state no frequencies for the single scan of a JPEG that is not progressive.
    lacks_scans = image.info.get("progressive") and frequencies < 64 * len(image.getbands())
    if lacks_scans or _reduced(image) != _reduced(other):
        raise EOFError
    return body + END


def _scans(jpeg: bytes) -> tuple[int, int]:
    """Return the offset where the scans stop, and how many frequencies they complete.

    A whole JPEG completes 64 frequencies for each colour. A progressive one that is cut between two
    scans completes fewer.
    """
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


def _reduced(image: Image.Image) -> bytes:
    """Decode the image small, which is quicker, and return its pixels.

    The late scans of a progressive JPEG hold fine detail alone, which shows only at a larger size.
    """
    shrink = 2 if image.info.get("progressive") else 8
    with image:
        image.draft(None, (max(1, image.width // shrink), max(1, image.height // shrink)))
        return image.tobytes()
