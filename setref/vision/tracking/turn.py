"""What the tracker knows of the game, so that it can tell what the next take must look like."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from setref.rules.cards import Card, Deck
from setref.rules.modes.base import LastSet, Mode


class Turn(NamedTuple):
    """The game's mode, its deck and its last SET, which together define the next take."""

    mode: Mode
    deck: Deck
    last: LastSet | None = None

    @property
    def leaving(self) -> int:
        """How many cards the next take removes from the table."""
        return self.mode.leaving(self.last)

    def valid_claim(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        """Return the SET that the cards make, or no cards if they make none.

        If the mode lets a SET reuse taken cards, as a chain does, these links are added. Any card
        may be a link when the last SET's cards are not known.
        """
        links = self.mode.links(self.last) if self.last and self.last.latest else self.deck.cards
        for linked in combinations(links, max(0, self.mode.size - len(cards))):
            claim = (*linked, *cards)
            if len(set(claim)) == self.mode.size and self.mode.verdict(claim, self.last).valid:
                return claim
        return ()

    def after(self, cards: Sequence[Card]) -> "Turn":
        """Return the turn that follows a take. If the cards are no SET, it counts as one that was
        taken by eye."""
        claim = self.valid_claim(cards) if cards else ()
        return self._replace(last=LastSet(claim, latest=bool(claim)))
