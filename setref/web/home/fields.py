"""The fields by which the home page's taps name a stored game."""

from typing import Annotated

from setref.rules.game import Game
from setref.web.home.served import Home
from setref.web.taps import from_text, still_there


def _stored(home: Home, text: str) -> Game:
    """Load a game by its number and its id, since a number alone may have gone to another."""
    (number, _space, game_id), store = text.partition(" "), home.site.referee.store
    is_there = number.isdecimal() and len(number) < 10 and store.has(int(number))
    game = still_there(store.load(int(number)) if is_there else None)
    return still_there(game if game.header.id == game_id else None)


def _at_the_table(home: Home, text: str) -> str:
    game = home.table.game
    return still_there(text if text == (game.header.id if game else "none") else None)


StoredGame = Annotated[Game, from_text(_stored)]
TableGame = Annotated[str, from_text(_at_the_table)]
"""The id of the game at the table, if no other has come there since."""
