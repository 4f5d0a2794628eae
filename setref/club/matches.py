"""A match: rounds with the same seats and rules, in which the deal goes round."""

from collections import Counter
from collections.abc import Iterable
from operator import attrgetter

from setref.errors import ImpossibleError
from setref.notation.names import read_game_name
from setref.notation.setups import NO_OPTIONS, HouseOptions, read_rules
from setref.rules.events import Setup
from setref.rules.game import Game
from setref.rules.players import Seat, Standing, leaders, name_key, ranked


class Match:
    """The rounds of one match, with their dealers and their totals."""

    def __init__(self, games: Iterable[Game]) -> None:
        self.rounds = sorted(games, key=attrgetter("header.setup.round", "header.started_at"))
        self.dealers: list[str | None] = []
        """Each round's dealer: the first in seating order of those who have dealt least."""
        self._deals: Counter[str] = Counter()
        for game in self.rounds:
            seated = game.opening.names or game.state.names
            dealer = min(seated, key=lambda name: self._deals[name_key(name)], default=None)
            self.dealers.append(dealer)
            self._deals[name_key(dealer or "")] += 1

    @property
    def yet_to_deal(self) -> list[str]:
        return [name for name in self.rounds[-1].state.present if not self._deals[name_key(name)]]

    @property
    def over(self) -> bool:
        """Whether all rounds are over and everyone has dealt, as the rules in the box require."""
        return all(game.over for game in self.rounds) and not self.yet_to_deal

    @property
    def totals(self) -> dict[str, Seat]:
        """Each player's tallies summed over the rounds, by name key."""
        totals: dict[str, Seat] = {}
        for game in self.rounds:
            for key, seat in game.state.seats.items():
                was = totals.get(key, Seat(seat.name))
                totals[key] = Seat(
                    was.name,
                    score=was.score + seat.score,
                    sets=was.sets + seat.sets,
                    penalties=was.penalties + seat.penalties,
                    adjusted=was.adjusted + seat.adjusted,
                )
        return totals

    @property
    def standings(self) -> list[Standing]:
        totals = self.totals
        return ranked(totals.values(), [totals[key] for key in self._played] if self.over else ())

    @property
    def winners(self) -> list[str]:
        return leaders(self.standings) if self.over and self._played else []

    @property
    def _played(self) -> set[str]:
        """The name keys of all who took part in some round."""
        return {name_key(seat.name) for game in self.rounds for seat in game.contenders}

    def next_round(self, changes: HouseOptions = NO_OPTIONS, at: int | None = None) -> Setup:
        """Return the next round's setup: the last round's players and rules, with `changes`.

        Refuse if the last round is not over. `at` is the number of the game that the user is at, so
        that the refusal can say if the unfinished round is a later one.
        """
        last = self.rounds[-1]
        if not last.over:
            later = last.number != at and last.number
            raise ImpossibleError("round-unfinished", later_round=later, this_round=not later)
        players, setup = last.state.present, last.header.setup
        rules = read_rules(players, changes, last.state.rules.among(players))
        name = setup.name if changes.name is None else read_game_name(changes.name)
        return Setup(tuple(players), rules, name, last.header.match_id, setup.round + 1)
