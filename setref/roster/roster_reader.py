"""The names in a class list, as a text editor or a spreadsheet saved it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from setref import limits
from setref.errors import Notice, UnreadableError
from setref.notation.encoding import decode
from setref.notation.names import is_printable, read_name
from setref.roster.cells import MOST_ROWS, Row, has_digit, is_wordy, uninverted, unmarked
from setref.roster.columns import chosen_columns, header_with, name_columns
from setref.roster.headings import find_header, heading
from setref.roster.text_rows import text_rows
from setref.roster.titles import body
from setref.rules.players import name_key

_ZIP = b"PK\x03\x04"
_OTHER_FILES = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
"""How an old or a locked Office file, a PDF, a picture and a gzip archive begin."""
_OFFERED = ("utf-8", "windows-1251", "windows-1252", "windows-1250", "cp866", "koi8-r", "mac-roman")

NamedRow = tuple[int, str]
"""A row's number and the name in it."""


class Roster(NamedTuple):
    names: list[str]
    notices: list[Notice]


def read_roster(data: bytes, column: str | None = None, encoding: str | None = None) -> Roster:
    """The players of a text list, a CSV or an xlsx, in its order.

    `column` is a heading, a number from 1 or a letter, or several parted by a comma or a plus.
    """
    if len(data) > limits.ROSTER_MEGABYTES * limits.MEGABYTE:
        raise UnreadableError("file-too-big", limit=limits.ROSTER_MEGABYTES)
    notices: list[Notice] = []
    rows = _read_rows(data, column, encoding, notices)
    entries = _entries(rows, column) if len(rows) <= MOST_ROWS else None
    if entries is None or len(entries) > limits.TOURNAMENT_PLAYERS:
        raise UnreadableError("roster-too-long", limit=limits.TOURNAMENT_PLAYERS)
    if not entries:
        raise UnreadableError("roster-empty")
    return Roster(_names(entries), notices)


def _read_rows(
    data: bytes, column: str | None, encoding: str | None, notices: list[Notice]
) -> list[Row]:
    if data.startswith(_OTHER_FILES):
        raise UnreadableError("roster-format")
    if data.startswith(_ZIP):
        from setref.roster.workbook_rows import workbook_rows  # openpyxl is slow to import.

        return workbook_rows(data)
    return text_rows(_text(data, encoding, notices), in_columns=column is not None)


def _text(data: bytes, encoding: str | None, notices: list[Notice]) -> str:
    with suppress(LookupError, ValueError, UnreadableError):
        if encoding is not None:
            return data.decode(encoding)
        return decode(data, lambda name: notices.append(Notice("roster-code-page", encoding=name)))
    words = re.findall(rb"[A-Za-z\x80-\xff]+", data)
    sample = b" ".join(word for word in words if not word.isascii())[:30]
    candidates = []
    for offered in _OFFERED:
        with suppress(UnicodeDecodeError):
            data.decode(offered)
            shown = "".join(filter(is_printable, sample.decode(offered, "ignore")))
            candidates.append(f"{offered} ({shown})" if shown else offered)
    raise UnreadableError("roster-encoding", candidates=candidates)


def _entries(rows: Sequence[Row], column: str | None) -> list[NamedRow]:
    header = find_header(rows) or (header_with(column, rows) if column else None)
    rows = body(rows, header)
    if not rows:
        return []
    if column is not None:
        columns = chosen_columns(column, header, rows)
    elif not header and _is_one_line_of_names(rows):
        return [(rows[0].number, cell) for cell in rows[0].filled]
    else:
        if not header or len(header.filled) == 1:
            rows = _unindented(rows)
        columns = name_columns(header, rows)
    entries = []
    for row in rows:
        if name := " ".join(filter(None, (unmarked(row.cell(at)) for at in columns))):
            entries.append((row.number, name))
        elif entries and column is None and _is_stray_name(row):
            raise UnreadableError("roster-stray", row=row.number, name=row.filled[0])
    return _without_counting(entries)


def _is_stray_name(row: Row) -> bool:
    """A latecomer typed into the first column, whom it would be wrong to pass over in silence."""
    name = row.cell(0)
    return row.filled == [name] and name.istitle() and not has_digit(name)


def _is_one_line_of_names(rows: Sequence[Row]) -> bool:
    cells = rows[0].filled
    named = all(is_wordy(cell) and not heading(cell) for cell in cells)
    return len(rows) == 1 and named and len(set(map(has_digit, cells))) == 1


def _unindented(rows: Sequence[Row]) -> Sequence[Row]:
    """A list with one name a row is one column, however its lines are numbered or indented."""
    listed = [Row(row.number, [cell for cell in row.cells if unmarked(cell)]) for row in rows]
    return listed if max(len(row.cells) for row in listed) == 1 else rows


def _without_counting(entries: list[NamedRow]) -> list[NamedRow]:
    """Drop a bare count at the foot, and bare numbers before the names if most have one."""
    if len(entries) > 1 and entries[-1][1] == str(len(entries) - 1):
        entries = entries[:-1]
    bare = [(row, re.sub(r"^\d+[ -](?=\D)", "", name)) for row, name in entries]
    return bare if len(set(bare) - set(entries)) > len(entries) / 2 else entries


def _names(entries: Sequence[NamedRow]) -> list[str]:
    seen: dict[str, NamedRow] = {}
    for row, text in entries:
        try:
            name = read_name(uninverted(text) or text)
        except UnreadableError as cause:
            raise UnreadableError("roster-row", row=row, cause=cause) from None
        if earlier := seen.get(name_key(name)):
            raise UnreadableError("roster-twice", name=name, first=earlier[0], second=row)
        seen[name_key(name)] = row, name
    return [name for _, name in seen.values()]
