"""Reads and writes one game's file, which has a table for the header and one for the entries."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from setref.errors import RefusalError, StorageError
from setref.records.codec import VERSION, entry_data, header_data, read_entry, read_header
from setref.rules.events import Entry, Header
from setref.rules.game import Game, replay
from setref.store.database import database


def id_in(path: Path) -> str | None:
    """Return the game's id from the first bytes of the file, or None if it is not found there."""
    with suppress(OSError), path.open("rb", buffering=0) as file:
        if found := re.search(rb'"setref-game".*?"id": ?"([-\w]+)"', file.read(256), re.DOTALL):
            return found[1].decode()
    return None


def load_header(path: Path) -> Header:
    with database(path) as tables:
        try:
            return read_header(tables.table("game").get(doc_id=1))
        except RefusalError as error:
            raise unusable(path, error) from error


def load(path: Path, number: int) -> Game:
    """Read the game's facts and replay them. `number` is its number in the data folder."""
    with database(path) as tables:
        try:
            header = read_header(tables.table("game").get(doc_id=1))
            if "entries" not in tables.tables():
                raise RefusalError("not-a-game")
            return replay(header, [read_entry(data) for data in tables.table("entries")], number)
        except RefusalError as error:
            raise unusable(path, error) from error


def create(path: Path, header: Header, entries: Sequence[Entry]) -> None:
    with database(path, fresh=True) as tables:
        tables.table("game").insert(header_data(header))
        tables.table("entries").insert_multiple(map(entry_data, entries))


def append(path: Path, entries: Sequence[Entry]) -> None:
    """Add entries to the file, which takes the current format version with them."""
    with database(path) as tables:
        tables.table("game").update({"version": VERSION})
        tables.table("entries").insert_multiple(map(entry_data, entries))


def unusable(path: Path, error: RefusalError) -> StorageError:
    """Return the error for a file that was refused: a newer setref wrote it, or it is damaged."""
    newer = error.code in ("newer-format", "unknown-rule", "unknown-kind")
    return StorageError("newer-file" if newer else "damaged", path=str(path))
