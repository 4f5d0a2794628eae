"""A tournament as its pages see it. Only the files that have changed are read again."""

from collections.abc import Callable
from pathlib import Path

from setref.errors import SetrefError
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
from setref.tournaments.register import Tournaments
from setref.ui.views.tournament_boards import round_name
from setref.web.site import Site
from setref.web.table.served import ServedTable


class ServedTournament:
    def __init__(
        self, site: Site, crosstable: Crosstable, on_table: Callable[["NumberedTable"], None]
    ) -> None:
        """`on_table` is given each table when a round first needs it."""
        self.site, self.crosstable, self.id = site, crosstable, crosstable.tournament.id
        self.notes = HostNotes({}, [])
        self.tables: list[NumberedTable] = []
        self.revision = 0
        self.said: list[str] = []
        """What the host's last tap brought about, where the tables do not show it."""
        self.fault: SetrefError | None = None
        """Why the tournament is shown as it last was, if it cannot be read."""
        self._on_table, self._store = on_table, site.referee.store
        own = Filed.new(self._store.home, crosstable.tournament).path
        notes = notes_path(self._store, self.id)
        self._games: dict[Path, Game] = {}
        folders = [self._store.shelf, own.parent, notes.parent]
        self._changes = Changes(lambda: [own, notes, *self._games], folders)

    @property
    def round_name(self) -> str:
        return round_name(self.crosstable, self.crosstable.last)

    @property
    def clock(self) -> RoundClock:
        return self.notes.clock(self.crosstable)

    def url(self, name: str) -> str:
        return self.site.url(self.id, name)

    def note(self, change: Callable[[HostNotes], HostNotes]) -> None:
        change_notes(self._store, self.id, change)

    def poll(self) -> None:
        if not (changed := self._changes.since_last_look()):
            return
        self.revision, self.fault, told = self.revision + 1, None, self.crosstable.tournament
        try:
            self._read(changed)
        except SetrefError as error:
            self.fault = error
        crosstable = self.crosstable
        while len(self.tables) < max(len(each.tables) for each in crosstable.state.rounds):
            self.tables.append(NumberedTable(self, len(self.tables) + 1))
            self._on_table(self.tables[-1])
        for table in self.tables:
            table.follow_seating()
        if crosstable.tournament != told:
            self.site.tell(crosstable)

    def _read(self, changed: list[Path]) -> None:
        tournaments = Tournaments(self._store)
        self._games = {path: game for path, game in self._games.items() if path not in changed}
        tournaments.take(self._games.values())
        crosstable, notes = tournaments.find(self.id), read_notes(self._store, self.id)
        games = (table.game for table in crosstable.tables() if table.game)
        self._games = {self._store.path(stored(game)): game for game in games}
        self.crosstable, self.notes = crosstable, notes


class NumberedTable(ServedTable):
    """The table with a certain number, which has the game of that number in every round."""

    def __init__(self, tournament: ServedTournament, number: int) -> None:
        super().__init__(tournament.site)
        self.tournament, self.number = tournament, number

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
        super().poll()
        self.show(self.seating.game if self.seating else None)
        super().poll()

    def announce(self, game: Game) -> None:
        """Say nothing, since the tournament tells the terminal of each seating."""
