"""Replacing a file of the user's without loss: what only that file holds is kept beside it."""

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
from setref.store.written import is_written, note_written
from setref.tournaments.codec import FORMAT, read_tournament
from setref.tournaments.facts import Tournament

_GAME_MARK = (
    r'(?:[,;\t]"|<t>|id="|Id%22%3A%22|"id": ?")([0-9a-f]{8}-[-0-9a-f]{27})|^# (\d{4}-\S+Z)$'
)
"""How each format tells a game: by its id, or in lines by the time of its start."""


class OldFile:
    """The file that is about to be replaced, if there is one."""

    def __init__(self, store: Store, path: Path) -> None:
        if store.owns(path):
            raise UnreadableError("in-data-folder", path=str(path))
        self._store, self._path = store, path
        self._foreign = False
        """Whether it holds anything but what setref wrote."""
        self._whole: dict[str, str] = {}
        """By id, the games that it has with all their facts."""
        self._marks: set[str] = set()
        try:
            if path.is_file() and path.stat().st_size:
                self._foreign = not is_written(store.home, path)
                self._read()
        except OSError as error:
            raise StorageError.of("cannot-read", path, error) from error

    def _read(self) -> None:
        if self._path.suffix.lower() == ".xlsx" and not self._foreign:
            with suppress(BadZipFile, KeyError), ZipFile(self._path) as book:
                results = book.read("xl/worksheets/sheet1.xml").decode(errors="replace")
                self._marks.update(map("".join, re.findall(_GAME_MARK, results)))
        with self._path.open("rb") as file, suppress(RefusalError):
            for document in Documents(text_stream(file)):
                if isinstance(document, dict) and document.get("format") == FORMAT:
                    self._marks.add(read_tournament(document.get("tournament")).id)
                else:
                    copy = Copy(*read_facts(document))
                    self._whole[copy.header.id] = copy.pack()
            self._foreign &= not self._whole  # Any release's export, and all of it is facts.
            return
        with self._path.open("rb") as file, suppress(UnicodeError):
            for row in text_stream(file, errors="replace"):
                self._marks.update(map("".join, re.findall(_GAME_MARK, row)))

    def passing(
        self, games: Iterable[Game], whole: bool, tournaments: Iterable[Tournament]
    ) -> Iterator[Game]:
        """Pass on the games of the export, which keeps all their facts if it is `whole`."""
        self._marks -= {tournament.id for tournament in tournaments}
        for game in games:
            self._marks -= {game.header.id, time_data(game.header.started_at)}
            if whole and (packed := self._whole.get(game.header.id)):
                with suppress(RefusalError):
                    if (new := Copy.of(game)).joined(Copy.unpack(packed)) is new:
                        del self._whole[game.header.id]
            yield game

    def replace(self, pieces: Iterable[str | bytes]) -> dict[str, str]:
        """Gives the name under which it is `kept`, if it had to be."""
        done: dict[str, str] = {}

        def then_kept() -> Iterator[str | bytes]:
            yield from pieces
            if dropped := len(self._marks | self._whole.keys()):
                done["kept"] = self._keep()
                self._store.warn("old-file-kept", count=dropped, path=done["kept"])
            elif self._foreign:
                done["kept"] = self._keep()
                self._store.warn("foreign-file-kept", path=done["kept"])

        write_atomically(self._path, then_kept())
        self._store.changes += 1
        note_written(self._store.home, self._path)
        return done

    def _keep(self) -> str:
        """Copy it to a free name beside it."""
        path, day = self._path, local(now()).date()
        labels = chain([day], (f"{day}-{n}" for n in count(2)))
        names = (path.with_stem(f"{path.stem}.before-{label}") for label in labels)
        kept = next(each for each in names if not each.exists())
        with path.open("rb") as file:
            write_atomically(kept, file)
        with suppress(OSError):  # Some file systems keep no permissions.
            shutil.copymode(path, kept)
        return str(kept)
