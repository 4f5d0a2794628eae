"""The rows of a roster, and the functions that clean a cell's text and tell what it holds."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from setref import limits
from setref.languages.tables.spreadsheets import SpreadsheetWords
from setref.languages.word_lists import pooled, split_words
from setref.notation.names import is_printable
from setref.roster.words import WORDS, any_exactly

MOST_ROWS = 2 * limits.TOURNAMENT_PLAYERS
"""Reading stops after this many rows with text, which leaves ample room for titles and totals."""
MOST_COLUMNS = limits.TOURNAMENT_PLAYERS + 1
NO_VALUE = "#VALUE!"
"""The text given to a workbook's cell that has an error, or a formula that was never worked out."""
AND = re.compile(rf"(?:^| )(?:&|{any_exactly(WORDS.conjunction)}) ")

_SPREADSHEET = pooled(SpreadsheetWords)
_SMALL_LETTERS = re.escape("".join(split_words(WORDS.alphabet)))
_CAPITALS = _SMALL_LETTERS.upper()
_ERROR = re.compile(
    rf"#[{_CAPITALS}][{_CAPITALS}/0_]+[!?]"  # #REF! or #DIV/0!
    rf"|{any_exactly(_SPREADSHEET.not_available)}"
    rf"|{any_exactly(_SPREADSHEET.numbered_error)}:\d+"
    r"|=[A-Z]+[\d(].*"  # A formula that was saved as text.
    r"|0"  # What a formula gives for an empty cell.
)
_INVISIBLE = dict.fromkeys(map(ord, "\x1a\xad\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"))
_LIST_MARK = re.compile(
    r"^(?:[#№] ?\d+[.):]?|\(?\d+ ?(?:\.\)|[.):])(?!\d)|\d+ [-–—]"  # "#1", "1.", "(1)" or "1 -"
    rf"|[{_SMALL_LETTERS}]\)"  # "a)"
    r"|(?:[-*+] )?\[[ xX]?\]"  # A check box.
    r"|\*(?!.*\*)|[-–—•·◦▪●○■‣☐\uf0b7])\s*"  # A bullet, but not the first star of "*Ann*".
)
_NAME_PART = re.compile(r"[^\W\d_][^\d,@:;]*")
_SUFFIX = re.compile(rf",? ({any_exactly(WORDS.name_suffix)})(?=[, ]|$)")

NamedRow = tuple[int, str]
"""A row's number and the name in it."""


class Row(NamedTuple):
    """A line of a text file, or a row of a sheet."""

    number: int
    """The row's number from 1, as an editor or a spreadsheet shows it."""
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """The cells that are not empty."""
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        """Return the text in a column, which is empty past the end of the row."""
        return self.cells[column] if column < len(self.cells) else ""


def tidy_rows(rows: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """Return the rows that have any text, each cell tidied. Stop at one more than `MOST_ROWS`."""
    tidied = (Row(n, list(map(tidy, cells[:MOST_COLUMNS]))) for n, cells in rows if any(cells))
    return list(islice((row for row in tidied if any(row.cells)), MOST_ROWS + 1))


@lru_cache(maxsize=1024)  # A workbook may repeat one long text in a great many cells.
def tidy(cell: str) -> str:
    """Return a cell's text without stray spaces or invisible marks, cut short if very long."""
    return " ".join(cell.split())[: limits.NOTE_CHARACTERS].translate(_INVISIBLE).strip()


def shown(text: str, length: int = 60) -> str:
    """Return the text cut short and without control characters, so that a message can quote it."""
    cut = "".join(filter(is_printable, " ".join(text[:length].split())))
    return f"{cut}..." if text[length:] else cut


def values(column: int, rows: Iterable[Row]) -> list[str]:
    """Return the cells of one column that are not empty."""
    return [cell for row in rows if (cell := row.cell(column))]


def column_at(letters: str) -> int:
    """Return the column that a spreadsheet's letters name: A is 0, and AA is 26."""
    number = 0
    for letter in letters.upper()[:3]:
        number = number * 26 + int(letter, 36) - 9
    return number - 1


def mostly(answers: Iterable[object]) -> bool:
    """Return whether at least half of the answers are true, as they are if there are none."""
    votes = list(map(bool, answers))
    return sum(votes) >= len(votes) / 2


def unmarked(cell: str) -> str:
    """Return a cell without the number or bullet that begins an item of a list."""
    return _LIST_MARK.sub("", cell)


@lru_cache(maxsize=1024)
def is_wordy(cell: str) -> bool:
    """Return whether a cell could be a name, and is not a number, date, class or address."""
    text = re.sub(r"^\d+ (?=\w\w)", "", unmarked(cell))
    return bool(re.match(r"\W*[^\W\d_]", text)) and not re.search(r"\w@\w|://", text)


def has_digit(cell: str) -> bool:
    """Return whether a cell has a digit, apart from the number of its place in a list."""
    return bool(re.search(r"\d", re.sub(r"^\d+ ", "", unmarked(cell))))


def has_error(cells: Sequence[str]) -> bool:
    """Return whether any cell holds a spreadsheet's error, or a formula in place of its value."""
    return any(map(_ERROR.fullmatch, cells))


def uninverted(name: str) -> str | None:
    """Return "Amelia Brown" for "Brown, Amelia", and "Omar Baker Jr." for "Baker, Omar, Jr.".

    Return None if the text is not such a name.
    """
    parts = [part.strip() for part in reversed(_SUFFIX.sub("", name).split(","))]
    if "," not in name or len(parts) > 2 or AND.search(name):
        return None
    is_remark = parts[0][:1].islower() and not parts[-1].islower()  # As in "Ann, absent".
    if is_remark or not all(map(_NAME_PART.fullmatch, parts)):
        return None
    return " ".join(parts + _SUFFIX.findall(name))
