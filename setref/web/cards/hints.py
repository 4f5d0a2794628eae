"""The answer to "Is there a SET?", from what a photo, the live camera or the record shows."""

from collections.abc import Sequence
from typing import Annotated

from setref.errors import Notice
from setref.rules import findings
from setref.rules.findings import HINT_LEVELS
from setref.rules.state import State
from setref.ui.page.render import plain_texts
from setref.ui.views import disputes as dispute_views
from setref.web.cards import photos
from setref.web.cards.fields import WITH_CARDS, ThisTable, WithCards
from setref.web.cards.photos import Place, Read, Reading
from setref.web.taps import Picked, Text, Then, dialog, number, tap, then, upload
from setref.web.wording import refusal_text

_DIALOGS = "cards/hints.html"
_MOST_PLACES = 100

PlaceNumber = Annotated[int, number(0, _MOST_PLACES)]
"""A place's index in its reading. The one after the last stands for a card that was not seen."""


@upload(photos.MOST_PHOTO_BYTES, *WITH_CARDS)
def photo_of_table(subject: WithCards, content: bytes, last: Text) -> Then:
    return photos.read_then(content, "hint", last=last)


@dialog(_DIALOGS, *WITH_CARDS)
def hint(
    subject: WithCards,
    last: ThisTable,
    reading: Read,
    level: Annotated[int, number(1, HINT_LEVELS)] = 1,
) -> dict[str, object]:
    """Show what was read, and answer unless a card is in doubt or cannot be on this table.

    Cards that are just as many as a claim has are judged as one, with the reason.
    """
    setting, cards = last.setting, reading.cards

    def checked(place: Place) -> Place:
        possible = place.card in setting.deck.cards and cards.count(place.card) == 1
        return place._replace(sure=place.sure and possible)

    reading = reading._replace(places=tuple(map(checked, reading.places)))
    sure = all(place.sure for place in reading.places)
    answer = findings.hint(setting, cards, level) if sure and cards[1:] else None
    is_claim = sure and len(cards) == setting.mode.size
    state = setting.state
    return {
        "last": last.last,
        "reading": reading,
        "verdict": findings.check(setting, cards).verdict if is_claim else None,
        "said": plain_texts(dispute_views.finding(answer._replace(cards=None))) if answer else [],
        "given": (answer and answer.cards) or (),
        "next_level": level + 1 if answer and answer.has_set and level < HINT_LEVELS else None,
        "warnings": list(map(refusal_text, _disagreements(state, reading) if state else [])),
        "too_few": not state or len(reading.places) < state.table_count,
        "size": setting.mode.size,
    }


@dialog(_DIALOGS, *WITH_CARDS)
def mend_place(
    subject: WithCards, last: ThisTable, reading: Read, place: PlaceNumber
) -> dict[str, object]:
    card = reading.places[place].card if place < len(reading.places) else None
    deck = last.setting.deck
    return {"last": last.last, "reading": reading, "place": place, "card": card, "deck": deck}


@tap(*WITH_CARDS)
def name_place(
    subject: WithCards, last: ThisTable, reading: Read, place: PlaceNumber, picked: Picked
) -> Then:
    points = reading.places[place].points if place < len(reading.places) else ""
    return _hint_with(last.last, reading, place, [Place(picked[0], True, points)])


@tap(*WITH_CARDS)
def no_card(subject: WithCards, last: ThisTable, reading: Read, place: PlaceNumber) -> Then:
    return _hint_with(last.last, reading, place, [])


def _hint_with(last: str, reading: Reading, index: int, instead: Sequence[Place]) -> Then:
    places = (*reading.places[:index], *instead, *reading.places[index + 1 :])
    return then("hint", last=last, reading=reading._replace(places=places).text)


def _disagreements(state: State, reading: Reading) -> list[Notice]:
    """Return a notice for each way in which what was read differs from the record."""
    lying = [place for place in reading.places if place.card not in state.links]
    piled = [it.card for it in lying if it.sure and it.card and it.card in state.taken]
    notices = [Notice("card-in-pile", card=it, **state.taken[it]._asdict()) for it in piled]
    if len(lying) != state.table_count:
        notices.append(Notice("count-differs", seen=len(lying), due=state.table_count))
    return notices
