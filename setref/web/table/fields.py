"""The fields by which a table's taps name what they act on, and how pages write them.

Each is made of what is stored, so it means the same after a restart.
"""

from typing import Annotated

from setref.rules.game import Game, Ruling
from setref.table.matching import Call
from setref.table.offers import Offer
from setref.table.table import Table
from setref.web.table.served import ServedTable, entry_id
from setref.web.taps import from_text, still_there


def game_id(game: Game | None) -> str:
    return game.header.id if game else "none"


def offer_id(table: Table, offer: Offer) -> str:
    """An offer that has changed hands is another offer to whoever is about to answer it."""
    return f"{offer.id} {table.race.owner(offer) or ''}"


def _game_or_none(served: ServedTable, text: str) -> Game | None:
    still_there(text if text == game_id(served.game) else None)
    return served.game


def _game(served: ServedTable, text: str) -> Game:
    return still_there(_game_or_none(served, text))


def _entry(served: ServedTable, text: str) -> Ruling:
    game = served.playing.game
    standing = (it for it in game.rulings if not it.void)
    return still_there(next((it for it in standing if entry_id(game, it.n) == text), None))


def _call(served: ServedTable, text: str) -> Call:
    call = served.playing.call
    return still_there(call if call and call.id == text else None)


def _offer(served: ServedTable, text: str) -> Offer:
    table = served.playing
    return still_there(next((it for it in table.race.waiting if offer_id(table, it) == text), None))


def _player(served: ServedTable, text: str) -> str:
    return still_there(text if text in served.playing.game.state.names else None)


ThisGame = Annotated[Game, from_text(_game)]
ThisGameOrNone = Annotated[Game | None, from_text(_game_or_none)]
LastEntry = Annotated[Game, from_text(ServedTable.unchanged_since)]
"""The game, if nobody has made an entry since the one that is named."""
ThisEntry = Annotated[Ruling, from_text(_entry)]
"""An entry of the game at the table that has not been struck."""
ThisCall = Annotated[Call, from_text(_call)]
ThisOffer = Annotated[Offer, from_text(_offer)]
Player = Annotated[str, from_text(_player)]
