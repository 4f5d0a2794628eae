"""Measuring where cards lie in relation to each other.

A point is a complex number, x + yj. A `reach` is a distance between centres, in card lengths.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from statistics import median

from setref.vision.sighting import Corners
from setref.vision.tracking.thresholds import (
    CARD_WIDTH,
    EDGE_MARGIN,
    HELD_UP,
    NEIGHBOURS,
    SAME_PLACE,
    SAME_SIZE,
)


@lru_cache(maxsize=512)
def centre(corners: Corners) -> complex:
    return sum(complex(*corner) for corner in corners) / 4


@lru_cache(maxsize=512)
def length(corners: Corners) -> float:
    """Return a card's length in pixels. It is worked out from the area, which a slant changes
    little."""
    a, b, c, d = (complex(*corner) for corner in corners)
    area = abs(((c - a).conjugate() * (d - b)).imag) / 2
    return max(1.0, float((area / CARD_WIDTH) ** 0.5))


def usual_length(places: Iterable[Corners]) -> float:
    return median(map(length, places))


def apart(first: Corners, second: Corners) -> float:
    """Return the distance between the centres of two cards, in card lengths."""
    return 2 * abs(centre(first) - centre(second)) / (length(first) + length(second))


def near(place: Corners, others: Iterable[Corners], reach: float) -> bool:
    return any(apart(place, other) < reach for other in others)


def alike_in_size(first: Corners, second: Corners, ratio: float) -> bool:
    return 1 / ratio < length(first) / length(second) < ratio


def lies_at(card: Corners, place: Corners) -> bool:
    """Return whether a card lies at a place. One that is held above it looks too large."""
    return apart(card, place) < SAME_PLACE and alike_in_size(card, place, SAME_SIZE)


def cut_off(corners: Corners, size: tuple[int, int]) -> bool:
    """Return whether more than a card's margin lies past the edge of a picture of this size."""
    spare = EDGE_MARGIN * length(corners)
    return any(
        not -spare <= value <= side + spare
        for corner in corners
        for value, side in zip(corner, size, strict=True)
    )


def joined(places: Sequence[Corners], anchors: Iterable[Corners], reach: float) -> list[Corners]:
    """Return the places that can be reached from the anchors, going from neighbour to neighbour.

    Neighbours must be of much the same size, which leaves out most of what is not a card.
    """
    rest, frontier = list(places), list(anchors)
    while frontier and rest:
        frontier = [
            place for place in rest if any(_adjoin(place, each, reach) for each in frontier)
        ]
        rest = [place for place in rest if place not in frontier]
    return [place for place in places if place not in rest]


def _adjoin(first: Corners, second: Corners, reach: float) -> bool:
    return apart(first, second) < reach and alike_in_size(first, second, HELD_UP)


def main_group(places: Sequence[Corners], reach: float = NEIGHBOURS) -> list[Corners]:
    """Split the places into groups of neighbours, and return the one with the largest area."""
    groups = []
    while places:
        groups.append(joined(places, places[:1], reach))
        places = [place for place in places if place not in groups[-1]]
    return max(groups, key=lambda group: sum(length(place) ** 2 for place in group), default=[])
