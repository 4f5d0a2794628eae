"""The host's notes on a served tournament: each round's clock, and the scores that tables report.

None of it counts in the standings, so it has a file of its own, which is never exported. It holds
ids and numbers, and no name.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from setref.errors import StorageError
from setref.rules.players import name_key
from setref.store.database import database
from setref.store.folder import Store
from setref.tournaments.crosstable import Crosstable, TournamentTable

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


class Piles(NamedTuple):
    """The scores that a table has reported for its game, for the host to accept."""

    game: str
    entrants: list[str]
    scores: list[int]

    @classmethod
    def of(cls, table: TournamentTable, scores: list[int]) -> "Piles":
        entrants = [table.seats[name_key(name)].id for name in table.players]
        return cls(table.game.header.id if table.game else "", entrants, scores)


class HostNotes(NamedTuple):
    clocks: Mapping[str, RoundClock]
    """Each round's clock, by the id of its first table. A round seated again gets a new one."""
    piles: list[Piles]

    def clock(self, crosstable: Crosstable) -> RoundClock:
        """Return the latest round's clock.

        If it has none, make one as long as the last there was.
        """
        first, *earlier = (self.clocks.get(it.tables[0]) for it in crosstable.state.rounds[::-1])
        return first or RoundClock.of(next((each.minutes for each in earlier if each), 0))

    def with_clock(self, crosstable: Crosstable, clock: RoundClock) -> "HostNotes":
        return self._replace(clocks={**self.clocks, crosstable.state.rounds[-1].tables[0]: clock})

    def waiting(self, table: TournamentTable) -> list[Piles]:
        """Return the reports from this table's present players that differ from its result."""
        game = table.game
        sent = [it for it in self.piles if game and it.game == game.header.id]
        result = scores_at(table) if sent and game and game.over else None
        return [it for it in sent if it == Piles.of(table, it.scores) and it.scores != result]

    def without(self, gone: Callable[[Piles], bool]) -> "HostNotes":
        """Return the notes without the reports for which `gone` is true."""
        return self._replace(piles=[each for each in self.piles if not gone(each)])


def scores_at(table: TournamentTable) -> list[int]:
    """Return the scores of those who are at a table, in seat order."""
    seats = table.game.state.seats.values() if table.game else ()
    return [seat.score for seat in seats if seat.present]


def notes_path(store: Store, tournament_id: str) -> Path:
    return store.home / "rooms" / f"{tournament_id}.json"


def read_notes(store: Store, tournament_id: str) -> HostNotes:
    if not (path := notes_path(store, tournament_id)).exists():
        return HostNotes({}, [])
    with database(path) as tables:
        try:
            clocks = {
                it["table"]: RoundClock(int(it["minutes"]), float(it["left"]), it["ends"])
                for it in tables.table("clocks")
            }
            return HostNotes(clocks, [Piles(**each) for each in tables.table("piles")])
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
            tables.table("piles").insert_multiple(each._asdict() for each in notes.piles)
