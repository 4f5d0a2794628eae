"""Finds, loads and saves the tournaments of a data folder, and the games that are their tables."""

from collections.abc import Iterable
from functools import cached_property

from setref.errors import ImpossibleError
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.store.batch import Batch
from setref.store.folder import Store, stored
from setref.store.game_file import id_in
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.facts import Seated, Tournament
from setref.tournaments.files import Filed, filed_in
from setref.tournaments.reconcile import reseated

_MOST_NAMES_LISTED = 10


class Tournaments:
    """The tournaments of a data folder, as they were when first asked for.

    Each game is read once, so make a new instance to see later changes.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._games: dict[str, Game | None] = {}

    @cached_property
    def all(self) -> list[Crosstable]:
        """Return every tournament, in the order in which they were started."""
        found = (self.crosstable(each.tournament) for each in self._filed.values())
        return sorted(found, key=lambda each: each.tournament.place_in_time)

    def with_id(self, tournament_id: str | None) -> Crosstable | None:
        filed = self._filed.get(tournament_id) if tournament_id else None
        return filed and self.crosstable(filed.tournament)

    def has_had_final(self, tournament_id: str | None) -> bool:
        """Return whether a final was ever seated. This is quick, as it replays no steps."""
        filed = self._filed.get(tournament_id or "")
        actions = (step.action for step in filed.tournament.steps) if filed else ()
        return any(isinstance(each, Seated) and each.seeds for each in actions)

    def find(self, wanted: str | None) -> Crosstable:
        """Return the latest tournament, or the one with the `wanted` id, or the latest so named."""
        if found := self.with_id(wanted):
            return found
        if not self.all:
            raise ImpossibleError("no-tournament")
        if wanted is None:
            return self.all[-1]
        key = name_key(" ".join(wanted.split()))
        for each in reversed(self.all):
            if name_key(each.tournament.name) == key:
                return each
        names = [each.tournament.name for each in self.all[-_MOST_NAMES_LISTED:]]
        raise ImpossibleError("unknown-tournament", name=wanted, names=names)

    def crosstable(self, tournament: Tournament) -> Crosstable:
        return Crosstable(tournament, self._game)

    def take(self, games: Iterable[Game]) -> None:
        """Use these games, which are about to be stored, in place of the folder's copies."""
        self._games.update((game.header.id, game) for game in games)

    def save(self, batch: Batch, tournament: Tournament) -> tuple[Crosstable, list[Game]]:
        """Write the tournament, and the unplayed tables that its steps have changed.

        Return both.
        """
        self.take(games := list(reseated(self.crosstable(tournament))))
        self._write(batch, after := self.crosstable(tournament))
        for game in games:
            self._store.rewrite(batch, game)
        return after, games

    def _write(self, batch: Batch, crosstable: Crosstable) -> None:
        """Write a tournament's file, unless it would stay the same."""
        tournament = crosstable.tournament
        was = self._filed.get(tournament.id)
        ids = (game_id for round_ in crosstable.state.rounds for game_id in round_.tables)
        numbers = {key: stored(game) for key in ids if (game := self._games.get(key))}
        filed = was or Filed.new(self._store.home, tournament)
        filed = filed._replace(tournament=tournament, numbers={**filed.numbers, **numbers})
        if filed != was:
            filed.write(batch)

    @cached_property
    def _filed(self) -> dict[str, Filed]:
        """Return the files by id, without the copies that a syncing service has made."""
        own = (each for each in filed_in(self._store.home) if each.path.stem == each.tournament.id)
        return {each.tournament.id: each for each in own}

    def _game(self, game_id: str) -> Game | None:
        if game_id not in self._games:
            self._games[game_id] = self._load(game_id)
        return self._games[game_id]

    def _load(self, game_id: str) -> Game | None:
        """Load a game from the number noted for it, or else look for its id in the whole folder."""
        store, noted = self._store, self._noted.get(game_id, 0)
        if store.has(noted) and (game := store.load(noted)).header.id == game_id:
            return game
        if id_in(store.trash.path(noted)) == game_id or game_id not in self._numbers:
            return None
        return store.load(self._numbers[game_id])

    @cached_property
    def _noted(self) -> dict[str, int]:
        """Return the number that the tournaments' files note for each game's id."""
        return {key: n for each in self._filed.values() for key, n in each.numbers.items()}

    @cached_property
    def _numbers(self) -> dict[str | None, int]:
        """Return the number of every game by its id, which takes a look at each file."""
        return {id_in(self._store.path(number)): number for number in self._store.numbers()}
