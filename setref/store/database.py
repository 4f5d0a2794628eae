"""Opens TinyDB on a file that is never left half written."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tinydb import Storage, TinyDB

from setref.errors import StorageError
from setref.store.atomic import patiently, write_atomically

Contents = dict[str, dict[str, Any]]


class AtomicStorage(Storage):
    """A TinyDB storage that holds the tables in memory until `commit` writes them."""

    def __init__(self, path: Path, tables: Contents) -> None:
        self._path = path
        self._tables = tables
        self._changed = False

    def read(self) -> Contents:
        return self._tables

    def write(self, data: Contents) -> None:
        self._tables = data
        self._changed = True

    def commit(self) -> None:
        if self._changed:
            text = json.dumps(self._tables, ensure_ascii=False, separators=(",", ":"))
            write_atomically(self._path, [text, "\n"])


@contextmanager
def database(path: Path, fresh: bool = False) -> Iterator[TinyDB]:
    """Open the file as it is now, or a `fresh` empty one, and write all changes at the end.

    A TinyDB is never kept for later, because its caches do not see other processes.
    """
    storage = AtomicStorage(path, {} if fresh else _read(path))
    with TinyDB(storage=lambda: storage) as tables:
        yield tables
    storage.commit()


def _read(path: Path) -> Contents:
    """Return the file's tables. An empty file is damage, though TinyDB would take it as new."""
    try:
        tables = json.loads(patiently(path.read_bytes))
    except OSError as error:
        raise StorageError.of("cannot-read", path, error) from error
    except (ValueError, RecursionError):
        tables = None
    if not isinstance(tables, dict) or not all(map(_is_table, tables.values())):
        raise StorageError("damaged", path=str(path))
    return tables


def _is_table(table: object) -> bool:
    """Return whether this is a table whose documents are numbered from 1 without a gap.

    No document is ever removed, so a gap means damage.
    """
    return isinstance(table, dict) and all(
        key == str(n) and type(document) is dict
        for n, (key, document) in enumerate(table.items(), start=1)
    )
