"""People as the form for a new game offers them."""

from collections.abc import Iterable
from typing import NamedTuple

from setref.rules.house import Rules
from setref.rules.players import name_key


class Person(NamedTuple):
    """Someone who can be seated, with the handicap that they last had."""

    name: str
    head_start: int = 0
    no_penalty: bool = False


def people_in(names: Iterable[str], rules: Rules) -> dict[str, Person]:
    """Return these players by their name keys, with their handicaps under these rules."""
    spared = set(map(name_key, rules.no_penalty))
    return {name_key(it): Person(it, rules.seat(it).score, name_key(it) in spared) for it in names}
