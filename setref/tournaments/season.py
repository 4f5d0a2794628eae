"""The standings of a season, in which the points of several tournaments are added up by name."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from setref.rules.players import name_key, with_ranks
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.standings import Tally, standings, winners


class SeasonRow(NamedTuple):
    rank: int
    player: str
    points: Fraction
    tournaments: int
    wins: int


class Season(NamedTuple):
    tournaments: Sequence[Crosstable]
    best: int | None
    """How many of each player's best tournaments count, or None if all do."""
    standings: list[SeasonRow]


def season_of(tournaments: Sequence[Crosstable], best: int | None) -> Season:
    """Rank the players by the sum of their points in their `best` tournaments."""
    played: defaultdict[str, list[tuple[Tally, bool]]] = defaultdict(list)
    for crosstable in tournaments:
        first = winners(crosstable, tallies := standings(crosstable))
        for tally in (each for each in tallies if each.rank and (each.games or each.byes)):
            played[name_key(tally.entrant.name)].append((tally, tally.entrant.name in first))
    rows = []
    for _key, results in sorted(played.items()):
        points = sorted((tally.points for tally, _won in results), reverse=True)[:best]
        name, wins = results[-1][0].entrant.name, sum(won for _tally, won in results)
        rows.append(SeasonRow(0, name, sum(points, Fraction()), len(results), wins))
    ranked = with_ranks(rows, lambda row: -row.points)
    return Season(tournaments, best, [row._replace(rank=rank) for rank, row in ranked])
