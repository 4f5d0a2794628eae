"""Decides who goes into a final, and who goes on from its tables. Names never settle a tie."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from operator import attrgetter
from typing import NamedTuple

from setref.errors import ImpossibleError, Notice
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.seating.rounds import table_sizes
from setref.tournaments.standings import Tally, standings
from setref.tournaments.state import Entrant

_SETTLED_BY = ("tie-by-choice", "tie-by-points", "tie-by-opponents", "tie-by-score")
"""The notice for each thing that can settle a tie, in the order that `_cut` tries them."""


class Cut(NamedTuple):
    """The entrants who go on to a round of the final."""

    through: list[Entrant]
    """Those who go on, the best first."""
    ties: list[Notice]
    """A notice of how each tie for the last place was settled."""


def qualifiers(crosstable: Crosstable, count: int, chosen: Sequence[Entrant]) -> Cut:
    """Return the `count` present entrants with the most points."""
    present = [tally for tally in standings(crosstable) if tally.entrant.present]
    return _cut([present], count, attrgetter("points"), chosen)


def table_winners(crosstable: Crosstable, chosen: Sequence[Entrant]) -> Cut:
    """Return the winner of each table in the final's latest round, in the order of their seeds."""
    played = [it for it in _played_last(crosstable) if it.entrant.present]
    tables = [
        [tally for tally in played if tally.entrant in table.seats.values()]
        for table in crosstable.round(crosstable.last)
    ]
    cut = _cut(tables, 1, attrgetter("last"), chosen)
    seeds = crosstable.state.rounds[-1].seeds
    return cut._replace(through=[each for each in seeds if each in cut.through])


def champion(crosstable: Crosstable, chosen: Sequence[Entrant]) -> Cut:
    """Return the winner of the final's last game. Refuse a tie that nothing settles."""
    return _cut([_played_last(crosstable)], 1, attrgetter("last"), chosen)


def spread(seeds: Sequence[Entrant], size: int) -> list[list[Entrant]]:
    """Deal the seeds to tables back and forth, so that the best meet last.

    Eight seeds at two tables sit as 1, 4, 5, 8 and 2, 3, 6, 7. The best gets the smallest table.
    """
    sizes = table_sizes(len(seeds), size)[::-1]
    tables: list[list[Entrant]] = [[] for _size in sizes]
    queue = iter(seeds)
    for chair in range(sizes[-1]):
        roomy = [table for table, most in zip(tables, sizes, strict=True) if chair < most]
        for table in reversed(roomy) if chair % 2 else roomy:
            table.append(next(queue))
    return tables


def _played_last(crosstable: Crosstable) -> list[Tally]:
    """Return the finalists who have a result in the latest round."""
    return [it for it in standings(crosstable) if it.stage == crosstable.last and it.last >= 0]


def _cut(
    groups: Sequence[Sequence[Tally]],
    count: int,
    figure: Callable[[Tally], Fraction],
    chosen: Sequence[Entrant],
) -> Cut:
    """Take the best `count` of each group: by `figure`, then by the host's choice, then by merit.

    Refuse a tie for the last place that none of these settles, and a choice that settles no tie.
    """

    def strength(tally: Tally) -> tuple[Fraction | int, ...]:
        return figure(tally), tally.entrant in chosen, *tally.merit

    cut, unused = Cut([], []), list(chosen)
    for group in groups:
        order = sorted(group, key=strength, reverse=True)
        cut.through.extend(tally.entrant for tally in order[:count])
        if len(order) <= count or figure(order[count - 1]) != figure(order[count]):
            continue
        last_in, first_out = strength(order[count - 1]), strength(order[count])
        if last_in == first_out:
            level = [it.entrant.name for it in order if strength(it) == last_in]
            places = sum(strength(it) == last_in for it in order[:count])
            raise ImpossibleError("tie-unsettled", players=level, count=places, player=level[0])
        ahead, behind = (
            [tally.entrant for tally in part if figure(tally) == last_in[0]]
            for part in (order[:count], order[count:])
        )
        ways = zip(_SETTLED_BY, last_in[1:], first_out[1:], strict=True)
        code = next(code for code, one, other in ways if one != other)
        names = {"ahead": [it.name for it in ahead], "behind": [it.name for it in behind]}
        cut.ties.append(Notice(code, **names))
        unused = [each for each in unused if each not in ahead]
    if unused:
        raise ImpossibleError("not-in-a-tie", player=unused[0].name)
    return cut
