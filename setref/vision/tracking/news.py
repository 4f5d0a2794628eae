"""What the tracker is told, and what it tells. This module needs no image library."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from setref.rules.cards import Card
from setref.vision.sighting import Corners, SeenCard

Chances = tuple[tuple[float, ...], ...]
"""For each attribute, how likely each of its values is."""


class Observation(NamedTuple):
    card: Card
    sure: bool
    corners: Corners
    chances: Chances
    distinct: bool  # Whether it is clearly a card, whichever one.


class Glimpse(NamedTuple):
    """What one frame showed."""

    at: float
    size: tuple[int, int]
    cards: tuple[Observation, ...]
    unread: tuple[Corners, ...] = ()
    bump: Callable[[Corners], Corners] | None = None  # Where a move of the camera takes a place.
    vacated: frozenset[Corners] = frozenset()  # Followed places that show the table or other cards.
    unchanged: frozenset[Corners] = frozenset()  # Those that look as they did, read or not.
    calm: bool = True  # Whether nothing has moved over the cards since the frame before.
    dark: bool = False
    bright: bool = False  # Whether a card that is in doubt is overexposed.


class Take(NamedTuple):
    """These cards have left the table, or were shown to the camera."""

    at: float
    cards: tuple[Card, ...]
    unsure: tuple[Card, ...] = ()  # Those of them that are only the best reading.


class PutBack(NamedTuple):
    """The cards of an earlier take, as they were named then, are on the table again."""

    at: float
    cards: tuple[Card, ...]


class LostTrack(NamedTuple):
    """The table changed then in a way that no take explains."""

    at: float


News = Take | PutBack | LostTrack


class Condition(StrEnum):
    STARTING = "starting"
    CLEAR = "clear"
    BLOCKED = "blocked"
    LOST = "lost"
    ENDED = "ended"


class Advice(StrEnum):
    TOO_DARK = "too-dark"
    TOO_BRIGHT = "too-bright"
    TOO_FAR = "too-far"
    CUT_OFF = "cut-off"
    DAMAGED = "damaged"


class View(NamedTuple):
    """The table as it is believed to be."""

    grid: tuple[tuple[SeenCard | None, ...], ...] = ()  # The rows, with None in each gap.
    condition: Condition = Condition.STARTING
    advice: tuple[Advice, ...] = ()
    settled: bool = False  # Whether it is a whole table, all sure, and has been so for a while.

    @property
    def rows(self) -> tuple[tuple[SeenCard, ...], ...]:
        return tuple(tuple(filter(None, row)) for row in self.grid if any(row))

    @property
    def cards(self) -> tuple[Card, ...]:
        """In reading order."""
        return tuple(seen.card for row in self.rows for seen in row)
