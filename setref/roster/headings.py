"""Finds the header of a roster, and tells what each of its headings means."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from setref.languages.word_lists import split_words
from setref.roster.cells import Row, is_wordy, values
from setref.roster.titles import has_caption
from setref.roster.words import WORDS, any_of
from setref.rules.players import name_key

HEADER_ROWS = 30
"""A header is looked for in this many rows from the top."""
_MOST_UNKNOWN_TITLES = 4
"""This many lines at most are taken for titles only because a lone heading follows them."""


class Heading(Enum):
    """What a column holds, by its heading."""

    FULL = auto()
    FIRST = auto()
    LAST = auto()
    OTHER = auto()
    """The column is known to hold something other than the players' names."""


class _Evidence(NamedTuple):
    """The signs that a row is the header, the weightiest first."""

    has_several_cells: bool
    """This comes first, since a lone "Students" may be a title over the real header."""
    heads_names: bool
    known_headings: int
    hints_at_names: bool


def _squeezed(text: str) -> str:
    """Return the text without spaces or punctuation, so that "E-mail" and "Email" are alike."""
    return re.sub(r"\W", "", text)


def _whole_headings(field: str) -> set[str]:
    return {_squeezed(name_key(phrase)) for phrase in split_words(field)}


_NAME_HEADINGS = {
    **dict.fromkeys(_whole_headings(WORDS.full_name), Heading.FULL),
    **dict.fromkeys(_whole_headings(WORDS.first_name), Heading.FIRST),
    **dict.fromkeys(_whole_headings(WORDS.last_name), Heading.LAST),
}
_OTHER_HEADINGS = _whole_headings(
    ",".join([WORDS.other_heading, WORDS.middle_name, WORDS.school_class, WORDS.status, WORDS.note])
)
_PLAYER = re.compile(
    rf"\b{any_of(WORDS.player)}{any_of(WORDS.player_ending)}?(?=\b|{any_of(WORDS.joined_to_player)})"
    rf"|\b{any_of(WORDS.player_stem)}\w{{0,5}}\b"
)
_FILLER = re.compile(rf"\b{any_of(WORDS.filler)}\b")
_SOMEONE_ELSE = re.compile(rf"\b{any_of(WORDS.someone_else)}\b")
_NAME_HINT = re.compile(rf"\b{any_of(WORDS.name_hint)}\b")
_FALSE_NAME_HINT = re.compile(any_of(WORDS.false_name_hint))


@lru_cache(maxsize=1024)
def heading(cell: str) -> Heading | None:
    """Return what a cell says of its column, or None if it is not a known heading."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", cell[:100])  # "LastName" or "first_name"
    text = name_key(spaced)
    if text == "#" or _SOMEONE_ELSE.search(text) or _squeezed(text) in _OTHER_HEADINGS:
        return Heading.OTHER
    # Of "Full name of the student (printed)", only "name" is left to look up.
    text, player_words = _PLAYER.subn(" ", re.sub(r"\(.*\)", "", text))
    rest = _squeezed(_FILLER.sub("", text))
    return Heading.FULL if player_words and not rest else _NAME_HEADINGS.get(rest)


def columns_headed(field: str, header: Row) -> list[int]:
    """Return the columns whose whole heading is one of the phrases in a field of the words."""
    known = _whole_headings(field)
    labels = (name_key(label.replace("_", " ")) for label in header.cells)
    bare = (_squeezed(re.sub(r"\(.*\)", "", label)) for label in labels)
    return [column for column, label in enumerate(bare) if label in known]


def heads_names(cell: str) -> bool:
    """Return whether a cell is a known heading over the players' names, or a part of them."""
    return heading(cell) not in (None, Heading.OTHER)


def hints_at_names(cell: str) -> bool:
    """Return whether a cell has a word for "name" in it, as the unknown heading "Vorname" has."""
    return bool(_NAME_HINT.search(_FALSE_NAME_HINT.sub("_", name_key(cell))))


def find_header(rows: Sequence[Row], given: int | None = None) -> Row | None:
    """Return the row of headings, or None if the roster has none.

    It is the row whose number is `given`, or else the likeliest of those with known headings, or
    else a first row that is unlike the data below it.
    """
    if given is not None:
        return next((row for row in rows if row.number == given), Row(given, []))
    top = rows[:HEADER_ROWS]
    headers = [row for place, row in enumerate(top) if _is_header(row, top[:place], rows)]
    return max(headers, key=_evidence) if headers else _header_by_contrast(rows)


def _evidence(row: Row) -> _Evidence:
    known = [cell for cell in row.filled if heading(cell)]
    return _Evidence(
        has_several_cells=len(row.filled) > 1,
        heads_names=any(map(heads_names, known)),
        known_headings=len(known),
        hints_at_names=any(map(hints_at_names, row.filled)),
    )


def _is_header(row: Row, above: Sequence[Row], rows: Sequence[Row]) -> bool:
    """Return whether the row may be the header.

    What looks like a heading may be a value: a player called Guest, or the role of Student.
    """
    evidence = _evidence(row)
    if not evidence.heads_names:
        return evidence.known_headings > max(1, len(row.filled) / 2)
    others = [other for other in rows if other.cells != row.cells]
    if all(cell in values(at, others) for at, cell in enumerate(row.cells) if heads_names(cell)):
        return False  # The same word recurs down the column, so it is a value.
    unexplained = sum(not has_caption(other) for other in above)
    if evidence.known_headings > 1 or not unexplained:
        return True
    # The rows above may be players, so a single known heading needs another sign.
    is_wider = len(above[-1].filled) < len(row.filled)
    return is_wider or (evidence.hints_at_names and unexplained <= _MOST_UNKNOWN_TITLES)


def _header_by_contrast(rows: Sequence[Row]) -> Row | None:
    """Return a table's first row if it has a word over a column of numbers, dates or addresses."""
    first, *rest = [row for row in rows if len(row.filled) > 1] or [Row(0, [])]
    if not all(is_wordy(cell) or heading(cell) for cell in first.filled):
        return None
    if not all(has_caption(row) for row in rows if row.number < first.number):
        return None
    for column, label in enumerate(first.cells):
        below = values(column, rest)
        is_remark = label.islower() and not "".join(first.cells).islower()  # As in "Ann,absent".
        if label and below and not is_remark and not any(map(is_wordy, below)):
            return first
    return None
