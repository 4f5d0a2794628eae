"""A whole game: its facts, and the replay that works out all that follows from them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from setref import limits
from setref.errors import ImpossibleError, RefusalError
from setref.rules import events
from setref.rules.apply import Outcome, apply
from setref.rules.events import Entry, Event, Header
from setref.rules.history import History, fixed
from setref.rules.modes.base import Verdict
from setref.rules.players import Seat, Standing, leaders, name_key, ranked
from setref.rules.state import Ending, State


class Status(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    STOPPED = "stopped"


class Ruling(NamedTuple):
    """An entry together with what the replay made of it."""

    n: int
    """The entry's number, from 1."""
    entry: Entry
    """The entry as it was recorded."""
    event: Event
    """The event as it stands after fixes and renames."""
    state: State
    """The state of the game after this entry."""
    verdict: Verdict | None = None
    points: int = 0
    deal: int = 0
    void: bool = False
    target: int | None = None
    """The number of the entry that this one acts on, if it is an undo, redo, fix or void."""
    fixed: bool = False


class Game(NamedTuple):
    """A game with all its entries judged. Adding an entry gives a new `Game`."""

    header: Header
    opening: State
    """The state before the first entry."""
    rulings: tuple[Ruling, ...]
    number: int | None = None
    """The game's number in the data folder, once it is stored."""

    @property
    def state(self) -> State:
        return self.rulings[-1].state if self.rulings else self.opening

    @property
    def entries(self) -> list[Entry]:
        return [ruling.entry for ruling in self.rulings]

    @property
    def status(self) -> Status:
        if self.state.ending is None:
            return Status.PLAYING
        return Status.STOPPED if self.state.ending is Ending.STOPPED else Status.FINISHED

    @property
    def over(self) -> bool:
        return self.state.ending is not None

    @property
    def contenders(self) -> list[Seat]:
        """The seats of all who took part, and so can win. It is empty if nothing was played.

        A player took part if they were present at a call or a result, or had their score adjusted.
        In a game with no calls, being present at an adjustment is enough.
        """
        counted = [each for each in self.rulings if not each.void]
        calls = [each for each in counted if isinstance(each.event, events.Call | events.Result)]
        adjusted = [each for each in counted if isinstance(each.event, events.Adjust)]
        there: set[str] = set()
        for ruling in reversed(calls or adjusted):
            there.update(key for key, seat in ruling.state.seats.items() if seat.present)
            if len(there) == len(self.state.seats):
                break
        there.update(name_key(getattr(each.event, "player", "")) for each in adjusted)
        return [seat for key, seat in self.state.seats.items() if key in there]

    @property
    def standings(self) -> list[Standing]:
        """The standings. Once the game is over, those who missed all the play rank last."""
        return ranked(self.state.seats.values(), self.contenders if self.over else ())

    @property
    def winners(self) -> list[str]:
        return leaders(ranked(self.contenders)) if self.over else []

    @property
    def solitaire(self) -> bool:
        return len(self.state.seats) == 1

    @property
    def ended_at(self) -> datetime | None:
        return next((ruling.entry.at for ruling in self.rulings if ruling.state.ending), None)

    @property
    def dated(self) -> datetime:
        """The time at which the game counts as played: its ending, or until then its start."""
        return self.ended_at or self.header.started_at

    @property
    def blank(self) -> bool:
        """Whether nothing has happened in the game yet, apart from players joining or leaving."""
        return (
            self.state.untouched
            and self.state.table_count == self.opening.table_count
            and not self.contenders
        )

    @property
    def duration(self) -> timedelta:
        """The time from the start to the ending, or until then to the last entry."""
        start = self.header.started_at
        end = self.ended_at or (self.rulings[-1].entry.at if self.rulings else start)
        return max(end - start, timedelta())

    def ruling(self, n: int) -> Ruling:
        """Return the ruling on entry number `n`, or refuse a number that the game lacks."""
        if not 1 <= n <= len(self.rulings):
            raise ImpossibleError("no-such-entry", entry=n, count=len(self.rulings))
        return self.rulings[n - 1]

    def add(self, entry: Entry) -> "Game":
        """Return the game with one more entry. Raise a `RefusalError` if it cannot happen."""
        n, event = len(self.rulings) + 1, entry.event
        check_room(n, event)
        if isinstance(event, events.Play) and not events.rewrites_history(event):
            ruling = Ruling(n, entry, event, *apply(self.state, event, n))
            return self._replace(rulings=(*self.rulings, ruling))
        self._check_correction(event)
        try:
            return replay(self.header, [*self.entries, entry], self.number)
        except BrokenEntryError as error:
            if error.n == (event.target if isinstance(event, events.Fix) else n):
                raise error.cause from None
            strike = self._play_from(error.n) if error.cause.code == "game-over" else []
            cause = None if strike else error.cause
            raise ImpossibleError(
                "breaks-entry", entry=error.n, cause=cause, strike=strike
            ) from None

    def _play_from(self, n: int) -> list[int]:
        """Return the entries from `n` on that could not stand if the game had ended before them."""
        harmless = events.Correction | events.End | events.NoSet | events.Adjust
        later = self.rulings[n - 1 :]
        return [it.n for it in later if not (it.void or isinstance(it.event, harmless))]

    def _check_correction(self, event: Event) -> None:
        """Refuse a correction that would change nothing, or give two seats one name."""
        if isinstance(event, events.Fix | events.Void):
            target = self.ruling(event.target)
            if target.void:
                raise ImpossibleError("already-void", entry=target.n)
            if isinstance(event, events.Fix) and fixed(target.event, event) == target.event:
                raise ImpossibleError("nothing-to-fix", entry=target.n)
        elif isinstance(event, events.Rename):
            holder = self.state.seats.get(name_key(event.new))
            if holder and holder.name == event.old == event.new:
                raise ImpossibleError("name-taken", player=holder.name)
            if holder and holder.name != event.old and not event.merge:
                raise ImpossibleError("name-taken", player=holder.name, twin=event.old)


class BrokenEntryError(ImpossibleError):
    """A replay stopped at an entry that cannot have happened."""

    def __init__(self, n: int, cause: RefusalError) -> None:
        super().__init__("bad-entry", entry=n, cause=cause)
        self.n = n
        self.cause = cause


def replay(header: Header, entries: Sequence[Entry] = (), number: int | None = None) -> Game:
    """Judge a game from its facts. Commands, the console, files and imports all come here."""
    for n, entry in enumerate(entries[limits.ENTRIES :], start=limits.ENTRIES + 1):
        check_room(n, entry.event)
    history = History(header.setup, [entry.event for entry in entries])
    state = opening = State.first_deal(history.setup)
    rulings = []
    for (n, event), entry in zip(history.events.items(), entries, strict=True):
        void = n in history.void
        try:
            outcome = (
                Outcome(state, _verdict_of_void_claim(state, event))
                if void
                else step(state, event, n)
            )
        except RefusalError as error:
            raise BrokenEntryError(n, error) from None
        state, verdict, points, deal = outcome
        target, mended = history.targets.get(n), n in history.fixed
        rulings.append(Ruling(n, entry, event, state, verdict, points, deal, void, target, mended))
    return Game(header, opening, tuple(rulings), number)


def step(state: State, event: Event, n: int) -> Outcome:
    """Play an entry that is not void, from a history whose corrections are already applied."""
    # A correction can make the game end earlier. A later `end` or `no-set` then does nothing.
    if isinstance(event, events.Correction) or (
        state.ending and isinstance(event, events.End | events.NoSet)
    ):
        return Outcome(state)
    return apply(state, event, n)


def _verdict_of_void_claim(state: State, event: Event) -> Verdict | None:
    """Judge the cards of a void claim by themselves. Other events get no verdict."""
    rules = state.rules
    return rules.mode.judge(event.cards, rules.deck) if isinstance(event, events.Claim) else None


def check_room(n: int, event: Event) -> None:
    """Refuse entry number `n` if the game is full. It can still be ended, or taken back."""
    if n > limits.ENTRIES and not isinstance(event, events.End | events.Undo | events.Result):
        raise ImpossibleError("too-many-entries", limit=limits.ENTRIES)
