"""Tells pupils of one name apart, by adding a middle name or a class to their names.

A name is shown to the whole room. So only a column that is known to hold one of those two is used,
and never one that might hold a mark, an address or a date of birth.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from setref import limits
from setref.roster.cells import NamedRow, Row, has_error, mostly, values
from setref.roster.headings import columns_headed
from setref.roster.titles import identifier_columns
from setref.roster.words import WORDS
from setref.rules.players import name_key

_CLASS = re.compile(r"\d\d?[^\W\d_]")
"""A column with no heading holds classes if its cells look like "5A"."""
_ADDITION = re.compile(r"\w[\w .'’/-]*")
_DATE = re.compile(r"\d{4}|\d+[./-]\w+[./-]\d")
_BESIDE_DIGIT = re.compile(r"(?<=\d)[ -]+(?=[^\W\d])|(?<=\d) | (?=\d)")


def told_apart(named: Sequence[NamedRow], rows: Sequence[Row], header: Row) -> list[NamedRow]:
    """Return the names, with an addition to each repeated one that a column tells apart."""
    by_number = {row.number: row for row in rows}
    groups: dict[str, list[NamedRow]] = defaultdict(list)
    for number, name in named:
        groups[name_key(name)].append((number, name))
    longer: dict[NamedRow, NamedRow] = {}
    for group in (group for group in groups.values() if len(group) > 1):
        own_rows = [by_number[number] for number, _ in group]
        if _repeats_a_pupil(own_rows, rows, header):
            continue
        for additions in _choices(own_rows, _telling_columns(rows, header)):
            names = [f"{name} {more}" for (_, name), more in zip(group, additions, strict=True)]
            if _all_differ(names) and max(map(len, names)) <= limits.NAME_CHARACTERS:
                longer |= {old: (old[0], new) for old, new in zip(group, names, strict=True)}
                break
    return [longer.get(each, each) for each in named]


def _repeats_a_pupil(namesakes: Sequence[Row], rows: Sequence[Row], header: Row) -> bool:
    """Return whether two of the namesakes have an ID or an e-mail that no other pupil has."""
    others = [row for row in rows if row not in namesakes]
    for column in identifier_columns(namesakes, header):
        shared = set(values(column, others))
        if not _all_differ([cell for cell in values(column, namesakes) if cell not in shared]):
            return True
    return False


def _telling_columns(rows: Sequence[Row], header: Row) -> list[int]:
    """Return the columns of middle names, and then those of classes."""
    unheaded = [
        column
        for column in range(max(len(row.cells) for row in rows))
        if not header.cell(column)
        and mostly(_CLASS.fullmatch(_addition(cell)) for cell in values(column, rows))
    ]
    middle_names = columns_headed(WORDS.middle_name, header)
    return middle_names + columns_headed(WORDS.school_class, header) + unheaded


def _choices(namesakes: Sequence[Row], columns: Sequence[int]) -> list[list[str]]:
    """Return the namesakes' additions from each column alone, and then from all together.

    An empty cell tells nobody apart, since its row may be a careless repeat of another.
    """
    found = [[_addition(row.cell(column)) for row in namesakes] for column in columns]
    usable = [each for each in found if all(each) and len(set(map(name_key, each))) > 1]
    return [*usable, list(map(" ".join, zip(*usable, strict=True)))] if usable else []


def _addition(cell: str) -> str:
    """Return a cell as the end of a name, or nothing if it cannot be one.

    No word of it is a bare number, which a result would take for a score: "5 A" becomes "5A", and
    "5" becomes "(5)".
    """
    text = _BESIDE_DIGIT.sub("", re.sub('["«»“”„]', "", cell)).strip()
    if has_error([cell]) or _DATE.search(cell) or not _ADDITION.fullmatch(text):
        return ""
    return f"({text})" if text.isdecimal() else text


def _all_differ(texts: Sequence[str]) -> bool:
    return len(set(map(name_key, texts))) == len(texts)
