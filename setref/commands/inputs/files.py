"""Files named on the command line, where `-` is standard input."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from glob import glob
from pathlib import Path
from typing import cast

from setref.errors import RefusalError, StorageError, UnreadableError
from setref.notation.encoding import text_stream
from setref.notation.paths import typed_path
from setref.referee.archive.imports import read_games
from setref.rules.game import Game
from setref.store.bookmarks import read_bookmarks
from setref.store.game_file import id_in
from setref.tournaments.facts import Tournament


def standard_input() -> io.BufferedReader:
    return cast(io.BufferedReader, sys.stdin.buffer)


@contextmanager
def opened(name: str) -> Iterator[io.BufferedReader]:
    try:
        with nullcontext(standard_input()) if name == "-" else typed_path(name).open("rb") as file:
            yield file
    except OSError as error:
        raise StorageError.of("cannot-read", name, error) from error


def game_files(name: str) -> list[Path]:
    """The file, or those in a folder: a data folder, its `games`, or one of exports."""
    path = typed_path(name)
    try:
        if "*" in name and not path.exists():  # cmd and PowerShell leave a pattern as it is.
            matches = sorted(glob(str(path)))  # noqa: PTH207 - the pattern may be absolute
            return [file for each in matches for file in game_files(each)] or [path]
        if name == "-" or not path.is_dir():
            return [path]
        folder = path / "games" if (path / "games").is_dir() else path
        visible = [each for each in folder.iterdir() if not each.name.startswith(".")]
    except OSError as error:
        raise StorageError.of("cannot-read", name, error) from error
    found = [each for each in visible if each.suffix.lower() in (".json", ".jsonl") or id_in(each)]
    found.sort(key=lambda each: (len(each.name), each.name))
    return found + sorted((path / "tournaments").glob("[!.]*.json"))


def current_in(name: str) -> str | None:
    """The id of the current game, if this is a data folder."""
    with suppress(StorageError):
        number = read_bookmarks(typed_path(name) / "bookmarks").current
        return id_in(typed_path(name) / "games" / f"{number}.json")
    return None


def facts_in(
    files: Iterable[Path], guessed: Callable[[str, str], None]
) -> Iterator[Game | Tournament]:
    """`guessed` is told each file that is not Unicode, and the code page taken for it."""
    for name in map(str, files):
        with opened(name) as source:
            try:
                yield from read_games(text_stream(source, partial(guessed, name)))
            except RefusalError as error:
                raise UnreadableError("bad-file", path=name, cause=error) from None
