"""Work on all the stored games: listing them, and matches."""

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
    """Passes on the items of a long piece of work, and may show how far it has got."""

    def __call__(self, items: Iterable[T], /) -> Iterable[T]: ...


class Archive:
    """Holds one game at a time, and no lock, so that tables play on."""

    def __init__(self, store: Store, progress: WithProgress) -> None:
        self.store = store
        self.progress = progress
        self.unreadable: dict[int, StorageError] = {}

    def games(self) -> Iterator[Game]:
        """Every game that can be read. Call `report` once they have been put to use."""
        return self._each(self.store.load)

    def selected(
        self, deleted: bool = False, tournament: str | None = None, **filters: Any
    ) -> Iterator[Game]:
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
        trash = self.store.trash
        return {id_in(trash.path(number)): number for number in trash.numbers()}

    def recent_names(self, before: int) -> list[str]:
        names: list[str] = []
        for number in [each for each in self.store.numbers() if each < before][-_RECENT_GAMES:]:
            with suppress(StorageError):
                names += self.store.load(number).state.names
        return list(dict.fromkeys(reversed(names)))

    def report(self) -> None:
        """A file that cannot be read is never taken for no game."""
        errors = list(self.unreadable.values())
        if len(errors) > 1:
            raise StorageError("unreadable-games", count=len(errors), cause=errors[0])
        if errors:
            raise errors[0]

    def match(self, game: Game) -> Match:
        wanted = game.header.match_id
        numbers = [number for number, header in self.headers() if header.match_id == wanted]
        match = Match(map(self.store.load, numbers or [stored(game)]))
        rounds = {each.header.setup.round for each in match.rounds}
        # A damaged file matters only if it may be a round: a missing one, or a later one.
        if len(rounds) < max(rounds) or max(self.unreadable, default=0) > max(numbers, default=0):
            self.report()
        return match

    def headers(self) -> Iterator[tuple[int, Header]]:
        return self._each(lambda number: (number, self.store.header(number)))

    def twins(self, games: Sequence[Game]) -> list[int]:
        """The other stored games with the same start and entries. Their files are as long."""
        store, own = self.store, {stored(game) for game in games}
        sizes = {size_of(store.path(number)) for number in own}
        wanted, twins = set(map(_doings, games)), []
        for number in store.numbers():
            with suppress(StorageError):
                alike = number not in own and size_of(store.path(number)) in sizes
                if alike and _doings(store.load(number)) in wanted:
                    twins.append(number)
        return twins

    def _each(self, read: Callable[[int], T]) -> Iterator[T]:
        self.unreadable.clear()
        for path in self.store.strays():
            self.store.warn("stray-file", path=str(path))
        for number in self.progress(self._distinct()):
            try:
                yield read(number)
            except StorageError as error:
                self.unreadable[number] = error

    def _distinct(self) -> list[int]:
        """Of a game that is there under several numbers, only the longest copy."""
        copies: defaultdict[object, list[int]] = defaultdict(list)
        for number in self.store.numbers():
            copies[id_in(self.store.path(number)) or number].append(number)
        for game_id in self.deleted_ids():
            copies.pop(game_id, None)
        for numbers in (each for each in copies.values() if each[1:]):
            numbers.sort(key=self._length, reverse=True)
            for other in numbers[1:]:
                path = str(self.store.path(other))
                self.store.warn("game-twice", number=numbers[0], other=other, path=path)
        return sorted(numbers[0] for numbers in copies.values())

    def _length(self, number: int) -> int:
        with suppress(StorageError):
            return len(self.store.load(number).rulings)
        return -1


def _doings(game: Game) -> object:
    setup = game.header.setup
    return setup.players, str(rules_data(setup.rules)), *(entry.event for entry in game.entries)
