"""An offer: a take that the camera has seen, and what has become of it."""

from typing import NamedTuple

from setref.rules.cards import Card
from setref.rules.modes.base import Verdict
from setref.rules.state import State
from setref.vision.tracking.turn import Turn

Cards = tuple[Card, ...]


class Offer(NamedTuple):
    id: str
    as_seen: Cards
    """The cards as the camera named them, which is how it names them if they are put back."""
    cards: Cards
    unsure: Cards
    """Those of the cards that are only the best reading, and that nobody has checked."""
    call: str | None = None
    """The id of the call during which the cards left."""
    player: str | None = None
    """The player whom someone has named for it."""
    put_back: bool = False
    entry: int | None = None
    """The entry that answered it. If that entry is undone or struck, the offer waits again."""
    completes: bool = False
    """Whether that entry is a point by eye, which is yet to be given these cards."""

    @property
    def sure(self) -> Cards:
        return tuple(card for card in self.cards if card not in self.unsure)

    def claim(self, state: State) -> Cards:
        """Return the cards with any links that the mode needs, or nothing if no links fit."""
        whole = len(self.cards) == state.rules.mode.size
        return self.cards if whole else turn_in(state).valid_claim(self.cards)

    def verdict(self, state: State) -> Verdict:
        """Judge the cards as they were read."""
        claim = self.claim(state)
        return state.rules.mode.verdict(claim, state.last) if claim else Verdict(valid=False)

    def is_new(self, state: State) -> bool:
        """Return whether the cards are of this game's deck, and not those of a recorded SET."""
        fresh = [card for card in self.sure or self.cards if card not in state.taken]
        return bool(fresh) and set(self.sure) <= set(state.rules.deck.cards)

    def is_meant_by(self, claim: Cards) -> bool:
        """Return whether a claim has these cards, but for one misread card or the unsure ones."""
        others = len(set(self.cards) - set(claim))
        return others <= max(len(self.cards) // 3, len(self.unsure))


def turn_in(state: State) -> Turn:
    return Turn(state.rules.mode, state.rules.deck, state.last)
