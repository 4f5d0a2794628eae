"""Where cards lie in relation to each other. A point is a complex number, x + yj."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from statistics import median
from typing import NamedTuple

from setref.rules.cards import Card
from setref.vision.sighting import Corners, SeenCard

WIDTH = 0.64
"""Of a card. Like the distances below, it is in card lengths."""
UNMOVED = 0.04
SAME_PLACE = 0.35
NEIGHBOURS = 1.6


@lru_cache(maxsize=512)
def centre(corners: Corners) -> complex:
    return sum(complex(*corner) for corner in corners) / 4


@lru_cache(maxsize=512)
def length(corners: Corners) -> float:
    """In pixels, going by the area, so that a slant changes it little."""
    a, b, c, d = (complex(*corner) for corner in corners)
    area = abs(((c - a).conjugate() * (d - b)).imag) / 2
    return max(1.0, float((area / WIDTH) ** 0.5))


def usual_length(places: Iterable[Corners]) -> float:
    return median(map(length, places))


def apart(first: Corners, second: Corners) -> float:
    return 2 * abs(centre(first) - centre(second)) / (length(first) + length(second))


def near(place: Corners, others: Iterable[Corners], reach: float) -> bool:
    return any(apart(place, other) < reach for other in others)


def alike_in_size(first: Corners, second: Corners, ratio: float) -> bool:
    return 1 / ratio < length(first) / length(second) < ratio


def cut_off(corners: Corners, size: tuple[int, int]) -> bool:
    """Whether more than a margin of the card lies past the edge of the picture."""
    spare = 0.05 * length(corners)
    return any(
        not -spare <= value <= side + spare
        for corner in corners
        for value, side in zip(corner, size, strict=True)
    )


def joined(cards: Sequence[SeenCard], places: Iterable[Corners]) -> list[SeenCard]:
    """The cards that can be reached from these places, going from neighbour to neighbour.

    Neighbours are of much the same size, which leaves out most of what is not a card.
    """
    rest, frontier = list(cards), list(places)
    while frontier and rest:
        frontier = [s.corners for s in rest if any(_adjoin(s.corners, f) for f in frontier)]
        rest = [seen for seen in rest if seen.corners not in frontier]
    return [seen for seen in cards if seen not in rest]


def _adjoin(first: Corners, second: Corners) -> bool:
    return apart(first, second) < NEIGHBOURS and alike_in_size(first, second, 1.5)


def main_group(cards: Sequence[SeenCard]) -> list[SeenCard]:
    """Of the groups that the cards lie in, the one that fills most of the picture."""
    groups = []
    while cards:
        groups.append([cards[0], *joined(cards[1:], [cards[0].corners])])
        cards = [seen for seen in cards if seen not in groups[-1]]
    return max(groups, key=lambda group: sum(length(s.corners) ** 2 for s in group), default=[])


class Bump(NamedTuple):
    """A move of the camera, which takes the point z to z * turn + slide."""

    turn: complex
    slide: complex

    def moved(self, corners: Corners) -> Corners:
        points = (complex(*corner) * self.turn + self.slide for corner in corners)
        a, b, c, d = ((round(point.real), round(point.imag)) for point in points)
        return a, b, c, d


def bump_between(places: Mapping[Card, Corners], cards: Iterable[SeenCard]) -> Bump | None:
    """The one move that most of the cards have made together, unless several have stayed."""
    both = [
        (places[seen.card], seen.corners) for seen in cards if seen.sure and seen.card in places
    ]
    if len(both) < 3 or sum(apart(*pair) < UNMOVED for pair in both) >= 3:
        return None
    slack = 0.15 * usual_length(after for _, after in both)
    moves = [(centre(before), centre(after)) for before, after in both]

    def agreeing(bump: Bump) -> list[tuple[complex, complex]]:
        return [(z, to) for z, to in moves if abs(z * bump.turn + bump.slide - to) < slack]

    most = max((agreeing(_fitted(two)) for two in combinations(moves, 2)), key=len)
    return _fitted(most) if len(most) >= max(3, 0.6 * len(moves)) else None


def _fitted(moves: Sequence[tuple[complex, complex]]) -> Bump:
    """By least squares."""
    start, end = (sum(points) / len(moves) for points in zip(*moves, strict=True))
    spread = sum(abs(z - start) ** 2 for z, _ in moves) or 1
    turn = sum((z - start).conjugate() * (to - end) for z, to in moves) / spread
    return Bump(turn, end - start * turn)
