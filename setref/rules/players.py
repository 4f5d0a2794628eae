"""Players: when two names mean one person, what each has scored, and how they rank."""

import unicodedata
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Return the name without its case, Unicode form and typography. One key is one person."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    # One person's name is written both with yo and with ye. That is a rule of identity and not a
    # word of a language: a name must have the same key whichever languages setref speaks.
    folded = folded.replace("\N{CYRILLIC SMALL LETTER IO}", "\N{CYRILLIC SMALL LETTER IE}")
    return folded.replace("’", "'")


class Seat(NamedTuple):
    """A player's place in one game, with their tallies so far."""

    name: str
    score: int = 0
    sets: int = 0
    penalties: int = 0
    """The number of wrong calls, whether or not they cost a point."""
    present: bool = True
    adjusted: int = 0
    """The part of the score that is a head start or was given by hand."""


class Standing(NamedTuple):
    """A row of the standings."""

    rank: int
    player: str
    score: int
    sets: int
    penalties: int


def ranked(seats: Iterable[Seat], first: Collection[Seat] = ()) -> list[Standing]:
    """Return the standings, highest score first. The seats in `first` rank above all others."""

    def merit(seat: Seat) -> tuple[bool, int]:
        return seat not in first, -seat.score

    return [
        Standing(rank, seat.name, seat.score, seat.sets, seat.penalties)
        for rank, seat in with_ranks(seats, merit)
    ]


def with_ranks(items: Iterable[T], key: Callable[[T], Any]) -> list[tuple[int, T]]:
    """Sort the items by the key, and pair each with its rank.

    Equal items share a rank (1, 1, 3) and keep their order.
    """
    ranks: dict[object, int] = {}
    order = enumerate(sorted(items, key=key), start=1)
    return [(ranks.setdefault(key(item), place), item) for place, item in order]


def leaders(standings: Iterable[Standing]) -> list[str]:
    """Return the names of the players in first place."""
    return [standing.player for standing in standings if standing.rank == 1]
