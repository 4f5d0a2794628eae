"""Decides who goes into a final, and who goes on from its tables. Names never settle a tie."""

from collections.abc import Sequence
from typing import NamedTuple

from setref.errors import ImpossibleError, Notice
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.line_up import Contest, table_contests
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
    return _cut([_present(Contest(standings(crosstable), count, False))], chosen)


def table_winners(crosstable: Crosstable, chosen: Sequence[Entrant]) -> Cut:
    """Return the winner of each table in the final's latest round, in the order of their seeds."""
    cut = _cut(list(map(_present, table_contests(crosstable, crosstable.last))), chosen)
    seeds = crosstable.finalists(crosstable.last)
    return cut._replace(through=[each for each in seeds if each in cut.through])


def champion(crosstable: Crosstable, chosen: Sequence[Entrant]) -> Cut:
    """Return the winner of the final's last game. Refuse a tie that nothing settles."""
    return _cut([Contest(_played_last(crosstable), 1, True)], chosen)


def is_played(crosstable: Crosstable) -> bool:
    """Return whether the final has come down to one table, and that has a result."""
    first, *others = crosstable.round(crosstable.last)
    return crosstable.in_final and not others and bool(first.scores)


def level_in_last_game(crosstable: Crosstable) -> list[str]:
    """Return the names of those who share the best score in the final's last game, if any do.

    They are in the order of the standings, so `end` crowns the first unless it is given a choice.
    """
    played = _played_last(crosstable) if is_played(crosstable) else []
    level = [it.entrant.name for it in played if it.last == played[0].last]
    return level if level[1:] else []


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


def _present(contest: Contest) -> Contest:
    return contest._replace(tallies=[it for it in contest.tallies if it.entrant.present])


def _cut(contests: Sequence[Contest], chosen: Sequence[Entrant]) -> Cut:
    """Fill each contest's places: by its figure, then by the host's choice, then by merit.

    Refuse a tie for the last place that none of these settles, and a choice that settles no tie.
    """
    cut, unused = Cut([], []), list(chosen)
    for contest in contests:
        count, figure = contest.places, contest.figure
        strength = {
            it.entrant: (figure(it), it.entrant in chosen, *it.merit) for it in contest.tallies
        }
        order = sorted(strength, key=strength.__getitem__, reverse=True)
        cut.through.extend(order[:count])
        if len(order) <= count or strength[order[count - 1]][0] != strength[order[count]][0]:
            continue
        _check_choice(contest, chosen)
        last_in, first_out = strength[order[count - 1]], strength[order[count]]
        if last_in == first_out:
            level = [it for it in order if strength[it] == last_in]
            raise unsettled(level, sum(it in level for it in order[:count]))
        ahead, behind = (
            [it for it in part if strength[it][0] == last_in[0]]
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


def _check_choice(contest: Contest, chosen: Sequence[Entrant]) -> None:
    """Refuse more choices than a contest's tie has places.

    If merit leaves a tie, only its places are the host's to give, so whoever ranks above it is
    safe. If merit leaves none, the host may overrule it among all who have the same figure.
    """
    order = sorted(contest.tallies, key=lambda it: (contest.figure(it), it.merit), reverse=True)
    last_in, first_out = order[contest.places - 1 : contest.places + 1]
    tied = [it for it in order if contest.figure(it) == contest.figure(last_in)]
    if last_in.merit == first_out.merit:
        tied = [it for it in tied if it.merit <= last_in.merit]
    places = contest.places - order.index(tied[0])
    if len(named := [it.entrant.name for it in tied if it.entrant in chosen]) > places:
        raise ImpossibleError("too-many-chosen", players=named, count=places)


def unsettled(level: Sequence[Entrant], places: int) -> ImpossibleError:
    """Return the error that asks the host to settle a tie."""
    names = [it.name for it in level]
    return ImpossibleError("tie-unsettled", players=names, count=places, player=names[0])
