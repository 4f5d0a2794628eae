"""The sheet of a workbook that holds the roster."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from setref.errors import UnreadableError
from setref.roster.cells import Row, tidy, tidy_rows
from setref.roster.headings import find_header, heads_names
from setref.roster.workbook_cells import StoredCell, workbook_cells

_SHEETS, _CELLS = 20, 300_000

Texts = dict[int, dict[int, str]]
"""By row, and then by column."""


class Tab(NamedTuple):
    name: str
    rows: list[Row]
    hidden: list[Row]
    """Of these only the texts are kept, not their columns."""
    others: list[str]
    """The names of the other sheets that have any text."""


def roster_sheet(data: bytes) -> Tab:
    """The one that was open when the file was saved, unless only another has a name heading."""
    try:
        cells = list(islice(workbook_cells(data), _CELLS + 1))
    except Exception as error:  # A damaged part can make a parser raise anything.
        raise UnreadableError("roster-format") from error
    if len(cells) > _CELLS:
        raise UnreadableError("roster-format")
    sheets: dict[str, list[StoredCell]] = defaultdict(list)
    for cell in cells:
        sheets[cell.sheet].append(cell)
    shown = {name: _rows(sheets[name]) for name in islice(sheets, _SHEETS)}
    name = max(shown, key=lambda each: _promise(shown[each]), default="")
    hidden = _texts(cell for cell in sheets[name] if cell.hidden)
    rows = [Row(number, list(map(tidy, texts.values()))) for number, texts in hidden.items()]
    return Tab(name, shown.get(name, []), rows, [each for each in sheets if each != name])


def _texts(cells: Iterable[StoredCell]) -> Texts:
    texts: Texts = defaultdict(dict)
    for cell in cells:
        texts[cell.row][cell.column] = cell.text
    return texts


def _rows(cells: Iterable[StoredCell]) -> list[Row]:
    rows = sorted(_texts(cell for cell in cells if not cell.hidden).items())
    return tidy_rows((n, [row.get(at, "") for at in range(max(row) + 1)]) for n, row in rows)


def _promise(rows: list[Row]) -> tuple[bool, bool]:
    header = find_header(rows)
    return bool(rows), header is not None and any(map(heads_names, header.filled))
