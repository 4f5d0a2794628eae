"""Finds the rows of a roster that name nobody: titles, dividers, totals and summaries of marks.

One word is never enough to make a title, since Lucy Grade and Hill School may be players.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from setref.roster.cells import Row, has_digit, is_wordy, mostly, unmarked
from setref.roster.words import WORDS, any_of
from setref.rules.players import name_key

_TOTAL = re.compile(
    rf"{any_of(WORDS.total)}(?:\W*|:.*| .*\d.*)"  # "Total: 25", but not "Total Recall"
    rf"|(?:{any_of(WORDS.count_of)}|\d+) {any_of(WORDS.people)}\b.*"  # "25 pupils"
    rf"|{any_of(WORDS.summary)}[\W\d]*"
)
_DIVIDER = re.compile(
    rf"{any_of(WORDS.class_before_number)} \d\S*(?: \S)?"  # "Class 5A" or "Class 5 A"
    rf"|\d\S*(?: \S+)? {any_of(WORDS.class_after_number)}"
    rf"|{any_of(WORDS.section)}:?"
    r"|(?:#|//) \D.*"  # A comment.
    r"|[-–—_=*#.: ]+"  # A ruled line.
    r"|.*:"  # "Red team:"
)
_CAPTION = re.compile(
    rf"\b(?:{any_of(WORDS.caption)}|{any_of(WORDS.page)} \d+)\b"
    r"|\b(?:19|20)\d\d\b"  # A year.
    rf"|^{any_of(WORDS.date)}:|:$"
    r"|^\d\d?\W{0,2}[^\W\d]\W?$"  # A class alone, such as "5A".
    rf"|^{any_of(WORDS.numbered_group)} \d"
)
_SCHOOL = re.compile(rf"\b{any_of(WORDS.school)}\b")
_IDENTIFIER = re.compile(rf"\b{any_of(WORDS.identifier)}\b")
_PERSONAL_DETAIL = re.compile(rf"\b{any_of(WORDS.personal_detail)}\b")
_MOST_TITLE_ROWS = 3
_SAMPLE_ROWS = 30
"""A row is compared with this many rows at most."""


def player_rows(rows: Sequence[Row], header: Row | None) -> list[Row]:
    """Return the rows below the header, without totals, dividers, footers and titles."""
    if header:
        rows = [row for row in rows if row.number > header.number and row.filled != header.filled]
    kept = [row for row in rows if not _TOTAL.fullmatch(name_key(_label(row)))]
    kept = [row for row in kept if not _is_divider(row)]
    if all(map(has_caption, kept)):  # These may be teams that are called after their schools.
        return kept
    while has_caption(kept[-1]) and is_unlike_names(_label(kept[-1]), list(map(_label, kept[:-1]))):
        del kept[-1]
    while not header and len(kept) > 1 and signs_of_title(kept) > 1:
        del kept[0]
    return kept


def signs_of_title(rows: Sequence[Row]) -> int:
    """Count the signs that set the first row apart from the names below. Two make it a title."""
    row, *rest = rows = rows[:_SAMPLE_ROWS]
    is_one_cell = len(row.filled) == 1
    if _has_list_mark(row) or not (is_one_cell or has_caption(row)):
        return 0
    over_list = len(rest) > 1 and all(map(_has_list_mark, rest[:2]))
    if over_list and not re.match(r"\W*[2-9]", rest[0].filled[0]):
        return 2  # A list starts below it. Had the list started at 2, this row would be its first.
    over_table = is_one_cell and mostly(len(other.filled) > 1 for other in rest)
    unlike_names = is_unlike_names(_label(row), list(map(_label, rest)))
    return [has_caption(row), unlike_names, _top_is_set_apart(rows), over_table].count(True)


def has_caption(row: Row) -> bool:
    """Return whether a row may be about the list, as "Chess club" and "Teacher: Mrs Gray" are."""
    label, *more = map(name_key, row.filled)
    if more and ":" not in label:  # "Hill School" beside a name is that pupil's school.
        return bool(_CAPTION.fullmatch(label))
    return not _has_list_mark(row) and bool(_CAPTION.search(label))


def is_unlike_names(text: str, others: Sequence[str]) -> bool:
    """Return whether the text is not written like a name, while most of the others are."""
    return not _is_like_name(text) and mostly(map(_is_like_name, others[:_SAMPLE_ROWS]))


def outsiders(rows: Sequence[Row], header: Row | None, names: Mapping[int, str]) -> dict[int, bool]:
    """Find the rows above or below the pupils that lack the pupils' number, ID or e-mail.

    "Class median" at the foot of a gradebook is such a row, but so is a latecomer. Return each
    row's number, with whether it is surely no pupil: it has marks, or is not written like a name.
    `names` has the name that was read in each row, by the row's number.
    """
    labels = list(map(name_key, header.cells if header else []))
    id_columns = identifier_columns(rows, header)
    detail_columns = [at for at, label in enumerate(labels) if _PERSONAL_DETAIL.search(label)]
    identified = [row for row in rows if any(map(row.cell, id_columns))]
    pupils = identified or list(filter(is_numbered, rows))
    if len(pupils) < max(2, len(rows) / 3):
        return {}
    outside = [row for row in rows if not pupils[0].number <= row.number <= pupils[-1].number]
    id_is_usual = len(identified) >= (len(rows) - len(outside)) * 2 / 3
    others = [names[row.number] for row in pupils if row.number in names]
    return {
        row.number: is_unlike_names(name, others) or (id_is_usual and has_digit("".join(row.cells)))
        for row in outside
        if (name := names.get(row.number))
        and not is_numbered(row)
        and not any(map(row.cell, id_columns + detail_columns))
    }


def identifier_columns(rows: Sequence[Row], header: Row | None) -> list[int]:
    """Return the columns that hold an ID or an e-mail."""
    labels = map(name_key, header.cells if header else [])
    headed = {at for at, label in enumerate(labels) if _IDENTIFIER.search(label)}
    return sorted(headed | {at for row in rows for at, cell in enumerate(row.cells) if "@" in cell})


def is_numbered(row: Row) -> bool:
    """Return whether a row begins with a number or a bullet."""
    return _has_list_mark(row) or row.filled[0].isdecimal()


def _top_is_set_apart(rows: Sequence[Row]) -> bool:
    """Return whether an empty line parts the first few rows from a longer block below them."""
    gaps = [n for n, (a, b) in enumerate(pairwise(rows), start=1) if b.number > a.number + 1]
    first_end, second_end = [*gaps, len(rows), len(rows)][:2]
    return first_end <= _MOST_TITLE_ROWS and second_end - first_end > first_end


def _is_like_name(text: str) -> bool:
    """Return whether the text is written like a name: a few capitalized words, with no digit."""
    *words, last = unmarked(text).split() or [""]
    key = name_key(text)
    if re.search(":|__", text) or len(words) > 4 or not _CAPTION.sub("", key).strip():
        return False
    if len(words) < 3 and _SCHOOL.search(key):  # "School 5" may be a team.
        return True
    long_words = [word for word in words if len(word) > 5]  # "van" and "della" need no capital.
    return not has_digit(text) and not any(map(str.islower, [*long_words, last]))


def _label(row: Row) -> str:
    """Return the row's first cell that could be a name, or else its first with any text."""
    return next(filter(is_wordy, row.filled), row.filled[0])


def _has_list_mark(row: Row) -> bool:
    return row.filled[0] != unmarked(row.filled[0])


def _is_divider(row: Row) -> bool:
    """Return whether a row only parts the list into sections, or numbers its columns."""
    numbers_columns = row.filled[:3] == ["1", "2", "3"]
    return numbers_columns or all(_DIVIDER.fullmatch(name_key(cell)) for cell in row.filled)
