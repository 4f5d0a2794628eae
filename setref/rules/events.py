"""The facts of a game: how it was set up, and what happened when.

Nothing here is a verdict or a score. Those are worked out from the facts on every reading.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, NamedTuple

from setref.rules.cards import Card
from setref.rules.house import Rules


@dataclass(frozen=True)
class Event:
    kind: ClassVar[str]
    """The name of the command that records it."""


@dataclass(frozen=True)
class PlayerEvent(Event):
    player: str


@dataclass(frozen=True)
class Claim(PlayerEvent):
    kind = "claim"
    cards: tuple[Card, ...]


class Point(PlayerEvent):
    kind = "point"


class Miss(PlayerEvent):
    kind = "miss"


class NoSet(Event):
    kind = "no-set"


class End(Event):
    kind = "end"


@dataclass(frozen=True)
class Adjust(PlayerEvent):
    kind = "adjust"
    points: int
    why: str | None = None


@dataclass(frozen=True)
class Recount(Event):
    kind = "recount"
    table: int
    deck: int | None = None
    """None: whatever the table has gained or lost came from the deck."""


class Join(PlayerEvent):
    kind = "join"


class Leave(PlayerEvent):
    kind = "leave"


class Correction(Event):
    """An event that changes what earlier ones mean, so that the game is judged again."""


class Undo(Correction):
    kind = "undo"


class Redo(Correction):
    kind = "redo"


@dataclass(frozen=True)
class Void(Correction):
    kind = "void"
    target: int


@dataclass(frozen=True)
class Fix(Correction):
    kind = "fix"
    target: int
    player: str | None = None
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Rename(Correction):
    kind = "rename"
    old: str
    new: str


class Entry(NamedTuple):
    """An event and its time. Its number is its place in the game, from 1."""

    at: datetime
    event: Event


class Setup(NamedTuple):
    players: tuple[str, ...] = ()
    """None at all means open seats: a new name sits down with its first entry."""
    rules: Rules = Rules()
    name: str | None = None
    match: str | None = None
    """From the second round of a match on, the id of its first game."""
    round: int = 1


class Header(NamedTuple):
    id: str
    started_at: datetime
    setup: Setup
