"""Which columns of a roster hold the players' names. Columns count from 0 here."""

import re
from collections.abc import Sequence

from setref.errors import UnreadableError
from setref.roster.cells import Row, column_at, has_digit, is_wordy, mostly, shown, values
from setref.roster.headings import HEADER_ROWS, NAME_WORD, Heading, heading
from setref.rules.players import name_key

_MOST_CANDIDATES = 12


def header_with(choice: str, rows: Sequence[Row]) -> Row | None:
    """The row of a heading that the user has named, and that setref does not know."""
    keys = {name_key(part) for part in [choice, *_parts(choice)] if _position(part) is None}
    return next((row for row in rows[:HEADER_ROWS] if keys & set(map(name_key, row.filled))), None)


def chosen_columns(choice: str, header: Row | None, rows: Sequence[Row]) -> list[int]:
    """The columns that the user has named by heading, number or letter, in that order."""
    keys = [name_key(cell) for cell in header.cells] if header else []
    used = _used(rows)
    columns = []
    for part in [choice.strip()] if name_key(choice.strip()) in keys else _parts(choice):
        named = [column for column, key in enumerate(keys) if key == name_key(part)]
        column = named[0] if len(named) == 1 and not part.isdecimal() else _position(part)
        if column is None or column not in used or column in columns:
            raise _refusal(used, header, rows)
        columns.append(column)
    return columns


def name_columns(header: Row | None, rows: Sequence[Row]) -> list[int]:
    """The column of names, or those of first and last names, if there is no doubt."""
    used = _used(rows)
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
        surnames = [headings[column] for column in columns] == [Heading.LAST]
        doubts = [at for at in halves if surnames or _is_name_word(labels.cell(at))]
        if columns and not doubts:
            return columns
        raise _refusal(sorted(named + doubts), header, rows)
    likely = _by_content([column for column in wordy if not headings[column]], rows)
    if len(likely) != 1:
        raise _refusal(likely or used, header, rows)
    return likely


def other_halves(names: Sequence[int], header: Row | None, rows: Sequence[Row]) -> list[int]:
    """Beside a column of single words, those of unknown heading that may have the rest of names."""
    if not header or len(names) != 1 or not _has_single_words(names[0], rows):
        return []
    unknown = [at for at, label in enumerate(header.cells) if label and not heading(label)]
    return [at for at in unknown if at not in names and _has_single_words(at, rows)]


def _is_name_word(label: str) -> bool:
    return " " not in label and bool(NAME_WORD.search(label))


def _has_single_words(column: int, rows: Sequence[Row]) -> bool:
    words = {cell for cell in values(column, rows) if re.fullmatch(r"[^\W\d]{2}[^\s\d@]*", cell)}
    return len(words) > len(rows) / 2


def _by_heading(headings: dict[int, Heading | None], rows: Sequence[Row]) -> list[int]:
    full, first, last = (
        [column for column in headings if headings[column] is kind]
        for kind in (Heading.FULL, Heading.FIRST, Heading.LAST)
    )
    if max(len(full), len(first), len(last)) > 1:
        return []
    if not full:
        return first + last
    if all(_repeats(column, full[0], rows) for column in first + last):
        return first + last if first and last else full
    return [] if first else full + last  # Beside "Surname", "Name" is the first name.


def _repeats(part: int, whole: int, rows: Sequence[Row]) -> bool:
    return mostly(name_key(row.cell(part)) in name_key(row.cell(whole)) for row in rows)


def _by_content(columns: Sequence[int], rows: Sequence[Row]) -> list[int]:
    """The likeliest columns. Names fill their column, seldom recur and seldom have digits."""
    marks = {}
    for column in columns:
        cells = values(column, rows)
        full, varied = len(cells) > len(rows) / 2, len(set(cells)) > len(cells) / 2
        marks[column] = (full, varied, not mostly(map(has_digit, cells)))
    return [column for column in columns if marks[column] == max(marks.values())]


def _used(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows for column, cell in enumerate(row.cells) if cell})


def _parts(choice: str) -> list[str]:
    return [part.strip() for part in re.split("[,+]", choice)]


def _position(part: str) -> int | None:
    """The column of a number from 1, or of a spreadsheet's letters."""
    if re.fullmatch(r"\d{1,4}", part):
        return int(part) - 1
    return column_at(part) if re.fullmatch("[A-Za-z]{1,2}", part) else None


def _refusal(columns: Sequence[int], header: Row | None, rows: Sequence[Row]) -> UnreadableError:
    """Each candidate is shown by its number, its heading and its first value."""
    candidates = []
    for column in columns[:_MOST_CANDIDATES]:
        cells = [header.cell(column) if header else "", values(column, rows)[0]]
        candidates.append(f"{column + 1} ({': '.join(shown(cell, 30) for cell in cells if cell)})")
    return UnreadableError("roster-column", candidates=candidates)
