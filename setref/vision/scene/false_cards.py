"""Setting aside what a patterned cloth passes off as cards, so that a table can be followed."""

from collections.abc import Mapping, Sequence

from setref.vision.geometry import Picture
from setref.vision.photo.classify import Kind, Reading
from setref.vision.photo.crop import crop, has_edges
from setref.vision.photo.rows import corners_of
from setref.vision.sighting import SeenCard
from setref.vision.tracking import distances
from setref.vision.tracking.thresholds import NEIGHBOURS, SAME_PLACE

BEYOND_DOUBT = 0.82
"""The finder hardly ever gives a blot this much heat."""
WITH_EDGES = 0.7
"""Nor this much to a tile, which has edges as a card does."""
LEAST_CONFIDENCE = 0.8
NEXT_TO, SAME_SIZE = 1.25, 1.1


def stands_out(picture: Picture, reading: Reading, heat: float) -> bool:
    """Whether it is plainly a card, whichever one.

    A card that is cut off, or far away in a slanted view, gets no more heat than a blot.
    """
    cut_off = distances.cut_off(corners_of(reading.quad), (picture.shape[1], picture.shape[0]))
    if reading.kind is not Kind.CARD or not (cut_off or reading.confidence >= LEAST_CONFIDENCE):
        return False
    likely = cut_off or reading.sure or heat >= WITH_EDGES
    return heat >= BEYOND_DOUBT or (likely and has_edges(crop(picture, reading.quad)))


def without_blots(readings: Sequence[Reading], plain: Sequence[bool]) -> list[Reading]:
    """What does not stand out and lies alone is not sure, and an echo of a card is no card."""
    sure = [_seen(reading) for reading in readings if reading.sure]
    readings = [
        reading
        if it or not reading.sure or _in_company(_seen(reading), sure)
        else reading._replace(confidence=0)
        for reading, it in zip(readings, plain, strict=True)
    ]
    cards = [(r, it) for r, it in zip(readings, plain, strict=True) if r.kind is Kind.CARD]
    if len({reading.card for reading, _ in cards}) == len(cards):
        return readings
    echoes = _echoes({_seen(reading): it for reading, it in cards})
    return [r._replace(kind=Kind.PART) if _seen(r) in echoes else r for r in readings]


def _seen(reading: Reading) -> SeenCard:
    return SeenCard(reading.card, reading.sure, corners_of(reading.quad))


def _in_company(card: SeenCard, others: Sequence[SeenCard]) -> bool:
    return any(
        SAME_PLACE < distances.apart(card.corners, other.corners) < NEXT_TO
        and distances.alike_in_size(card.corners, other.corners, SAME_SIZE)
        for other in others
    )


def _echoes(plain: Mapping[SeenCard, bool]) -> set[SeenCard]:
    """Of two readings of a card, the real one is sure, lies among the others, and stands out."""
    laid = distances.main_group([seen.corners for seen in plain if seen.sure])
    beside = distances.joined([seen.corners for seen in plain], laid, NEIGHBOURS)
    ranks = {s: (s.sure, s.corners in laid, it) for s, it in plain.items()}
    # What is clearly a card of the table is misread, and is still followed.
    faint = (s for s, it in plain.items() if not it or s.corners not in beside)
    return {a for a in faint if any(a.card == b.card and ranks[a] < ranks[b] for b in ranks)}
