"""A table's result as its players and the host see it: who may still change it, and what it was."""

from collections.abc import Sequence
from contextlib import suppress

from setref.errors import RefusalError
from setref.rules import events
from setref.rules.events import Result
from setref.rules.game import Game, replay
from setref.tournaments.host_notes import HostNotes

_MOST_CHANGES_SHOWN = 6


def scores_in(game: Game) -> list[int]:
    """Return the scores of those who are at a table, in seat order."""
    return [seat.score for seat in game.state.seats.values() if seat.present]


def piles_in(game: Game) -> list[int]:
    """Return those scores without the head starts, which is how a result is given."""
    present = (seat for seat in game.state.seats.values() if seat.present)
    return [seat.score - game.state.rules.seat(seat.name).score for seat in present]


def result_for(game: Game, piles: Sequence[int], reported: bool) -> Result:
    """Return the entry that makes these piles a game's result, whatever it has recorded so far."""
    scores = tuple(zip(game.state.present, piles, strict=True))
    return Result(scores, replaces=bool(game.rulings), reported=reported)


def is_settled(game: Game, notes: HostNotes) -> bool:
    """Return whether a result is closed to its table, because the host gave it or settled it."""
    if not (ending := next((each for each in game.rulings if each.state.ending), None)):
        return False
    by_host = isinstance(ending.event, Result) and not ending.event.reported
    return by_host or ending.n <= notes.settled.get(game.header.id, 0)


def earlier_results(game: Game) -> list[list[int]]:
    """Return the other results that a game has had, the oldest first.

    A finished game goes on only by a correction, an adjustment or a new result. So the game as it
    stood before each of those is all that has to be looked at.
    """
    changes = [
        each.n
        for each in game.rulings
        if isinstance(each.event, events.Correction | events.Adjust | Result)
    ]
    results: list[list[int]] = []
    for n in changes[-_MOST_CHANGES_SHOWN:]:
        with suppress(RefusalError):  # An imported game may be valid only as a whole.
            before = replay(game.header, game.entries[: n - 1])
            if before.over and scores_in(before) not in results:
                results.append(scores_in(before))
    return [each for each in results if each != scores_in(game) or not game.over]
