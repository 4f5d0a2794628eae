"""CSV that a spreadsheet opens with text and numbers."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime

from setref.notation.tokens import plain
from setref.records.export.sheets import RESULT_COLUMNS, Cell, Sheet, result_rows
from setref.records.fields import time_data
from setref.rules.game import Game

_FORMULA_OR_CONSTANT = r"[=+\-@].*|#[^\W\d].*|true|false|истина|ложь|wahr|falsch|vrai|faux"
_MONTHS = """
    january february march april may june july august september october november december
    январь января февраль февраля марта апрель апреля май мая июнь июня июль июля августа сентябрь
    сентября октябрь октября ноябрь ноября декабрь декабря januar februar märz mrz mai juni juli
    oktober dezember janvier février mars avril juin juillet août septembre octobre novembre
    décembre enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre
    diciembre gennaio maggio giugno luglio settembre ottobre
""".split()
_IN_NUMBERS = "a p m am pm e t z г р руб 年 月 日".split()
"""The letters of 3 p.m., 1e5, a time in ISO 8601, a year and a price."""


def write(games: Iterable[Game], separator: str = ",") -> Iterator[str]:
    rows = (row for game in games for row in result_rows(game))
    return csv_text(Sheet("", RESULT_COLUMNS, rows), separator)


def csv_text(sheet: Sheet, separator: str) -> Iterator[str]:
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
    """Where a spreadsheet expects semicolons it expects decimal commas, and takes 1.5 for 1 May."""
    if isinstance(cell, date):
        return time_data(cell) if isinstance(cell, datetime) else cell.isoformat()
    if isinstance(cell, float):
        return str(round(cell, 4)).replace(".", ",") if separator == ";" else round(cell, 4)
    return _as_text(cell) if isinstance(cell, str) else cell


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from making a formula, a number or a date of it."""
    low = plain(text)
    words = re.findall(r"[^\W\d]+", low)
    figure = re.match(r"(?!#|[aempztгр]\d+$).*\d", low) and all(map(_is_part_of_figure, words))
    return "'" + text if figure or re.fullmatch(_FORMULA_OR_CONSTANT, low) else text


def _is_part_of_figure(word: str) -> bool:
    return word in _IN_NUMBERS or (len(word) > 2 and any(it.startswith(word) for it in _MONTHS))
