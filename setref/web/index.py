"""What the pages know of all the stored games. It is kept up to date away from the taps."""

import threading
import time
from pathlib import Path
from typing import NamedTuple

from setref.club.stats import Record, records_of
from setref.club.summaries import GameSummary, summaries_of
from setref.errors import StorageError
from setref.referee.archive.games import Archive
from setref.rules.events import Header
from setref.rules.game import Game
from setref.rules.players import Standing
from setref.store.changes import Changes
from setref.store.folder import SHELVES, Store
from setref.tournaments.register import Tournaments
from setref.ui.views import game as game_views
from setref.web.people import Person, people_in

_REFRESH_SECONDS = 0.5


class ListedGame(NamedTuple):
    """What a list shows of a game. It leaves out the entries, so thousands fit in memory."""

    number: int
    header: Header
    when: str
    people: dict[str, Person]
    standings: list[Standing]
    winners: list[str]
    over: bool
    played: bool
    summary: GameSummary | None


class ListedTournament(NamedTuple):
    id: str
    name: str
    players: int
    over: bool


class Index:
    """The stored games and tournaments at one moment, the latest first. It is never changed."""

    def __init__(
        self,
        games: list[ListedGame],
        tournaments: list[ListedTournament],
        faults: list[StorageError],
        earlier: "Index | None",
    ) -> None:
        self.games, self.tournaments, self.faults = games, tournaments, faults
        results = sorted(it.summary for it in games if it.summary)
        # Most changes are entries in a game in play, which leave the records as they were.
        same = earlier if earlier and earlier.results == results else None
        self.results: list[GameSummary] = same.results if same else results
        self.records: dict[str, Record] = same.records if same else records_of(results)
        self.people: dict[str, Person] = {}
        """Everyone by name key, the latest first. Those known only from tournaments are last."""
        for game in sorted(games, key=lambda it: bool(it.header.setup.tournament)):
            self.people |= {key: it for key, it in game.people.items() if key not in self.people}


class Indexer:
    """Makes a new `index` when the data folder changes. It reads only the files that did."""

    def __init__(self, home: Path) -> None:
        self.index: Index | None = None
        """It is None until all the games have been read once."""
        self._store = Store(home)
        self._listed: dict[Path, ListedGame | StorageError] = {}
        self._tournaments: list[ListedTournament] = []
        folders = [home / name for name in SHELVES]
        self._changes = Changes(lambda: (it for at in folders for it in at.glob("*.json")), folders)

    def keep_refreshing(self) -> None:
        """Refresh in a thread of its own for as long as the process runs."""

        def run() -> None:
            while True:
                self.refresh()
                time.sleep(_REFRESH_SECONDS)

        threading.Thread(target=run, daemon=True).start()

    def refresh(self) -> None:
        changed = self._changes.since_last_look()
        if self.index and not changed:
            return
        for path in changed:
            self._listed.pop(path, None)
        found: list[ListedGame | StorageError] = []
        try:
            found += map(self._game, reversed(Archive(self._store, iter).distinct_numbers()))
            if any(path.parent.name == "tournaments" for path in changed):
                self._tournaments = _listed_tournaments(self._store)
        except StorageError as error:
            found.append(error)
        games = [it for it in found if isinstance(it, ListedGame)]
        faults = [it for it in found if isinstance(it, StorageError)]
        self.index = Index(games, self._tournaments, faults, self.index)

    def _game(self, number: int) -> ListedGame | StorageError:
        if (path := self._store.path(number)) not in self._listed:
            try:
                self._listed[path] = _listed_game(number, self._store.load(number))
            except StorageError as error:
                self._listed[path] = error
        return self._listed[path]


def _listed_game(number: int, game: Game) -> ListedGame:
    return ListedGame(
        number,
        game.header,
        game_views.when(game),
        people_in(game.state.names, game.state.rules),
        game.standings,
        game.winners,
        game.over,
        bool(game.contenders),
        next(iter(summaries_of([game], details=True)), None),
    )


def _listed_tournaments(store: Store) -> list[ListedTournament]:
    return [
        ListedTournament(it.tournament.id, it.tournament.name, len(it.state.present), it.state.over)
        for it in reversed(Tournaments(store).all)
    ]
