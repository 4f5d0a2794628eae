"""The standings of a tournament, worked out from its tables.

Place points are added up as whole numbers of small parts, which is exact and quick. The totals
after each round are kept, so a new result costs the same however many rounds came before it.
"""

from collections.abc import Mapping
from fractions import Fraction
from math import lcm
from typing import NamedTuple, Protocol

from setref import limits
from setref.rules.players import with_ranks
from setref.tournaments.state import Entrant
from setref.tournaments.tables import Tables, TournamentTable

_PARTS = 2 * lcm(*range(1, limits.PLAYERS + 1))
"""The parts in one place point. A draw with one opponent at any table is a whole number of them."""


class Tally(NamedTuple):
    """One entrant's row of the standings."""

    entrant: Entrant
    rank: int | None = None
    """The place in the standings, or None until some table has a result."""
    parts: int = 0
    score: int = 0
    games: int = 0
    wins: int = 0
    byes: int = 0
    opponents_parts: int = 0
    stage: int = 0
    """The number of the last round of the final that they reached, or 0."""
    last: int = -1
    """The parts of a point that they won in that round, or -1 if they did not play it."""
    met: Mapping[int, tuple[Entrant, ...]] = {}
    """Their opponents in all games, by how many of those the game had."""

    @property
    def points(self) -> Fraction:
        """The place points: for each game the share of the opponents beaten, and 1 for a bye."""
        return Fraction(self.parts, _PARTS)

    @property
    def opponents(self) -> Fraction:
        """The sum over their games of the opponents' mean points, or 0 if it breaks no ties."""
        return Fraction(self.opponents_parts, _PARTS**2)

    @property
    def merit(self) -> tuple[int, int, int]:
        """Return the figures that rank entrants outside a final, the weightiest first."""
        return self.parts, self.opponents_parts, self.score


class _Contested(Protocol):
    """What `winners` needs of a `Crosstable`."""

    @property
    def over(self) -> bool: ...
    @property
    def dispute(self) -> object: ...


def standings(tables: Tables, after: int | None = None) -> list[Tally]:
    """Rank the entrants as they stand now, or as they stood `after` a round.

    They go by how far they got in the final, then by their last game in it, then by the host's
    choice in a tie, and then by merit.
    """
    return tables.once(_ranked, after or tables.last)


def winners(crosstable: _Contested, tallies: list[Tally]) -> list[str]:
    """Return the names in first place, or none until the tournament is over and undisputed."""
    first = [it.entrant.name for it in tallies if it.rank == 1 and (it.games or it.byes)]
    return first if crosstable.over and not crosstable.dispute else []


def _ranked(tables: Tables, number: int) -> list[Tally]:
    tallies = list(tables.once(_totals, number).values())
    if tables.tournament.tie_break == "opponents":
        parts_of = {it.entrant: it.parts for it in tallies}.__getitem__
        for place, tally in enumerate(tallies):
            means = (_PARTS // count * sum(map(parts_of, met)) for count, met in tally.met.items())
            tallies[place] = tally._replace(opponents_parts=sum(means))
    if not any(it.games for it in tallies):
        return sorted(tallies, key=lambda it: (-it.stage, -it.parts))
    chosen = tables.state.chosen if number == tables.last else []

    def order(it: Tally) -> tuple[int, ...]:
        merit = -it.parts, -it.opponents_parts, -it.score
        return -it.stage, -it.last, it.entrant not in chosen, *merit

    return [tally._replace(rank=rank) for rank, tally in with_ranks(tallies, order)]


def _totals(tables: Tables, number: int) -> dict[Entrant, Tally]:
    """Return each entrant's totals after a round, as yet without ranks."""
    if not number:
        return {entrant: Tally(entrant) for entrant in tables.state.entrants}
    tallies = dict(tables.once(_totals, number - 1))
    for entrant in tables.finalists(number):
        tallies[entrant] = tallies.get(entrant, Tally(entrant))._replace(stage=number, last=-1)
    for table in tables.round(number):
        _count_table(table, tallies)
    return tallies


def _count_table(table: TournamentTable, tallies: dict[Entrant, Tally]) -> None:
    """Add a table's result to the tallies.

    A player gets the share of their opponents whom they beat, with a tie counting half. So the
    scores 9, 5, 5, 2 give 1, 1/2, 1/2 and 0 points.
    """
    if table.bye:
        was = tallies.get(table.bye) or Tally(table.bye)
        last = _PARTS if was.stage == table.round else was.last
        tallies[table.bye] = was._replace(parts=was.parts + _PARTS, byes=was.byes + 1, last=last)
    for place, (entrant, score) in enumerate(table.scores):
        others, scores = zip(*table.scores[:place], *table.scores[place + 1 :], strict=True)
        halves = sum(2 if score > theirs else score == theirs for theirs in scores)
        won, was = _PARTS // (2 * len(others)) * halves, tallies.get(entrant) or Tally(entrant)
        tallies[entrant] = was._replace(
            parts=was.parts + won,
            score=was.score + score,
            games=was.games + 1,
            wins=was.wins + (score >= max(scores)),
            last=won if was.stage == table.round else was.last,
            met={**was.met, len(others): was.met.get(len(others), ()) + others},
        )
