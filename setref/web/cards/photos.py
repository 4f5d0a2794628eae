"""Reads the photos that phones send, one at a time. None is stored."""

import json
import threading
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Annotated, NamedTuple

from setref.commands.inputs.photos import camera_extra
from setref.errors import UnreadableError
from setref.limits import MEGABYTE
from setref.notation.cards.codes import code_of
from setref.rules.cards import Card
from setref.vision.sighting import Corners
from setref.web.taps import Then, card_of, from_text, then

MOST_PHOTO_BYTES = 50 * MEGABYTE

_one_at_a_time = threading.Lock()


class Place(NamedTuple):
    """Something on the table that is a card, or may be one."""

    card: Card | None
    """The card as it was read, or None if it could not be."""
    sure: bool = False
    points: str = ""
    """Its corners on the photo, as an SVG polygon takes them."""


class Reading(NamedTuple):
    """What a photo or a camera showed. A dialog carries it from tap to tap, as one field."""

    places: tuple[Place, ...]
    size: str = ""
    """The width and height of the photo, if there is one."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(place.card for place in self.places if place.card)

    @property
    def sure(self) -> bool:
        return all(place.sure for place in self.places)

    @property
    def unsure(self) -> tuple[Card, ...]:
        return tuple(place.card for place in self.places if place.card and not place.sure)

    def only(self, chosen: Sequence[str], count: int) -> "Reading":
        """Return just the places with these indexes. Refuse unless they are `count` in number."""
        places = tuple(it for index, it in enumerate(self.places) if str(index) in chosen)
        if len(places) != count:
            raise UnreadableError("chosen-count", found=len(places), needed=count)
        return self._replace(places=places)

    @property
    def text(self) -> str:
        places = [(card and code_of(card), *rest) for card, *rest in self.places]
        return json.dumps([places, self.size], separators=(",", ":"))


def _reading(_subject: object, text: str) -> Reading:
    try:
        places, size = json.loads(text)
        read = (Place(card_of(a) if a else None, bool(b), str(c)) for a, b, c in places)
        return Reading(tuple(read), str(size))
    except (TypeError, ValueError, RecursionError):
        raise UnreadableError("not-for-this-page") from None


Read = Annotated[Reading, from_text(_reading)]


def points_of(corners: Corners) -> str:
    return " ".join(f"{x},{y}" for x, y in corners)


@cache
def can_read() -> bool:
    """Return whether setref is installed with the camera."""
    return find_spec("cv2") is not None


def can_take(tap: str) -> bool:
    """Return whether this install can carry out a tap. Those named photo_... need the camera."""
    return can_read() or not tap.startswith("photo_")


def prepare() -> None:
    """Load the image libraries in the background, so that the first photo does not wait."""
    if can_read():
        threading.Thread(target=import_module, args=["setref.vision.photo.reader"]).start()


def read_then(content: bytes, tap: str, **fields: object) -> Then:
    """Read a photo, and go on to a tap that gets the `reading` and these fields."""
    with _one_at_a_time, camera_extra():
        from setref.vision.photo.annotate import preview
        from setref.vision.photo.reader import see_file

        sighting, small = see_file(content), preview(content)
    if not sighting.cards:
        raise UnreadableError("no-cards-seen")
    places = [Place(card, sure, points_of(corners)) for card, sure, corners in sighting.cards]
    places += [Place(None, False, points_of(corners)) for corners in sighting.unread]
    reading = Reading(tuple(places), "{} {}".format(*sighting.size))
    return then(tap, reading=reading.text, **fields)._replace(photo=small)
