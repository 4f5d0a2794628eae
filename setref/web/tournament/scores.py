"""The form for a table's result, which its players and the host both fill in."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from setref import limits
from setref.errors import UnreadableError
from setref.notation.scores import from_piles
from setref.notation.values import read_number
from setref.records.stamps import now
from setref.rules.doubts import doubts_about
from setref.rules.events import Entry
from setref.rules.game import Game
from setref.tournaments.crosstable import TournamentTable
from setref.tournaments.reports import piles_in, result_for
from setref.web.taps import Reader, from_text, still_there
from setref.web.wording import refusal_text

DIALOGS = "tournament/scores.html"


class Seated(NamedTuple):
    """A table of a round that has its game."""

    table: TournamentTable
    game: Game


def table_id(table: TournamentTable) -> str:
    """Name a table with its players. With others it is another table to whoever has a form open."""
    entrants = (entrant.id for entrant in table.seats.values())
    return " ".join([table.game.header.id if table.game else "", *entrants])


def result_id(table: TournamentTable) -> str:
    """Name a table with all that it has recorded, for a tap that would change or settle that."""
    return f"{table_id(table)} after {len(table.game.rulings) if table.game else 0}"


def table_field(
    find: Callable[[Any, str], TournamentTable | None], id_of: Callable[[TournamentTable], str]
) -> Reader[Seated]:
    """Make the reader of a field that names a table by `id_of`. `find` gives the one to compare."""

    def read(subject: object, text: str) -> Seated:
        table = still_there(find(subject, text))
        return Seated(table, still_there(table.game if text == id_of(table) else None))

    return from_text(read)


def piles_of(game: Game, typed: Sequence[str], unit: str) -> list[int]:
    """Return the points that were typed for a table's players, as SETs or as cards."""
    players = game.state.present
    if len(typed) != len(players) or not all(typed):
        raise UnreadableError("score-missing")
    numbers = [read_number(each, -limits.POINTS, limits.POINTS) for each in typed]
    if unit != "cards":
        return numbers
    cards = list(zip(players, numbers, strict=True))
    return [points for _player, points in from_piles(cards, game.state.rules)]


def doubts_of(game: Game, piles: Sequence[int]) -> list[str]:
    after = game.add(Entry(now(), result_for(game, piles, reported=False)))
    return list(map(refusal_text, doubts_about(after.state)))


def form_fields(at: Seated, queried: Sequence[str]) -> dict[str, object]:
    """Return what the form shows. `queried` are piles that were sent, and have to be confirmed."""
    table, game = at
    return {
        "table": table,
        "result_id": result_id(table),
        "piles": queried or (piles_in(game) if game.over else ()),
        "queried": " ".join(queried),
        "doubts": doubts_of(game, piles_of(game, queried, "sets")) if queried else (),
    }


def needs_query(game: Game, piles: Sequence[int], insisted_on: str) -> bool:
    """Return whether piles are doubtful, and are not the very ones that someone stands by."""
    return insisted_on.split() != list(map(str, piles)) and bool(doubts_of(game, piles))
