"""The solid symbols of a picture as witnesses to the shading of the others.

Fine stripes blur to a tint, and alone that could be the solid of a pale deck. But the solids of one
deck are about equally dark, whatever their colour, and stripes cover at most half of a symbol.
"""

import math
from collections.abc import Sequence
from statistics import median

import numpy as np

from setref.rules.cards import ATTRIBUTES, VALUES, Attribute
from setref.vision.photo.classify import Kind, Reading

SHADING = ATTRIBUTES.index(Attribute.SHADING)
SOLID = VALUES[Attribute.SHADING].index("solid")
LEAST_WITNESS = 0.995
"""The chance that a card is solid, for it to be a witness."""
EITHER = 0.6
"""At this part of a solid's depth, dense stripes are as likely as a solid in glare."""
STEEPNESS, MOST_AGAINST, MOST_FOR = 25, -5, 2
"""In logarithms of the odds of a solid. Little is said for one, in case the witnesses are tints."""
LAST_DOUBT = 0.1
"""The odds of a solid are not lowered past this. Glare makes one pale too."""


def with_tints_compared(readings: Sequence[Reading]) -> list[Reading]:
    solids = [each for each in readings if _is_read(each) and _solid(each) >= LEAST_WITNESS]
    return [_compared(each, [it.depth for it in solids if it is not each]) for each in readings]


def _compared(reading: Reading, depths: Sequence[float]) -> Reading:
    if not (depths and _is_read(reading)):
        return reading
    said = np.clip(STEEPNESS * (reading.depth / median(depths) - EITHER), MOST_AGAINST, MOST_FOR)
    least = min(1, LAST_DOUBT * (1 / _solid(reading) - 1))
    support = np.ones(3)
    support[SOLID] = max(math.exp(said), least)
    return reading.weighed(Attribute.SHADING, support)


def _is_read(reading: Reading) -> bool:
    return reading.kind is Kind.CARD and reading.depth > 0


def _solid(reading: Reading) -> float:
    return math.exp(reading.evidence[SHADING][SOLID])
