"""What the tracker is told, and what it tells. This module needs no image library."""

from enum import StrEnum
from typing import NamedTuple

from setref.rules.cards import Card
from setref.vision.sighting import SeenCard, Sighting

Rows = tuple[tuple[SeenCard, ...], ...]


class Sizes(NamedTuple):
    leaving: int
    """How many cards the next take removes from the table."""
    shown: int
    """How many cards make a claim that is shown to the camera."""
    table: int
    """How many cards usually lie on the table."""


class Glimpse(NamedTuple):
    """What one frame showed."""

    at: float
    sighting: Sighting
    uncovered: frozenset[Card] = frozenset()
    """Of the cards that are missing, those whose place shows nothing but the table or cards."""
    calm: bool = True
    """Whether nothing has moved over the cards since the frame before."""
    dark: bool = False
    bright: bool = False
    """Whether a card that is in doubt is overexposed."""


class Take(NamedTuple):
    """These cards have left the table, or were shown to the camera."""

    at: float
    cards: tuple[Card, ...]


class PutBack(NamedTuple):
    """The cards of an earlier take, in the same order, are on the table again."""

    at: float
    cards: tuple[Card, ...]


class Confused(NamedTuple):
    """The table changed in a way that no take explains, and is now believed as it is seen."""

    at: float


News = Take | PutBack | Confused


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

    rows: Rows = ()
    condition: Condition = Condition.STARTING
    advice: tuple[Advice, ...] = ()
    settled: bool = False
    """Whether the rows are a whole table, all sure, and have been seen so for a while."""

    @property
    def cards(self) -> tuple[Card, ...]:
        """In reading order."""
        return tuple(seen.card for row in self.rows for seen in row)
