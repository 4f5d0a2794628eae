"""The readings of one picture weighed against each other: it shows one deck, on one table."""

from collections import Counter
from collections.abc import Sequence

from setref.vision.geometry import area, shared_area
from setref.vision.photo.classify import Kind, Reading
from setref.vision.photo.detect import same_place
from setref.vision.photo.inks import with_inks_compared
from setref.vision.photo.strays import without_strays
from setref.vision.photo.tints import with_tints_compared


def cross_checked(readings: Sequence[Reading]) -> list[Reading]:
    """One reading for each card or part of one. Each keeps the `quad` that it came with.

    The readings may come from several frames, but none may have been through here before.
    """
    cards = without_strays(_full_sized(_distinct(readings)))
    return _once_each(with_inks_compared(with_tints_compared(cards)))


def _once_each(readings: Sequence[Reading]) -> list[Reading]:
    times = Counter(reading.card for reading in readings if reading.kind is Kind.CARD)
    return [r._replace(confidence=0) if times[r.card] > 1 else r for r in readings]


def _distinct(readings: Sequence[Reading]) -> list[Reading]:
    """The best reading of each card. It is no longer sure if a sure rival contradicts it."""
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
    """The letters on a card's back look like tiny cards. What is that small is never sure."""
    areas = sorted(area(reading.quad) for reading in readings if reading.sure)
    least = areas[len(areas) * 3 // 4] / 5 if areas else 0
    return [
        reading if area(reading.quad) >= least else reading._replace(confidence=0)
        for reading in readings
        if reading.sure or area(reading.quad) >= least
    ]


def _rivals(first: Reading, second: Reading) -> bool:
    """Whether they overlap too much to be two cards, even in a fan."""
    smaller, larger = sorted((area(first.quad), area(second.quad)))
    two_cards_may_share = 0.5 if first.card == second.card or larger > 1.8 * smaller else 0.85
    shared = shared_area(first.quad, second.quad)
    return shared > two_cards_may_share * smaller or same_place(first.quad, second.quad)
