"""The types of the tracker's input and output. This module needs no image library."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from setref.rules.cards import Card
from setref.vision.sighting import Corners, SeenCard

Chances = tuple[tuple[float, ...], ...]
"""For each attribute, how likely each of its values is."""


class Observation(NamedTuple):
    """One card as it was read in one frame."""

    card: Card
    sure: bool
    corners: Corners
    chances: Chances
    distinct: bool
    """Whether this is clearly a card, even if it is not clear which one."""
    sure_but_for_color: bool = False
    """Whether all but the colour is sure, as is usual for thin lines in poor light."""

    @property
    def legible(self) -> bool:
        """Whether its symbols are read too well for it to be a thumb or a blot."""
        return self.sure or self.sure_but_for_color


def _unmoved(place: Corners) -> Corners:
    return place


class Glimpse(NamedTuple):
    """What one frame showed, with its places in the table's coordinates. This is the tracker's
    only input."""

    at: float
    """The frame's time in seconds."""
    size: tuple[int, int]
    cards: tuple[Observation, ...]
    unread: tuple[Corners, ...] = ()
    """The places that seem to hold a card which could not be read."""
    strays: Callable[[], list[Corners]] = list
    """A slow function that finds the symbols of no card, each of which betrays a missed one."""
    in_picture: Callable[[Corners], Corners] = _unmoved
    """A function that gives where a place of the table is in this frame."""
    vacated: frozenset[Corners] = frozenset()
    """The places of followed cards that now show the table or other cards."""
    unchanged: frozenset[Corners] = frozenset()
    """The places of followed cards that were not read for sure, and look as they did."""
    away: frozenset[Corners] = frozenset()
    """The places of followed cards that are too far out of the picture to be judged."""
    moved: bool = False
    """Whether the camera has moved since the frame before."""
    lost: bool = False
    """Whether it is unknown where the camera points, so that the places here mean nothing."""
    calm: bool = True
    """Whether nothing has moved over the cards since the frame before."""
    dark: bool = False
    """Whether nearly all of the frame is dark."""
    bright: bool = False
    """Whether a card that is in doubt is overexposed."""


class Take(NamedTuple):
    """These cards have left the table, or were shown to the camera."""

    at: float
    cards: tuple[Card, ...]
    unsure: tuple[Card, ...] = ()
    """Those of the cards that are only the best reading."""


class PutBack(NamedTuple):
    """The cards of an earlier take are on the table again. They are named as they were then."""

    at: float
    cards: tuple[Card, ...]


class LostTrack(NamedTuple):
    """At this time the table changed in a way that no take explains."""

    at: float


News = Take | PutBack | LostTrack


class Condition(StrEnum):
    """Whether the camera is giving frames, and whether the table can be seen in them."""

    STARTING = "starting"
    CLEAR = "clear"
    BLOCKED = "blocked"
    LOST = "lost"
    ENDED = "ended"


class Advice(StrEnum):
    """A fault in the picture or the file that the user can mend."""

    TOO_DARK = "too-dark"
    TOO_BRIGHT = "too-bright"
    TOO_FAR = "too-far"
    CUT_OFF = "cut-off"
    DAMAGED = "damaged"


class View(NamedTuple):
    """The table as it is believed to be, with its places as they are in the latest frame."""

    grid: tuple[tuple[SeenCard | None, ...], ...] = ()
    """The rows of cards, with None in each gap."""
    condition: Condition = Condition.STARTING
    advice: tuple[Advice, ...] = ()
    settled: bool = False
    """Whether this is the whole table, every card is sure, and it has been still for a while."""
    still: bool = False
    """Whether the table is in full view and has been still for a while, even if it is in doubt."""
    unread: int = 0
    """How many more things by the table may be cards, and are not read."""

    @property
    def rows(self) -> tuple[tuple[SeenCard, ...], ...]:
        """The rows of cards without their gaps."""
        return tuple(tuple(filter(None, row)) for row in self.grid if any(row))

    @property
    def cards(self) -> tuple[Card, ...]:
        """All the cards, in reading order."""
        return tuple(seen.card for row in self.rows for seen in row)
