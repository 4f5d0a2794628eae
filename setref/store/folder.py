"""The data folder: which games there are, which is the current one, and who may write."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, Self

from setref.errors import ImpossibleError, StorageError
from setref.rules.events import Entry, Header
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.store import gamefile
from setref.store.database import database

LOCK_SECONDS = 30


class Bookmarks(NamedTuple):
    """The game last started or resumed: of all, and under each name."""

    current: int | None
    names: dict[str, int]


class Store:
    """Reading needs no lock, since files change in one step. Writing is done under `lock`."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self._games = home / "games"
        self._bookmarks = home / "bookmarks"

    @classmethod
    def default(cls) -> Self:
        if home := os.environ.get("SETREF_HOME"):
            return cls(Path(home).expanduser())
        from platformdirs import user_data_path

        return cls(user_data_path("setref", appauthor=False))

    @contextmanager
    def lock(self, name: str = "games") -> Iterator[None]:
        from filelock import FileLock, Timeout

        lock = FileLock(self.home / f"{name}.lock")
        try:
            self._games.mkdir(parents=True, exist_ok=True)
            lock.acquire(timeout=LOCK_SECONDS, poll_interval=0.01)
        except Timeout:
            raise StorageError("busy", path=lock.lock_file) from None
        except OSError as error:
            raise StorageError.of("cannot-write", self.home, error) from error
        try:
            yield
        finally:
            lock.release()

    def path(self, number: int) -> Path:
        return self._games / f"{number}.json"

    def owns(self, path: Path) -> bool:
        """Whether writing to the path could destroy something stored."""
        real = Path(os.path.realpath(path))
        return real.parent == self._games.resolve() or real == self._bookmarks.resolve()

    def numbers(self) -> list[int]:
        try:
            names = [entry.name for entry in os.scandir(self._games)]
        except FileNotFoundError:
            return []
        except OSError as error:
            raise StorageError.of("cannot-read", self._games, error) from error
        stems = (name.removesuffix(".json") for name in names if name.endswith(".json"))
        return sorted(int(stem) for stem in stems if stem.isdecimal() and stem == str(int(stem)))

    def current(self) -> int | None:
        """The game last started or resumed; in a folder that has only imports, the last one."""
        return self._read_bookmarks().current or max(self.numbers(), default=None)

    def bookmarked(self, name: str) -> int | None:
        """Checked against the game, since a file that is moved away frees its number."""
        number = self._read_bookmarks().names.get(name_key(name))
        if number and self._exists(self.path(number)) and self._is_named(number, name):
            return number
        return None

    def find(self, wanted: str) -> int:
        """The game with this number or name."""
        wanted = " ".join(wanted.split())
        if wanted.isdecimal() and len(wanted) < 10:
            found = [int(wanted)] if self._exists(self.path(int(wanted))) else []
        elif number := self.bookmarked(wanted):
            found = [number]
        else:
            found = self._named(wanted)
        if not found:
            raise ImpossibleError("unknown-game", game=wanted)
        if len(found) > 1:
            raise ImpossibleError("ambiguous-game", game=wanted, numbers=found)
        return found[0]

    def header(self, number: int) -> Header:
        return gamefile.load_header(self.path(number))

    def load(self, number: int) -> Game:
        return gamefile.load(self.path(number), number)

    def stamp(self, number: int) -> object:
        """Something that changes whenever the game's file does."""
        with suppress(OSError):
            status = self.path(number).stat()
            return status.st_ino, status.st_size, status.st_mtime_ns
        return None

    def create(self, header: Header, entries: Sequence[Entry], after: int | None = None) -> int:
        """Store a game under the next number. `after` saves looking for the last one."""
        number = (max(self.numbers(), default=0) if after is None else after) + 1
        while self._exists(self.path(number)):
            number += 1
        gamefile.create(self.path(number), header, entries)
        return number

    def append(self, number: int, entries: Sequence[Entry]) -> None:
        gamefile.append(self.path(number), entries)

    def start(self, games: Sequence[Game]) -> Game:
        """Store games under consecutive numbers and make the last current: all of it, or none."""
        numbers: list[int] = []
        try:
            for game in games:
                after = numbers[-1] if numbers else None
                numbers.append(self.create(game.header, game.entries, after))
            last = games[-1]._replace(number=numbers[-1])
            self.resume(last)
        except StorageError:
            for number in numbers:
                with suppress(OSError):
                    self.path(number).unlink()
            raise
        return last

    def resume(self, game: Game) -> None:
        names = {}
        with suppress(StorageError):  # Bookmarks hold no game: damaged ones are started afresh.
            names = self._read_bookmarks().names
        if name := game.header.setup.name:
            names[name_key(name)] = stored(game)
        with database(self._bookmarks, fresh=True) as tables:
            tables.table("bookmarks").insert(Bookmarks(game.number, names)._asdict())

    def _read_bookmarks(self) -> Bookmarks:
        if not self._exists(self._bookmarks):
            return Bookmarks(None, {})
        with database(self._bookmarks) as tables:
            match tables.table("bookmarks").all():
                case [{"current": int(current), "names": dict(names)}] if all(
                    type(number) is int for number in names.values()
                ):
                    return Bookmarks(current, names)
        raise StorageError("damaged", path=str(self._bookmarks))

    def _named(self, name: str) -> list[int]:
        """The games of this name; of one match, only the last round."""
        headers = {n: self.header(n) for n in self.numbers() if self._is_named(n, name)}
        by_round = sorted(headers, key=lambda n: headers[n].setup.round)
        return sorted({headers[n].match_id: n for n in by_round}.values())

    def _is_named(self, number: int, name: str) -> bool:
        return name_key(self.header(number).setup.name or "") == name_key(name)

    @staticmethod
    def _exists(path: Path) -> bool:
        try:
            path.stat()
        except FileNotFoundError:
            return False
        except OSError as error:
            raise StorageError.of("cannot-read", path, error) from error
        return True


def stored(game: Game) -> int:
    """The number of a game that has come from a store."""
    assert game.number is not None
    return game.number
