"""Who goes into a final, and on from its tables. The order of names never settles a tie."""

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


class Cut(NamedTuple):
    through: list[Entrant]
    """The best first."""
    ties: list[Notice]
    """How each tie across it was settled."""


def qualifiers(crosstable: Crosstable, count: int, chosen: Sequence[Entrant]) -> Cut:
    present = [tally for tally in standings(crosstable) if tally.entrant.present]
    return _cut([present], count, attrgetter("points"), chosen)


def table_winners(crosstable: Crosstable, chosen: Sequence[Entrant]) -> Cut:
    """Of the last round of a final, in the order in which they were seeded."""
    played = [it for it in _played_last(crosstable) if it.entrant.present]
    tables = [
        [tally for tally in played if tally.entrant in table.seats.values()]
        for table in crosstable.round(crosstable.last)
    ]
    cut = _cut(tables, 1, attrgetter("last"), chosen)
    seeds = crosstable.state.rounds[-1].seeds
    return cut._replace(through=[each for each in seeds if each in cut.through])


def champion(crosstable: Crosstable, chosen: Sequence[Entrant]) -> Cut:
    return _cut([_played_last(crosstable)], 1, attrgetter("last"), chosen)


def spread(seeds: Sequence[Entrant], size: int) -> list[list[Entrant]]:
    """Dealt to the tables back and forth, the best to the smallest."""
    sizes = table_sizes(len(seeds), size)[::-1]
    tables: list[list[Entrant]] = [[] for _size in sizes]
    queue = iter(seeds)
    for chair in range(sizes[-1]):
        roomy = [table for table, most in zip(tables, sizes, strict=True) if chair < most]
        for table in reversed(roomy) if chair % 2 else roomy:
            table.append(next(queue))
    return tables


def _played_last(crosstable: Crosstable) -> list[Tally]:
    return [it for it in standings(crosstable) if it.stage == crosstable.last and it.last >= 0]


def _cut(
    groups: Sequence[Sequence[Tally]],
    count: int,
    figure: Callable[[Tally], Fraction],
    chosen: Sequence[Entrant],
) -> Cut:
    """So many of each group: by the figure, then by the host's choice, and then by merit."""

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
