"""What the user is told of a roster: the rows left out, and those seated in doubt."""

import re
from collections.abc import Callable, Container, Sequence
from itertools import groupby

from setref.roster.cells import AND, Row, is_wordy, mostly, shown, values
from setref.roster.headings import NAME_WORD
from setref.roster.titles import is_numbered, is_odd, signs_of_title

Warn = Callable[..., None]
"""Takes the code and the fields of a notice."""

_MOST_QUOTED = 40
_LETTER = re.compile(r"[^\W\d_]")


def name_rows(code: str, rows: Sequence[Row], warn: Warn) -> None:
    """Quote the rows that have a word. A great many are given by their numbers alone."""
    rows = [row for row in rows if any(map(_LETTER.search, row.cells))]
    if len(rows) > _MOST_QUOTED:
        steps = groupby(enumerate(rows), key=lambda each: each[1].number - each[0])
        runs = [[row.number for _, row in run] for _, run in steps]
        warn(code, rows=[f"{run[0]}-{run[-1]}" if run[1:] else run[0] for run in runs])
    elif rows:
        words = [list(filter(is_wordy, row.filled)) or row.filled for row in rows]
        quoted = zip(rows, map(", ".join, words), strict=True)
        warn(code, rows=[f"{row.number} ({shown(text)})" for row, text in quoted])


def may_be_heading(rows: Sequence[Row], is_table: bool) -> bool:
    """Whether the first row that is seated may be a title, or a heading in another language."""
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
    return in_columns or one_word or bool(signs_of_title(rows) or NAME_WORD.search(label))


def doubt_names(seated: Sequence[tuple[int, str]], outside: Container[int], warn: Warn) -> None:
    """Tell of the rows that stand outside the list, or look like a remark or like two names."""
    names = [name for _, name in seated]
    are_short = mostly(name.count(" ") < 2 for name in names)
    doubted = []
    for row, name in seated:
        is_two = AND.search(name) or (are_short and name.count(" ") > 2)
        if is_two or row in outside or is_odd(name, names):
            doubted.append(Row(row, [name]))
    name_rows("roster-doubt", doubted, warn)
