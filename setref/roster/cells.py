"""The rows of a roster, and what the text of a cell looks like."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from setref import limits
from setref.notation.names import is_printable

MOST_ROWS = 2 * limits.TOURNAMENT_PLAYERS
"""Reading stops after so many rows with text in them: they are not all titles and totals."""
MOST_COLUMNS = limits.TOURNAMENT_PLAYERS + 1
NO_VALUE = "#VALUE!"
"""Stands for any error in a workbook's cell, and for a formula that was never worked out."""
AND = re.compile(r"(?:^| )(?:and|&|и) ")

_ERROR = re.compile(r"#[A-ZА-Я][A-ZА-Я/0_]+[!?]|#N/A|#Н/Д|Err:\d+|Ошибка:\d+|=[A-Z]+[\d(].*|0")
"""A formula gives 0 for an empty cell."""
_INVISIBLE = dict.fromkeys(map(ord, "\x1a\xad\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"))
_LIST_MARK = re.compile(
    r"^(?:[#№] ?\d+[.):]?|\(?\d+ ?(?:\.\)|[.):])(?!\d)|\d+ [-–—]|[a-zа-я]\)"
    r"|(?:[-*+] )?\[[ xX]?\]|\*(?!.*\*)|[-–—•·◦▪●○■‣☐\uf0b7])\s*"
)
_NAME_PART = re.compile(r"[^\W\d_][^\d,@:;]*")
_SUFFIX = re.compile(r",? ([JS]n?r\.?|II|III|IV|мл\.|ст\.)(?=[, ]|$)")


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
    tidied = (Row(n, list(map(tidy, cells[:MOST_COLUMNS]))) for n, cells in rows if any(cells))
    return list(islice((row for row in tidied if any(row.cells)), MOST_ROWS + 1))


@lru_cache(maxsize=1024)  # A workbook may hold one long text in a great many cells.
def tidy(cell: str) -> str:
    return " ".join(cell.split())[: limits.NOTE_CHARACTERS].translate(_INVISIBLE).strip()


def shown(text: str, length: int = 60) -> str:
    """As it may stand in a message."""
    cut = "".join(filter(is_printable, " ".join(text[:length].split())))
    return f"{cut}..." if text[length:] else cut


def values(column: int, rows: Iterable[Row]) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def column_at(letters: str) -> int:
    """The column, from 0, of a spreadsheet's letters."""
    number = 0
    for letter in letters.upper()[:3]:
        number = number * 26 + int(letter, 36) - 9
    return number - 1


def mostly(answers: Iterable[object]) -> bool:
    votes = list(map(bool, answers))
    return sum(votes) >= len(votes) / 2


def unmarked(cell: str) -> str:
    """A cell without the number or bullet of a list."""
    return _LIST_MARK.sub("", cell)


@lru_cache(maxsize=1024)
def is_wordy(cell: str) -> bool:
    """Whether a cell could be a name, and is not a number, date, class or address."""
    text = re.sub(r"^\d+ (?=\w\w)", "", unmarked(cell))
    return bool(re.match(r"\W*[^\W\d_]", text)) and not re.search(r"\w@\w|://", text)


def has_digit(cell: str) -> bool:
    return bool(re.search(r"\d", re.sub(r"^\d+ ", "", unmarked(cell))))


def has_error(cells: Sequence[str]) -> bool:
    return any(map(_ERROR.fullmatch, cells))


def uninverted(name: str) -> str | None:
    """The usual order of a name such as "Brown, Amelia" or "Baker, Omar, Jr.", if it is one."""
    parts = [part.strip() for part in reversed(_SUFFIX.sub("", name).split(","))]
    if "," not in name or len(parts) > 2 or AND.search(name):
        return None
    is_remark = parts[0][:1].islower() and not parts[-1].islower()  # As in "Ann, absent".
    if is_remark or not all(map(_NAME_PART.fullmatch, parts)):
        return None
    return " ".join(parts + _SUFFIX.findall(name))
