"""One table: inputs come in one by one, and each is carried out at once."""

import re
import time
from typing import Any, NamedTuple

from setref.commands.arguments import CARDS
from setref.commands.binder import Order, dispatch
from setref.commands.catalogue import find_command, named
from setref.commands.definition import Answer
from setref.commands.lines.reader import read_line
from setref.commands.lines.shorthand import NameAlone
from setref.errors import Notice, RefusalError, SetrefError, UnreadableError
from setref.notation.cards.reader import read_cards
from setref.referee.referee import Referee
from setref.rules.cards import Card
from setref.rules.game import Game
from setref.store.folder import stored
from setref.table.happenings import Elsewhere, Happening
from setref.table.offers import OfferQueue
from setref.vision.capture.camera import Camera

CHECKED = "!"
"""Says that an offer's unsure cards are as they were read."""
_GRACE_SECONDS = 3
"""For cards that were named in time to be picked up, and for the camera to be sure of it."""


class Mending(NamedTuple):
    """What the unsure card of an offer is, or None if all are as they were read."""

    card: Card | None


class Reply(NamedTuple):
    answer: Answer[Any] | NameAlone | None
    earlier: list[Happening]
    """What turned out to have happened just ahead of the input."""


class Table:
    """Keeps to its game whatever other terminals start, and holds no lock between inputs."""

    def __init__(
        self, referee: Referee, game: Game, clock_seconds: int, camera: Camera | None = None
    ) -> None:
        self.game = game
        self.caller: str | None = None
        """Who has called SET and has yet to show the cards."""
        self.offers = OfferQueue(camera, game) if camera else None
        self._referee = referee
        self._clock_seconds = clock_seconds
        self._deadline = 0.0
        self._stamp: object = None
        self._failing = False

    @property
    def seconds_left(self) -> float:
        """On the caller's clock."""
        return self._deadline - time.monotonic()

    def call(self, player: str) -> None:
        self.caller, self._deadline = player, time.monotonic() + self._clock_seconds

    def let_go(self) -> None:
        """Stop the clock, and record nothing."""
        self.caller = None

    @property
    def claimant(self) -> str | None:
        """The caller, if the first offer came before the call had run out."""
        offer, ends = self.offers and self.offers.first, self._call_ends
        return self.caller if offer and ends and offer.take.at <= ends else None

    def accept(self, player: str) -> Reply:
        """Record the first offer. One with unsure cards is refused until they are checked."""
        offers = self._waiting()
        if offers.queue[0].unsure:
            raise UnreadableError("take-unsure")
        return self.carry_out(_giving(offers, player))

    def check(self, card: Card | None = None) -> None:
        """Mend the first unsure card of the first offer, or with no card confirm them all."""
        offers = self._waiting()
        if card and offers.queue[0].unsure:
            offers.mend(card)
        else:
            offers.confirm()

    def drop(self) -> None:
        """Let the first offer go, if there is one, and record nothing."""
        if self.offers:
            self.offers.drop()

    def read(self, line: str) -> Order | NameAlone | Mending | None:
        """What the line would mean, as things stood when last seen."""
        if not (self.offers and (offer := self.offers.first)):
            return read_line(line, self.game.state, caller=self.caller)
        checked = bool(offer.unsure) and line.rstrip().endswith(CHECKED)
        if offer.unsure and (card := self._lone_card(line)):
            return Mending(card)
        rest = line.rstrip().removesuffix(CHECKED) if checked else line
        meaning = self._read_or_name(rest)
        if isinstance(meaning, Order):
            return self._read_or_name(line)
        player = meaning.player if meaning else None if rest.strip() else self.claimant
        if player and (checked or not offer.unsure):
            return _giving(self.offers, player)
        return Mending(None) if checked else meaning

    def enter(self, line: str) -> Reply:
        meaning = self.read(line)
        if isinstance(meaning, Order):
            return self.carry_out(meaning)
        if isinstance(meaning, Mending):
            self.check(meaning.card)
            return Reply(None, [])
        if meaning:
            self.call(meaning.player)
        return Reply(meaning, [])

    def carry_out(self, order: Order) -> Reply:
        """An entry is in the store by the time this returns."""
        seen = self.game
        answer = dispatch(self._with_view(order), self._referee.holding(seen), seen.state)
        if answer and answer.game:
            self.game, self.caller = answer.game, None
        return Reply(answer, [*_missed(seen, answer and answer.before), *self._camera_news()])

    def news(self) -> list[Happening]:
        """What other terminals have done, and what the camera has seen."""
        return [*self.catch_up(), *self._camera_news()]

    def catch_up(self) -> list[Happening]:
        """Follow what other terminals have done. A fault is told once."""
        stamp = self._referee.store.stamp(stored(self.game))
        if stamp == self._stamp and not self._failing:
            return []
        told, self._stamp, self._failing = self._failing and stamp == self._stamp, stamp, True
        try:
            seen, self.game = self.game, self._referee.holding(self.game).game()
        except SetrefError as error:
            return [] if told else [error]
        self._failing = False
        return _missed(seen, self.game)

    def notices(self) -> list[Notice]:
        return self._referee.notices()

    @property
    def _call_ends(self) -> float | None:
        return self._deadline + _GRACE_SECONDS if self.caller else None

    def _camera_news(self) -> list[Happening]:
        return self.offers.follow(self.game, self._call_ends) if self.offers else []

    def _waiting(self) -> OfferQueue:
        if not (self.offers and self.offers.queue):
            raise UnreadableError("no-take")
        return self.offers

    def _lone_card(self, line: str) -> Card | None:
        try:
            cards = read_cards(line, self.game.state.rules.deck)
        except RefusalError:
            return None
        return cards[0] if len(cards) == 1 else None

    def _read_or_name(self, line: str) -> Order | NameAlone | None:
        """At open seats, a word that means nothing else is the name of a new player."""
        state = self.game.state
        try:
            return read_line(line, state, caller=self.caller)
        except UnreadableError as error:
            a_name = error.code in ("unknown-line", "unknown-word") and not re.search(r"\d", line)
            if not (state.open_seats and a_name) or find_command(line.split())[0]:
                raise
            return NameAlone(line.strip())

    def _with_view(self, order: Order) -> Order:
        """A question that names no cards is about those that the camera sees."""
        asks = order.command.run and CARDS in order.command.arguments
        if not (self.offers and asks) or (values := order.bind(self.game.state))["cards"]:
            return order
        view = self.offers.camera.view
        return Order.of(order.command, **values | {"cards": view.cards if view.settled else ()})


def _giving(offers: OfferQueue, player: str) -> Order:
    """The order that gives the first offer to the player."""
    if claim := offers.claim:
        return Order.of(named("claim"), player=player, cards=claim)
    return Order.of(named("miss"), player=player)


def _missed(seen: Game, found: Game | None) -> list[Happening]:
    return [Elsewhere(seen, found)] if found and len(found.rulings) > len(seen.rulings) else []
