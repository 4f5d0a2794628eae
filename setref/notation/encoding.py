"""Text files, however an editor saved them."""

import codecs
import io
import re

from setref.errors import UnreadableError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(start: bytes) -> str:
    """The Unicode encoding of a file, from its first bytes.

    An old code page is never tried: it cannot be told from another, and would garble names.
    """
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    even, odd = start[::2].count(0), start[1::2].count(0)
    if even + odd > len(start) // 32:  # The high bytes of spaces and digits in UTF-16.
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def decode(data: bytes) -> str:
    try:
        return data.decode(encoding_of(data[:4096]))
    except UnicodeDecodeError:
        raise UnreadableError("not-unicode") from None


def text_stream(file: io.BufferedReader, errors: str = "strict") -> io.TextIOWrapper:
    """For a file too long to hold, or one that is still being typed."""
    return io.TextIOWrapper(file, encoding_of(file.peek(4096)), errors)


def split_lines(text: str) -> list[str]:
    """Lines as an editor numbers them. A file converted twice has two returns before each feed."""
    return re.split(r"\r{0,2}\n|\r", text)
