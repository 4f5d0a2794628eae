"""Setting aside the patterns of a tablecloth that are read as cards.

A *blot* is such a pattern. An *echo* is a false reading that names a card which really lies
elsewhere in the frame.
"""

from collections.abc import Mapping, Sequence

from setref.vision.geometry import Picture
from setref.vision.photo.classify import Kind, Reading
from setref.vision.photo.crop import crop, has_edges
from setref.vision.photo.rows import corners_of
from setref.vision.sighting import SeenCard
from setref.vision.tracking import distances
from setref.vision.tracking.thresholds import NEIGHBOURS, SAME_PLACE

CERTAIN_HEAT = 0.82
"""A place with this much heat is a card, since the finder hardly ever gives it to a blot."""
HEAT_WITH_EDGES = 0.7
"""A place with edges needs only this much heat. A tile has edges too, but hardly ever gets it."""
LEAST_CONFIDENCE = 0.8
NEXT_TO, SAME_SIZE = 1.25, 1.1
"""A card's neighbour is within `NEXT_TO` card lengths, and differs in length by a factor of less
than `SAME_SIZE`."""


def stands_out(picture: Picture, reading: Reading, heat: float) -> bool:
    """Return whether a place plainly holds a card, even if it is not clear which one.

    Heat alone is not enough: a card that is cut off, or far away in a slanted view, gets no more
    than a blot. Such a card is recognised by its edges.
    """
    cut_off = distances.cut_off(corners_of(reading.quad), (picture.shape[1], picture.shape[0]))
    if reading.kind is not Kind.CARD or not (cut_off or reading.confidence >= LEAST_CONFIDENCE):
        return False
    likely = cut_off or reading.sure or heat >= HEAT_WITH_EDGES
    return heat >= CERTAIN_HEAT or (likely and has_edges(crop(picture, reading.quad)))


def without_blots(readings: Sequence[Reading], plain: Sequence[bool]) -> list[Reading]:
    """Make the likely blots unsure, and turn the echoes into unread places.

    A likely blot neither stands out, as `plain` says for each reading, nor has a sure neighbour.
    """
    sure = [_seen(reading) for reading in readings if reading.sure]
    readings = [
        reading
        if it or not reading.sure or _has_neighbour(_seen(reading), sure)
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


def _has_neighbour(card: SeenCard, others: Sequence[SeenCard]) -> bool:
    """Return whether one of the others lies next to this card and has its size."""
    return any(
        SAME_PLACE < distances.apart(card.corners, other.corners) < NEXT_TO
        and distances.alike_in_size(card.corners, other.corners, SAME_SIZE)
        for other in others
    )


def _echoes(plain: Mapping[SeenCard, bool]) -> set[SeenCard]:
    """Return the readings that are weaker duplicates of another reading of the same card.

    The stronger reading is the sure one, or else the one among the table's cards, or else the one
    that stands out.
    """
    laid = distances.main_group([seen.corners for seen in plain if seen.sure])
    beside = distances.joined([seen.corners for seen in plain], laid, NEIGHBOURS)
    ranks = {s: (s.sure, s.corners in laid, it) for s, it in plain.items()}
    # A duplicate that stands out and lies beside the table is a real card, misread. It stays.
    faint = (s for s, it in plain.items() if not it or s.corners not in beside)
    return {a for a in faint if any(a.card == b.card and ranks[a] < ranks[b] for b in ranks)}
