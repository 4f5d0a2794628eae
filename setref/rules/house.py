"""House rules: what a table agrees on before the first deal."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from setref.errors import ImpossibleError, UnreadableError
from setref.rules.cards import FULL, Deck
from setref.rules.modes import CLASSIC
from setref.rules.modes.base import LastSet, Mode
from setref.rules.players import Seat, name_key


class Penalty(StrEnum):
    """What a wrong call costs."""

    POINT = "point"
    LOCKOUT = "lockout"
    NONE = "none"


class Rules(NamedTuple):
    """The rules of one game. The defaults are the rules in the box."""

    deck: Deck = FULL
    mode: Mode = CLASSIC
    penalty: Penalty = Penalty.POINT
    floor: bool = False
    """Whether penalties stop at a score of zero."""
    no_penalty: tuple[str, ...] = ()
    """The players whose wrong calls cost nothing."""
    first_to: int | None = None
    """The score that ends the game, if there is one."""
    head_start: tuple[tuple[str, int], ...] = ()

    def seat(self, player: str) -> Seat:
        """Return a new seat for the player, with any head start as its score."""
        points = sum(n for name, n in self.head_start if name_key(name) == name_key(player))
        return Seat(player, score=points, adjusted=points)

    def renamed(self, new: Callable[[str], str]) -> "Rules":
        """Return the rules with each name in them passed through `new`."""
        spared = tuple(dict.fromkeys(map(new, self.no_penalty)))
        starts = {new(name): points for name, points in self.head_start}
        return self._replace(no_penalty=spared, head_start=tuple(starts.items()))

    def among(self, players: Sequence[str]) -> "Rules":
        """Return the rules without the favours for anyone but these players.

        If no players are given, anyone may still sit down, so all the favours stay.
        """
        keys = set(map(name_key, players))
        spared = tuple(name for name in self.no_penalty if name_key(name) in keys)
        starts = tuple(each for each in self.head_start if name_key(each[0]) in keys)
        return self._replace(no_penalty=spared, head_start=starts) if players else self

    def penalty_for(self, player: str) -> Penalty:
        spared = name_key(player) in map(name_key, self.no_penalty)
        return Penalty.NONE if spared else self.penalty

    @property
    def most_sets(self) -> int:
        """The number of SETs that the deck can give at most."""
        after_first = len(self.deck.cards) - self.mode.leaving(None)
        return 1 + after_first // self.mode.leaving(LastSet(()))

    def check(self, players: Sequence[str]) -> None:
        """Raise a `RefusalError` if the rules contradict each other or do not suit the players."""
        if self.floor and self.penalty is not Penalty.POINT:
            raise ImpossibleError("floor-without-points", penalty=self.penalty.value)
        if self.no_penalty and self.penalty is Penalty.NONE:
            raise ImpossibleError("nothing-to-spare")
        for name in [*self.no_penalty, *dict(self.head_start)] if players else ():
            if name_key(name) not in map(name_key, players):
                raise UnreadableError("not-among-players", name=name)
        if self.penalty is Penalty.LOCKOUT and len(players) == 1:
            raise ImpossibleError("lockout-alone")
        if self.first_to is not None and not 1 <= self.first_to <= self.most_sets:
            raise ImpossibleError("first-to-range", most=self.most_sets)
        if self.first_to and any(points >= self.first_to for _name, points in self.head_start):
            raise ImpossibleError("head-start-wins")
