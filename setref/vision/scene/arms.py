"""Working out where to look for the hand, if a line of empty places is really a sleeve."""

from collections.abc import Collection
from itertools import combinations

from setref.vision.sighting import Corners
from setref.vision.tracking import distances
from setref.vision.tracking.distances import centre
from setref.vision.tracking.thresholds import SAME_PLACE

LEAST_PLACES = 3
"""A line of fewer empty places than this is not suspected of being an arm."""
PITCH, REACHES = 1.4, (1, 1.7)
"""Places under one arm are at most `PITCH` card lengths apart, and its hand is looked for at each
of `REACHES` card lengths past the last."""


def hand_places(places: Collection[Corners], in_sight: Collection[Corners]) -> list[Corners]:
    """Return where a hand would be if one straight arm covered these places.

    That is beyond both ends of their line. The list is empty if they make no line, or if a card is
    in sight on it.
    """
    if len(places) < LEAST_PLACES:
        return []
    ends = max(combinations(places, 2), key=lambda two: abs(centre(two[0]) - centre(two[1])))
    length, start = distances.usual_length(places), centre(ends[0])
    span = centre(ends[1]) - start
    if not length < abs(span) < PITCH * length * (len(places) - 1):
        return []
    along = span / abs(span)

    def in_line(place: Corners) -> bool:
        offset, slack = (centre(place) - start) / along, SAME_PLACE * length
        return abs(offset.imag) <= slack and -slack <= offset.real <= abs(span) + slack

    if not all(map(in_line, places)) or any(map(in_line, in_sight)):
        return []
    steps = zip(ends, (-along * length, along * length), strict=True)
    return [_shifted(end, step * reach) for end, step in steps for reach in REACHES]


def _shifted(place: Corners, by: complex) -> Corners:
    a, b, c, d = ((round(x + by.real), round(y + by.imag)) for x, y in place)
    return a, b, c, d
