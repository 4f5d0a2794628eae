"""The facts of a game: how it was set up, and what happened when.

Nothing here is a verdict or a score. Those are worked out from the facts on every reading.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import ClassVar, NamedTuple, TypeVar, assert_never, dataclass_transform

from setref.rules.cards import Card
from setref.rules.house import Rules
from setref.rules.players import name_key

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def _fact(kind: type[T]) -> type[T]:
    """Frozen for mypy alone: the methods that would enforce it slow every command's start."""
    return dataclass(eq=False, repr=False)(kind)


class _BaseEvent:
    """Something that happened. `Event` lists the kinds."""

    kind: ClassVar[str]
    """The name of the command that records it."""

    # Written once here, since generating them for each kind would slow every command's start.
    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"


@_fact
class PlayerEvent(_BaseEvent):
    """Something that one player did, or that was done to them."""

    player: str


@_fact
class Claim(PlayerEvent):
    """Cards were shown, for the arbiter to judge."""

    kind = "claim"
    cards: tuple[Card, ...]


class Point(PlayerEvent):
    """The table accepted a SET by eye."""

    kind = "point"


class Miss(PlayerEvent):
    """SET was called, and nothing right was shown."""

    kind = "miss"


class NoSet(_BaseEvent):
    """All agreed that there is no SET."""

    kind = "no-set"


class End(_BaseEvent):
    """The referee ended the game."""

    kind = "end"


@_fact
class Adjust(PlayerEvent):
    """Points were given or taken, and no cards moved."""

    kind = "adjust"
    points: int
    why: str | None = field(default=None, kw_only=True)


@_fact
class Recount(_BaseEvent):
    """The cards were counted. With no `deck`, what the table gained or lost was the deck's."""

    kind = "recount"
    table: int
    deck: int | None = None


class Join(PlayerEvent):
    """A player sat down, or came back."""

    kind = "join"


class Leave(PlayerEvent):
    """A player left."""

    kind = "leave"


@_fact
class Result(_BaseEvent):
    """The game was played without the referee, and these are its scores."""

    kind = "result"
    scores: tuple[tuple[str, int], ...]


class Undo(_BaseEvent):
    """The last thing done was taken back."""

    kind = "undo"


class Redo(_BaseEvent):
    """The last thing taken back was restored."""

    kind = "redo"


@_fact
class Void(_BaseEvent):
    """An entry was struck."""

    kind = "void"
    target: int


@_fact
class Fix(_BaseEvent):
    """An entry had another player or other cards, or was a SET whose cards nobody remembers."""

    kind = "fix"
    target: int
    player: str | None = None
    cards: tuple[Card, ...] = ()
    point: bool = False


@_fact
class Rename(_BaseEvent):
    """A player has another name, in the entries before this one too."""

    kind = "rename"
    old: str
    new: str
    merge: bool = False
    """Whether the new name had a seat too, so that the two become one."""


Call = Claim | Point | Miss
Play = Call | NoSet | End | Adjust | Recount | Join | Leave | Result
Correction = Undo | Redo | Void | Fix | Rename
"""These change what earlier events mean, so that the game is judged again."""
Event = Play | Correction


def renamed(event: Event, new: Callable[[str], str]) -> Event:
    """The event with each name in it changed."""
    match event:
        case PlayerEvent(player) | Fix(player=str(player)):
            return replace(event, player=new(player))
        case Result(scores):
            return Result(tuple((new(player), score) for player, score in scores))
        case Rename():
            return replace(event, old=new(event.old), new=new(event.new))
        case NoSet() | End() | Recount() | Undo() | Redo() | Void() | Fix():
            return event
    assert_never(event)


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
    tournament: str | None = None
    """The id of the tournament at which this is a table."""
    entrants: tuple[str, ...] = ()
    """The id there of each of the players. A table of format 4 has none."""

    def renamed(self, new: Callable[[str], str]) -> "Setup":
        players = {name_key(name): name for name in map(new, self.players)}
        return self._replace(players=tuple(players.values()), rules=self.rules.renamed(new))


class Header(NamedTuple):
    id: str
    started_at: datetime
    setup: Setup
    forgotten: tuple[str, ...] = ()
    """The neutral names that stand for a forgotten player's."""

    @property
    def match_id(self) -> str:
        """A match goes by the id of its first game."""
        return self.setup.match or self.id
