"""The files of tournaments. Each also notes the numbers that its games have in this folder."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from setref.errors import RefusalError
from setref.records.codec import VERSION
from setref.records.fields import field, number_in
from setref.store.batch import Batch
from setref.store.database import database
from setref.store.game_file import unusable
from setref.tournaments.codec import read_tournament, tournament_data
from setref.tournaments.facts import Tournament


class Filed(NamedTuple):
    tournament: Tournament
    numbers: Mapping[str, int]
    """By id, where each game was last seen. It only saves looking through them all."""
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
    for path in sorted((home / "tournaments").glob("[!.]*.json")):
        with database(path) as tables:
            try:
                about = dict(next(iter(tables.table("file")), {}))
                if number_in(about, "version", 1, 10**9) > VERSION:
                    raise RefusalError("newer-format")
                tournament = read_tournament(dict(next(iter(tables.table("tournament")), {})))
                numbers = field(about, "numbers", dict)
                known = {key: field(numbers, key, int) for key in numbers}
            except RefusalError as error:
                raise unusable(path, error) from error
        yield Filed(tournament, known, path)
