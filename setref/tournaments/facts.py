"""The facts of a tournament. Its tables are ordinary games, and its results are theirs alone."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from setref.errors import ImpossibleError
from setref.rules.house import Rules
from setref.rules.players import name_key

SEATINGS = ("mix", "swiss")


class Tournament(NamedTuple):
    id: str
    name: str
    started_at: datetime
    changed_at: datetime
    table_size: int
    seating: str
    seed: int
    rules: Rules
    players: tuple[str, ...]
    """All who have taken part, in the order that they came."""
    absent: tuple[str, ...] = ()
    rounds: tuple[tuple[str, ...], ...] = ()
    """The ids of the games of each round, by table."""
    over: bool = False
    forgotten: tuple[str, ...] = ()
    """The neutral names that stand for a forgotten player's."""

    @property
    def present(self) -> list[str]:
        return [name for name in self.players if name not in self.absent]

    def renamed(self, new: Callable[[str], str]) -> "Tournament":
        players = {name_key(name): name for name in map(new, self.players)}
        here = set(map(name_key, map(new, self.present)))
        absent = tuple(name for key, name in players.items() if key not in here)
        rules = self.rules.renamed(new)
        return self._replace(players=tuple(players.values()), absent=absent, rules=rules)

    def joined(self, other: "Tournament") -> "Tournament":
        """Of two copies the one that has gone further, without a name that either has forgotten."""
        for n, (own, others) in enumerate(zip(self.rounds, other.rounds, strict=False), start=1):
            if own != others:
                raise ImpossibleError("conflicting-round", name=self.name, round=n)
        behind, ahead = sorted((other, self), key=lambda each: (len(each.rounds), each.changed_at))
        gone = set(behind.forgotten) - set(ahead.forgotten)
        pairs = zip(ahead.players, behind.players, strict=False)
        aliases = {name: alias for name, alias in pairs if alias in gone}
        title = behind.name if any(alias in behind.name for alias in gone) else ahead.name
        ahead = ahead._replace(name=title, forgotten=tuple(sorted({*ahead.forgotten, *gone})))
        return ahead.renamed(lambda name: aliases.get(name, name))
