"""Where the cards that are really left differ from the record of a game."""

from collections.abc import Sequence
from typing import NamedTuple

from setref.rules.cards import Card, third
from setref.rules.state import State

_MOST_UNTYPED = 9
"""A larger deck is taken to be still there, and no sign of so many SETs that nobody typed."""


class Gap(NamedTuple):
    missing: int = 0
    """How many more cards have gone than the record explains."""
    unaccounted: Sequence[Card] = ()
    """Those cards, unless a `point` or a recount may stand for any of them."""
    misrecorded: Sequence[Card] = ()
    """The cards that are left, and yet in a pile by the record."""


def gap_between(state: State, left: Sequence[Card]) -> Gap:
    cards = state.rules.deck.cards
    gone = [card for card in cards if card not in left and card not in state.taken]
    unnamed = len(cards) - len(state.taken) - state.table_count - state.deck_count
    if state.deck_count > _MOST_UNTYPED and len(left) <= state.table_count:
        return Gap(misrecorded=[card for card in left if card in state.taken])
    missing = max(0, len(gone) - unnamed)
    return Gap(missing, () if unnamed else gone, [card for card in left if card in state.taken])


def into_sets(cards: Sequence[Card]) -> list[tuple[Card, ...]] | None:
    """The cards parted into SETs, if they are few and can be."""
    if not cards or len(cards) > _MOST_UNTYPED:
        return None if cards else []
    first, *rest = cards
    for second in rest:
        found = (first, second, third(first, second))
        others = into_sets([card for card in rest if card not in found])
        if found[2] in rest and others is not None:
            return [found, *others]
    return None
