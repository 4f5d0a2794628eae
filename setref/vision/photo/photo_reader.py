"""From a picture to a sighting: find the places, read each, and weigh them against each other."""

from collections import Counter
from collections.abc import Sequence

from setref.vision.geometry import Picture, area, floats, shared_area
from setref.vision.photo import crop
from setref.vision.photo.classify import Kind, Reading, read
from setref.vision.photo.decode import Source, content_of, open_picture, open_reduced
from setref.vision.photo.detect import Detection, find, same_place
from setref.vision.photo.rows import corners_of, in_rows
from setref.vision.sighting import SeenCard, Sighting

ENOUGH_PIXELS = 2_000_000
FAINT_HEAT, CLEAR_HEAT = 0.5, 0.75
FAINT_CONFIDENCE = 0.75


def see(picture: Picture) -> Sighting:
    return sighting_of(read_places(picture, find(picture)), (picture.shape[1], picture.shape[0]))


def see_file(source: Source) -> Sighting:
    """Like `see(open_picture(source))`, but a large JPEG is decoded small if its cards allow."""
    content = content_of(source)
    picture, size = open_reduced(content, ENOUGH_PIXELS)
    readings = read_places(picture, find(picture))
    zoom = size[0] / picture.shape[1]
    cards = [reading.quad for reading in readings if reading.kind is Kind.CARD]
    if zoom > 1 and any(area(quad) < crop.WIDTH * crop.HEIGHT / 2 for quad in cards):
        return see(open_picture(content))
    return sighting_of([each._replace(quad=floats(each.quad * zoom)) for each in readings], size)


def read_places(picture: Picture, places: Sequence[Detection]) -> list[Reading]:
    """One reading for each, in doubt if the networks disagree, and of nothing if both waver."""
    readings = read(picture, [place.quad for place in places])
    for index, (place, reading) in enumerate(zip(places, readings, strict=True)):
        if reading.kind is Kind.NOTHING and place.heat >= CLEAR_HEAT:
            readings[index] = reading._replace(kind=Kind.PART, confidence=0)
        elif place.heat < FAINT_HEAT:
            kind = reading.kind if reading.confidence >= FAINT_CONFIDENCE else Kind.NOTHING
            readings[index] = reading._replace(kind=kind, confidence=0)
    return readings


def sighting_of(readings: Sequence[Reading], size: tuple[int, int]) -> Sighting:
    """Some of the readings may be kept from an earlier frame."""
    distinct = _full_sized(_distinct(readings))
    cards = [reading for reading in distinct if reading.kind is Kind.CARD]
    times = Counter(reading.card for reading in cards)
    seen = [SeenCard(r.card, r.sure and times[r.card] == 1, corners_of(r.quad)) for r in cards]
    rows = in_rows([reading.quad for reading in cards])
    return Sighting(
        rows=tuple(tuple(seen[index] for index in row) for row in rows),
        unread=tuple(corners_of(r.quad) for r in distinct if r.kind is Kind.PART),
        size=size,
    )


def _distinct(readings: Sequence[Reading]) -> list[Reading]:
    """The best reading of each card. It is no longer sure if a sure rival contradicts it."""
    kept: list[Reading] = []
    for reading in sorted(readings, key=lambda reading: (reading.kind, -reading.confidence)):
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
