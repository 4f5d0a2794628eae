"""The answer to "Is there a SET?", from a photo, the live camera or the record."""

from collections.abc import Sequence
from typing import Annotated

from setref.errors import ImpossibleError, Notice
from setref.rules import findings
from setref.rules.findings import HINT_LEVELS, Setting
from setref.rules.state import State
from setref.ui.page.render import plain_texts
from setref.ui.views import disputes as dispute_views
from setref.web.table import photos
from setref.web.table.fields import TABLES, LastEntry, last_entry_id
from setref.web.table.photos import Place, Read, Reading
from setref.web.table.served import ServedTable
from setref.web.taps import Picked, Text, Then, dialog, number, tap, then, upload
from setref.web.wording import refusal_text

_DIALOGS = "table/hints.html"
_MOST_PLACES = 100

PlaceNumber = Annotated[int, number(0, _MOST_PLACES)]
"""A place's index in its reading. The one after the last stands for a card that was not seen."""


@tap(*TABLES)
def ask(served: ServedTable, last: LastEntry) -> Then:
    table = served.playing
    if table.in_view and (view := table.view).still and view.cards:
        places = [Place(card, sure) for row in view.rows for card, sure, _corners in row]
        places += [Place(None)] * view.unread
    elif known := last.state.known_table:
        places = [Place(card, True) for card in known]
    else:
        raise ImpossibleError("camera-unclear")
    return then("hint", last=last_entry_id(last), reading=Reading(tuple(places)).text)


@upload(photos.MOST_PHOTO_BYTES, *TABLES)
def photo_of_table(served: ServedTable, content: bytes, last: Text) -> Then:
    return photos.read_then(content, "hint", last=last)


@dialog(_DIALOGS, *TABLES)
def hint(
    served: ServedTable,
    last: LastEntry,
    reading: Read,
    level: Annotated[int, number(1, HINT_LEVELS)] = 1,
) -> dict[str, object]:
    """Show what was read, and answer unless a card is in doubt or cannot be on this table."""
    state, cards = last.state, reading.cards

    def checked(place: Place) -> Place:
        possible = place.card in state.rules.deck.cards and cards.count(place.card) == 1
        return place._replace(sure=place.sure and possible)

    reading = reading._replace(places=tuple(map(checked, reading.places)))
    answer = None
    if all(place.sure for place in reading.places):
        answer = findings.hint(Setting.of(state), cards, level)
    return {
        "reading": reading,
        "said": plain_texts(dispute_views.finding(answer._replace(cards=None))) if answer else [],
        "given": (answer and answer.cards) or (),
        "next_level": level + 1 if answer and answer.has_set and level < HINT_LEVELS else None,
        "warnings": list(map(refusal_text, _disagreements(state, reading))),
        "too_few": len(reading.places) < state.table_count,
    }


@dialog(_DIALOGS, *TABLES)
def mend_place(
    served: ServedTable, last: LastEntry, reading: Read, place: PlaceNumber
) -> dict[str, object]:
    card = reading.places[place].card if place < len(reading.places) else None
    return {"reading": reading, "place": place, "card": card, "deck": last.state.rules.deck}


@tap(*TABLES)
def name_place(
    served: ServedTable, last: LastEntry, reading: Read, place: PlaceNumber, picked: Picked
) -> Then:
    points = reading.places[place].points if place < len(reading.places) else ""
    return _hint_with(last_entry_id(last), reading, place, [Place(picked[0], True, points)])


@tap(*TABLES)
def no_card(served: ServedTable, last: LastEntry, reading: Read, place: PlaceNumber) -> Then:
    return _hint_with(last_entry_id(last), reading, place, [])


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
