"""The rows of a roster, and what the text of a cell looks like."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from setref import limits

MOST_ROWS = 2 * limits.TOURNAMENT_PLAYERS
"""Reading stops after so many rows with text in them: they are not all titles and totals."""
MOST_COLUMNS = limits.TOURNAMENT_PLAYERS + 1

_INVISIBLE = dict.fromkeys(map(ord, "\x1a\xad\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"))
_LIST_MARK = re.compile(
    r"(?:[#№] ?\d+[.):]?|\(?\d+ ?(?:\.\)|[.):])(?!\d)|\d+ [-–—]|[a-zа-я]\)"
    r"|(?:[-*+] )?\[[ xX]?\]|\*(?!.*\*)|[-–—•·◦▪●○■‣☐\uf0b7])\s*"
)
_NAME_PART = re.compile(r"[^\W\d_][^\d,@:;]*")
_SUFFIX = re.compile(r"[JS]n?r\.?|II|III|IV")


class Row(NamedTuple):
    number: int
    """As an editor or a spreadsheet shows it."""
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def tidy_rows(rows: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """The rows that have any text, without stray spaces and invisible marks."""
    tidied = (
        Row(number, list(map(_tidy, cells[:MOST_COLUMNS]))) for number, cells in rows if any(cells)
    )
    return list(islice((row for row in tidied if any(row.cells)), MOST_ROWS + 1))


def _tidy(cell: str) -> str:
    return " ".join(cell.split())[: limits.LINE_CHARACTERS].translate(_INVISIBLE).strip()


def unmarked(cell: str) -> str:
    """A cell without the number or bullet of a list."""
    mark = _LIST_MARK.match(cell)
    return cell[mark.end() :] if mark else cell


def is_wordy(cell: str) -> bool:
    """Whether a cell could be a name, and is not a number, date, class or address."""
    text = re.sub(r"^\d+ (?=\w\w)", "", unmarked(cell))
    return bool(re.match(r"\W*[^\W\d_]", text)) and not re.search(r"\w@\w|://", text)


def has_digit(cell: str) -> bool:
    return bool(re.search(r"\d", re.sub(r"^\d+ ", "", unmarked(cell))))


def uninverted(name: str) -> str | None:
    """The usual order of a name such as "Brown, Amelia", if it is of that form."""
    last, _, first = (part.strip() for part in name.partition(","))
    if not (_NAME_PART.fullmatch(last) and _NAME_PART.fullmatch(first)):
        return None
    if first[0].islower() and not last.islower():  # A remark, such as "absent".
        return None
    return f"{last} {first}" if _SUFFIX.fullmatch(first) else f"{first} {last}"
