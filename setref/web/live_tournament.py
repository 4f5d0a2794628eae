"""A tournament as it is in the store. Only the files that have changed are read again."""

import time
from collections.abc import Callable

from setref.errors import ImpossibleError, SetrefError
from setref.referee.referee import Referee
from setref.referee.watch import SETTLING_SECONDS
from setref.rules.game import Game
from setref.store.folder import stamp_of, stored
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.files import Filed
from setref.tournaments.register import Tournaments
from setref.tournaments.room_notes import RoomNotes, change_notes, notes_path, read_notes
from setref.ui.views.tournament_boards import round_name


class LiveTournament:
    def __init__(self, referee: Referee, crosstable: Crosstable) -> None:
        self.referee, self.crosstable = referee, crosstable
        self.id = crosstable.tournament.id
        self.notes = RoomNotes({}, [])
        self.clock = self.notes.clock(crosstable)
        self.revision = 0
        self.fault: SetrefError | None = None
        """Why it is shown as it last was, if it cannot be read."""
        self._store = store = referee.store
        self._own = Filed.new(store.home, crosstable.tournament).path, notes_path(store, self.id)
        self._games: list[Game] = []
        self._stamps: dict[int, object] = {}
        self._folders: object = None
        self._files: object = None
        self._settled = 0.0
        self._read()

    @property
    def round_name(self) -> str:
        return round_name(self.crosstable, self.crosstable.last)

    def table(self, number: int) -> TournamentTable | None:
        """Of the latest round."""
        there = number <= len(self.crosstable.state.rounds[-1].tables)
        return self.crosstable.table(self.crosstable.last, number) if there else None

    def table_of(self, game_id: str) -> TournamentTable:
        if not ((table := self.crosstable.table_of(game_id)) and table.game):
            raise ImpossibleError("table-moved-on")
        return table

    def note(self, change: Callable[[RoomNotes], RoomNotes]) -> None:
        change_notes(self._store, self.id, change)

    def poll(self) -> None:
        """The games' own files are looked at only for a while after their folder has changed."""
        folders = self._store.stamp(), *map(stamp_of, self._own)
        if folders != self._folders:
            self._folders, self._settled = folders, time.monotonic() + SETTLING_SECONDS
        elif time.monotonic() > self._settled:
            return
        if (files := (folders, [*map(self._store.stamp, self._stamps)])) != self._files:
            self._files, self.fault = files, None
            self.revision += 1
            try:
                self._read()
            except SetrefError as error:
                self.fault = error

    def _read(self) -> None:
        """A game is kept by the stamp that its file had before it was read."""
        stamps = {number: self._store.stamp(number) for number in self._stamps}
        same = {n for n, stamp in stamps.items() if stamp and stamp == self._stamps[n]}
        tournaments = Tournaments(self._store)
        tournaments.take(game for game in self._games if game.number in same)
        crosstable, notes = tournaments.find(self.id), read_notes(self._store, self.id)
        self._games = [table.game for table in crosstable.tables() if table.game]
        self._stamps = {number: stamps.get(number) for number in map(stored, self._games)}
        self.crosstable, self.notes, self.clock = crosstable, notes, notes.clock(crosstable)
