"""From a picture to a sighting: find the places, read each, and weigh them against each other."""

from collections.abc import Sequence

from setref.vision.geometry import Picture, area, floats, shared_area, within
from setref.vision.photo import crop
from setref.vision.photo.classify import DOUBTED, SURE, Kind, Reading, read
from setref.vision.photo.cross_check import cross_checked
from setref.vision.photo.decode import Source, content_of, open_picture, open_reduced
from setref.vision.photo.detect import Detection, find
from setref.vision.photo.rows import corners_of, in_rows
from setref.vision.photo.symbols import stray_symbols
from setref.vision.sighting import SeenCard, Sighting

ENOUGH_PIXELS = 2_000_000
FAINT_HEAT, CLEAR_HEAT = 0.5, 0.75
"""Below `FAINT_HEAT` the finder barely sees a card. From `CLEAR_HEAT` on it plainly does."""
FAINT_CONFIDENCE = 0.75
"""A place with faint heat is dropped unless its reading is at least this certain."""
SURE_HEAT = 0.6
"""A card with less heat is never sure, even if it has edges."""
DARKEST_PAPER = 40
"""On paper that is darker than this, of 255, a camera's few levels run stripes together."""
ENDS = floats([(0, -1.03), (0, 1.03)])
"""Points just past a card's two ends, in card coordinates."""
SURE_WHEN_CUT = 0.992
"""A card with an end out of the picture needs this confidence, unless it shows three symbols."""


def see(picture: Picture) -> Sighting:
    """Find and read the cards of a picture."""
    readings = _with_strays(picture, read_places(picture, find(picture)))
    return sighting_of(readings, (picture.shape[1], picture.shape[0]))


def see_file(source: Source) -> Sighting:
    """Find and read the cards of a picture file.

    A large JPEG is first decoded small, for speed, and again in full only if a card came out too
    small to read well.
    """
    content = content_of(source)
    picture, size = open_reduced(content, ENOUGH_PIXELS)
    readings = read_places(picture, find(picture))
    zoom = size[0] / picture.shape[1]
    cards = [reading.quad for reading in readings if reading.kind is Kind.CARD]
    if zoom > 1 and any(area(quad) < crop.WIDTH * crop.HEIGHT / 2 for quad in cards):
        return see(open_picture(content))
    readings = _with_strays(picture, readings)
    return sighting_of([each._replace(quad=floats(each.quad * zoom)) for each in readings], size)


def read_places(picture: Picture, places: Sequence[Detection]) -> list[Reading]:
    """Return one reading for each place, checked against the finder's heat there."""
    readings = read(picture, [place.quad for place in places])
    return [
        _checked_by_view(picture, _checked_by_heat(reading, place.heat), place.heat)
        for place, reading in zip(places, readings, strict=True)
    ]


def _checked_by_heat(reading: Reading, heat: float) -> Reading:
    """Adjust a reading by the finder's heat.

    If the finder plainly sees a card and the reader sees none, the place becomes a suspected part
    of a card. If the finder barely sees one, the reading is unsure, or is dropped if the reader is
    in doubt too.
    """
    if reading.kind is Kind.NOTHING:
        suspected = reading._replace(kind=Kind.PART, confidence=0, evident=False)
        return suspected if heat >= CLEAR_HEAT else reading
    if heat < FAINT_HEAT:
        kind = reading.kind if reading.certainty >= FAINT_CONFIDENCE else Kind.NOTHING
        return reading._replace(kind=kind, confidence=0, evident=reading.sure)
    return reading._replace(evident=heat >= CLEAR_HEAT or reading.confidence >= SURE)


def _checked_by_view(picture: Picture, reading: Reading, heat: float) -> Reading:
    """Make a card unsure for good if the picture shows too little of it to rule out a mistake.

    It may be too dark. It may be a blot on the cloth, if it has no edges and the finder does not
    plainly see it. Or it may have a further symbol past the edge of the picture.
    """
    if reading.kind is not Kind.CARD or reading.confidence < SURE:
        return reading
    ends = within(reading.quad, ENDS)
    cut_off = (ends < 0).any() or (ends > picture.shape[1::-1]).any()
    if (
        max(reading.paper) < DARKEST_PAPER
        or heat < SURE_HEAT
        or (heat < CLEAR_HEAT and not crop.has_edges(crop.crop(picture, reading.quad)))
        or (cut_off and reading.card.number < 3 and reading.confidence < SURE_WHEN_CUT)
    ):
        return reading._replace(confidence=DOUBTED)
    return reading


def _with_strays(picture: Picture, readings: Sequence[Reading]) -> list[Reading]:
    """Cross-check the readings, and add an unread place for each symbol that none accounts for."""
    distinct = cross_checked(readings)
    parts = [each.quad for each in distinct if each.kind is Kind.PART]
    strays = stray_symbols(picture, [each.quad for each in distinct if each.kind is Kind.CARD])
    return distinct + [
        Reading(box, Kind.PART, distinct[0].card, confidence=0)
        for box in strays
        if all(shared_area(box, part) < area(box) / 2 for part in parts)
    ]


def sighting_of(distinct: Sequence[Reading], size: tuple[int, int]) -> Sighting:
    """Arrange the cards of cross-checked readings in rows."""
    cards = [reading for reading in distinct if reading.kind is Kind.CARD]
    seen = [SeenCard(r.card, r.sure, corners_of(r.quad)) for r in cards]
    rows = in_rows([reading.quad for reading in cards])
    return Sighting(
        rows=tuple(tuple(seen[index] for index in row) for row in rows),
        unread=tuple(corners_of(r.quad) for r in distinct if r.kind is Kind.PART),
        size=size,
    )
