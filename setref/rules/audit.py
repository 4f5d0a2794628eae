"""Compares the cards that are really left on the table with the record of a game."""

from collections.abc import Sequence
from typing import NamedTuple

from setref.rules.cards import Card, third
from setref.rules.state import State

_MOST_UNTYPED = 9
"""At most this many cards are put down to SETs that nobody typed.

If the record has more than this in the deck, the deck is taken to be still there.
"""


class Gap(NamedTuple):
    """How the cards that are left differ from the record."""

    missing: int = 0
    """The number of cards that have gone beyond those that the record explains."""
    unaccounted: Sequence[Card] = ()
    """The missing cards. It is empty if a `point` or a recount may stand for any of them."""
    misrecorded: Sequence[Card] = ()
    """The cards that are still on the table, though the record has them as taken."""


def gap_between(state: State, left: Sequence[Card]) -> Gap:
    """Compare the recorded state with the cards that are really `left`."""
    cards = state.rules.deck.cards
    gone = [card for card in cards if card not in left and card not in state.taken]
    unnamed = len(cards) - len(state.taken) - state.table_count - state.deck_count
    misrecorded = [card for card in left if card in state.taken]
    if state.deck_count > _MOST_UNTYPED and len(left) <= state.table_count:
        return Gap(misrecorded=misrecorded)
    missing = max(0, len(gone) - unnamed)
    return Gap(missing, () if unnamed else gone, misrecorded)


def into_sets(cards: Sequence[Card]) -> list[tuple[Card, ...]] | None:
    """Split the cards into SETs. Return None if that is impossible or they are too many."""
    if not cards or len(cards) > _MOST_UNTYPED:
        return None if cards else []
    first, *rest = cards
    for second in rest:
        found = (first, second, third(first, second))
        others = into_sets([card for card in rest if card not in found])
        if found[2] in rest and others is not None:
            return [found, *others]
    return None
