"""Watches the data folder, and reports the entries that any terminal stores as they come."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from setref.errors import RefusalError, StorageError
from setref.records.stamps import now
from setref.referee.referee import Recorded
from setref.rules.game import Game, replay
from setref.store.changes import Changes
from setref.store.folder import Store

_PAUSE_SECONDS = 0.1
_COUNTED_GAMES = 100


class Turnover(NamedTuple):
    """News of which game is shown: the one at the start, a new one, or the one after a deletion."""

    game: Game | None
    deleted: tuple[int, ...] = ()


class Watch:
    """An endless iterator over the changes to all games, or to `only` one.

    The entries of the last hundred games are counted at the start, and any beyond that count are
    new. In an older game, an entry is new if its time is after the start.
    """

    def __init__(self, store: Store, only: Game | None) -> None:
        self._store, self._only, self._started_at = store, only and only.header.id, now()
        self._number = only.number if only else None
        self._changes = Changes(lambda: map(store.path, store.numbers()), [store.shelf])
        self._numbers = set(self._changed())
        self._last = store.free_numbers(1)[0] - 1
        recent = [only] if only else self._loaded(sorted(self._numbers)[-_COUNTED_GAMES:])
        self._counts = {game.header.id: len(game.rulings) for game in recent}

    def __iter__(self) -> Iterator[Recorded | Turnover]:
        yield self._current()
        while True:
            yield from self._news()
            time.sleep(_PAUSE_SECONDS)

    def _news(self) -> Iterator[Recorded | Turnover]:
        """Yield what has changed in the game files since the last look."""
        if not (changed := self._changed()):
            return
        there = [number for number in changed if self._store.has(number)]
        before, self._numbers = self._numbers, self._numbers.difference(changed).union(there)
        if deleted := [n for n in sorted(before - self._numbers) if self._number in (None, n)]:
            yield self._current(*deleted)
        for game in self._loaded(there):
            header, entries = game.header, game.entries
            was_there = (game.number or 0) <= self._last
            old = sum(entry.at < self._started_at for entry in entries) if was_there else 0
            told = self._counts.get(header.id, old)
            self._counts[header.id] = len(entries)
            if self._only in (None, header.id):
                if game.number not in before:
                    yield Turnover(game if told else replay(header, [], game.number))
                yield from recorded_since(game, told)

    def _changed(self) -> list[int]:
        return sorted(int(path.stem) for path in self._changes.since_last_look())

    def _current(self, *deleted: int) -> Turnover:
        with suppress(StorageError):
            if number := self._number or self._store.current():
                return Turnover(self._store.load(number), deleted)
        return Turnover(None, deleted)

    def _loaded(self, numbers: list[int]) -> Iterator[Game]:
        """Yield the games with these numbers, skipping any that cannot be read."""
        for number in numbers:
            with suppress(StorageError):  # The commands that act on the game report it.
                yield self._store.load(number)


def recorded_since(game: Game, told: int) -> Iterator[Recorded]:
    """Yield each entry after the first `told`, as the game before it and after it."""
    entries = game.entries
    for n in range(told, len(entries)):
        with suppress(RefusalError):  # An imported game may be valid only as a whole.
            before = replay(game.header, entries[:n], game.number)
            yield Recorded(before, replay(game.header, entries[: n + 1], game.number))
