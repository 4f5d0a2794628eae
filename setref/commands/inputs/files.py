"""Reads standard input, and the files named on the command line, where `-` stands for it."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from glob import glob
from pathlib import Path
from typing import cast

from setref import limits
from setref.errors import RefusalError, StorageError, UnreadableError
from setref.notation.encoding import text_stream
from setref.notation.paths import typed_path
from setref.referee.archive.imports import read_games
from setref.rules.game import Game
from setref.store.bookmarks import read_bookmarks
from setref.store.game_file import id_in
from setref.tournaments.facts import Tournament


def _standard_input() -> io.BufferedReader:
    return cast(io.BufferedReader, sys.stdin.buffer)


def input_lines() -> Iterator[str]:
    """Yield each line of standard input as it comes, read as UTF-8.

    Bytes that are not UTF-8 are kept, so that only their own line is refused. Of a line past the
    limit, only enough is kept to refuse it.
    """
    stream = io.TextIOWrapper(_standard_input(), "utf-8-sig", "surrogateescape")
    most = limits.LINE_CHARACTERS + 2
    while line := stream.readline(most):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = stream.readline(most)
        yield line.removesuffix("\n")


@contextmanager
def opened(name: str) -> Iterator[io.BufferedReader]:
    """Open a named file or standard input, and turn a failure to read it into a StorageError."""
    try:
        with nullcontext(_standard_input()) if name == "-" else typed_path(name).open("rb") as file:
            yield file
    except OSError as error:
        raise StorageError.of("cannot-read", name, error) from error


def game_files(name: str) -> list[Path]:
    """Return the files that a name stands for.

    It may name a file, a pattern, a data folder, its `games` folder or a folder of exports.
    """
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
    """Return the id of the current game in a data folder, or None for any other path."""
    with suppress(StorageError):
        number = read_bookmarks(typed_path(name) / "bookmarks").current
        return id_in(typed_path(name) / "games" / f"{number}.json")
    return None


def facts_in(
    files: Iterable[Path], guessed: Callable[[str, str], None]
) -> Iterator[Game | Tournament]:
    """Yield the games and tournaments in the files.

    `guessed` is called with the name and the assumed code page of each file that is not Unicode.
    """
    for name in map(str, files):
        with opened(name) as source:
            try:
                yield from read_games(text_stream(source, partial(guessed, name)))
            except RefusalError as error:
                raise UnreadableError("bad-file", path=name, cause=error) from None
