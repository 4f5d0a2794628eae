"""Replaces a file of the user's without loss: if only that file holds something, a copy is kept."""

import hashlib
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from setref.errors import RefusalError, StorageError, UnreadableError
from setref.notation.encoding import text_stream
from setref.notation.values import local
from setref.records.fields import time_data
from setref.records.json_import import Documents, read_facts
from setref.records.stamps import now
from setref.referee.archive.copies import Copy
from setref.rules.game import Game
from setref.store.atomic import write_atomically
from setref.store.folder import Store
from setref.tournaments.codec import FORMAT, read_tournament
from setref.tournaments.facts import Tournament

_GAME_MARK = (
    r'(?:[,;\t]"|<t>|id="|Id%22%3A%22|"id": ?")([0-9a-f]{8}-[-0-9a-f]{27})|^# (\d{4}-\S+Z)$'
)
"""Finds a game in any export format: by its id, or in lines by the time of its start."""
_WRITTEN = "written"
"""This file in the data folder lists digests of the files that setref wrote for the user."""
_MOST_FILES = 1_000


class OldFile:
    """The file that is about to be replaced, if there is one."""

    def __init__(self, store: Store, path: Path) -> None:
        if store.owns(path):
            raise UnreadableError("in-data-folder", path=str(path))
        self._store, self._path = store, path
        self._is_foreign = False
        """Whether the file may hold anything that setref did not write."""
        self._packed_games: dict[str, str] = {}
        """The games that the file holds with all their facts, by id."""
        self._game_marks: set[str] = set()
        """The ids or start times of whatever else the file holds."""
        try:
            if path.is_file() and path.stat().st_size:
                self._is_foreign = not _is_written(store.home, path)
                self._read()
        except OSError as error:
            raise StorageError.of("cannot-read", path, error) from error

    def _read(self) -> None:
        """Note which games and tournaments the file holds."""
        if self._path.suffix.lower() == ".xlsx" and not self._is_foreign:
            with suppress(BadZipFile, KeyError), ZipFile(self._path) as book:
                results = book.read("xl/worksheets/sheet1.xml").decode(errors="replace")
                self._game_marks.update(map("".join, re.findall(_GAME_MARK, results)))
        with self._path.open("rb") as file, suppress(RefusalError):
            for document in Documents(text_stream(file)):
                if isinstance(document, dict) and document.get("format") == FORMAT:
                    self._game_marks.add(read_tournament(document.get("tournament")).id)
                else:
                    copy = Copy(*read_facts(document))
                    self._packed_games[copy.header.id] = copy.pack()
            # A JSON export was read to its end, so all that it holds is known, whoever wrote it.
            self._is_foreign &= not self._packed_games
            return
        with self._path.open("rb") as file, suppress(UnicodeError):
            for row in text_stream(file, errors="replace"):
                self._game_marks.update(map("".join, re.findall(_GAME_MARK, row)))

    def passing(
        self, games: Iterable[Game], whole: bool, tournaments: Iterable[Tournament]
    ) -> Iterator[Game]:
        """Yield the games of the new export, and tick off each that the old file holds too.

        `whole` says that the new format keeps all of a game's facts. Only then can it stand in for
        a game that the old file has whole.
        """
        self._game_marks -= {tournament.id for tournament in tournaments}
        for game in games:
            self._game_marks -= {game.header.id, time_data(game.header.started_at)}
            if whole and (packed := self._packed_games.get(game.header.id)):
                with suppress(RefusalError):
                    if (new := Copy.of(game)).joined(Copy.unpack(packed)) is new:
                        del self._packed_games[game.header.id]
            yield game

    def replace(self, pieces: Iterable[str | bytes]) -> dict[str, str]:
        """Write the new file. If the old one had to be kept, return its path under "kept"."""
        done: dict[str, str] = {}

        def then_kept() -> Iterator[str | bytes]:
            yield from pieces
            if dropped := len(self._game_marks | self._packed_games.keys()):
                done["kept"] = self._keep()
                self._store.warn("old-file-kept", count=dropped, path=done["kept"])
            elif self._is_foreign:
                done["kept"] = self._keep()
                self._store.warn("foreign-file-kept", path=done["kept"])

        write_atomically(self._path, then_kept())
        self._store.changes += 1
        _note_written(self._store.home, self._path)
        return done

    def _keep(self) -> str:
        """Copy the old file to a free name beside it, and return that path."""
        path, day = self._path, local(now()).date()
        labels = chain([day], (f"{day}-{n}" for n in count(2)))
        names = (path.with_stem(f"{path.stem}.before-{label}") for label in labels)
        kept = next(each for each in names if not each.exists())
        with path.open("rb") as file:
            write_atomically(kept, file)
        with suppress(OSError):  # Some file systems keep no permissions.
            shutil.copymode(path, kept)
        return str(kept)


def _is_written(home: Path, path: Path) -> bool:
    """Return whether setref wrote the file and nobody has changed it since."""
    return _digest(path) in _digests(home)


def _note_written(home: Path, path: Path) -> None:
    """Add the file's digest to the list. If that fails, the file later counts as foreign."""
    with suppress(OSError, StorageError):
        if path.is_file():
            digests = [*dict.fromkeys([_digest(path), *_digests(home)])][:_MOST_FILES]
            home.mkdir(parents=True, exist_ok=True)
            write_atomically(home / _WRITTEN, (each + b"\n" for each in digests))


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()


def _digests(home: Path) -> list[bytes]:
    with suppress(OSError):
        return (home / _WRITTEN).read_bytes().split()
    return []
