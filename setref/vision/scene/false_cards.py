"""Setting aside what a patterned cloth passes off as cards, so that a table can be followed."""

from collections.abc import Mapping, Sequence

from setref.vision.photo.classify import Kind, Reading
from setref.vision.photo.rows import corners_of
from setref.vision.sighting import SeenCard
from setref.vision.tracking import distances
from setref.vision.tracking.thresholds import NEIGHBOURS, SAME_PLACE

BEYOND_DOUBT = 0.82
"""The finder hardly ever gives a blot this much heat."""
NEXT_TO, SAME_SIZE = 1.25, 1.1


def without_blots(readings: Sequence[Reading], heats: Sequence[float]) -> list[Reading]:
    """What is found faintly and lies alone is not sure, and an echo of a card is no card."""
    sure = [_seen(reading) for reading in readings if reading.sure]
    readings = [
        reading
        if heat >= BEYOND_DOUBT or not reading.sure or _in_company(_seen(reading), sure)
        else reading._replace(confidence=0)
        for reading, heat in zip(readings, heats, strict=True)
    ]
    cards = [(r, heat) for r, heat in zip(readings, heats, strict=True) if r.kind is Kind.CARD]
    if len({reading.card for reading, _ in cards}) == len(cards):
        return readings
    echoes = _echoes({_seen(reading): heat for reading, heat in cards})
    return [r._replace(kind=Kind.PART) if _seen(r) in echoes else r for r in readings]


def _seen(reading: Reading) -> SeenCard:
    return SeenCard(reading.card, reading.sure, corners_of(reading.quad))


def _in_company(card: SeenCard, others: Sequence[SeenCard]) -> bool:
    return any(
        SAME_PLACE < distances.apart(card.corners, other.corners) < NEXT_TO
        and distances.alike_in_size(card.corners, other.corners, SAME_SIZE)
        for other in others
    )


def _echoes(heats: Mapping[SeenCard, float]) -> set[SeenCard]:
    """Of two readings of a card, the real one is sure, lies among the others, and is clear."""
    laid = distances.main_group([seen.corners for seen in heats if seen.sure])
    beside = distances.joined([seen.corners for seen in heats], laid, NEIGHBOURS)
    ranks = {s: (s.sure, s.corners in laid, heat >= BEYOND_DOUBT) for s, heat in heats.items()}
    # What is clearly a card of the table is misread, and is still followed.
    faint = (s for s, heat in heats.items() if heat < BEYOND_DOUBT or s.corners not in beside)
    return {a for a in faint if any(a.card == b.card and ranks[a] < ranks[b] for b in ranks)}
