"""A table as its pages see it: which game is there, if any, and what they should be told."""

from contextlib import suppress

from setref.errors import ImpossibleError, Notice, SetrefError, StorageError
from setref.referee.archive.trash import delete_if_empty
from setref.referee.watch import recorded_since
from setref.rules.game import Game
from setref.store.changes import Changes
from setref.store.folder import Store, stored
from setref.table import saved
from setref.table.happenings import Elsewhere, Happening
from setref.table.matching import Call
from setref.table.race import Race
from setref.table.table import Table, TableCamera
from setref.vision.tracking.news import LostTrack, PutBack
from setref.web.site import Site

_LEAST_NOTE_SECONDS = 5
"""That track was lost stays on the pages for this long, even if it is found again at once."""
_GAMES_LOOKED_BACK = 10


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


class CurrentTable(ServedTable):
    """A table that follows the current game, as commands do, unless `--game` holds it to one."""

    def __init__(self, site: Site, game: Game | None, camera: TableCamera | None = None) -> None:
        super().__init__(site, camera)
        store = site.referee.store
        self.kept = _kept_before(store, game) if game and not game.rulings else None
        """The game that was played here before this one, which one tap brings back."""
        self._left_empty: list[Game] = []
        self._changes = Changes(
            lambda: [store.bookmarks_file, *([store.path(stored(self.kept))] if self.kept else [])]
        )
        self.show(game)

    def change_to(self, game: Game) -> None:
        """Show a game that a page has made the current one. An empty game that it leaves goes."""
        if left := self.game:
            self._left_empty += [left]
        self.show(game)
        self.poll()
        if left and left.rulings:
            self.tell_kept()

    def tell_kept(self) -> None:
        if self.kept:
            self.site.tell(Notice("game-kept", number=self.kept.number))

    def show(self, game: Game | None) -> None:
        left = self.game
        if game:
            self.site.claim(game.header.id)
        super().show(game)
        if left and self.game is not left:
            self.site.release(left.header.id)
        if left and left.rulings and self.game is not left:
            self.kept = left
        elif game and self.kept and game.header.id == self.kept.header.id:
            self.kept = None

    def poll(self) -> None:
        referee = self.site.referee
        with suppress(StorageError):  # If the lock is held, the next poll tries again.
            while self._left_empty:
                delete_if_empty(referee.store, self._left_empty[0])
                del self._left_empty[0]
        if changed := self._changes.since_last_look():
            super().poll()  # The last entries of the game that is left come first.
            kept, self.kept = self.kept, None
            with suppress(SetrefError):
                self.kept = kept and referee.holding(kept).game()
            try:
                if referee.store.bookmarks_file in changed and not referee.wanted:
                    self.show(referee.find())
            except SetrefError as error:  # The game at the table says so itself, if it is gone.
                if error.code == "already-served":
                    self.site.tell(error)
        super().poll()


def _kept_before(store: Store, empty: Game) -> Game | None:
    """Return the game that an empty one has displaced, if that is unfinished or of its match."""
    earlier = [number for number in store.numbers() if number < stored(empty)]
    for number in reversed(earlier[-_GAMES_LOOKED_BACK:]):
        with suppress(StorageError):
            if (game := store.load(number)).rulings and not game.header.setup.tournament:
                same_match = game.header.match_id == empty.header.match_id
                return game if same_match or not game.over else None
    return None
