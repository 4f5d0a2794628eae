"""The facts of a tournament: how it was set up, and the steps taken since.

Each table is an ordinary game, and its result is stored only in that game. Steps name entrants by
their ids and tables by their games' ids. They are only ever added, so two copies of a tournament
merge by pooling them.
"""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from setref.records.stamps import new_id, now
from setref.rules.house import Rules

SEATINGS = ("mix", "swiss")
TIE_BREAKS = ("score", "opponents")
TICK = timedelta(milliseconds=1)
"""The least time between two steps, which keeps them in order."""

Moves = Mapping[str, str]
"""Maps the id of each entrant who changes seats to the id of the table that they go to."""


class Roll(NamedTuple):
    """Lists the entrants at the start, or as a file of format 4 had them, with names by id."""

    names: Mapping[str, str]
    absent: tuple[str, ...] = ()


class Seated(NamedTuple):
    """Seats round `number`."""

    number: int
    tables: Mapping[str, tuple[str, ...]]
    """The entrants of each table in seat order. They are empty for a round of format 4."""
    seeds: tuple[str, ...] = ()
    """The finalists who are in this round, the best first. Empty before the final."""


class Joined(NamedTuple):
    """Someone came late, or came back after leaving."""

    entrant: str
    name: str
    moves: Moves


class Left(NamedTuple):
    """An entrant left the tournament."""

    entrant: str
    moves: Moves
    """The move of a partner who would otherwise sit alone."""


class Moved(NamedTuple):
    """The host moved an entrant to another table."""

    entrant: str
    moves: Moves


class Ended(NamedTuple):
    """The host ended the tournament."""

    chosen: tuple[str, ...] = ()
    """The entrants whom the host put first, among those who tied in the last game."""


class Renamed(NamedTuple):
    entrant: str
    old: str
    name: str


class Unified(NamedTuple):
    """Two entrants turned out to be one person, who goes on as `into`."""

    entrant: str
    into: str


class Anonymised(NamedTuple):
    """An entrant asked to be forgotten, and has a neutral `name` from now on."""

    entrant: str
    name: str


class Undone(NamedTuple):
    """Takes back the step whose id is `target`."""

    target: str


Reseating = Joined | Left | Moved
Action = Roll | Seated | Reseating | Ended | Renamed | Unified | Anonymised | Undone


class Step(NamedTuple):
    """An action with its time, and an id that is the same in every copy of the tournament."""

    id: str
    at: datetime
    action: Action


class Tournament(NamedTuple):
    """All that is stored about a tournament, apart from its games."""

    id: str
    name: str
    started_at: datetime
    table_size: int
    seating: str
    tie_break: str
    seed: int
    rules: Rules
    """The house rules, with entrants' ids in place of their names."""
    steps: tuple[Step, ...] = ()
    forgotten: tuple[str, ...] = ()
    """The neutral names that were given to forgotten players."""

    @property
    def changed_at(self) -> datetime:
        return max((step.at for step in self.steps), default=self.started_at)

    def after(self, action: Action) -> "Tournament":
        """Return the tournament with one more step, timed last even if a clock is wrong."""
        step = Step(new_id(), max(now(), self.changed_at + TICK), action)
        return self._replace(steps=(*self.steps, step))


def with_names(action: Action, new: Callable[[str, str], str]) -> Action:
    """Return the action with each name in it replaced by `new(entrant_id, name)`."""
    match action:
        case Roll(names):
            return action._replace(names={it: new(it, name) for it, name in names.items()})
        case Renamed(entrant, old, name):
            return Renamed(entrant, new(entrant, old), new(entrant, name))
        case Joined(entrant, name) | Anonymised(entrant, name):
            return action._replace(name=new(entrant, name))
    return action
