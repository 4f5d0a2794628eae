"""Turns the bytes of a text file into text, in whatever encoding an editor saved it."""

import io
import re
from collections.abc import Callable

from setref.errors import UnreadableError

Guessed = Callable[[str], None]
"""A function that is given the name of a guessed code page, so that the user can be told."""

_ENCODINGS = """
    ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32
    cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1257 cp866 mac-roman cp932 cp949 gb18030 big5
""".split()
"""chardet chooses among these. Windows-1256 is left out: Russian in capitals is taken for it."""
_START_BYTES = 1 << 18
"""How much of a stream is shown to chardet, which reads the first 200,000 bytes of that."""


def decode(data: bytes, guessed: Guessed) -> str:
    """Return the text of a whole file. Raise `not-unicode` if it does not fit its encoding."""
    try:
        return data.decode(_encoding_of(data, guessed))
    except UnicodeDecodeError:
        raise UnreadableError("not-unicode") from None


def text_stream(
    file: io.BufferedReader, guessed: Guessed = lambda _name: None, errors: str = "strict"
) -> io.TextIOWrapper:
    """Return the text of a file that may be too long to hold. Its start decides the encoding."""
    buffered = io.BufferedReader(file, _START_BYTES)
    return io.TextIOWrapper(buffered, _encoding_of(buffered.peek(), guessed), errors)


def split_lines(text: str) -> list[str]:
    """Return the lines as an editor numbers them.

    A file that was converted to Windows line endings twice has two returns before each line feed.
    """
    return re.split(r"\r{0,2}\n|\r", text)


def _encoding_of(data: bytes, guessed: Guessed) -> str:
    """Return the name of the encoding, and report it to `guessed` unless it is Unicode."""
    import chardet  # It takes longer to import than a claim takes to run.

    name = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    if name is None or name == "ascii":  # Neither names a code page, and UTF-8 may follow.
        return "utf-8"
    if not name.lower().startswith("utf"):
        guessed(name.lower())
    return name
