"""What the next take is, according to the game's mode."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from setref.rules.cards import Card, Deck
from setref.rules.modes.base import LastSet, Mode


class Turn(NamedTuple):
    mode: Mode
    deck: Deck
    last: LastSet | None = None

    @property
    def leaving(self) -> int:
        return self.mode.leaving(self.last)

    def valid_claim(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        """The SET that the cards make, with any links that it needs, or none."""
        links = self.mode.links(self.last) if self.last and self.last.latest else self.deck.cards
        for linked in combinations(links, max(0, self.mode.size - len(cards))):
            claim = (*linked, *cards)
            if len(set(claim)) == self.mode.size and self.mode.verdict(claim, self.last).valid:
                return claim
        return ()

    def after(self, cards: Sequence[Card]) -> "Turn":
        """Cards that are kept though they seem no SET count as one that was taken by eye."""
        claim = self.valid_claim(cards) if cards else ()
        return self._replace(last=LastSet(claim, latest=bool(claim)))
