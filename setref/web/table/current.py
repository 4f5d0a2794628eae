"""The table that follows the current game, and remembers the game that it left."""

from contextlib import suppress

from setref.club.honours import Honours, honours_of
from setref.errors import Notice, SetrefError, StorageError
from setref.referee.archive.trash import delete_if_empty
from setref.rules.game import Game
from setref.store.changes import Changes
from setref.store.folder import Store, stored
from setref.table.table import TableCamera
from setref.web.site import Site
from setref.web.table.served import ServedTable

_GAMES_LOOKED_BACK = 10


class CurrentTable(ServedTable):
    """A table that follows the current game, as commands do, unless `--game` holds it to one.

    It passes over a tournament's games, so that a guest's link never shows a class.
    """

    def __init__(self, site: Site, game: Game | None, camera: TableCamera | None = None) -> None:
        super().__init__(site, camera)
        store = site.referee.store
        self._left = _left_before(store, game) if game and not game.rulings else None
        """The game that was played here before this one."""
        self._left_by_players = False
        self._left_empty: list[Game] = []
        self._changes = Changes(
            lambda: [
                store.bookmarks_file,
                *([store.path(stored(self._left))] if self._left else []),
            ]
        )
        self._follow(game)

    @property
    def kept(self) -> Game | None:
        """The game before this one, which one tap brings back, unless that would give away names.

        It may have other players only if those at the table left it themselves.
        """
        left, seated = self._left, self.game.state.seats if self.game else {}
        is_theirs = left and (self._left_by_players or left.state.seats.keys() <= seated.keys())
        return left if is_theirs else None

    def honours(self) -> Honours | None:
        index = self.site.indexer.index
        return honours_of(self.game, index.results) if index and self.game else None

    def change_to(self, game: Game, by_players: bool) -> None:
        """Show a game that a page has made the current one. An empty game that it leaves goes."""
        left = self.game
        if left and left.header.id != game.header.id:
            self._left_empty += [left]
            self.show(game)
            self._left_by_players = by_players and (bool(left.rulings) or self._left_by_players)
        self.show(game)
        self.poll()
        if left and left.rulings and self.game is not left:
            self.tell_kept()

    def tell_kept(self) -> None:
        if self._left:
            self.site.tell(Notice("game-kept", number=self._left.number))

    def show(self, game: Game | None) -> None:
        left = self.game
        if game:
            self.site.claim(game.header.id)
        super().show(game)
        if left and self.game is not left:
            self.site.release(left.header.id)
        if left and left.rulings and self.game is not left:
            self._left = left
        elif game and self._left and game.header.id == self._left.header.id:
            self._left = None

    def poll(self) -> None:
        referee = self.site.referee
        with suppress(StorageError):  # If the lock is held, the next poll tries again.
            while self._left_empty:
                delete_if_empty(referee.store, self._left_empty[0])
                del self._left_empty[0]
        if changed := self._changes.since_last_look():
            super().poll()  # The last entries of the game that is left come first.
            left, self._left = self._left, None
            with suppress(SetrefError):
                self._left = left and referee.holding(left).game()
            try:
                if referee.store.bookmarks_file in changed and not referee.wanted:
                    self._follow(referee.find())
            except SetrefError as error:  # The game at the table says so itself, if it is gone.
                if error.code == "already-served":
                    self.site.tell(error)
        super().poll()

    def _follow(self, game: Game | None) -> None:
        """Show the game that commands act on."""
        shown = self.game
        if self.site.referee.wanted or not (game and game.header.setup.tournament):
            self.show(game)
        self._left_by_players &= self.game is shown


def _left_before(store: Store, empty: Game) -> Game | None:
    """Return the game that an empty one has displaced, if that is unfinished or of its match."""
    earlier = [number for number in store.numbers() if number < stored(empty)]
    for number in reversed(earlier[-_GAMES_LOOKED_BACK:]):
        with suppress(StorageError):
            if (game := store.load(number)).rulings and not game.header.setup.tournament:
                same_match = game.header.match_id == empty.header.match_id
                return game if same_match or not game.over else None
    return None
