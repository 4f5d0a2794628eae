"""Views of the cards that were read from a picture."""

from collections.abc import Iterator, Sequence
from itertools import count

from setref.records.fields import Data
from setref.translatable import N_
from setref.ui.card_faces import card_code, picture
from setref.ui.language import _
from setref.ui.phrases import count_cards, say
from setref.ui.text import GLUE, Line, Span, line
from setref.vision.sighting import Corners, SeenCard, Sighting

_REGIONS = (
    (N_("top left"), N_("top"), N_("top right")),
    (N_("left"), N_("middle"), N_("right")),
    (N_("bottom left"), N_("bottom"), N_("bottom right")),
)


def seen(sighting: Sighting) -> Iterator[Line]:
    """Show how many cards a picture has, how they lie, and which could not be read for sure."""
    cards = sighting.cards
    yield line(Span(count_cards(len(cards)) if cards else _("No cards are seen."), "strong"))
    yield from laid_out(sighting.rows)
    if unsure := [n for n, each in enumerate(cards, start=1) if not each.sure]:
        yield say(_("Not sure of: {places}."), "notice", places=unsure)
    yield from unread(sighting)


def laid_out(rows: Sequence[Sequence[SeenCard]]) -> Iterator[Line]:
    """Show each row of cards as it lies: their numbers and pictures, and then their codes."""
    places = count(1)
    for row in rows:
        above, below = [], []
        for each in row:
            place = Span(f"{next(places):>2} ".replace(" ", GLUE), "quiet")
            above.append(line(place, picture(each.card), GLUE * (4 - each.card.number), " "))
            doubt = Span(GLUE if each.sure else "?", "notice")
            below.append(line(GLUE * 2, doubt, card_code(each.card), " "))
        yield from (line(*above), line(*below))


def unread(sighting: Sighting) -> list[Line]:
    """Say in which parts of the picture a card is cut off or covered, if any is."""
    regions = dict.fromkeys(_region(corners, sighting.size) for corners in sighting.unread)
    if not regions:
        return []
    return [say(_("A card is cut off or covered: {regions}."), "notice", regions=regions)]


def _region(corners: Corners, size: tuple[int, int]) -> str:
    """Name the ninth of the picture in which the centre of a card lies, such as "top left"."""

    def third(coordinates: Sequence[int], length: int) -> int:
        return min(2, max(0, 3 * sum(coordinates) // len(coordinates) // length))

    (xs, ys), (width, height) = zip(*corners, strict=True), size
    return _(_REGIONS[third(ys, height)][third(xs, width)])


def sighting_document(sighting: Sighting) -> Data:
    """Return the JSON that `look` prints for a picture."""
    cards = [
        seen.card._asdict() | {"sure": seen.sure, "corners": list(map(list, seen.corners))}
        for seen in sighting.cards
    ]
    return {"cards": cards, "sure": sighting.sure}
