"""Finds the columns of a roster that hold the players' names. Columns count from 0 here."""

import re
from collections.abc import Sequence

from setref.errors import UnreadableError
from setref.roster.cells import Row, column_at, has_digit, is_wordy, mostly, shown, values
from setref.roster.headings import HEADER_ROWS, Heading, heading, hints_at_names
from setref.rules.players import name_key

_MOST_CANDIDATES = 12
"""A refusal offers this many columns at most."""


def header_with(choice: str, rows: Sequence[Row]) -> Row | None:
    """Return the row that has a heading named in `choice`, the value of `--column`."""
    parts = [choice, *_split_choice(choice)]
    keys = {name_key(part) for part in parts if _position(part) is None}
    return next((row for row in rows[:HEADER_ROWS] if keys & set(map(name_key, row.filled))), None)


def chosen_columns(choice: str, header: Row | None, rows: Sequence[Row]) -> list[int]:
    """Return the columns that `choice` names by heading, number or letter, in its order.

    Raise `roster-column` if one is not there, is empty, or is named twice.
    """
    keys = [name_key(cell) for cell in header.cells] if header else []
    used = _used_columns(rows)
    columns = []
    is_one_heading = name_key(choice.strip()) in keys  # A heading may have a comma in it.
    for part in [choice.strip()] if is_one_heading else _split_choice(choice):
        named = [column for column, key in enumerate(keys) if key == name_key(part)]
        column = named[0] if len(named) == 1 and not part.isdecimal() else _position(part)
        if column is None or column not in used or column in columns:
            raise _ask_for_column(used, header, rows)
        columns.append(column)
    return columns


def name_columns(header: Row | None, rows: Sequence[Row]) -> list[int]:
    """Return the column of full names, or the columns of first and last names.

    Known headings decide, or else what the columns hold. Raise `roster-column` if in doubt.
    """
    used = _used_columns(rows)
    wordy = [column for column in used if mostly(map(is_wordy, values(column, rows)))]
    if len(used) == 1 and not header and any(map(is_wordy, values(used[0], rows))):
        return used
    # A lone heading over several columns may be only a title.
    labels = header if header and len(header.filled) > 1 else Row(0, [])
    headings = {column: heading(labels.cell(column)) for column in wordy}
    named = [column for column in wordy if headings[column] not in (None, Heading.OTHER)]
    if named:
        columns = _by_heading(headings, rows)
        halves = other_halves(columns, header, rows)
        only_surnames = [headings[column] for column in columns] == [Heading.LAST]
        doubts = [at for at in halves if only_surnames or _is_name_word(labels.cell(at))]
        if columns and not doubts:
            return columns
        raise _ask_for_column(sorted(named + doubts), header, rows)
    likely = _by_content([column for column in wordy if not headings[column]], rows)
    if len(likely) != 1:
        raise _ask_for_column(likely or used, header, rows)
    return likely


def other_halves(names: Sequence[int], header: Row | None, rows: Sequence[Row]) -> list[int]:
    """Return the columns that may hold the other half of each name.

    When the names are single words, these are the other columns of single words whose heading is
    unknown, as the second is under "Name;Soyad".
    """
    if not header or len(names) != 1 or not _has_single_words(names[0], rows):
        return []
    unknown = [at for at, label in enumerate(header.cells) if label and not heading(label)]
    return [at for at in unknown if at not in names and _has_single_words(at, rows)]


def _is_name_word(label: str) -> bool:
    """Return whether a heading is one word that hints at names, such as "Vorname"."""
    return " " not in label and hints_at_names(label)


def _has_single_words(column: int, rows: Sequence[Row]) -> bool:
    """Return whether most rows have a single word in this column, and each a different one."""
    words = {cell for cell in values(column, rows) if re.fullmatch(r"[^\W\d]{2}[^\s\d@]*", cell)}
    return len(words) > len(rows) / 2


def _by_heading(headings: dict[int, Heading | None], rows: Sequence[Row]) -> list[int]:
    """Return the columns that make up a name by their headings, or none if those are ambiguous."""
    full, first, last = (
        [column for column in headings if headings[column] is kind]
        for kind in (Heading.FULL, Heading.FIRST, Heading.LAST)
    )
    if max(len(full), len(first), len(last)) > 1:
        return []
    if not full:
        return first + last
    if all(_is_part_of(column, full[0], rows) for column in first + last):
        return first + last if first and last else full
    return [] if first else full + last  # Beside "Surname", "Name" is the first name.


def _is_part_of(part: int, whole: int, rows: Sequence[Row]) -> bool:
    """Return whether, in most rows, the column `whole` contains the text of the column `part`."""
    return mostly(name_key(row.cell(part)) in name_key(row.cell(whole)) for row in rows)


def _by_content(columns: Sequence[int], rows: Sequence[Row]) -> list[int]:
    """Return the likeliest columns. Names fill a column, seldom recur and seldom have digits."""
    merits = {}
    for column in columns:
        cells = values(column, rows)
        full, varied = len(cells) > len(rows) / 2, len(set(cells)) > len(cells) / 2
        merits[column] = (full, varied, not mostly(map(has_digit, cells)))
    return [column for column in columns if merits[column] == max(merits.values())]


def _used_columns(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})


def _split_choice(choice: str) -> list[str]:
    return [part.strip() for part in re.split("[,+]", choice)]


def _position(part: str) -> int | None:
    """Return the column that a number from 1 or a spreadsheet's letters name, or else None."""
    if re.fullmatch(r"\d{1,4}", part):
        return int(part) - 1
    return column_at(part) if re.fullmatch("[A-Za-z]{1,2}", part) else None


def _ask_for_column(
    columns: Sequence[int], header: Row | None, rows: Sequence[Row]
) -> UnreadableError:
    """Return the error that offers these columns, each by its number, heading and first value."""
    candidates = []
    for column in columns[:_MOST_CANDIDATES]:
        cells = [header.cell(column) if header else "", values(column, rows)[0]]
        candidates.append(f"{column + 1} ({': '.join(shown(cell, 30) for cell in cells if cell)})")
    return UnreadableError("roster-column", candidates=candidates)
