"""Tables as a page to pin up or to project."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class BoardTable(NamedTuple):
    title: str
    note: str
    players: Sequence[str]


class Board(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Iterable[Sequence[str]]
    """Each starts with a rank and a name."""
    footnote: str
    tables_title: str = ""
    tables: Sequence[BoardTable] = ()
