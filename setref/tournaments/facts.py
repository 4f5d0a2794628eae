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
    chosen: tuple[str, ...] | None = ()
    """The finalists for whom the host settled a tie.

    It is None in a round of format 5. There every seed wins a tie, and nobody who left is replaced.
    """


class Added(NamedTuple):
    """Gives latecomers tables of their own, in the round whose first table is `beside`."""

    beside: str
    tables: Mapping[str, tuple[str, ...]]


class Upheld(NamedTuple):
    """The host let a round of the final stand, though earlier games now give it other players."""

    beside: str
    """The id of the round's first table."""
    entrants: tuple[str, ...]
    """Those who were seated or passed over against their results."""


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
    chosen: tuple[str, ...] = ()
    """The entrant who gets a finalist's seat, if the host had to settle a tie for it."""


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
Action = (
    Roll | Seated | Added | Upheld | Reseating | Ended | Renamed | Unified | Anonymised | Undone
)


class Step(NamedTuple):
    """An action with its time, and an id that is the same in every copy of the tournament."""

    id: str
    at: datetime
    action: Action
    part_of: str | None = None
    """The id of an earlier step that the same command took. They are taken back together."""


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
    listed_at: datetime | None = None
    """The time that it is sorted by, if a wrong clock put its start before an earlier one's."""

    @property
    def place_in_time(self) -> datetime:
        return self.listed_at or self.started_at

    @property
    def changed_at(self) -> datetime:
        return max((step.at for step in self.steps), default=self.started_at)

    def after(self, *actions: Action) -> "Tournament":
        """Return the tournament with one command's steps, timed last even if a clock is wrong."""
        at, steps = max(now(), self.changed_at + TICK), list[Step]()
        for n, action in enumerate(actions):
            steps.append(Step(new_id(), at + n * TICK, action, steps[0].id if steps else None))
        return self._replace(steps=(*self.steps, *steps))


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
