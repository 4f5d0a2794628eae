"""Recognising a picture file's format by its first bytes. This module needs no image library.

Pillow cannot tell a HEIC that is cut short from what is no picture, and filetype misses a 10-bit
HEIC. Both take any text that starts with "BM" for a BMP.
"""

import re

HEAD_BYTES = 32
"""This many bytes of a file are enough to tell its format."""

_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "AVIF": rb"....ftyp(avi[fs]|m[is]f1.{4}(....){0,3}avi[fs])",
    "HEIF": rb"....ftyp(hei[cxms]|hev[cxms]|m[is]f1)",
    "WEBP": rb"RIFF....WEBP",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
}
WRITTEN = {".jpg": "JPEG", ".jpeg": "JPEG", ".png": "PNG", ".webp": "WEBP", ".bmp": "BMP"}
"""The file endings that a marked picture can have, with Pillow's name for each format."""


def format_of(head: bytes) -> str | None:
    """Return Pillow's name for the format of a file that starts with these bytes, or None."""
    for name, signature in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            return name
    return None
