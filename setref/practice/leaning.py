"""Finds a player's weak spots in their recorded claims, so that a practice can lean on them."""

from collections.abc import Mapping
from typing import NamedTuple

from setref.club.stats import Habits
from setref.rules.cards import Attribute, Deck

_MOST_EXTRA_WEIGHT = 6
_SELDOM = 0.5
"""A kind of SET counts as seldom found at this fraction of its share in the deck, or less."""


class Leaning(NamedTuple):
    """A player's weak spots. With the defaults there are none, and all weights are equal."""

    mistakes: Mapping[Attribute, int] = {}
    """How often each attribute failed in a wrong claim, the commonest first."""
    seldom: tuple[int, ...] = ()
    """The kinds of SET that are seldom found, by how many attributes differ."""

    def attribute_weights(self, deck: Deck) -> dict[Attribute, int]:
        """Return the weight of each attribute that varies in the deck: more for more mistakes."""
        most = max(self.mistakes.values(), default=1)
        varying = (each for each in Attribute if each not in deck.shared)
        return {it: 1 + _MOST_EXTRA_WEIGHT * self.mistakes.get(it, 0) // most for it in varying}

    def kind_weights(self, deck: Deck) -> dict[int, int]:
        """Return the weight of each kind of SET: more if it is seldom found."""
        kinds = range(1, deck.dimensions + 1)
        return {kind: 1 + (_MOST_EXTRA_WEIGHT if kind in self.seldom else 0) for kind in kinds}


def leaning_on(habits: Habits, deck: Deck) -> Leaning:
    """Return the weak spots in a player's habits, leaving out any that the deck cannot show."""
    commonest = sorted(habits.mistakes.items(), key=lambda each: -each[1])
    mistakes = {name: times for name, times in commonest if times and name not in deck.shared}
    seldom = tuple(
        kind.differing
        for kind in habits.kinds[: deck.dimensions]
        if kind.share is not None and kind.share <= kind.deck_share * _SELDOM
    )
    return Leaning(mistakes, seldom)
