"""Digests of the files that setref has written for the user, by which it knows its own again.

A file that anyone has changed since is no longer known, and neither is any if the list is lost.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

from setref.errors import StorageError
from setref.store.atomic import write_atomically

WRITTEN = "written"
_MOST_FILES = 1_000


def is_written(home: Path, path: Path) -> bool:
    return _digest(path) in _digests(home)


def note_written(home: Path, path: Path) -> None:
    with suppress(OSError, StorageError):
        if path.is_file():
            digests = [*dict.fromkeys([_digest(path), *_digests(home)])][:_MOST_FILES]
            home.mkdir(parents=True, exist_ok=True)
            write_atomically(home / WRITTEN, (each + b"\n" for each in digests))


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest().encode()


def _digests(home: Path) -> list[bytes]:
    with suppress(OSError):
        return (home / WRITTEN).read_bytes().split()
    return []
