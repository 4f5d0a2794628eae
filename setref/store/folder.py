"""The data folder: which games there are, which is the current one, and who may write."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Self

from setref.errors import ImpossibleError, Notice, StorageError
from setref.rules.events import Entry, Header
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.store import game_file
from setref.store.batch import PLAN, Batch, batch_in, finish
from setref.store.bookmarks import NO_BOOKMARKS, Bookmarks, read_bookmarks, write_bookmarks
from setref.store.locks import locked

LOCK_SECONDS = 30
SHELVES = ("games", "deleted", "tournaments")
"""The folders within the data folder that hold games and tournaments."""
_OWN_FILES = ("bookmarks", "written", "links", "certificate", PLAN)


class Store:
    """The games on one shelf of the data folder.

    Reading needs no lock, since each file changes in one step. Writing is done under `lock`.
    """

    def __init__(self, home: Path, shelf: str = "games") -> None:
        self.home = home
        self.notices: list[Notice] = []
        """The notices that have come up, for whoever shows the command's answer."""
        self.changes = 0
        """The number of changes made, so that a later failure can say if any was stored."""
        self.waits_for_lock = True
        """If this is False, a lock that another process holds is refused at once as `busy`."""
        self.shelf = home / shelf
        self.bookmarks_file = home / "bookmarks"
        with suppress(OSError, StorageError):  # A folder that cannot be written is still read.
            if shelf == "games" and (home / PLAN).exists():
                with self.lock():  # Taking the lock finishes the interrupted batch.
                    pass

    @classmethod
    def default(cls) -> Self:
        """Return the store in `SETREF_HOME`, or else in the platform's folder for user data."""
        if home := os.environ.get("SETREF_HOME"):
            return cls(Path(home).expanduser())
        from platformdirs import user_data_path

        return cls(user_data_path("setref", appauthor=False))

    @cached_property
    def trash(self) -> "Store":
        """The store of the deleted games, which keep their numbers."""
        return Store(self.home, "deleted")

    @contextmanager
    def lock(self, name: str = "games") -> Iterator[None]:
        """Hold a lock during the block. Taking "games" first finishes any interrupted batch.

        The "games" lock guards every write. The "archive" lock keeps long jobs on all the games
        apart, and does not hold up play.
        """
        try:
            self.shelf.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError.of("cannot-write", self.home, error) from error
        with locked(self.home / f"{name}.lock", LOCK_SECONDS if self.waits_for_lock else 0):
            if name == "games" and self._exists(self.home / PLAN):
                finish(self.home)
            yield

    @contextmanager
    def batch(self) -> Iterator[Batch]:
        """Give a batch that is committed when the block ends. The lock must be held by then."""
        with batch_in(self.home) as batch:
            yield batch
            if batch.moves:
                if error := batch.commit():
                    self.warn("change-unfinished", path=error.fields["path"])
                self.changes += 1

    def warn(self, code: str, **fields: object) -> None:
        """Add a notice, unless the same one is there already."""
        if (code, fields) not in [(each.code, each.fields) for each in self.notices]:
            self.notices.append(Notice(code, **fields))

    def path(self, number: int) -> Path:
        return self.shelf / f"{number}.json"

    def owns(self, path: Path) -> bool:
        """Return whether writing to the path could destroy something that is stored."""
        real = Path(os.path.realpath(path))
        shelves = (*SHELVES, "rooms", "live")
        own = [(self.home / name).resolve() for name in _OWN_FILES]
        return real.parent in [(self.home / name).resolve() for name in shelves] or real in own

    def numbers(self) -> list[int]:
        return sorted(int(name[:-5]) for name in self._listing() if _is_numbered(name))

    def strays(self, merged_too: bool = False) -> list[Path]:
        """Return the game files whose names setref did not give, such as a synced copy.

        Those that were imported and have kept their size are left out, unless `merged_too` is set.
        """
        names = [name for name in self._listing() if not _is_numbered(name)]
        paths = [self.shelf / name for name in sorted(names) if not name.startswith(".setref-")]
        merged = self.marks().merged if paths and not merged_too else {}
        return [
            path
            for path in paths
            if game_file.id_in(path) and merged.get(path.name) != size_of(path)
        ]

    def _listing(self) -> list[str]:
        try:
            return [entry.name for entry in os.scandir(self.shelf)]
        except FileNotFoundError:
            return []
        except OSError as error:
            raise StorageError.of("cannot-read", self.shelf, error) from error

    def current(self) -> int | None:
        """Return the number of the game last started or resumed, or else the highest number."""
        return self._read_bookmarks().current or max(self.numbers(), default=None)

    def current_or(self, number: int) -> int:
        """Return the current game's number, or `number` if the folder has no games.

        Unlike `current`, this treats damaged bookmarks as empty.
        """
        return self.marks().current or max(self.numbers(), default=number)

    def has(self, number: int) -> bool:
        return self._exists(self.path(number))

    def number_of(self, game_id: str) -> int | None:
        return next((n for n in self.numbers() if game_file.id_in(self.path(n)) == game_id), None)

    def bookmarked(self, name: str) -> int | None:
        """Return the number of the last game started or resumed under this name.

        The game's own name is checked, since a file that is moved away frees its number.
        """
        number = self._read_bookmarks().names.get(name_key(name))
        if number and self.has(number) and self._is_named(number, name):
            return number
        return None

    def unfinished(self, name: str | None = None) -> Game | None:
        """Return the current game, or the last one of this name, unless it is over."""
        with suppress(StorageError):  # A damaged game must not stand in the way of a new one.
            number = self.bookmarked(name) if name else self.current()
            if number and not (game := self.load(number)).over:
                return game
        return None

    def find(self, wanted: str) -> int:
        """Return the number of the game that `wanted` gives by number or by name, or refuse."""
        wanted = " ".join(wanted.split())
        if wanted.isdecimal() and len(wanted) < 10:
            found = [int(wanted)] if self.has(int(wanted)) else []
        elif number := self.bookmarked(wanted):
            found = [number]
        else:
            found = self._named(wanted)
        if not found and self.shelf.name == "games" and wanted in map(str, self.trash.numbers()):
            raise ImpossibleError("game-deleted", number=int(wanted))
        if not found:
            numbered = re.fullmatch(r"(?:\w+ |[#№] ?)(\d{1,9})", wanted)  # As in "game 1".
            number = int(numbered[1]) if numbered and self.has(int(numbered[1])) else None
            raise ImpossibleError("unknown-game", game=wanted, suggestion=number)
        if len(found) > 1:
            raise ImpossibleError("ambiguous-game", game=wanted, numbers=found)
        return found[0]

    def header(self, number: int) -> Header:
        return game_file.load_header(self.path(number))

    def load(self, number: int) -> Game:
        return game_file.load(self.path(number), number)

    def append(self, number: int, entries: Sequence[Entry]) -> None:
        game_file.append(self.path(number), entries)
        self.changes += 1

    def rewrite(self, batch: Batch, game: Game) -> None:
        """Add to the batch a new file for a stored game, in place of its old one."""
        draft = self.draft(batch, game.header, game.entries)
        batch.move(draft, self.path(stored(game)), replacing=True)

    def start(self, games: Sequence[Game], current: int | None = None) -> Game:
        """Store new games under consecutive numbers, all or none, and return the last.

        That game becomes the current one, unless `current` gives the number of another.
        """
        for name in filter(None, (game.header.setup.name for game in games)):
            if holder := self.unfinished(name):
                raise ImpossibleError("game-name-taken", name=name, number=holder.number)
        with self.batch() as batch:
            drafts = [self.draft(batch, game.header, game.entries) for game in games]
            numbers = self.free_numbers(len(games))
            marks = self.marks().at(numbers[-1], games[-1].header.setup)
            self.bookmark(batch, marks._replace(current=current or numbers[-1]))
            for draft, number in zip(drafts, numbers, strict=True):
                batch.move(draft, self.path(number))
        return games[-1]._replace(number=numbers[-1])

    @staticmethod
    def draft(batch: Batch, header: Header, entries: Sequence[Entry]) -> Path:
        """Write a game as one of the batch's drafts, and return the draft's path."""
        game_file.create(path := batch.draft(), header, entries)
        return path

    def free_numbers(self, count: int) -> range:
        """Return so many numbers above those of all the games, including deleted ones."""
        first = max(self.numbers() + self.trash.numbers(), default=0) + 1
        return range(first, first + count)

    def bookmark(self, batch: Batch, bookmarks: Bookmarks) -> None:
        """Add to the batch these bookmarks, in place of the stored ones."""
        write_bookmarks(draft := batch.draft(), bookmarks)
        batch.move(draft, self.bookmarks_file, replacing=True)

    def discard(self, batch: Batch, numbers: Sequence[int], marks: Bookmarks | None = None) -> None:
        """Add to the batch the moves of these games to the trash, and the bookmarks `marks`.

        If one of the games was current, the last of the others becomes so.
        """
        marks = marks or self.marks()
        if (marks.current or max(self.numbers(), default=None)) in numbers:
            others = (each for each in self.numbers() if each not in numbers)
            marks = marks._replace(current=max(others, default=None))
        self.bookmark(batch, marks)
        for number in numbers:
            batch.move(self.path(number), self.trash.path(number))

    def resume(self, game: Game) -> None:
        """Make the game the current one."""
        write_bookmarks(self.bookmarks_file, self.marks().at(stored(game), game.header.setup))
        self.changes += 1

    def marks(self) -> Bookmarks:
        """Return the bookmarks. Damaged ones count as empty, since they hold no game."""
        try:
            return self._read_bookmarks()
        except StorageError as error:
            if error.code != "damaged":  # A file that cannot be read must not be written over.
                raise StorageError("cannot-write", **error.fields) from error
        return NO_BOOKMARKS

    def marks_after(self, batch: Batch) -> Bookmarks:
        """Return the bookmarks with the names that the games will have after the batch.

        A game's name changes if it mentions a player who is forgotten.
        """
        marks, arriving, names = self.marks(), batch.arriving(), {}
        for name, number in marks.names.items():
            draft = arriving.get(self.path(number)) or arriving.get(self.trash.path(number))
            key = name_key(game_file.load_header(draft).setup.name or "") if draft else name
            names[key] = number
        return marks._replace(names=names)

    def _read_bookmarks(self) -> Bookmarks:
        return (
            read_bookmarks(self.bookmarks_file)
            if self._exists(self.bookmarks_file)
            else NO_BOOKMARKS
        )

    def _named(self, name: str) -> list[int]:
        """Return the numbers of the games of this name. Of a match, only the last round counts."""
        headers = {n: self.header(n) for n in self.numbers() if self._is_named(n, name)}
        by_round = sorted(headers, key=lambda n: headers[n].setup.round)
        return sorted({headers[n].match_id: n for n in by_round}.values())

    def _is_named(self, number: int, name: str) -> bool:
        return name_key(self.header(number).setup.name or "") == name_key(name)

    @staticmethod
    def _exists(path: Path) -> bool:
        """Return whether the path exists. Raise a `StorageError` if that cannot be told."""
        try:
            path.stat()
        except FileNotFoundError:
            return False
        except OSError as error:
            raise StorageError.of("cannot-read", path, error) from error
        return True


def _is_numbered(name: str) -> bool:
    return name.endswith(".json") and name.isascii() and name[:-5].isdecimal() and name[0] != "0"


def size_of(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_size
    return None


def stored(game: Game) -> int:
    """Return the number of a game that has come from a store, and so must have one."""
    assert game.number is not None
    return game.number
