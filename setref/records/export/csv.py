"""Writes CSV in which a spreadsheet reads text as text, and numbers as numbers."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime

from setref.languages.tables.spreadsheets import SpreadsheetWords
from setref.languages.word_lists import pooled, split_words
from setref.notation.tokens import plain
from setref.records.export.sheets import RESULT_COLUMNS, Cell, Sheet, result_rows
from setref.records.fields import time_data
from setref.rules.game import Game

_WORDS = pooled(SpreadsheetWords)
_CONSTANTS = split_words(plain(_WORDS.constant))
_MONTHS = split_words(plain(_WORDS.month))
_WORDS_IN_NUMBERS = split_words(plain(_WORDS.word_in_number))
_LETTERS_IN_NUMBERS = split_words(plain(_WORDS.letter_in_number))
_FORMULA_OR_ERROR = re.compile(r"[=+\-@].*|#[^\W\d].*")


def write(games: Iterable[Game], separator: str = ",") -> Iterator[str]:
    """Yield the text of a CSV with the games' results."""
    rows = (row for game in games for row in result_rows(game))
    return csv_text(Sheet("", RESULT_COLUMNS, rows), separator)


def csv_text(sheet: Sheet, separator: str) -> Iterator[str]:
    """Yield the text of a sheet as CSV, a row at a time."""
    yield "\ufeff"  # Without the byte-order mark, Excel takes UTF-8 for the local code page.
    yield separator.join(sheet.columns) + "\r\n"
    for row in sheet.rows:
        text = io.StringIO()
        cells = [
            cell if name == "id" else _cell(cell, separator)
            for name, cell in zip(sheet.columns, row, strict=True)
        ]
        csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
        yield text.getvalue()


def _cell(cell: Cell, separator: str) -> object:
    """Return the value to write for a cell.

    A spreadsheet that expects semicolons also expects decimal commas, and takes 1.5 for 1 May.
    """
    if isinstance(cell, date):
        return time_data(cell) if isinstance(cell, datetime) else cell.isoformat()
    if isinstance(cell, float):
        return str(round(cell, 4)).replace(".", ",") if separator == ";" else round(cell, 4)
    return _as_text(cell) if isinstance(cell, str) else cell


def _as_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula or a value."""
    folded = plain(text)
    if _FORMULA_OR_ERROR.fullmatch(folded) or folded in _CONSTANTS or _is_like_number(folded):
        return "'" + text
    return text


def _is_like_number(text: str) -> bool:
    """Return whether a spreadsheet may read the text as a number, a date, a time or a price."""
    is_label = text[:1] in _LETTERS_IN_NUMBERS and text[1:].isdecimal()  # Such as "a1".
    if is_label or text.startswith("#") or not re.match(r".*\d", text):
        return False
    return all(map(_may_be_in_number, re.findall(r"[^\W\d]+", text)))


def _may_be_in_number(word: str) -> bool:
    is_month = len(word) > 2 and any(month.startswith(word) for month in _MONTHS)
    return is_month or word in _WORDS_IN_NUMBERS or word in _LETTERS_IN_NUMBERS
