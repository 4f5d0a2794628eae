"""The taps of play: a call and the ruling on it, the camera's takes, and that there is no SET."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from setref.errors import ImpossibleError, UnreadableError
from setref.rules.cards import Card
from setref.rules.events import Claim, Miss, NoSet, Point
from setref.table.matching import Call
from setref.table.table import Table
from setref.web.cards import photos
from setref.web.cards.photos import Place, Read, Reading
from setref.web.table.fields import (
    LastEntry,
    Player,
    ThisCall,
    ThisGame,
    ThisOffer,
    offer_id,
)
from setref.web.table.served import ServedTable, last_entry_id
from setref.web.taps import (
    TABLES,
    Cards,
    Picked,
    Text,
    Texts,
    Then,
    dialog,
    from_text,
    still_there,
    tap,
    then,
    upload,
)

_DIALOGS = "table/calls.html"


def _time(_served: ServedTable, text: str) -> float | None:
    with suppress(ValueError):
        return float(text)
    return None


@tap(*TABLES)
def buzz(
    served: ServedTable,
    game: ThisGame,
    player: Player,
    sent: Annotated[float | None, from_text(_time)],
) -> None:
    served.playing.buzz(player, sent)


@tap(*TABLES)
def score(served: ServedTable, last: LastEntry, player: Player) -> None:
    """Give a point with no call before it. Of two who tap for one SET, the second is refused."""
    if (call := served.playing.call) and call.player != player:
        raise ImpossibleError("call-stands", player=call.player)
    served.playing.record(Point(player))


@tap(*TABLES)
def cancel(served: ServedTable, call: ThisCall) -> None:
    served.playing.cancel_call()


@tap(*TABLES)
def right(served: ServedTable, call: ThisCall) -> None:
    served.playing.record(Point(call.player))


@tap(*TABLES)
def wrong(served: ServedTable, call: ThisCall) -> None:
    served.playing.record(Miss(call.player))


@dialog(_DIALOGS, *TABLES)
def pick(served: ServedTable, call: ThisCall, cards: Cards, unsure: Cards) -> dict[str, object]:
    """Show the pickers for a call's cards. They start from `cards`, if a photo has given any."""
    return {"call": call, "cards": cards, "unsure": unsure}


@tap(*TABLES)
def judge(served: ServedTable, call: ThisCall, picked: Picked) -> None:
    _claim(served.playing, call, picked)


@upload(photos.MOST_PHOTO_BYTES, *TABLES)
def photo_of_call(served: ServedTable, content: bytes, call: Text) -> Then:
    return photos.read_then(content, "judge_photo", call=call)


@tap(*TABLES)
def judge_photo(served: ServedTable, call: ThisCall, reading: Read) -> Then | None:
    """Judge the cards of a photo. If it shows the whole table, the players first tap theirs."""
    size = served.playing.game.state.rules.mode.size
    if len(reading.places) < size:
        raise UnreadableError("photo-count", found=len(reading.places), needed=size)
    if len(reading.places) > size:
        return then("choose_cards", call=call.id, reading=reading.text)
    return _claim_if_sure(served.playing, call, reading)


@dialog(_DIALOGS, *TABLES)
def choose_cards(served: ServedTable, call: ThisCall, reading: Read) -> dict[str, object]:
    return {"call": call, "reading": reading}


@tap(*TABLES)
def judge_chosen(served: ServedTable, call: ThisCall, reading: Read, chosen: Texts) -> Then | None:
    table = served.playing
    return _claim_if_sure(table, call, reading.only(chosen, table.game.state.rules.mode.size))


@dialog(_DIALOGS, *TABLES)
def choose_player(served: ServedTable, offer: ThisOffer) -> dict[str, object]:
    return {"offer": offer, "offer_id": offer_id(served.playing, offer)}


@tap(*TABLES)
def assign(served: ServedTable, offer: ThisOffer, player: Player) -> None:
    """Say whose a take is. If it is a sure SET, the table then records it by itself."""
    served.playing.assign(offer, player)


@tap(*TABLES)
def unassign(served: ServedTable, offer: ThisOffer) -> None:
    served.playing.assign(offer, None)


@tap(*TABLES)
def confirm(served: ServedTable, offer: ThisOffer) -> None:
    table = served.playing
    table.record(table.event_for(offer, still_there(table.race.owner(offer))), answer=offer)


@dialog(_DIALOGS, *TABLES)
def mend_take(served: ServedTable, offer: ThisOffer) -> dict[str, object]:
    table = served.playing
    return {
        "player": still_there(table.race.owner(offer)),
        "offer_id": offer_id(table, offer),
        "cards": offer.claim(table.game.state) or offer.cards,
        "unsure": offer.unsure,
    }


@tap(*TABLES)
def judge_take(served: ServedTable, offer: ThisOffer, picked: Picked) -> None:
    table = served.playing
    table.record(Claim(still_there(table.race.owner(offer)), picked), answer=offer)


@tap(*TABLES)
def drop(served: ServedTable, offer: ThisOffer) -> None:
    served.playing.drop(offer)


@tap(*TABLES)
def no_set(served: ServedTable, last: LastEntry) -> None:
    if call := served.playing.call:
        raise ImpossibleError("call-stands", player=call.player)
    served.playing.record(NoSet())


@tap(*TABLES)
def ask(served: ServedTable, last: LastEntry) -> Then:
    """Ask whether there is a SET, where the live camera or the record can tell the cards."""
    table = served.playing
    if table.in_view and (view := table.view).still and view.cards:
        places = [Place(card, sure) for row in view.rows for card, sure, _corners in row]
        places += [Place(None)] * view.unread
    elif known := last.state.known_table:
        places = [Place(card, True) for card in known]
    else:
        raise ImpossibleError("camera-unclear")
    return then("hint", last=last_entry_id(last), reading=Reading(tuple(places)).text)


def _claim_if_sure(table: Table, call: Call, reading: Reading) -> Then | None:
    """Record a photo's cards only if they are a SET beyond doubt. Any others must be confirmed."""
    state, cards = table.game.state, reading.cards
    if reading.sure and state.rules.mode.verdict(cards, state.last).valid:
        _claim(table, call, cards)
        return None
    return then("pick", call=call.id, cards=cards, unsure=reading.unsure)


def _claim(table: Table, call: Call, cards: Sequence[Card]) -> None:
    """Record a call's cards. They answer its take, however little they are like it."""
    own = next((offer for offer in table.race.waiting if offer.call == call.id), None)
    table.record(Claim(call.player, tuple(cards)), answer=own)
