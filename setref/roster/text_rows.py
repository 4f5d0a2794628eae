"""Parts a text file into rows of cells, whether it is a plain list or a table such as a CSV."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import product

from setref.errors import UnreadableError
from setref.notation.encoding import split_lines
from setref.roster.cells import Row, tidy_rows, uninverted, unmarked
from setref.roster.headings import find_header
from setref.roster.titles import player_rows

_SEPARATORS = "\t;|,"
"""The separators in order of preference. A comma is last, since names and titles have commas."""
_SAMPLE_CHARACTERS = 20_000
_OTHER_FORMAT = re.compile(r"\s*(?:%PDF|\{\\rtf|<[?!a-zA-Z]|[{\[]\s*[{\"])")
"""This matches the start of a PDF, RTF, HTML, XML or JSON file."""


def text_rows(text: str, in_columns: bool, heading_row: int | None) -> list[Row]:
    """Return the rows of a text. Raise `roster-format` if it is some other kind of document.

    With `in_columns`, a comma parts two columns even in what looks like "Brown, Amelia".
    """
    text = text.lstrip("\ufeff").rstrip("\0")
    if "\0" in text or _OTHER_FORMAT.match(text):
        raise UnreadableError("roster-format")
    lines = split_lines(re.sub("[\v\f\x85\u2028\u2029]", "\n", text))
    if hint := re.fullmatch(r'"?sep=(.)"?[,;\t ]*', lines[0], re.IGNORECASE):
        return _rows(["", *lines[1:]], hint[1])  # Excel's first line "sep=;" names the separator.
    separator = _separator(split_lines(text.lstrip()[:_SAMPLE_CHARACTERS]))
    rows = _rows(lines, separator)
    if separator != ",":
        return rows
    return _with_commas_kept(rows, find_header(rows, heading_row), lines, in_columns)


def _separator(lines: Sequence[str]) -> str:
    """Return the separator of the columns.

    Of those that part many rows, it is the first that reveals a header, or else simply the first.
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
    """Return the lines as rows of a CSV, or each line by itself if they are not a valid CSV."""
    with suppress(csv.Error, ValueError):
        return tidy_rows(_records(lines, separator))
    # A quote that is never closed must not swallow the lines after it.
    return tidy_rows(
        (number, _cells_of_line(line, separator)) for number, line in enumerate(lines, 1)
    )


def _records(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the cells of each CSV record, after the number of the line on which it starts."""
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    number = 1
    for cells in reader:
        if cells:
            yield number, cells
        number = reader.line_num + 1


def _cells_of_line(line: str, separator: str) -> list[str]:
    with suppress(csv.Error, ValueError):
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return line.split(separator)


def _with_commas_kept(
    rows: list[Row], header: Row | None, lines: Sequence[str], in_columns: bool
) -> list[Row]:
    """Return the rows with each "Brown, Amelia" that was typed without quotes joined again.

    Only a row with more cells than the header, or than one if there is no header, is joined.
    """
    width = max(len(header.cells), 1) if header else 1
    players = player_rows(rows, header)
    too_wide = [row for row in players if any(row.cells[width:])]
    joined = {row.number: _with_name_joined(row, lines[row.number - 1]) for row in too_wide}
    may_be_one_column = (header and header.cells) or not in_columns
    if width > 1 or (may_be_one_column and _are_inverted(too_wide, joined.values())):
        return [joined.get(row.number, row) for row in rows]
    if in_columns or sum(len(row.cells) == 1 for row in players) < len(players) / 2:
        return rows
    # Most lines have no comma, so this is a plain list, and each line stands whole.
    for row in too_wide:
        joined[row.number] = Row(row.number, [", ".join(row.filled)])
        if ", " not in lines[row.number - 1]:
            cause = UnreadableError("bad-name", name=",".join(row.filled))
            raise UnreadableError("roster-row", row=row.number, cause=cause)
    return [joined.get(row.number, row) for row in rows]


def _are_inverted(rows: Sequence[Row], joined: Iterable[Row]) -> bool:
    """Return whether the rows are names written as "Brown, Amelia", and nothing else.

    If nearly every row has several words before its comma, those are whole names already.
    """
    surnames = sum(" " not in unmarked(row.cells[0]) for row in rows)
    return surnames >= len(rows) / 3 and all(len(row.filled) == 1 for row in joined)


def _with_name_joined(row: Row, line: str) -> Row:
    """Return the row with the first cells that spell an inverted name in `line` made one cell."""
    line = " ".join(line.split())
    for start, length in product(range(len(row.cells)), (3, 2)):  # A third part may be "Jr."
        name = ", ".join(row.cells[start : start + length])
        if name in line and uninverted(unmarked(name)):
            return Row(row.number, [*row.cells[:start], name, *row.cells[start + length :]])
    return row
