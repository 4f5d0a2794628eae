"""A table as its pages see it: which game is there, if any, and what they should be told."""

from contextlib import suppress

from setref.club.honours import Honours
from setref.errors import ImpossibleError, SetrefError, StorageError
from setref.referee.watch import recorded_since
from setref.rules.findings import Setting
from setref.rules.game import Game
from setref.table import saved
from setref.table.happenings import Elsewhere, Happening
from setref.table.matching import Call
from setref.table.race import Race
from setref.table.table import Table, TableCamera
from setref.table.undoing import last_announced
from setref.vision.tracking.news import LostTrack, PutBack
from setref.web.site import Site
from setref.web.taps import still_there

_LEAST_NOTE_SECONDS = 5
"""That track was lost stays on the pages for this long, even if it is found again at once."""


def entry_id(game: Game, number: int) -> str:
    return f"{game.header.id} {number}"


def last_entry_id(game: Game) -> str:
    last = last_announced(game)
    return entry_id(game, last.n if last else 0)


class ServedTable:
    def __init__(self, site: Site, camera: TableCamera | None = None) -> None:
        self.site, self.camera = site, camera
        self.table: Table | None = None
        self.notes: list[Happening] = []
        """The latest news of each kind that the players should see. The next entry clears it."""
        self.phones = 0
        """How many phones have the players' page open."""
        self._told: Game | None = None
        self._saved: Race | None = None

    @property
    def game(self) -> Game | None:
        return self.table.game if self.table else None

    @property
    def call(self) -> Call | None:
        """The call to show. With several phones, it waits until no other can have been first."""
        table = self.table
        return table.call if table and not (self.phones > 1 and table.call_is_open) else None

    @property
    def playing(self) -> Table:
        """The table, for a tap that needs a game."""
        if not self.table:
            raise ImpossibleError("no-game")
        return self.table

    def honours(self) -> Honours | None:
        """Return what the game means beside earlier ones. Only the current table tells of those."""
        return None

    def unchanged_since(self, last: str) -> Game:
        """Return the game, or refuse the tap unless `last` is the id of its last entry."""
        game = self.game
        return still_there(game if game and last == last_entry_id(game) else None)

    def setting(self, last: str) -> Setting:
        return Setting.of(self.unchanged_since(last).state)

    def show(self, game: Game | None) -> None:
        """Bring a game to the table, unless it is there."""
        if not (game and self.game and game.header.id == self.game.header.id):
            site, self.notes = self.site, []
            self._saved = race = game and saved.restored(site.referee.store, game)
            self.table = race and Table(
                site.referee, race, site.call_seconds, self.camera, site.clock
            )

    def poll(self) -> None:
        """Follow other terminals and the camera, and record the takes that need no tap."""
        if not (table := self.table):
            return
        table.catch_up()
        table.look()
        with suppress(StorageError):  # The take waits, for the next poll or for a tap.
            table.score_sure_takes()
        self._tell_entries(table.game)
        self._take_notes(table)
        if table.race != self._saved:
            self._saved = table.race
            saved.save(self.site.referee.store, table.race)

    def announce(self, game: Game) -> None:
        """Tell the terminal that a game has come to the table."""
        self.site.tell(game)

    def _tell_entries(self, game: Game) -> None:
        told, self._told = self._told, game
        if not told or told.header.id != game.header.id:
            self.announce(game)
        elif game is not told:
            for recorded in recorded_since(game, len(told.rulings)):
                self.notes = []
                self.site.tell(recorded)

    def _take_notes(self, table: Table) -> None:
        for news in table.news():
            if isinstance(news, SetrefError):
                self.site.tell(news)
            if not isinstance(news, Elsewhere | PutBack | StorageError):
                self.notes = [*(it for it in self.notes if type(it) is not type(news)), news]
        if table.view.still:
            long_ago = table.clock() - _LEAST_NOTE_SECONDS
            found = [it for it in self.notes if isinstance(it, LostTrack) and it.at < long_ago]
            self.notes = [each for each in self.notes if each not in found]
