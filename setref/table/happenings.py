"""What a table has to tell that nobody at it asked for."""

from typing import NamedTuple

from setref.errors import SetrefError
from setref.rules.game import Game
from setref.vision.tracking.news import LostTrack, PutBack


class Elsewhere(NamedTuple):
    """Another terminal has added to the game."""

    seen: Game
    game: Game


class BackOnTable(NamedTuple):
    """The camera sees the cards of a recorded SET on the table again."""

    entry: int


class Doubted(NamedTuple):
    """The cards that left for a point by eye are no SET, as the camera reads them."""

    entry: int


Happening = Elsewhere | BackOnTable | Doubted | PutBack | LostTrack | SetrefError
"""An error here is a notice, or a fault in reading or writing the game."""
