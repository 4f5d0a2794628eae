"""Writes text and JSON to standard output and standard error, be they terminals, pipes or files."""

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from setref.cli import terminals
from setref.commands.advice import for_shell
from setref.errors import SetrefError, StorageError
from setref.records.game_json import json_text
from setref.ui.layout import Paste, Screen
from setref.ui.text import STYLES, Block, Span

_failed: list[TextIO] = []
_CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "magenta": 35, "cyan": 36}


def prepare_streams() -> None:
    """Make the standard streams safe: replace closed ones, and escape what they cannot encode."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The caller has closed it.
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "utf-8" if terminals.is_redirected_on_windows(stream) else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def can_carry(stream: TextIO, text: str) -> bool:
    """Return whether the stream's encoding can write the text."""
    try:
        text.encode(stream.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def screen(stream: TextIO | None = None) -> Screen:
    """Return the width and the symbols to lay text out with for a stream."""
    stream = stream or sys.stdout
    columns = os.environ.get("COLUMNS", "")
    width = int(columns) if columns.isdecimal() else 0
    if not width and stream.isatty():
        with suppress(OSError):
            width = os.get_terminal_size(stream.fileno()).columns
    plain = not can_carry(stream, "◍≈") or terminals.is_east_asian()
    return Screen(max(width, 16) if width else None, ascii_only=plain, folds=stream.isatty())


def show(
    lines: Iterable[Block], stream: TextIO | None = None, paste: Paste = for_shell, over: int = 0
) -> int:
    """Write the lines, and return how many rows they took.

    On a terminal, first erase the last `over` rows. `paste` spells the suggested commands.
    """
    stream = stream or sys.stdout
    colored = terminals.has_color(stream)
    rows = list(screen(stream)._replace(paste=paste).rows(lines))
    texts = ("".join(_styled(span) if colored else span.text for span in row) for row in rows)
    text = "".join(each.rstrip() + "\n" for each in texts)
    erasure = f"\x1b[{over}F\x1b[J" if over and terminals.takes_escapes(stream) else ""
    _write(stream, lambda: stream.write(erasure + text))
    return len(rows)


def _styled(span: Span) -> str:
    codes = ";".join(str(_CODES[word]) for word in STYLES.get(span.style, "").split())
    return f"\x1b[{codes}m{span.text}\x1b[0m" if codes else span.text


def show_json(document: object, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    stream_json([json_text(document, 2 if stream.isatty() else None), "\n"], stream)


def stream_json(pieces: Iterable[str], stream: TextIO | None = None) -> None:
    """Write JSON text. Unless the stream is UTF-8, write all but ASCII as JSON escapes."""
    stream = stream or sys.stdout
    in_doubt = terminals.is_redirected_on_windows(stream)  # PowerShell decodes what it passes on.
    if in_doubt or codecs.lookup(stream.encoding or "utf-8").name != "utf-8":
        pieces = (re.sub(r"[^\0-~]", _json_escape, piece) for piece in pieces)
    stream_text(pieces, stream)


def _json_escape(character: re.Match[str]) -> str:
    return json.dumps(character[0]).strip('"')


def stream_text(pieces: Iterable[str], stream: TextIO | None = None) -> None:
    """Write a file's text, which is UTF-8 whatever the stream expects."""
    target = stream or sys.stdout
    data = (piece.encode(errors="backslashreplace") for piece in pieces)
    _write(target, lambda: target.buffer.writelines(data))


def is_closed(stream: TextIO) -> bool:
    """Return whether a write to the stream has failed."""
    return stream in _failed


def _write(stream: TextIO, write: Callable[[], object]) -> None:
    """Write and flush. Raise if that fails, unless a pipe was closed or this is standard error."""
    try:
        write()
        stream.flush()
    except OSError as error:
        _failed.append(stream)
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # Later writes go nowhere.
        if not terminals.is_closed_pipe(error) and stream is not sys.stderr:
            raise StorageError("cannot-show", reason=error) from error


def error_document(
    error: SetrefError, taken: Callable[[str], bool] = bool, paste: Paste = for_shell
) -> dict[str, str]:
    """Return an error's code and message for JSON. `taken` says which commands to suggest."""
    from setref.ui.refusals import explanation

    message = Screen(paste=paste).text(explanation(error, taken))
    return {"code": error.code, "message": message}
