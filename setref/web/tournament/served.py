"""A tournament as its pages see it. Only the files that have changed are read again."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from setref.errors import Notice, SetrefError, StorageError
from setref.rules.events import Event
from setref.rules.game import Game
from setref.store.changes import Changes
from setref.store.folder import stored
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.files import Filed
from setref.tournaments.host_notes import (
    HostNotes,
    RoundClock,
    change_notes,
    notes_path,
    read_notes,
)
from setref.tournaments.organiser import Organiser
from setref.tournaments.register import Tournaments
from setref.tournaments.reports import earlier_results, is_settled
from setref.ui.page.render import plain_texts
from setref.ui.text import Block, Line
from setref.ui.views.tournament_boards import round_name
from setref.web.site import Site
from setref.web.table.served import ServedTable
from setref.web.wording import refusal_text

_EARLIER_ROUNDS_SECONDS = 1
"""The games of earlier rounds are many and seldom change, so they are looked at only this often."""
_LEAST_JUMP_SECONDS = 5
_WARNING_SECONDS = 60

View = Callable[[], Iterable[Block]]
"""A function that words something anew, for each device in its own language."""


class Time(StrEnum):
    """How much of a round's time is left."""

    PLENTY = "plenty"
    LAST_MINUTE = "last-minute"
    UP = "up"


class ServedTournament:
    def __init__(
        self, site: Site, crosstable: Crosstable, on_table: Callable[["NumberedTable"], None]
    ) -> None:
        """`on_table` is given each table when a round first needs it."""
        self.site, self.crosstable, self.id = site, crosstable, crosstable.tournament.id
        self.notes, self.clock = HostNotes(), RoundClock.of(0)
        self.tables: list[NumberedTable] = []
        self.revision = 0
        self.fault: SetrefError | None = None
        """Why the tournament is shown as it last was, if it cannot be read."""
        self._on_table, self._store = on_table, site.referee.store
        self._own = Filed.new(self._store.home, crosstable.tournament).path
        self._notes = notes_path(self._store, self.id)
        self._games: dict[Path, Game] = {}
        self._latest: list[Path] = []
        self._earlier: list[Path] = []
        folders = [self._store.shelf, self._own.parent, self._notes.parent]
        self._changes = Changes(lambda: [self._own, self._notes, *self._latest], folders)
        self._earlier_changes = Changes(lambda: self._earlier, folders)
        self._earlier_due = 0.0
        self._clock_offset = site.clock() - site.steady_clock()
        self.shows_ranking = False
        """Whether the room's board ranks everyone. Only the host can choose that."""
        self._said: tuple[str, View, list[Notice]] = ("", tuple, [])
        self._results_before: dict[str, tuple[Game, list[list[int]]]] = {}

    @property
    def round_name(self) -> str:
        return round_name(self.crosstable, self.crosstable.last)

    @property
    def step_id(self) -> str:
        return self.crosstable.tournament.steps[-1].id

    @property
    def organiser(self) -> Organiser:
        return Organiser(self._store, self.id)

    @property
    def time(self) -> Time:
        ends, over = self.clock.ends, self.crosstable.state.over
        if not ends or over or (left := ends - self.site.clock()) > _WARNING_SECONDS:
            return Time.PLENTY
        return Time.LAST_MINUTE if left > 0 else Time.UP

    @property
    def said(self) -> list[str]:
        """What the host's last step brought about. It goes with the next, such as a `forget`."""
        step, view, notices = self._said
        if step != self.step_id:
            return []
        first = plain_texts(each for each in view() if isinstance(each, Line))[:1]
        return [*first, *map(refusal_text, notices)]

    @property
    def begun(self) -> bool:
        """Whether anything has been played in the latest round."""
        tables = self.crosstable.round(self.crosstable.last)
        return any(it.game and it.game.contenders for it in tables)

    @property
    def changed(self) -> list[TournamentTable]:
        """The tables of the latest round whose results have changed, and are not settled."""
        return [it for it in self.crosstable.round(self.crosstable.last) if self.was(it)]

    def is_closed(self, table: TournamentTable) -> bool:
        """Return whether only the host can change a table: it is settled, or it has no game."""
        past = self.crosstable.state.over or table.round < self.crosstable.last
        return past or not (table.game and table.players[1:]) or is_settled(table.game, self.notes)

    def was(self, table: TournamentTable) -> list[list[int]]:
        """Return the results that a table had before, unless it is closed."""
        if self.is_closed(table) or not (game := table.game):
            return []
        if self._results_before.get(table.label, [None])[0] is not game:
            self._results_before[table.label] = game, earlier_results(game)
        return self._results_before[table.label][1]

    def url(self, name: str) -> str:
        return self.site.url(self.id, name)

    def record(self, game: Game, event: Event) -> None:
        self.site.referee.extend(game, [event])

    def note(self, change: Callable[[HostNotes], HostNotes]) -> None:
        change_notes(self._store, self.id, change)

    def set_clock(self, clock: RoundClock) -> None:
        self.note(lambda notes: notes.with_clock(self.crosstable, clock))

    def say(self, view: View = tuple) -> None:
        """Show the host the first sentence about a step that was just taken, and its notices."""
        notices = self.site.referee.notices()
        self.poll()
        self._said = self.step_id, view, notices

    def poll(self) -> None:
        changed = self._changes.since_last_look()
        if self.site.steady_clock() >= self._earlier_due:
            self._earlier_due = self.site.steady_clock() + _EARLIER_ROUNDS_SECONDS
            changed += self._earlier_changes.since_last_look()
        if changed:
            self._take_in(changed)
        self._keep_time()

    def _take_in(self, changed: list[Path]) -> None:
        self.revision, told = self.revision + 1, self.crosstable.tournament
        if self.fault:  # The changes since the last good reading are not known.
            self.fault, changed = None, [self._own, self._notes, *self._games]
        try:
            if self._notes in changed:
                changed.remove(self._notes)
                self.notes = read_notes(self._store, self.id)
            if not self._read_games(changed):
                self._read_all(changed)
        except SetrefError as error:
            self.fault = error
        crosstable = self.crosstable
        self.clock = self.notes.clock(crosstable)
        while len(self.tables) < max(len(each.tables) for each in crosstable.state.rounds):
            self.tables.append(NumberedTable(self, len(self.tables) + 1))
            self._on_table(self.tables[-1])
        for table in self.tables:
            table.follow_seating()
        if crosstable.tournament != told:
            self.site.tell(crosstable)

    def _read_games(self, changed: list[Path]) -> bool:
        """Take in the changed files if they are just games of known tables. Return whether so."""
        known = [self._games[path] for path in changed if path in self._games]
        if len(known) < len(changed) or not all(self._store.has(stored(it)) for it in known):
            return False
        games = [self._store.load(stored(each)) for each in known]
        if [each.header.id for each in games] != [each.header.id for each in known]:
            return False
        self.crosstable = self.crosstable.with_games(games)
        self._games.update(zip(changed, games, strict=True))
        return True

    def _read_all(self, changed: list[Path]) -> None:
        tournaments = Tournaments(self._store)
        tournaments.take(game for path, game in self._games.items() if path not in changed)
        self.crosstable = crosstable = tournaments.find(self.id)
        self._games, self._latest, self._earlier = {}, [], []
        for table in (each for each in crosstable.tables() if each.game):
            assert table.game
            self._games[path := self._store.path(stored(table.game))] = table.game
            (self._latest if table.round == crosstable.last else self._earlier).append(path)

    def _keep_time(self) -> None:
        """Keep a running round's time when the computer's clock is put right."""
        now = self.site.clock()
        offset = now - self.site.steady_clock()
        kept = self.clock.after_reset(now, offset - self._clock_offset)
        with suppress(StorageError):  # If the lock is held, the next poll tries again.
            if abs((kept.ends or 0) - (self.clock.ends or 0)) > _LEAST_JUMP_SECONDS:
                self.set_clock(kept)
                self.clock = kept
            self._clock_offset = offset


class NumberedTable(ServedTable):
    """The table with a certain number, which has the game of that number in every round."""

    def __init__(self, tournament: ServedTournament, number: int) -> None:
        super().__init__(tournament.site)
        self.tournament, self.number = tournament, number
        self._followed: Game | None = None

    @property
    def seating(self) -> TournamentTable | None:
        """This table in the latest round, unless that has fewer tables."""
        crosstable = self.tournament.crosstable
        there = self.number <= len(crosstable.state.rounds[-1].tables)
        return crosstable.table(crosstable.last, self.number) if there else None

    def poll(self) -> None:
        self.tournament.poll()
        super().poll()

    def follow_seating(self) -> None:
        game = self.seating.game if self.seating else None
        if game is not self._followed:
            self._followed = game
            super().poll()  # The last entries of the game that is left come first.
            self.show(game)
            super().poll()

    def announce(self, game: Game) -> None:
        """Say nothing, since the tournament tells the terminal of each seating."""
