"""The bookmarks, which say which game is current. No game is lost if their file is."""

from pathlib import Path
from typing import NamedTuple

from setref.errors import StorageError
from setref.rules.events import Setup
from setref.rules.players import name_key
from setref.store.database import database


class Bookmarks(NamedTuple):
    current: int | None
    """The number of the game that was last started or resumed."""
    names: dict[str, int]
    """Maps the key of a game's name to the last game started or resumed under it."""
    merged: dict[str, int]
    """Maps the name of each stray game file that was imported to the size that it had."""

    def at(self, number: int, setup: Setup) -> "Bookmarks":
        """Return the bookmarks with this game as the current one, and under its name if any."""
        named = {name_key(setup.name): number} if setup.name else {}
        return self._replace(current=number, names=self.names | named)


NO_BOOKMARKS = Bookmarks(None, {}, {})


def read_bookmarks(path: Path) -> Bookmarks:
    with database(path) as tables:
        match tables.table("bookmarks").all():
            case [{"current": int(current), "names": dict(names), **rest}] if (
                all(type(number) is int for number in names.values())
                and type(merged := rest.get("merged", {})) is dict
            ):
                return Bookmarks(current, names, merged)
    raise StorageError("damaged", path=str(path))


def write_bookmarks(path: Path, bookmarks: Bookmarks) -> None:
    with database(path, fresh=True) as tables:
        tables.table("bookmarks").insert(bookmarks._asdict() | {"current": bookmarks.current or 0})
