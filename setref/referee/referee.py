"""The referee of one table, which finds its game, judges new entries and stores them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Final, NamedTuple

from setref.errors import ImpossibleError, Notice, StorageError
from setref.notation.setups import HouseOptions
from setref.records.stamps import new_game, now
from setref.rules.events import End, Entry, Event, Setup
from setref.rules.game import Game
from setref.rules.state import State
from setref.store.folder import Store, stored

if TYPE_CHECKING:
    from setref.referee.archive.games import Archive, WithProgress
    from setref.referee.results import Entered, Report

Move = Callable[[State], Event]
"""A function that turns what was typed into an event, once the game is locked and loaded."""


class Started(NamedTuple):
    """A game that has just been started."""

    game: Game
    unfinished: Game | None = None
    """The game that was current until now, if that is not over."""
    dealer: str | None = None


class Recorded(NamedTuple):
    """A game before and after an entry was recorded."""

    before: Game
    game: Game
    started: bool = False
    """Whether the game was started for this entry."""


class Referee:
    """Acts on one game: the `held` one, or the one `wanted` by number or name, or the current."""

    def __init__(
        self,
        wanted: str | None = None,
        named: bool = False,
        held: Game | None = None,
        progress: "WithProgress" = iter,
    ) -> None:
        self.wanted: Final = wanted
        self.named: Final = named
        """Whether the command itself names the game, or is a line within that game."""
        self.held: Final = held
        self._progress = progress

    def holding(self, game: Game) -> "Referee":
        """Return a referee that keeps to this game, whatever other terminals start."""
        other = Referee(named=True, held=game)
        other.store = self.store
        return other

    @cached_property
    def store(self) -> Store:
        return Store.default()

    @cached_property
    def archive(self) -> "Archive":
        from setref.referee.archive.games import Archive

        return Archive(self.store, self._progress)

    @property
    def changes(self) -> int:
        """The number of changes that this referee has made to the data folder."""
        return self.store.changes if "store" in vars(self) else 0

    def warn(self, code: str, **fields: object) -> None:
        self.store.warn(code, **fields)

    def notices(self) -> list[Notice]:
        """Return the notices that have come up since the last call."""
        if "store" not in vars(self):
            return []
        notices, self.store.notices = self.store.notices, []
        return notices

    def find(self) -> Game | None:
        """Load the referee's game. Return None if no game is stored at all."""
        if self.held:
            return self._follow(self.held)
        number = self.store.find(self.wanted) if self.wanted else self.store.current()
        if number and not self.store.has(number):
            raise StorageError("game-gone", number=number)
        return None if number is None else self.store.load(number)

    def game(self) -> Game:
        """Load the referee's game, or refuse if there is none."""
        if game := self.find():
            return game
        raise ImpossibleError("no-game")

    def in_play(self) -> Game | None:
        """Return the game, or None if it is missing, over or unreadable."""
        with suppress(StorageError):
            if (game := self.find()) and not game.over:
                return game
        return None

    def state(self) -> State | None:
        game = self.find()
        return game and game.state

    def state_if_readable(self) -> State | None:
        """Return the game's state, or None if it is missing or cannot be read."""
        with suppress(StorageError):
            return self.state()
        return None

    def start(self, setup: Setup) -> Started:
        return self.save([new_game(setup)])

    def save(self, games: Sequence[Game]) -> Started:
        """Store new games, and make the last of them the current one."""
        with self.store.lock():
            unfinished = self.store.unfinished()
            return Started(self.store.start(games), unfinished)

    def rematch(self, changes: HouseOptions) -> Started:
        """Start the next round of the game's match, with these changes to the rules."""
        from setref.club.matches import Match

        with self.store.lock("archive"):
            match = self.archive.match(game := self.game())
            started = self.start(match.next_round(changes, game.number))
        return started._replace(dealer=Match([*match.rounds, started.game]).dealers[-1])

    def resume(self, wanted: str) -> Game:
        with self.store.lock():
            game = self.store.load(self.store.find(wanted))
            self.store.resume(game)
            return game

    def record(self, move: Move, may_start: bool = False) -> Recorded | None:
        """Judge an entry and store it. If no game is stored and `may_start` is set, start one."""
        with self.store.lock():
            before = self.find() if may_start else self.game()
            if before:
                return self._append(before, move(before.state))
            before = new_game(Setup())
            game = before.add(Entry(now(), move(before.state)))
            return Recorded(before, self.store.start([game]), started=True)

    def extend(self, seen: Game, new: Sequence[Event]) -> Game:
        """Store these events in one step, but only if the stored game is still as it was `seen`."""
        with self.store.lock():
            game = self._follow(seen)
            if (game.header, len(game.rulings)) != (seen.header, len(seen.rulings)):
                raise ImpossibleError("table-moved-on")
            for event in new:
                game = game.add(Entry(now(), event))
            self._store_entries(seen, game)
            return game

    def result(self, report: "Report") -> "Entered | None":
        """Store the scores of a game that was played without the referee."""
        from setref.referee.results import enter

        with self.store.lock():
            held = self.game() if report.here else self.in_play()
            return enter(self.store, report, held, pinned=bool(self.wanted))

    def end(self) -> Recorded | None:
        """End the game. A game that is already over is returned unchanged."""
        game = self.game()
        if not game.over:
            with self.store.lock():
                if not (game := self._follow(game)).over:
                    return self._append(game, End())
        return Recorded(game, game)

    def _follow(self, seen: Game) -> Game:
        """Load a game again by its id, since moving or restoring a file changes its number."""
        if self.store.has(stored(seen)):
            game = self.store.load(stored(seen))
            if game.header.id == seen.header.id:
                return game
        if number := self.store.number_of(seen.header.id):
            return self.store.load(number)
        raise StorageError("game-gone", number=seen.number)

    def _append(self, before: Game, event: Event) -> Recorded:
        game = before.add(Entry(now(), event))
        self._store_entries(before, game)
        return Recorded(before, game)

    def _store_entries(self, before: Game, game: Game) -> None:
        """Store a game's new entries. Only a result or a bye can matter to a tournament."""
        entries = [ruling.entry for ruling in game.rulings[len(before.rulings) :]]
        if game.header.setup.tournament and any(
            it.over or len(it.state.present) < 2 for it in (before, game)
        ):
            from setref.referee.finals import append_to_table

            append_to_table(self.store, game, entries)
        else:
            self.store.append(stored(game), entries)
