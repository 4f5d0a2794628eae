"""A hint on a page. The dialog carries the cards from tap to tap, and the phone keeps the photo."""

from typing import NamedTuple

from setref.errors import ImpossibleError, UnreadableError
from setref.notation.values import read_number
from setref.rules import findings
from setref.rules.cards import Card
from setref.rules.findings import HINT_LEVELS, Setting
from setref.ui.page.render import plain_texts
from setref.ui.views import disputes as dispute_views
from setref.vision.sighting import Corners, Sighting
from setref.web.live_table import LiveTable
from setref.web.pages import Dialog, Form


class Outlined(NamedTuple):
    card: Card
    sure: bool = True
    points: str = ""
    """Its corners on the photo, as a polygon takes them."""


class Asked(NamedTuple):
    cards: list[Outlined]
    size: str = ""
    """The width and height of the photo, if there is one."""
    unread: tuple[str, ...] = ()
    level: int = 1


def points_of(corners: Corners) -> str:
    return " ".join(f"{x},{y}" for x, y in corners)


def of_photo(live: LiveTable, sighting: Sighting) -> Dialog:
    cards = [Outlined(card, sure, points_of(corners)) for card, sure, corners in sighting.cards]
    size, unread = "{} {}".format(*sighting.size), tuple(map(points_of, sighting.unread))
    return _answered(live, Asked(cards, size, unread))


def asked(live: LiveTable, form: Form, has_extra: bool) -> Dialog:
    """The first question, or a tap in its answer: `more`, `ignore`, or a word and a place."""
    if not (cards := form.cards("card")):
        return _answered(live, Asked([Outlined(card) for card in _in_view(live, has_extra)]))
    rows = zip(cards, map(bool, form.all("sure")), form.all("points"), strict=False)
    outlined, level = [Outlined(*row) for row in rows], form.number("level", 1, HINT_LEVELS)
    question = Asked(outlined, form.text("size"), tuple(form.all("unread")), level)
    step, _space, place = form.text("value").partition(" ")
    if step == "more":
        question = question._replace(level=min(level + 1, HINT_LEVELS))
    elif step == "ignore":
        question = question._replace(unread=())
    elif place:
        n = read_number(place, 0, len(outlined) - 1)
        if step == "mend":
            deck = live.playing.game.state.rules.deck
            return Dialog(
                "hint_dialogs.html", "mend", {"asked": question, "place": n, "deck": deck}
            )
        mended = [Outlined(form.picked(1)[0], True, outlined[n].points)] if step == "set" else []
        outlined[n : n + 1] = mended
    return _answered(live, question)


def _in_view(live: LiveTable, has_extra: bool) -> tuple[Card, ...]:
    if live.camera and live.camera.view.settled:
        return live.camera.view.cards
    if known := live.playing.game.state.known_table:
        return tuple(known)
    raise ImpossibleError("camera-unclear") if has_extra else UnreadableError("no-camera-extra")


def _answered(live: LiveTable, question: Asked) -> Dialog:
    """No answer is given while any card is in doubt, or cannot be on this table."""
    state, cards = live.playing.game.state, [each.card for each in question.cards]
    checked = [
        it._replace(
            sure=it.sure and cards.count(it.card) == 1 and it.card in state.rules.deck.cards
        )
        for it in question.cards
    ]
    fields: dict[str, object] = {"asked": question._replace(cards=checked), "hint": None}
    if all(each.sure for each in checked) and not question.unread:
        hint = findings.hint(Setting.of(state), cards, question.level)
        said = plain_texts(dispute_views.finding(hint._replace(cards=None)))
        lying = [card for card in cards if card not in state.links]
        due = None if state.ending or len(lying) == state.table_count else state.table_count
        fields |= {"hint": hint, "said": said, "due": due, "last": question.level == HINT_LEVELS}
    return Dialog("hint_dialogs.html", "answer", fields)
