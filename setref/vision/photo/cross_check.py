"""Checking the readings of a picture against each other, since they show one deck on one table."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import median

import numpy as np

from setref.rules.cards import ATTRIBUTES, VALUES, Attribute
from setref.vision.geometry import area, shared_area
from setref.vision.photo.classify import SURE, Kind, Reading
from setref.vision.photo.crop import paper_alike
from setref.vision.photo.detect import same_place
from setref.vision.photo.hues import with_hues_checked

# Limits for `_without_strays`.

MOST_AREA_RATIO = 2
"""A suspect may be this many times larger or smaller in area than the nearest card. Only the
nearest counts, since in a slanted picture the further cards differ more."""
MOST_DISTANCE = 2
"""A suspect may be this far from the nearest card, centre to centre, in square roots of that card's
area. That is 1.6 card lengths."""
MOST_COVERED = 0.6
"""Cards that were read may cover at most this share of a suspect's place."""

# Numbers for `_with_tints_compared`.

SHADING = ATTRIBUTES.index(Attribute.SHADING)
SOLID, STRIPED, OPEN = map(VALUES[Attribute.SHADING].index, ("solid", "striped", "open"))
SURELY = 0.995
"""Other cards are compared with a card only if it is at least this likely to have its shading."""
AMBIGUOUS_DEPTH = 0.8
"""A symbol with this share of a solid's darkness is as likely dense stripes as a solid in glare."""
STEEPNESS, MOST_AGAINST, MOST_FOR = 25, -5, 2
"""How fast the log odds of a solid change with darkness, and their limits. They may rise only a
little, in case the cards that are taken for solids are themselves blurred stripes."""
STRIPES_AT_MOST, SOLID_AT_LEAST = 0.4, 1.8
"""If a picture's sure stripes have at most `STRIPES_AT_MOST` of its solids' darkness, those solids
are no blurred stripes. A symbol that is `SOLID_AT_LEAST` times as dark as the stripes is none."""
MOST_FOR_BESIDE_STRIPES = 4
"""In such a picture, the log odds of a solid may rise by this much."""
RIVALS = {"solid": {STRIPED: 0.75}, "striped": {SOLID: 0.5}, "open": {}}
"""For each shading, those that can pass for it. Its odds against each are raised to this power."""
STRIPED_SQUIGGLE_RIVALS = RIVALS["striped"] | {OPEN: 0.4}
LEAST_SOLID_ODDS = 0.1
"""The odds of a solid are not lowered past this, since glare makes a real solid pale too."""


def cross_checked(readings: Sequence[Reading]) -> list[Reading]:
    """Return one reading for each card or part of a card, corrected by the other readings.

    Each keeps the `quad` that it came with. The readings may come from several frames. None may
    have been cross-checked before, or the same evidence would count twice.
    """
    cards = _without_strays(_full_sized(_best_per_place(readings)))
    return _doubt_duplicates(with_hues_checked(_with_tints_compared(cards)))


def _doubt_duplicates(readings: Sequence[Reading]) -> list[Reading]:
    """Make a card unsure if it is read in two places, since a deck has only one of each."""
    times = Counter(reading.card for reading in readings if reading.kind is Kind.CARD)
    return [r._replace(confidence=0) if times[r.card] > 1 else r for r in readings]


def _best_per_place(readings: Sequence[Reading]) -> list[Reading]:
    """Keep the best reading of each place. Make it unsure if a sure rival names another card."""
    kept: list[Reading] = []
    for reading in sorted(readings, key=lambda reading: (reading.kind, -reading.certainty)):
        rivals = [index for index, better in enumerate(kept) if _rivals(reading, better)]
        if not rivals and reading.kind is not Kind.NOTHING:
            kept.append(reading)
        for index in rivals:
            if reading.sure and reading.card != kept[index].card:
                kept[index] = kept[index]._replace(confidence=0)
    return kept


def _full_sized(readings: Sequence[Reading]) -> list[Reading]:
    """Drop the readings that are far smaller than the sure cards, or make them unsure if sure.

    The letters on a card's back look like tiny cards.
    """
    areas = sorted(area(reading.quad) for reading in readings if reading.sure)
    least = areas[len(areas) * 3 // 4] / 5 if areas else 0
    return [
        reading if area(reading.quad) >= least else reading._replace(confidence=0)
        for reading in readings
        if reading.sure or area(reading.quad) >= least
    ]


def _rivals(first: Reading, second: Reading) -> bool:
    """Return whether two readings overlap too much to be two cards, even in a fan."""
    smaller, larger = sorted((area(first.quad), area(second.quad)))
    two_cards_may_share = 0.5 if first.card == second.card or larger > 1.8 * smaller else 0.85
    shared = shared_area(first.quad, second.quad)
    return shared > two_cards_may_share * smaller or same_place(first.quad, second.quad)


def _without_strays(readings: Sequence[Reading]) -> list[Reading]:
    """Drop what is no card, such as a laptop's corner, a sheet of paper or the deck.

    A *suspect* is a place that the networks only suspect of holding a card. It is kept if it is
    like the cards that were read in size, position and paper, as a cut off or covered card is. If
    no card was read, every suspect is kept.
    """
    cards = [r for r in readings if r.evident and r.kind is Kind.CARD and r.confidence >= SURE]
    return [
        reading
        for reading in readings
        if reading.evident
        or not cards
        or (_lies_among(reading, cards) and paper_alike(reading.paper, [it.paper for it in cards]))
    ]


def _lies_among(suspect: Reading, cards: Sequence[Reading]) -> bool:
    """Return whether a suspect has the size of the nearest card, and lies beside the cards."""
    distances = [np.hypot(*(card.quad - suspect.quad).mean(axis=0)) for card in cards]
    own, nearest = area(suspect.quad), area(cards[int(np.argmin(distances))].quad)
    taken = sum(shared_area(card.quad, suspect.quad) for card in cards)
    return bool(
        nearest / MOST_AREA_RATIO <= own <= nearest * MOST_AREA_RATIO
        and min(distances) <= MOST_DISTANCE * nearest**0.5
        and taken <= MOST_COVERED * own
    )


def _with_tints_compared(readings: Sequence[Reading]) -> list[Reading]:
    """Correct each card's shading by comparing its darkness with that of the solid cards.

    Fine stripes blur to a tint, which alone could be the solid of a pale deck. But the solids of
    one deck are about equally dark, whatever their colour, and stripes cover at most half of a
    symbol.
    """
    solids, stripes = (_surely(readings, shading) for shading in (SOLID, STRIPED))
    return [
        _with_rivals_raised(_against_others(it, _depths(solids, but=it), _depths(stripes, but=it)))
        for it in readings
    ]


def _surely(readings: Sequence[Reading], shading: int) -> list[Reading]:
    return [it for it in readings if _has_depth(it) and _chance(it, shading) >= SURELY]


def _depths(readings: Sequence[Reading], but: Reading) -> list[float]:
    return [each.depth for each in readings if each is not but]


def _against_others(reading: Reading, solids: Sequence[float], stripes: Sequence[float]) -> Reading:
    """Reweight a reading's odds of being solid, given the darkness of other solids and stripes."""
    if not (solids and _has_depth(reading)):
        return reading
    solid = median(solids)
    ambiguous, most = AMBIGUOUS_DEPTH * solid, MOST_FOR
    if len(stripes) > 1 and max(stripes) <= STRIPES_AT_MOST * solid:
        ambiguous, most = min(ambiguous, SOLID_AT_LEAST * max(stripes)), MOST_FOR_BESIDE_STRIPES
    said = np.clip(STEEPNESS * (reading.depth - ambiguous) / solid, MOST_AGAINST, most)
    least = min(1, LEAST_SOLID_ODDS * (1 / _chance(reading, SOLID) - 1))
    support = np.ones(3)
    support[SOLID] = max(math.exp(said), least)
    return reading.weighed(Attribute.SHADING, support)


def _with_rivals_raised(reading: Reading) -> Reading:
    """Raise the odds of the shadings that can pass for the one that was read.

    Glare that sparkles on a solid symbol looks like speckles, dense stripes blur to a solid, and
    the lines of a narrow open squiggle blur to stripes, even to networks that are confident.
    """
    if not _has_depth(reading):
        return reading
    _, _, shape, shading = reading.card
    is_striped_squiggle = (shape, shading) == ("squiggle", "striped")
    rivals = STRIPED_SQUIGGLE_RIVALS if is_striped_squiggle else RIVALS[shading]
    chances, support = np.exp(reading.evidence[SHADING]), np.ones(3)
    for rival, power in rivals.items():
        support[rival] = (chances.max() / chances[rival]) ** (1 - power)
    return reading.weighed(Attribute.SHADING, support)


def _has_depth(reading: Reading) -> bool:
    return reading.kind is Kind.CARD and reading.depth > 0


def _chance(reading: Reading, shading: int) -> float:
    return math.exp(reading.evidence[SHADING][shading])
