"""Doubting the colour of thin lines where the picture may not have kept it.

A cheap camera drains the colour from a line, and a tinted lamp lends it another. What is left looks
like a dark purple, or like any ink, and the networks name it with confidence. So their verdict
counts in full only if the measured ink plainly has that hue. Solid symbols keep their colour.
"""

from collections.abc import Sequence

import numpy as np

from setref.rules.cards import Attribute
from setref.vision.geometry import area
from setref.vision.photo.classify import Kind, Reading
from setref.vision.photo.inks import with_inks_compared

PLAIN_HUES = {
    "red": ((0.42, np.inf), (-0.25, np.inf)),
    "green": ((-np.inf, -0.12), (0.05, np.inf)),
    "purple": ((-np.inf, np.inf), (-np.inf, -0.15)),
}
"""For each colour, the limits of the two numbers of an `Ink` that plainly has it."""
MOST_CAST = 0.25
"""No hue is plain on paper whose colours differ by more than this logarithm of a ratio."""
GREEN_IN_PINK = 5
"""Pink light makes green lines look purple, and the networks see only a crop from which the light's
colour was taken out. So the log odds of green rise by this many times the paper's pinkness, which
is the rate that fits drawn scenes."""
RED_IN_BLUE = -8
"""Blue light likewise makes purple lines look red. This is the rate for red's log odds."""
LARGE = 135
"""From this square root of its area in pixels, a card's lines are wide enough to keep a colour."""
FAIR_WEIGHT, POOR_WEIGHT = 0.5, 0.3
"""The weight of the evidence for a hue that is not plain. To be sure, a card needs odds of 360 to
1 at the fair weight, and of 18,000 to 1 at the poor one."""


def with_hues_checked(readings: Sequence[Reading]) -> list[Reading]:
    """Compare the cards' inks, and weaken the evidence for each colour that is not plain to see.

    Red is the ink that fades to look like purple. So one plainly red line shows that the camera
    keeps colours, and purple is plain only beside such a line.
    """
    readings = with_inks_compared([_allowing_for_light(each) for each in readings])
    reds = [it for it in readings if _has_lines(it) and it.card.color == "red" and _has_hue(it)]
    return [_weakened(it, _weight(it, any(red is not it for red in reds))) for it in readings]


def _weight(reading: Reading, beside_red: bool) -> float:
    """Return how much the evidence for a card's colour counts."""
    plain = _has_hue(reading) and np.ptp(np.log(np.add(reading.paper, 4))) < MOST_CAST
    if plain and (beside_red or reading.card.color != "purple"):
        return 1
    return FAIR_WEIGHT if plain or beside_red or area(reading.quad) >= LARGE**2 else POOR_WEIGHT


def _weakened(reading: Reading, weight: float) -> Reading:
    """Return a card of thin lines with the odds of its colours raised to the power `weight`."""
    if weight == 1 or not _has_lines(reading):
        return reading
    return reading.weakened(Attribute.COLOR, weight)


def _has_lines(reading: Reading) -> bool:
    return reading.kind is Kind.CARD and bool(reading.evidence) and reading.card.shading != "solid"


def _has_hue(reading: Reading) -> bool:
    limits = PLAIN_HUES[reading.card.color]
    return all(low < each < high for each, (low, high) in zip(reading.ink, limits, strict=True))


def _allowing_for_light(reading: Reading) -> Reading:
    if reading.kind is not Kind.CARD or not reading.evidence:
        return reading
    red, green, blue = np.log(np.add(reading.paper, 4))
    pinkness = 0.6 * red + 0.4 * blue - green
    blueness = max(0, blue - red) if _has_lines(reading) else 0
    support = np.exp((RED_IN_BLUE * blueness, GREEN_IN_PINK * pinkness, 0))
    return reading.weighed(Attribute.COLOR, support)
