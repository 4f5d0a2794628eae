"""The facts of a tournament: how it was set up, and the steps taken since.

Its tables are ordinary games, and its results are theirs alone. Steps speak of entrants and of
tables by id, and are only ever added, so two copies merge by pooling them.
"""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from setref.records.stamps import new_id, now
from setref.rules.house import Rules

SEATINGS = ("mix", "swiss")
TIE_BREAKS = ("score", "opponents")
TICK = timedelta(milliseconds=1)

Moves = Mapping[str, str]
"""By entrant, the table that they go to."""


class Roll(NamedTuple):
    """The entrants at the start, or as a file of format 4 has them."""

    names: Mapping[str, str]
    absent: tuple[str, ...] = ()


class Seated(NamedTuple):
    number: int
    tables: Mapping[str, tuple[str, ...]]
    """The entrants of each, in seat order. Format 4 does not tell them."""
    seeds: tuple[str, ...] = ()
    """In a round of the final, those who are in it, the best first."""


class Joined(NamedTuple):
    """Someone came, or came back."""

    entrant: str
    name: str
    moves: Moves


class Left(NamedTuple):
    entrant: str
    moves: Moves
    """Of a partner who would sit alone."""


class Moved(NamedTuple):
    entrant: str
    moves: Moves


class Ended(NamedTuple):
    chosen: tuple[str, ...] = ()
    """Whom the host put first, of those who were level in the last game."""


class Renamed(NamedTuple):
    entrant: str
    old: str
    name: str


class Unified(NamedTuple):
    """Two entrants are one person."""

    entrant: str
    into: str


class Anonymised(NamedTuple):
    entrant: str
    name: str
    """The neutral one."""


class Undone(NamedTuple):
    target: str


Reseating = Joined | Left | Moved
Action = Roll | Seated | Reseating | Ended | Renamed | Unified | Anonymised | Undone


class Step(NamedTuple):
    id: str
    at: datetime
    action: Action


class Tournament(NamedTuple):
    id: str
    name: str
    started_at: datetime
    table_size: int
    seating: str
    tie_break: str
    seed: int
    rules: Rules
    """With ids in place of names."""
    steps: tuple[Step, ...] = ()
    forgotten: tuple[str, ...] = ()
    """The neutral names that stand for a forgotten player's."""

    @property
    def changed_at(self) -> datetime:
        return max((step.at for step in self.steps), default=self.started_at)

    def after(self, action: Action) -> "Tournament":
        """The step comes after all that this copy knows, even if a clock is wrong."""
        step = Step(new_id(), max(now(), self.changed_at + TICK), action)
        return self._replace(steps=(*self.steps, step))


def with_names(action: Action, new: Callable[[str, str], str]) -> Action:
    """The action with each name in it changed. `new` is given the entrant and the name."""
    match action:
        case Roll(names):
            return action._replace(names={it: new(it, name) for it, name in names.items()})
        case Renamed(entrant, old, name):
            return Renamed(entrant, new(entrant, old), new(entrant, name))
        case Joined(entrant, name) | Anonymised(entrant, name):
            return action._replace(name=new(entrant, name))
    return action
