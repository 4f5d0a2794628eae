"""Who is who, and what each has scored."""

import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """A name without its case, Unicode form and typography: one key, one person."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return folded.replace("ё", "е").replace("’", "'")


class Seat(NamedTuple):
    name: str
    score: int = 0
    sets: int = 0
    penalties: int = 0
    """Wrong calls, whether or not they cost a point."""
    present: bool = True
    adjusted: int = 0
    """How much of the score is a head start or was given by hand."""


class Standing(NamedTuple):
    """A row of the standings."""

    rank: int
    player: str
    score: int
    sets: int
    penalties: int


def ranked(seats: Iterable[Seat], first: Collection[Seat] = ()) -> list[Standing]:
    """Highest score first, and those who are to stand `first` before all others."""

    def merit(seat: Seat) -> tuple[bool, int]:
        return seat not in first, -seat.score

    return [Standing(rank, *seat[:4]) for rank, seat in with_ranks(seats, merit)]


def with_ranks(items: Iterable[T], key: Callable[[T], Any]) -> list[tuple[int, T]]:
    """Sorted by the key. Equal ones share a rank (1, 1, 3) and keep their order."""
    ranks: dict[object, int] = {}
    order = enumerate(sorted(items, key=key), start=1)
    return [(ranks.setdefault(key(item), place), item) for place, item in order]


def leaders(standings: Iterable[Standing]) -> list[str]:
    return [standing.player for standing in standings if standing.rank == 1]
