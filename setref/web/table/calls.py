"""The taps of play: a call and the ruling on it, the camera's takes, and that there is no SET."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

from setref.errors import ImpossibleError, UnreadableError
from setref.rules.cards import Card
from setref.rules.events import Claim, Miss, NoSet, Point
from setref.table.matching import Call
from setref.table.table import Table
from setref.web.table import photos
from setref.web.table.fields import (
    TABLES,
    LastEntry,
    Player,
    ThisCall,
    ThisGame,
    ThisOffer,
    offer_id,
)
from setref.web.table.served import ServedTable
from setref.web.taps import (
    Cards,
    Picked,
    Text,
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
def judge_photo(served: ServedTable, call: ThisCall, reading: photos.Read) -> Then | None:
    """Record a photo's cards only if they are a SET beyond doubt. Any others must be confirmed."""
    state, cards = served.playing.game.state, reading.cards
    if len(cards) != state.rules.mode.size:
        raise UnreadableError("photo-count", found=len(cards), needed=state.rules.mode.size)
    sure = all(place.sure for place in reading.places)
    if sure and state.rules.mode.verdict(cards, state.last).valid:
        _claim(served.playing, call, cards)
        return None
    unsure = [place.card for place in reading.places if not place.sure]
    return then("pick", call=call.id, cards=cards, unsure=unsure)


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


def _claim(table: Table, call: Call, cards: Sequence[Card]) -> None:
    """Record a call's cards. They answer its take, however little they are like it."""
    own = next((offer for offer in table.race.waiting if offer.call == call.id), None)
    table.record(Claim(call.player, tuple(cards)), answer=own)
