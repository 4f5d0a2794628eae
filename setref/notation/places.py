"""Cards named by their places on a table, as in `1 5 9`."""

import re

from setref.errors import UnreadableError

_PLACES = r"[\s,;]*(?:\d{1,9}\.?(?:[\s,;]+|$))+"


def places_in(text: str) -> tuple[int, ...]:
    """None at all, unless the text is numbers and nothing else."""
    return tuple(map(int, re.findall(r"\d+", text))) if re.fullmatch(_PLACES, text) else ()


def check_places(places: tuple[int, ...], cards: int, **about: object) -> None:
    """Refuse a place that a table of so many cards lacks, or one that is named twice."""
    for place in places:
        if not 1 <= place <= cards:
            raise UnreadableError("no-such-place", place=place, most=cards, **about)
        if places.count(place) > 1:
            raise UnreadableError("place-twice", place=place, **about)
