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
    """Make the class a dataclass that only mypy treats as frozen.

    The methods that would enforce this at run time slow the start of every command.
    """
    return dataclass(eq=False, repr=False)(kind)


class _BaseEvent:
    """Something that happened in a game. `Event` lists the kinds."""

    kind: ClassVar[str]
    """The name of the command that records the event."""

    # These methods are written once here, since generating them for each kind slows the start.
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
    """A player showed cards for the referee to judge."""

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
    """The cards were counted. If `deck` is None, the deck lost what the table gained."""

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
    replaces: bool = False
    """Whether it takes the place of all the play and any result before it."""
    reported: bool = False
    """Whether a tournament's table sent it from its own page."""


class Undo(_BaseEvent):
    """The last thing done was taken back."""

    kind = "undo"


class Redo(_BaseEvent):
    """The last thing taken back was restored."""

    kind = "redo"


@_fact
class Void(_BaseEvent):
    """The entry with the number `target` was struck."""

    kind = "void"
    target: int


@_fact
class Fix(_BaseEvent):
    """The entry with the number `target` really had another player or other cards.

    With `point` it was a SET, and with `miss` a wrong call, whose cards nobody remembers.
    """

    kind = "fix"
    target: int
    player: str | None = None
    cards: tuple[Card, ...] = ()
    point: bool = False
    miss: bool = False


@_fact
class Rename(_BaseEvent):
    """A player has a new name, which applies to the earlier entries too."""

    kind = "rename"
    old: str
    new: str
    merge: bool = False
    """Whether the new name already had a seat, so that the two seats become one."""


Call = Claim | Point | Miss
"""The events in which a player calls SET."""
Play = Call | NoSet | End | Adjust | Recount | Join | Leave | Result
"""The events that act on the game as it stands."""
Correction = Undo | Redo | Void | Fix | Rename
"""The events that change what earlier ones mean, so that the game is judged again."""
Event = Play | Correction


def rewrites_history(event: Event) -> bool:
    """Return whether an event changes earlier entries, so that the game must be judged again."""
    return isinstance(event, Correction) or (isinstance(event, Result) and event.replaces)


def renamed(event: Event, new: Callable[[str], str]) -> Event:
    """Return the event with each name in it passed through `new`."""
    match event:
        case PlayerEvent(player) | Fix(player=str(player)):
            return replace(event, player=new(player))
        case Result(scores):
            return replace(event, scores=tuple((new(player), score) for player, score in scores))
        case Rename():
            return replace(event, old=new(event.old), new=new(event.new))
        case NoSet() | End() | Recount() | Undo() | Redo() | Void() | Fix():
            return event
    assert_never(event)


class Entry(NamedTuple):
    """An event and its time. An entry's number is its place in the game, from 1."""

    at: datetime
    event: Event


class Setup(NamedTuple):
    """What is settled before the first deal: players, rules, and any match or tournament."""

    players: tuple[str, ...] = ()
    """If this is empty, anyone may play: a new name sits down with its first entry."""
    rules: Rules = Rules()
    name: str | None = None
    match: str | None = None
    """The id of the match's first game. It is set from the second round on."""
    round: int = 1
    tournament: str | None = None
    """The id of the tournament, if the game is one of its tables."""
    entrants: tuple[str, ...] = ()
    """Each player's id in the tournament. A table first stored in format 4 has none."""

    def renamed(self, new: Callable[[str], str]) -> "Setup":
        """Return the setup with each name passed through `new`. Equal names become one seat."""
        players = {name_key(name): name for name in map(new, self.players)}
        return self._replace(players=tuple(players.values()), rules=self.rules.renamed(new))


class Header(NamedTuple):
    """The facts of a game other than its entries."""

    id: str
    started_at: datetime
    setup: Setup
    forgotten: tuple[str, ...] = ()
    """The neutral names in this game that stand for forgotten players."""

    @property
    def match_id(self) -> str:
        """The id of the match, which is the id of its first game."""
        return self.setup.match or self.id
