"""The rows of a roster that is text: a plain list, or a table with any usual separator."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product

from setref.errors import UnreadableError
from setref.notation.encoding import split_lines
from setref.roster.cells import Row, tidy_rows, uninverted, unmarked
from setref.roster.headings import find_header
from setref.roster.titles import body

_SEPARATORS = "\t;|,"
"""A comma comes last, because it is also found in names and titles."""
_SAMPLE_CHARACTERS = 20_000
_OTHER_FORMAT = re.compile(r"\s*(?:%PDF|\{\\rtf|<[?!a-zA-Z]|[{\[]\s*[{\"])")


def text_rows(text: str, in_columns: bool, heading_row: int | None) -> list[Row]:
    """With `in_columns` a comma parts two columns even in what looks like "Brown, Amelia"."""
    text = text.lstrip("\ufeff").rstrip("\0")
    if "\0" in text or _OTHER_FORMAT.match(text):
        raise UnreadableError("roster-format")
    lines = split_lines(re.sub("[\v\f\x85\u2028\u2029]", "\n", text))
    if hint := re.fullmatch(r'"?sep=(.)"?[,;\t ]*', lines[0], re.IGNORECASE):
        return _rows(["", *lines[1:]], hint[1])
    separator = _separator(split_lines(text.lstrip()[:_SAMPLE_CHARACTERS]))
    rows = _rows(lines, separator)
    if separator != ",":
        return rows
    return _with_commas_kept(rows, find_header(rows, heading_row), lines, in_columns)


def _separator(lines: Sequence[str]) -> str:
    """The one that finds a header, or else the first that parts about as many rows as any.

    `csv.Sniffer` finds none under a title or in ragged rows, and parts "Brown, Amelia;5A" wrongly.
    """
    tables = {separator: _rows(lines, separator) for separator in _SEPARATORS}
    parted = {mark: sum(len(row.cells) > 1 for row in rows) for mark, rows in tables.items()}
    usual = [mark for mark in _SEPARATORS if parted[mark] > max(parted.values()) / 2]
    for separator in usual:
        header = find_header(tables[separator])
        if header and len(header.filled) > 1:
            return separator
    return usual[0] if usual else ","


def _rows(lines: Sequence[str], separator: str) -> list[Row]:
    with suppress(csv.Error, ValueError):
        return tidy_rows(_records(lines, separator))
    # A quote that is never closed must not swallow the lines after it.
    return tidy_rows((number, _cells(line, separator)) for number, line in enumerate(lines, 1))


def _records(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line that it starts on."""
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    for cells in reader:
        if cells:
            yield number, cells
        number = reader.line_num + 1


def _cells(line: str, separator: str) -> list[str]:
    with suppress(csv.Error, ValueError):
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return line.split(separator)


def _with_commas_kept(
    rows: list[Row], header: Row | None, lines: Sequence[str], in_columns: bool
) -> list[Row]:
    """Put together each "Brown, Amelia" that was typed without quotes."""
    width = max(len(header.cells), 1) if header else 1
    players = body(rows, header)
    wide = [row for row in players if any(row.cells[width:])]
    joined = {row.number: _joined(row, lines[row.number - 1]) for row in wide}
    if width > 1 or (
        _are_inverted(wide, joined.values()) and ((header and header.cells) or not in_columns)
    ):
        return [joined.get(row.number, row) for row in rows]
    if in_columns or sum(len(row.cells) == 1 for row in players) < len(players) / 2:
        return rows
    # Most lines have no comma, so this is a plain list, and each line stands whole.
    for row in wide:
        joined[row.number] = Row(row.number, [", ".join(row.filled)])
        if ", " not in lines[row.number - 1]:
            cause = UnreadableError("bad-name", name=",".join(row.filled))
            raise UnreadableError("roster-row", row=row.number, cause=cause)
    return [joined.get(row.number, row) for row in rows]


def _are_inverted(rows: Sequence[Row], joined: Iterable[Row]) -> bool:
    """Several words before every comma are rather whole names, with something else after them."""
    surnames = sum(" " not in unmarked(row.cells[0]) for row in rows)
    return surnames >= len(rows) / 3 and all(len(row.filled) == 1 for row in joined)


def _joined(row: Row, line: str) -> Row:
    line = " ".join(line.split())
    for start, length in product(range(len(row.cells)), (3, 2)):  # A third part may be "Jr."
        name = ", ".join(row.cells[start : start + length])
        if name in line and uninverted(unmarked(name)):
            return Row(row.number, [*row.cells[:start], name, *row.cells[start + length :]])
    return row
