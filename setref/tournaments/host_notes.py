"""The host's notes on a served tournament: each round's clock, and the results that are settled.

None of it counts in the standings, so it has a file of its own, which is never exported. It holds
ids and numbers, and no name.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from setref.errors import StorageError
from setref.rules.game import Game
from setref.store.database import database
from setref.store.folder import Store
from setref.tournaments.crosstable import Crosstable

MOST_MINUTES = 600


class RoundClock(NamedTuple):
    """The countdown of a round, which may be running or paused."""

    minutes: int
    left: float
    """The seconds that were left when it was last started or paused."""
    ends: float | None = None
    """When it runs out, by `time.time`, or None unless it is running."""

    @classmethod
    def of(cls, minutes: int) -> "RoundClock":
        return cls(minutes, 60 * minutes)

    def started(self, now: float) -> "RoundClock":
        return self._replace(ends=self.ends or now + self.left)

    def paused(self, now: float) -> "RoundClock":
        return RoundClock(self.minutes, max(0, self.ends - now) if self.ends else self.left)

    def extended(self, now: float) -> "RoundClock":
        """Return the clock with a minute more. If it has run out, that minute starts now."""
        longer = RoundClock(self.minutes, self.paused(now).left + 60)
        return longer.started(now) if self.ends else longer

    def after_reset(self, now: float, jump: float) -> "RoundClock":
        """Return the clock with its time kept, though the computer's was set by `jump` seconds.

        If that happened unseen, the clock at least never has more left than it was started with.
        """
        return self._replace(ends=min(self.ends + jump, now + self.left)) if self.ends else self


class Piles(NamedTuple):
    """Scores that a table sent under format 5, where they waited for the host to accept them."""

    game: str
    entrants: list[str]
    scores: list[int]


class HostNotes(NamedTuple):
    clocks: Mapping[str, RoundClock] = {}
    """Each round's clock, by the id of its first table. A round seated again gets a new one."""
    settled: Mapping[str, int] = {}
    """By a game's id, how many entries it had when the host settled its result."""
    piles: tuple[Piles, ...] = ()
    on_home_page: bool = False
    """Whether the home page has opened the tournament, and so serves it again after a restart."""

    def clock(self, crosstable: Crosstable) -> RoundClock:
        """Return the latest round's clock. If it has none, make one as long as the last."""
        first, *earlier = (self.clocks.get(it.tables[0]) for it in crosstable.state.rounds[::-1])
        return first or RoundClock.of(next((each.minutes for each in earlier if each), 0))

    def with_clock(self, crosstable: Crosstable, clock: RoundClock) -> "HostNotes":
        return self._replace(clocks={**self.clocks, crosstable.state.rounds[-1].tables[0]: clock})

    def with_settled(self, game: Game) -> "HostNotes":
        return self._replace(settled={**self.settled, game.header.id: len(game.rulings)})


def notes_path(store: Store, tournament_id: str) -> Path:
    return store.home / "rooms" / f"{tournament_id}.json"


def read_notes(store: Store, tournament_id: str) -> HostNotes:
    if not (path := notes_path(store, tournament_id)).exists():
        return HostNotes()
    with database(path) as tables:
        try:
            clocks = {
                it["table"]: RoundClock(int(it["minutes"]), float(it["left"]), it["ends"])
                for it in tables.table("clocks")
            }
            settled = {it["game"]: int(it["entries"]) for it in tables.table("settled")}
            piles = tuple(Piles(**it) for it in tables.table("piles"))
            return HostNotes(clocks, settled, piles, on_home_page=len(tables.table("home")) > 0)
        except (KeyError, TypeError, ValueError):
            raise StorageError("damaged", path=str(path)) from None


def change_notes(
    store: Store, tournament_id: str, change: Callable[[HostNotes], HostNotes]
) -> None:
    """Read the notes, apply `change` and write them back, all under the folder's lock."""
    path = notes_path(store, tournament_id)
    with store.lock():
        notes = change(read_notes(store, tournament_id))
        try:
            path.parent.mkdir(exist_ok=True)
        except OSError as error:
            raise StorageError.of("cannot-write", path, error) from error
        with database(path, fresh=True) as tables:
            clocks = ({"table": key, **each._asdict()} for key, each in notes.clocks.items())
            tables.table("clocks").insert_multiple(clocks)
            settled = ({"game": key, "entries": n} for key, n in notes.settled.items())
            tables.table("settled").insert_multiple(settled)
            tables.table("piles").insert_multiple(each._asdict() for each in notes.piles)
            tables.table("home").insert_multiple([{"open": True}] if notes.on_home_page else [])
