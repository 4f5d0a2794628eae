"""A tournament as it stands: its tables, and the points that their games give."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from setref.rules.game import Game
from setref.rules.players import name_key
from setref.tournaments.facts import Tournament


@dataclass
class Rung:
    """A row of the standings."""

    rank: int
    player: str
    points: Fraction = Fraction()
    score: int = 0
    games: int = 0
    wins: int = 0


class Ladder(NamedTuple):
    tournament: Tournament
    rounds: Sequence[Sequence[Game | None]]
    """By table; None for a game that is deleted or not in this folder."""

    @property
    def open_tables(self) -> dict[int, Game]:
        """By their numbers, from 1. Those of earlier rounds count as not played."""
        tables = enumerate([] if self.tournament.over else self.rounds[-1], start=1)
        return {n: game for n, game in tables if game and not game.over}

    @property
    def seatings(self) -> list[list[list[str]]]:
        members = self._members
        return [
            [[*self._names(game, members).values()] for game in games if game]
            for games in self.rounds
        ]

    @property
    def standings(self) -> list[Rung]:
        """A game gives the share of one's opponents beaten, and half of those level."""
        members = self._members
        rungs = {key: Rung(0, name) for key, name in members.items()}
        for game in (game for games in self.rounds for game in games if game and game.over):
            seats, names = game.contenders, self._names(game, members)
            for seat in seats if seats[1:] else ():
                name = names[seat.name]
                rung = rungs.setdefault(name_key(name), Rung(0, name))
                halves = sum((seat.score > it.score) + (seat.score >= it.score) for it in seats) - 1
                rung.points += Fraction(halves, 2 * (len(seats) - 1))
                rung.score += seat.score
                rung.games += 1
                rung.wins += all(seat.score >= other.score for other in seats)
        ranks: dict[object, int] = {}
        order = sorted(rungs.values(), key=lambda rung: (-rung.points, -rung.score))
        for place, rung in enumerate(order, start=1):
            rung.rank = ranks.setdefault((rung.points, rung.score), place)
        return order

    @property
    def _members(self) -> dict[str, str]:
        return {name_key(name): name for name in self.tournament.players}

    @staticmethod
    def _names(game: Game, members: dict[str, str]) -> dict[str, str]:
        """Who each seat is in the tournament. A rename at one table alone does not change that."""
        firsts = dict(zip(game.opening.names, game.header.setup.players, strict=False))
        return {
            name: members.get(name_key(name)) or members.get(name_key(firsts.get(name, "")), name)
            for name in game.state.names
        }
