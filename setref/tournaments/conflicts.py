"""Refuses a merge of a tournament's copies that would count a player twice, or two as one."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from setref.errors import ImpossibleError
from setref.rules.events import Rename
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.facts import Roll, Tournament, Unified
from setref.tournaments.state import Entrant, TournamentState


def check_seated_once(before: Crosstable | None, after: Crosstable, code: str) -> None:
    """Refuse with `code` if someone has played at two tables of a round, and had not `before`."""
    known = {(entrant.id, *labels) for entrant, labels in _doubles(before)} if before else set()
    for entrant, labels in _doubles(after):
        if (entrant.id, *labels) not in known:
            raise ImpossibleError(code, player=entrant.name, tables=labels)


def _doubles(crosstable: Crosstable) -> Iterator[tuple[Entrant, list[str]]]:
    """Yield each entrant who is at several played tables of one round, with their labels.

    Two entrants whom the host has made one person keep the games of both.
    """
    actions = (step.action for step in crosstable.tournament.steps)
    unified = {crosstable.state.by_id[it.into] for it in actions if isinstance(it, Unified)}
    for number in range(1, crosstable.last + 1):
        labels: dict[Entrant, list[str]] = {}
        for table in crosstable.round(number):
            if table.game and not table.unplayed:
                names = [*table.players, *(seat.name for seat in table.game.contenders)]
                for entrant in dict.fromkeys(table.seats[name_key(name)] for name in names):
                    labels.setdefault(entrant, []).append(table.label)
        yield from (it for it in labels.items() if it[1][1:] and it[0].id and it[0] not in unified)


def check_same_people(copies: Sequence[Tournament], games: Sequence[Game]) -> None:
    """Refuse copies from format 4 that have different people at one place in their lists.

    That format knows a player only by that place. Two names are one person if a rename links them,
    in the steps or at one of the tables in `games`, or if either was forgotten.
    """
    rolls = [
        {it.id: it.action for it in copy.steps if isinstance(it.action, Roll)} for copy in copies
    ]
    for (one, mine), (other, theirs) in combinations(zip(copies, rolls, strict=True), 2):
        if mine.keys() <= theirs.keys() or theirs.keys() <= mine.keys():
            continue
        states, linked = (TournamentState(one), TournamentState(other)), list(map(_renamed, games))
        places = [{key for roll in each.values() for key in roll.names} for each in (mine, theirs)]
        for place in sorted(places[0] & places[1]):
            pair = [state.by_id[place] for state in states]
            here, there = (set(map(name_key, it.spellings)) for it in pair)
            same = here & there or any(names & here and names & there for names in linked)
            if not (same or any(it.public for it in pair)):
                names = sorted(it.name for it in pair)
                raise ImpossibleError("conflicting-latecomers", name=one.name, players=names)


def _renamed(game: Game) -> set[str]:
    """Return the keys of the names in a game's renames."""
    renames = (event for _at, event in game.entries if isinstance(event, Rename))
    return {name_key(name) for it in renames for name in (it.old, it.new)}
