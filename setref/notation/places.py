"""Reading cards that are named by their places on a table, as in `1 5 9`."""

import re

from setref.errors import UnreadableError

_PLACES = r"[\s,;]*(?:\d{1,9}\.?(?:[\s,;]+|$))+"


def places_in(text: str) -> tuple[int, ...]:
    """Return the numbers of a text that has nothing else, and no numbers for any other text."""
    return tuple(map(int, re.findall(r"\d+", text))) if re.fullmatch(_PLACES, text) else ()


def check_places(places: tuple[int, ...], cards: int, **about: object) -> None:
    """Refuse a place that a table of so many cards lacks, or one that is named twice.

    The error gets `about` as further fields.
    """
    for place in places:
        if not 1 <= place <= cards:
            raise UnreadableError("no-such-place", place=place, most=cards, **about)
        if places.count(place) > 1:
            raise UnreadableError("place-twice", place=place, **about)
