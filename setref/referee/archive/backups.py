"""An export that replaces a file never loses the games that only that file held."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from setref.errors import RefusalError, StorageError
from setref.notation.encoding import text_stream
from setref.notation.values import local
from setref.records.fields import time_data
from setref.records.json_import import Documents, read_facts
from setref.records.stamps import now
from setref.referee.archive.copies import Copy
from setref.rules.game import Game
from setref.store.atomic import write_atomically

_GAME_MARK = (
    r'(?:[,;\t]"|<t>|id="|Id%22%3A%22|"id": ?")([0-9a-f]{8}-[-0-9a-f]{27})|^# (\d{4}-\S+Z)$'
)
"""How each format tells a game: by its id, or in lines by the time of its start."""


class OldFile:
    """The file that an export is about to replace."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._whole: dict[str, str] = {}
        """By id, the games that it has with all their facts."""
        self._marks: set[str] = set()
        try:
            if path.is_file():
                self._read()
        except OSError as error:
            raise StorageError.of("cannot-read", path, error) from error

    def _read(self) -> None:
        if self._path.suffix.lower() == ".xlsx":
            from zipfile import BadZipFile, ZipFile

            with suppress(BadZipFile, KeyError), ZipFile(self._path) as book:
                results = book.read("xl/worksheets/sheet1.xml").decode(errors="replace")
                self._marks.update(map("".join, re.findall(_GAME_MARK, results)))
        with self._path.open("rb") as file, suppress(RefusalError):
            for document in Documents(text_stream(file)):
                copy = Copy(*read_facts(document))
                self._whole[copy.header.id] = copy.pack()
            return
        with self._path.open("rb") as file, suppress(UnicodeError):
            for row in text_stream(file, errors="replace"):
                self._marks.update(map("".join, re.findall(_GAME_MARK, row)))

    def passing(self, games: Iterable[Game], whole: bool) -> Iterator[Game]:
        """Pass on the games of the export, which keeps all their facts if it is `whole`."""
        for game in games:
            self._marks -= {game.header.id, time_data(game.header.started_at)}
            if whole and (packed := self._whole.get(game.header.id)):
                with suppress(RefusalError):
                    if (new := Copy.of(game)).joined(Copy.unpack(packed)) is new:
                        del self._whole[game.header.id]
            yield game

    @property
    def dropped(self) -> int:
        """How many of its games, or of their later entries, have not passed."""
        return len(self._marks | self._whole.keys())

    def keep(self) -> Path:
        """Copy it to a free name beside it."""
        path, day = self._path, local(now()).date()
        names = (f"{path.stem}.before-{day}{f'-{n}' * (n > 1)}{path.suffix}" for n in count(1))
        kept = next(each for each in map(path.with_name, names) if not each.exists())
        with path.open("rb") as file:
            write_atomically(kept, file)
        return kept
