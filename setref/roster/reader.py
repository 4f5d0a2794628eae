"""Reads the names in a class list, as a text editor or a spreadsheet saved it.

Every row with a word in it is either seated or named in a notice.
"""

import re
from collections.abc import Sequence

from setref import limits
from setref.errors import UnreadableError
from setref.notation.encoding import decode
from setref.notation.names import read_name
from setref.roster import cells
from setref.roster.cells import AND, NamedRow, Row, has_digit, is_wordy, shown, uninverted, unmarked
from setref.roster.columns import chosen_columns, header_with, name_columns, other_halves
from setref.roster.headings import find_header, heading
from setref.roster.namesakes import told_apart
from setref.roster.notices import Warn, may_be_heading, report_doubtful_names, report_rows
from setref.roster.statuses import enrolled
from setref.roster.text_rows import text_rows
from setref.roster.titles import outsiders, player_rows
from setref.rules.players import name_key

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""An xlsx or ods file begins with the first of these, and an xls file with the second."""
_OTHER_FILE_STARTS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
"""A PDF, a PNG, a JPEG and a gzip archive begin with these."""


def read_roster(
    data: bytes,
    warn: Warn,
    column: str | None = None,
    encoding: str | None = None,
    heading_row: int | None = None,
) -> list[str]:
    """Return the players of a text list, a CSV or a workbook, in the file's order.

    `column` is a heading, a number from 1 or a letter, or several parted by a comma or a plus.
    `heading_row` is the last row above the players, or 0 if there is none. These and `encoding`
    are worked out if they are not given. Raise `UnreadableError` if the list cannot be read.
    """
    if len(data) > limits.ROSTER_MEGABYTES * limits.MEGABYTE:
        raise UnreadableError("file-too-big", limit=limits.ROSTER_MEGABYTES)
    if data.startswith(_OTHER_FILE_STARTS):
        raise UnreadableError("roster-format")
    if is_workbook := data.startswith(_WORKBOOK_STARTS):
        rows = _sheet_rows(data, warn)
    else:
        rows = text_rows(_text(data, encoding, warn), column is not None, heading_row)
    if len(rows) > cells.MOST_ROWS:
        raise UnreadableError("roster-too-long", limit=limits.TOURNAMENT_PLAYERS)
    header = find_header(rows, heading_row) or (header_with(column, rows) if column else None)
    players = player_rows(rows, header)
    named = _named_rows(players, header, column, warn) if players else []
    outside = outsiders(players, header, dict(named))
    named = [(row, name) for row, name in named if not outside.get(row)]  # Drop the sure ones.
    listed = dict(named)
    report_rows("roster-left-out", [row for row in rows if row.number not in listed], warn)
    labels = header or Row(0, [])
    named = enrolled(named, players, labels, warn)
    seated = dict(named)
    players = [row for row in players if row.number in seated]
    names = _distinct_names(_checked_names(named), players, labels, warn)
    if not header and may_be_heading(players, is_table=is_workbook or column is not None):
        first_row, _name = named.pop(0)  # It stays seated, but needs no second notice.
        warn("roster-first-row", row=first_row, name=names[0])
    report_doubtful_names(named, outside, warn)
    return names


def _sheet_rows(data: bytes, warn: Warn) -> list[Row]:
    """Return a workbook's roster, with notices of the sheets and hidden rows that are left out."""
    from setref.roster.workbooks import roster_sheet  # A text file needs none of its libraries.

    sheet = roster_sheet(data)
    if sheet.others:
        warn("roster-sheets", sheet=shown(sheet.name), others=list(map(shown, sheet.others)))
    report_rows("roster-hidden", sheet.hidden, warn)
    return sheet.rows


def _text(data: bytes, encoding: str | None, warn: Warn) -> str:
    """Return the text in the encoding given, or else in the one that is detected."""
    try:
        if encoding is not None:
            return data.decode(encoding)
        return decode(data, lambda name: warn("roster-code-page", encoding=name))
    except (LookupError, ValueError, UnreadableError):
        raise UnreadableError("roster-encoding") from None


def _named_rows(
    rows: list[Row], header: Row | None, column: str | None, warn: Warn
) -> list[NamedRow]:
    """Return the text of each player's name, put together from the columns that hold it."""
    labels = header.filled if header else []
    if column is not None:
        columns = chosen_columns(column, header, rows)
    elif not labels and (names := _line_of_names(rows)):
        return [(rows[0].number, name) for name in names]
    else:
        rows = rows if len(labels) > 1 else _unindented(rows)
        columns = name_columns(header if labels else None, rows)
        if halves := other_halves(columns, header, rows):
            warn("roster-half-names", column=columns[0] + 1, other=halves[0] + 1)
    named = []
    for row in rows:
        if cells.has_error(parts := [row.cell(at) for at in columns]):
            cause = UnreadableError("roster-no-value")
            raise UnreadableError("roster-row", row=row.number, cause=cause)
        if name := " ".join(filter(None, map(unmarked, parts))):
            named.append((row.number, name))
        elif named and column is None and _is_stray_name(row):
            raise UnreadableError("roster-stray", row=row.number, name=row.filled[0])
    return _without_counting(named)


def _is_stray_name(row: Row) -> bool:
    """Return whether a row is only a name in the first column, as a latecomer is often added."""
    name = row.cell(0)
    return row.filled == [name] and name.istitle() and not has_digit(name)


def _line_of_names(rows: Sequence[Row]) -> list[str]:
    """Return the names of a list that is one line, such as "Ann, Bob and Cy", or else none."""
    names = rows[0].filled
    if len(rows) > 1 or cells.has_error(names):
        return []
    if len(names) > 1 and [name for name in names if AND.search(name)] == names[-1:]:
        names += filter(None, AND.split(names.pop().removesuffix("."), 1))
    are_names = all(is_wordy(name) and not heading(name) for name in names)
    are_alike = len(set(map(has_digit, names))) == 1  # "Ann, Room 5" is a name and a detail.
    return list(map(unmarked, names)) if are_names and are_alike else []


def _unindented(rows: list[Row]) -> list[Row]:
    """Return a list with one name a row as one column, however it is numbered or indented."""
    listed = [Row(row.number, [cell for cell in row.cells if unmarked(cell)]) for row in rows]
    return listed if max(len(row.cells) for row in listed) == 1 else rows


def _without_counting(named: list[NamedRow]) -> list[NamedRow]:
    """Drop a bare count at the foot, and the bare numbers before the names if most have one."""
    if len(named) > 1 and named[-1][1] == str(len(named) - 1):
        named = named[:-1]
    bare = [(row, re.sub(r"^\d+[ -](?=\D)", "", name)) for row, name in named]
    return bare if len(set(bare) - set(named)) > len(named) / 2 else named


def _checked_names(named: Sequence[NamedRow]) -> list[NamedRow]:
    """Return the names with their parts in order. Refuse a bad one by its row."""
    if len(named) > limits.TOURNAMENT_PLAYERS:
        raise UnreadableError("roster-too-long", limit=limits.TOURNAMENT_PLAYERS)
    if not named:
        raise UnreadableError("roster-empty")
    checked = []
    for row, text in named:
        try:
            checked.append((row, read_name(uninverted(text) or text)))
        except UnreadableError as cause:
            raise UnreadableError("roster-row", row=row, cause=cause) from None
    return checked


def _distinct_names(
    named: Sequence[NamedRow], rows: Sequence[Row], header: Row, warn: Warn
) -> list[str]:
    """Return the names as they will be seated. Refuse a repeated one that nothing tells apart."""
    distinct = told_apart(named, rows, header)
    seen: dict[str, int] = {}
    for row, name in distinct:
        if earlier := seen.get(name_key(name)):
            raise UnreadableError("roster-twice", name=name, first=earlier, second=row)
        seen[name_key(name)] = row
    lengthened = [Row(row, [name]) for row, name in distinct if (row, name) not in named]
    report_rows("roster-namesakes", lengthened, warn)
    return [name for _, name in distinct]
