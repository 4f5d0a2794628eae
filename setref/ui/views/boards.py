"""The `Board`: standings as plain texts, which a terminal and an HTML page can both show."""

from collections.abc import Sequence
from typing import NamedTuple

from setref.ui.text import Grid, Line, line


class BoardTable(NamedTuple):
    """One table of a tournament's round. Its note says how its game stands."""

    title: str
    note: str
    seats: Sequence[tuple[str, str]]
    """Each player's name and score. The score is empty until the game is over."""


class BoardRound(NamedTuple):
    title: str
    tables: Sequence[BoardTable]


class Board(NamedTuple):
    """A table of standings. That of a tournament also has its rounds and its winners."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    """Each row starts with a rank and a name. The rank is empty until there is a result."""
    footnote: str
    rounds: Sequence[BoardRound] = ()
    winners: Sequence[Line] = ()
    seats: Sequence[int] = ()
    """On the board of one game, the seat of each row's player, from 0."""


def ranked_grid(board: Board) -> Grid:
    """Return a board as a grid. Rank and name share a cell, so a narrow screen cannot part them."""
    digits = max(len(row[0]) for row in board.rows)
    rows = [[f"{rank:>{digits}} {name}", *rest] for rank, name, *rest in board.rows]
    _rank, name, *figures = board.headings
    return Grid([list(map(line, row)) for row in rows], [" " * (digits + 1) + name, *figures])
