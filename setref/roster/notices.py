"""Tells the user which rows of a roster were left out, and which were seated though in doubt."""

import re
from collections.abc import Callable, Container, Sequence
from itertools import groupby

from setref.roster.cells import AND, Row, is_wordy, mostly, shown, values
from setref.roster.headings import hints_at_names
from setref.roster.titles import is_numbered, is_unlike_names, signs_of_title

Warn = Callable[..., None]
"""A function that is given the code of a notice, and its fields as keywords."""

_MOST_QUOTED = 40
_LETTER = re.compile(r"[^\W\d_]")


def report_rows(code: str, rows: Sequence[Row], warn: Warn) -> None:
    """Give a notice that quotes the rows with a letter in them, if there are any.

    A great many rows are given by their numbers alone, as in "2-699, 701".
    """
    rows = [row for row in rows if any(map(_LETTER.search, row.cells))]
    if len(rows) > _MOST_QUOTED:
        # Along consecutive rows, a row's number less its place in the list stays the same.
        groups = groupby(enumerate(rows), key=lambda each: each[1].number - each[0])
        runs = [[row.number for _, row in run] for _, run in groups]
        warn(code, rows=[f"{run[0]}-{run[-1]}" if run[1:] else run[0] for run in runs])
    elif rows:
        words = [list(filter(is_wordy, row.filled)) or row.filled for row in rows]
        quoted = zip(rows, map(", ".join, words), strict=True)
        warn(code, rows=[f"{row.number} ({shown(text)})" for row, text in quoted])


def may_be_heading(rows: Sequence[Row], is_table: bool) -> bool:
    """Return whether the first of the seated rows may be a title, or an unknown heading."""
    first, *rest = rows
    label = first.filled[0]
    is_data = any(
        "@" in cell or (_LETTER.search(cell) and cell in values(column, rest))
        for column, cell in enumerate(first.cells)
    )
    if is_data or is_numbered(first) or not rest:
        return False
    in_columns = is_table or len(first.filled) > 1 or "," in label
    one_word = " " not in label and mostly(" " in row.filled[0] for row in rest)
    return in_columns or one_word or bool(signs_of_title(rows) or hints_at_names(label))


def report_doubtful_names(
    seated: Sequence[tuple[int, str]], outside: Container[int], warn: Warn
) -> None:
    """Give a notice of the seated names that look like a remark or like two names.

    It also has the rows numbered in `outside`, which stand above or below the list proper.
    """
    names = [name for _, name in seated]
    are_short = mostly(name.count(" ") < 2 for name in names)
    doubted = []
    for row, name in seated:
        may_be_two = AND.search(name) or (are_short and name.count(" ") > 2)
        if may_be_two or row in outside or is_unlike_names(name, names):
            doubted.append(Row(row, [name]))
    report_rows("roster-doubt", doubted, warn)
