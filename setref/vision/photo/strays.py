"""Setting aside what is no card: a laptop's corner, a sheet of paper, the deck, the floor.

What the networks only suspect of being a card is held against the cards that they did read. It
stays if it has their size, their place and their paper, as one that is cut off or covered has.
"""

from collections.abc import Sequence

import numpy as np

from setref.vision.geometry import area, shared_area
from setref.vision.photo.classify import SURE, Kind, Reading

MOST_AREA_RATIO = 2
"""To the nearest card, either way. In a slanted picture the further ones differ more."""
MOST_DISTANCE = 2
"""From the middle of the nearest card, in roots of its area. That is 1.6 times its length."""
MOST_TAKEN = 0.6
"""How much of a place may be filled by cards that were read."""
MOST_TINT, MOST_SHADE = 0.25, 0.7
"""How far paper may differ from a card's in colour and in light, as logarithms of a ratio."""


def without_strays(readings: Sequence[Reading]) -> list[Reading]:
    """With no card to go by, nothing is set aside."""
    cards = [r for r in readings if r.evident and r.kind is Kind.CARD and r.confidence >= SURE]
    return [
        reading
        for reading in readings
        if reading.evident
        or not cards
        or (_lies_among(reading, cards) and _on_paper(reading, cards))
    ]


def _lies_among(suspect: Reading, cards: Sequence[Reading]) -> bool:
    distances = [np.hypot(*(card.quad - suspect.quad).mean(axis=0)) for card in cards]
    own, nearest = area(suspect.quad), area(cards[int(np.argmin(distances))].quad)
    taken = sum(shared_area(card.quad, suspect.quad) for card in cards)
    return bool(
        nearest / MOST_AREA_RATIO <= own <= nearest * MOST_AREA_RATIO
        and min(distances) <= MOST_DISTANCE * nearest**0.5
        and taken <= MOST_TAKEN * own
    )


def _on_paper(suspect: Reading, cards: Sequence[Reading]) -> bool:
    """Any card's paper will do, since some may lie in a shadow."""
    ratios = np.log(np.add([card.paper for card in cards], 8) / np.add(suspect.paper, 8))
    return bool(((np.ptp(ratios, axis=1) <= MOST_TINT) & (ratios.mean(axis=1) <= MOST_SHADE)).any())
