"""Reads and writes the file in which a data folder keeps each tournament."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from setref.errors import RefusalError
from setref.records.codec import VERSION
from setref.records.fields import field, number_in
from setref.store.batch import Batch
from setref.store.changes import stamp_of
from setref.store.database import database
from setref.store.game_file import unusable
from setref.tournaments.codec import read_tournament, tournament_data
from setref.tournaments.facts import Tournament


class Filed(NamedTuple):
    """A tournament and the file that it is kept in."""

    tournament: Tournament
    numbers: Mapping[str, int]
    """The number that each game last had in this folder, by its id. It only saves a search."""
    path: Path

    @classmethod
    def new(cls, home: Path, tournament: Tournament) -> "Filed":
        return cls(tournament, {}, home / "tournaments" / f"{tournament.id}.json")

    def write(self, batch: Batch) -> None:
        with database(draft := batch.draft(), fresh=True) as tables:
            tables.table("tournament").insert(tournament_data(self.tournament))
            tables.table("file").insert({"version": VERSION, "numbers": dict(self.numbers)})
        batch.move(draft, self.path, replacing=True)


def filed_in(home: Path) -> Iterator[Filed]:
    """Yield every tournament file of a data folder. Raise an error at one that is unusable."""
    for path in sorted((home / "tournaments").glob("[!.]*.json")):
        yield _read(path, stamp_of(path))


@lru_cache(maxsize=8)
def _read(path: Path, _stamp: object) -> Filed:
    """Read a tournament's file. A server needs it at each result, so it is cached."""
    with database(path) as tables:
        try:
            about = dict(next(iter(tables.table("file")), {}))
            if number_in(about, "version", 1, 10**9) > VERSION:
                raise RefusalError("newer-format")
            tournament = read_tournament(dict(next(iter(tables.table("tournament")), {})))
            numbers = field(about, "numbers", dict)
            return Filed(tournament, {key: field(numbers, key, int) for key in numbers}, path)
        except RefusalError as error:
            raise unusable(path, error) from error
