"""Chooses the sheet of a workbook that holds the roster, and turns it into rows."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from setref.errors import UnreadableError
from setref.roster.cells import Row, tidy, tidy_rows
from setref.roster.headings import find_header, heads_names
from setref.roster.workbook_cells import StoredCell, workbook_cells

_MOST_SHEETS = 20
_MOST_CELLS = 300_000

Texts = dict[int, dict[int, str]]
"""The texts of a sheet's cells, by row and then by column."""


class RosterSheet(NamedTuple):
    """The sheet that holds the roster, and what else of the workbook is left out."""

    name: str
    rows: list[Row]
    hidden: list[Row]
    """The sheet's hidden rows. They are only quoted, so their empty cells are dropped."""
    others: list[str]
    """The names of the other sheets that have any text."""


def roster_sheet(data: bytes) -> RosterSheet:
    """Return the sheet that was open when the file was saved.

    Another is taken if that one is empty, or if only the other has a heading over names. Raise
    `roster-format` if the workbook is damaged or too large.
    """
    try:
        cells = list(islice(workbook_cells(data), _MOST_CELLS + 1))
    except Exception as error:  # A damaged part can make a parser raise anything.
        raise UnreadableError("roster-format") from error
    if len(cells) > _MOST_CELLS:
        raise UnreadableError("roster-format")
    sheets: dict[str, list[StoredCell]] = defaultdict(list)
    for cell in cells:
        sheets[cell.sheet].append(cell)
    shown = {name: _visible_rows(sheets[name]) for name in islice(sheets, _MOST_SHEETS)}
    name = max(shown, key=lambda each: _likelihood(shown[each]), default="")
    hidden = _texts(cell for cell in sheets[name] if cell.hidden)
    hidden_rows = [Row(number, list(map(tidy, texts.values()))) for number, texts in hidden.items()]
    others = [each for each in sheets if each != name]
    return RosterSheet(name, shown.get(name, []), hidden_rows, others)


def _texts(cells: Iterable[StoredCell]) -> Texts:
    texts: Texts = defaultdict(dict)
    for cell in cells:
        texts[cell.row][cell.column] = cell.text
    return texts


def _visible_rows(cells: Iterable[StoredCell]) -> list[Row]:
    rows = sorted(_texts(cell for cell in cells if not cell.hidden).items())
    return tidy_rows((n, [row.get(at, "") for at in range(max(row) + 1)]) for n, row in rows)


def _likelihood(rows: list[Row]) -> tuple[bool, bool]:
    """Return a key that ranks a sheet: first by having rows, then by a heading over names."""
    header = find_header(rows)
    return bool(rows), header is not None and any(map(heads_names, header.filled))
