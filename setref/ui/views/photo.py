"""Views of what a picture shows."""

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
    cards = sighting.cards
    yield line(Span(count_cards(len(cards)) if cards else _("No cards are seen."), "strong"))
    yield from laid_out(sighting.rows)
    if unsure := [n for n, each in enumerate(cards, start=1) if not each.sure]:
        yield say(_("Not sure of: {places}."), "notice", places=unsure)
    yield from unread(sighting)


def laid_out(rows: Sequence[Sequence[SeenCard]]) -> Iterator[Line]:
    """Each row as it lies: the places and pictures, and under them the codes."""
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
    regions = dict.fromkeys(_region(corners, sighting.size) for corners in sighting.unread)
    return (
        [say(_("A card is cut off or covered: {regions}."), "notice", regions=regions)]
        if regions
        else []
    )


def _region(corners: Corners, size: tuple[int, int]) -> str:
    x, y = (
        min(2, max(0, 3 * sum(along) // 4 // whole))
        for along, whole in zip(zip(*corners, strict=True), size, strict=True)
    )
    return _(_REGIONS[y][x])


def sighting_document(sighting: Sighting) -> Data:
    cards = [
        seen.card._asdict() | {"sure": seen.sure, "corners": list(map(list, seen.corners))}
        for seen in sighting.cards
    ]
    return {"cards": cards, "sure": sighting.sure}
