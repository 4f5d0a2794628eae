"""Reads all the stored games, to list them, select among them and find the rounds of a match."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from setref.club.filters import selected
from setref.club.matches import Match
from setref.errors import StorageError
from setref.records.codec import rules_data
from setref.records.stamps import now
from setref.rules.events import Header
from setref.rules.game import Game
from setref.store.folder import Store, size_of, stored
from setref.store.game_file import id_in

T = TypeVar("T")

_RECENT_GAMES = 20


class WithProgress(Protocol):
    """A function that passes on the items of a long job, and may show how far it has got."""

    def __call__(self, items: Iterable[T], /) -> Iterable[T]: ...


class Archive:
    """Reads the stored games one at a time and without a lock, so that tables can play on."""

    def __init__(self, store: Store, progress: WithProgress) -> None:
        self.store = store
        self.progress = progress
        self.unreadable: dict[int, StorageError] = {}
        """The errors of the games that could not be read, by number."""

    def games(self) -> Iterator[Game]:
        """Yield every game that can be read. Call `report` afterwards, to raise for the rest."""
        return self._each(self.store.load)

    def selected(
        self, deleted: bool = False, tournament: str | None = None, **filters: Any
    ) -> Iterator[Game]:
        """Return the stored or the `deleted` games that pass the filters."""
        games = selected(self.deleted if deleted else self.games, now(), **filters)
        if tournament is None:
            return games
        from setref.tournaments.register import Tournaments

        rounds = Tournaments(self.store).find(tournament).state.rounds
        tables = {game_id for round_ in rounds for game_id in round_.tables}
        return (game for game in games if game.header.id in tables)

    def deleted(self) -> Iterator[Game]:
        for number in self.progress(self.store.trash.numbers()):
            try:
                yield self.store.trash.load(number)
            except StorageError as error:
                self.unreadable[number] = error

    def deleted_ids(self) -> dict[str | None, int]:
        """Return the numbers of the deleted games, by id."""
        trash = self.store.trash
        return {id_in(trash.path(number)): number for number in trash.numbers()}

    def recent_names(self, before: int) -> list[str]:
        """Return the players of the last games below this number, the latest first."""
        names: list[str] = []
        for number in [each for each in self.store.numbers() if each < before][-_RECENT_GAMES:]:
            with suppress(StorageError):
                names += self.store.load(number).state.names
        return list(dict.fromkeys(reversed(names)))

    def report(self) -> None:
        """Raise a `StorageError` if any game could not be read, so that none is missed silently."""
        errors = list(self.unreadable.values())
        if len(errors) > 1:
            raise StorageError("unreadable-games", count=len(errors), cause=errors[0])
        if errors:
            raise errors[0]

    def match(self, game: Game) -> Match:
        """Return the match that the game is a round of."""
        wanted = game.header.match_id
        numbers = [number for number, header in self.headers() if header.match_id == wanted]
        match = Match(map(self.store.load, numbers or [stored(game)]))
        rounds = {each.header.setup.round for each in match.rounds}
        # A damaged file matters only if it may be a round: a missing one, or a later one.
        if len(rounds) < max(rounds) or max(self.unreadable, default=0) > max(numbers, default=0):
            self.report()
        return match

    def headers(self) -> Iterator[tuple[int, Header]]:
        """Yield the number and header of every game that can be read, without judging it."""
        return self._each(lambda number: (number, self.store.header(number)))

    def twins(self, games: Sequence[Game]) -> list[int]:
        """Return the numbers of other stored games with the same setup and events as one of these.

        Only files of the same size are loaded and compared.
        """
        store, own = self.store, {stored(game) for game in games}
        sizes = {size_of(store.path(number)) for number in own}
        wanted, twins = set(map(_setup_and_events, games)), []
        for number in store.numbers():
            with suppress(StorageError):
                alike = number not in own and size_of(store.path(number)) in sizes
                if alike and _setup_and_events(store.load(number)) in wanted:
                    twins.append(number)
        return twins

    def _each(self, read: Callable[[int], T]) -> Iterator[T]:
        """Yield what `read` gives for each game, and note stray and unreadable files."""
        self.unreadable.clear()
        for path in self.store.strays():
            self.store.warn("stray-file", path=str(path))
        for number in self.progress(self.distinct_numbers()):
            try:
                yield read(number)
            except StorageError as error:
                self.unreadable[number] = error

    def distinct_numbers(self) -> list[int]:
        """Return one number for each game that is not deleted.

        If a game is stored under several numbers, its longest copy counts, with a notice.
        """
        copies: defaultdict[object, list[int]] = defaultdict(list)
        for number in self.store.numbers():
            copies[id_in(self.store.path(number)) or number].append(number)
        for game_id in self.deleted_ids():
            copies.pop(game_id, None)
        for numbers in (each for each in copies.values() if each[1:]):
            numbers.sort(key=self._entry_count, reverse=True)
            for other in numbers[1:]:
                path = str(self.store.path(other))
                self.store.warn("game-twice", number=numbers[0], other=other, path=path)
        return sorted(numbers[0] for numbers in copies.values())

    def _entry_count(self, number: int) -> int:
        """Return the number of the game's entries, or -1 if it cannot be read."""
        with suppress(StorageError):
            return len(self.store.load(number).rulings)
        return -1


def _setup_and_events(game: Game) -> object:
    setup = game.header.setup
    return setup.players, str(rules_data(setup.rules)), *(entry.event for entry in game.entries)
