"""What a typed line means at a live table, where it may answer a call or the camera's offer."""

import re
from typing import Any, NamedTuple

from setref.commands.arguments import CARDS
from setref.commands.binder import Order, dispatch
from setref.commands.catalogue import find_command
from setref.commands.definition import Answer
from setref.commands.lines.reader import order_to_record, read_line
from setref.commands.lines.shorthand import NameAlone
from setref.errors import RefusalError, UnreadableError
from setref.notation.cards.reader import read_cards
from setref.rules.cards import Card
from setref.table.offers import Offer
from setref.table.table import Table

CHECKED = "!"
"""Typed at the end of a line, this says that an offer's unsure cards are as they were read."""


class Mending(NamedTuple):
    """What the first unsure card of an offer is, or None if all are as they were read."""

    card: Card | None


def caller_at(table: Table) -> str | None:
    """Return the player who is meant by a line that names nobody."""
    named = table.offer and table.offer.player
    return named or (table.call.player if table.call else None)


def meaning_of(table: Table, line: str) -> Order | NameAlone | Mending | None:
    """Return what a line would do, as things stood when the table was last looked at."""
    if not (offer := table.offer):
        return read_line(line, table.game.state, caller=caller_at(table))
    checked = bool(offer.unsure) and line.rstrip().endswith(CHECKED)
    if offer.unsure and (card := _lone_card(table, line)):
        return Mending(card)
    rest = line.rstrip().removesuffix(CHECKED) if checked else line
    meaning = _order_or_name(table, rest)
    if isinstance(meaning, Order):
        return _order_or_name(table, line)
    player = meaning.player if meaning else None if rest.strip() else table.race.owner(offer)
    if player and (checked or not offer.unsure):
        return order_to_record(table.event_for(offer, player))
    return Mending(None) if checked else meaning


def enter(table: Table, line: str) -> Answer[Any] | NameAlone | None:
    """Carry out a line. Any entry is in the store by the time this returns."""
    meaning, offer = meaning_of(table, line), table.offer
    if isinstance(meaning, Order):
        return _carry_out(table, meaning)
    if isinstance(meaning, Mending):
        assert offer
        table.check(offer, meaning.card)
        return None
    if meaning:
        _name(table, meaning.player, offer)
    return meaning


def _name(table: Table, player: str, offer: Offer | None) -> None:
    """Take a name alone as a call, or as the player of an unsure offer.

    Only one person types, so a second name corrects the first.
    """
    if offer:
        table.assign(offer, player)
    else:
        table.cancel_call()
        table.buzz(player)


def _carry_out(table: Table, order: Order) -> Answer[Any] | None:
    seen = table.game
    answer = dispatch(_with_view(table, order), table.referee.holding(seen), seen.state)
    if answer and answer.game:
        if answer.before:
            table.follow_others(answer.before)
        table.follow(answer.game)
    table.look()
    return answer


def _lone_card(table: Table, line: str) -> Card | None:
    try:
        cards = read_cards(line, table.game.state.rules.deck)
    except RefusalError:
        return None
    return cards[0] if len(cards) == 1 else None


def _order_or_name(table: Table, line: str) -> Order | NameAlone | None:
    """Read a line. Where new names join as they score, a word that means nothing else is one."""
    state = table.game.state
    try:
        return read_line(line, state, caller=caller_at(table))
    except UnreadableError as error:
        a_name = error.code in ("unknown-line", "unknown-word") and not re.search(r"\d", line)
        if not (state.open_seats and a_name) or find_command(line.split())[0]:
            raise
        return NameAlone(line.strip())


def _with_view(table: Table, order: Order) -> Order:
    """Make a question that names no cards a question about those that the camera sees."""
    asks = order.command.run and CARDS in order.command.arguments
    if not (table.camera and asks) or (values := order.bind(table.game.state))["cards"]:
        return order
    view = table.view
    return Order.of(order.command, **values | {"cards": view.cards if view.settled else ()})
