"""Ratings by openskill's Bradley-Terry model.

The model takes a game as a duel with each opponent, and adds the duels up. Here a player gets their
mean, so that one game is one game's evidence at a table of any size. Plackett-Luce is not used
because it can rate a loser above tied winners.
"""

from collections.abc import Sequence

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from setref.rules.players import Standing, name_key


class Ratings:
    """The players' ratings, which are updated one game after another."""

    def __init__(self) -> None:
        self._model = BradleyTerryFull(gamma=_certainty_gained)
        self._ratings: dict[str, BradleyTerryFullRating] = {}

    def rate(self, standings: Sequence[Standing]) -> dict[str, float]:
        """Rate a game of two or more players, and return their new ratings by name key."""
        keys = [name_key(standing.player) for standing in standings]
        teams = [[self._ratings.get(key) or self._model.rating()] for key in keys]
        before = [rating.mu for (rating,) in teams]
        rated = self._model.rate(teams, ranks=[standing.rank for standing in standings])
        for key, mu, (rating,) in zip(keys, before, rated, strict=True):
            rating.mu = mu + (rating.mu - mu) / (len(keys) - 1)
            self._ratings[key] = rating
        return {key: round(self._ratings[key].ordinal(), 2) or 0.0 for key in keys}


def _certainty_gained(
    spread: float, players: int, _mu: float, variance: float, *_: object
) -> float:
    """Return the model's usual weight of a duel, divided among the opponents."""
    return float(variance**0.5 / spread / (players - 1))
