"""Standings as a terminal shows them, and as a page to pin up or to project."""

from collections.abc import Sequence
from typing import NamedTuple

from setref.ui.text import Grid, Line, line


class BoardTable(NamedTuple):
    title: str
    note: str
    seats: Sequence[tuple[str, str]]
    """Each name, with its score once the game is over."""


class BoardRound(NamedTuple):
    title: str
    tables: Sequence[BoardTable]


class Board(NamedTuple):
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    """Each starts with a rank, which is empty before any result, and a name."""
    footnote: str
    rounds: Sequence[BoardRound] = ()
    winners: Sequence[Line] = ()


def ranked_grid(board: Board) -> Grid:
    """The rank stands with the name, so that the two stay together on a narrow screen."""
    digits = max(len(row[0]) for row in board.rows)
    rows = [[f"{rank:>{digits}} {name}", *rest] for rank, name, *rest in board.rows]
    _rank, name, *figures = board.headings
    return Grid([list(map(line, row)) for row in rows], [" " * (digits + 1) + name, *figures])
