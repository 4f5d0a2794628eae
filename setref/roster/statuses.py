"""Finds the names in a roster that are no pupils of the class: leavers, and a gradebook's dummy."""

import re
from collections.abc import Container, Sequence

from setref.errors import UnreadableError
from setref.roster.cells import NamedRow, Row, uninverted, unmarked
from setref.roster.headings import columns_headed
from setref.roster.notices import Warn, report_rows
from setref.roster.words import WORDS, any_of
from setref.rules.players import name_key

_HAS_LEFT = re.compile(rf"\W*{any_of(WORDS.has_left)}\b")
_MAY_HAVE_LEFT = re.compile(rf"\W*{any_of(WORDS.left_status)}(?![\w-])[\W\d]*")
"""This takes in a date after the word, so that it matches the whole of "Dropped 2/9"."""
_REMARK_IN_NAME = re.compile(r"(?:[(\[,]| [-–—] )(.*)")
_TEST_PUPIL = re.compile(any_of(WORDS.test_pupil))


def enrolled(
    named: Sequence[NamedRow], rows: Sequence[Row], header: Row, warn: Warn
) -> list[NamedRow]:
    """Return the names without those who have left or are a dummy, and give notices of those.

    A pupil who only may have left is kept, with a notice too. Raise `roster-all-left` if nobody is.
    """
    by_number = {row.number: row for row in rows}
    statuses = columns_headed(WORDS.status, header)
    notes = columns_headed(WORDS.note, header)
    school_ids = columns_headed(WORDS.school_id, header)
    kept, dummies, gone, doubted = [], [], [], []
    for number, name in named:
        row = by_number[number]
        signs = _signs_of_leaving(name, row, header, statuses, notes)
        is_test = _TEST_PUPIL.fullmatch(name_key(uninverted(name) or name))
        if is_test and not any(map(row.cell, school_ids)):
            dummies.append(Row(number, [name]))
        elif any(signs.values()):
            gone.append(Row(number, [name, *filter(signs.get, signs)]))
        else:
            kept.append((number, name))
            doubted += [Row(number, [name, *signs])] if signs else []
    if gone and not kept:
        raise UnreadableError("roster-all-left")
    report_rows("roster-test-pupil", dummies, warn)
    report_rows("roster-withdrawn", gone, warn)
    report_rows("roster-may-have-left", doubted, warn)
    return kept


def _signs_of_leaving(
    name: str, row: Row, header: Row, statuses: Container[int], notes: Container[int]
) -> dict[str, bool]:
    """Return the row's cells that speak of leaving, each with whether it surely means the pupil.

    "Dropped" may be said of a test, and "Left" of a hand, so those are sure only as a status. A
    remark in the name's own cell is given as an empty text, since the name already quotes it.
    """
    signs = {}
    if remark := _REMARK_IN_NAME.search(name_key(name)):
        is_bracketed = remark[0][0] != ","  # "Ann, Left" may be a name.
        if _HAS_LEFT.match(remark[1]) or (is_bracketed and _MAY_HAVE_LEFT.fullmatch(remark[1])):
            signs[""] = True
    for column, cell in enumerate(row.cells):
        if unmarked(cell) in name:
            continue
        text, is_status = name_key(cell), column in statuses
        is_remark = is_status or column in notes or not header.cell(column)
        if (is_remark and _HAS_LEFT.match(text)) or (is_status and _MAY_HAVE_LEFT.fullmatch(text)):
            signs[cell] = True
        elif _HAS_LEFT.match(text) or _MAY_HAVE_LEFT.match(text):
            signs.setdefault(cell, False)
    return signs
