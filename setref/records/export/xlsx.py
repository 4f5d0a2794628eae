"""Writes xlsx workbooks, in which times are local, scores are numbers, and text is no formula."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from setref.notation.values import local
from setref.records.export.sheets import (
    ENTRY_COLUMNS,
    RESULT_COLUMNS,
    Cell,
    Sheet,
    entry_rows,
    result_rows,
)
from setref.rules.game import Game

_WIDTHS = {
    "id": 38,
    "player": 24,
    "name": 20,
    "note": 24,
    "cards": 20,
    "at": 18,
    "started_at": 18,
    "ended_at": 18,
}
_USUAL_WIDTH = 12
_FIRST_YEAR = 1900
"""A spreadsheet has no dates before this year, so earlier ones are written as text."""


def write(games: Iterable[Game]) -> Iterator[bytes]:
    """Yield the bytes of a workbook with a sheet of results and a sheet of entries."""
    book = Workbook(write_only=True)
    results, entries = _page(book, "results", RESULT_COLUMNS), _page(book, "entries", ENTRY_COLUMNS)
    for game in games:
        _fill(results, result_rows(game))
        _fill(entries, entry_rows(game))
    yield _saved(book)


def workbook_of(sheets: Iterable[Sheet]) -> Iterator[bytes]:
    """Yield the bytes of a workbook with these sheets."""
    book = Workbook(write_only=True)
    for sheet in sheets:
        _fill(_page(book, sheet.title, sheet.columns), sheet.rows)
    yield _saved(book)


def _page(book: Workbook, title: str, columns: Sequence[str]) -> Any:
    """Add a sheet with a bold, frozen row of headings, and return it."""
    page = book.create_sheet(title)
    page.freeze_panes = "A2"
    for n, name in enumerate(columns, start=1):
        page.column_dimensions[get_column_letter(n)].width = _WIDTHS.get(name, _USUAL_WIDTH)
    headings = [WriteOnlyCell(page, name) for name in columns]
    for heading in headings:
        heading.font = Font(bold=True)
    page.append(headings)
    return page


def _fill(page: Any, rows: Iterable[Sequence[Cell]]) -> None:
    for row in rows:
        page.append([_cell(page, value) for value in row])


def _cell(page: Any, value: Cell) -> object:
    """Return the value as a cell of the right type and number format."""
    if isinstance(value, datetime):
        value = local(value).replace(tzinfo=None, microsecond=0)
    if isinstance(value, date) and value.year < _FIRST_YEAR:
        value = value.isoformat()
    if isinstance(value, str):
        cell = WriteOnlyCell(page, re.sub("[\ufffe\uffff]", "\ufffd", value) or None)
        cell.data_type = "s"
    elif isinstance(value, date | float):
        cell = WriteOnlyCell(page)
        cell.value = value
        day = "yyyy-mm-dd hh:mm" if isinstance(value, datetime) else "yyyy-mm-dd"
        cell.number_format = "0.00" if isinstance(value, float) else day
    else:
        return value
    return cell


def _saved(book: Workbook) -> bytes:
    book.save(file := io.BytesIO())
    return file.getvalue()
