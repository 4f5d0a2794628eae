"""The takes that a camera has seen, each waiting for a name. Nothing here records anything."""

import time
from typing import NamedTuple

from setref.rules import events
from setref.rules.cards import Card
from setref.rules.game import Game
from setref.rules.modes.base import Verdict
from setref.rules.state import State
from setref.table.happenings import BackOnTable, Happening
from setref.vision.capture.camera import Camera
from setref.vision.tracking.news import LostTrack, News, PutBack, Take
from setref.vision.tracking.turn import Turn

Cards = tuple[Card, ...]

_PATIENCE_SECONDS = 4
"""How long the count may differ from the game's before the dealer is told."""


class Offer(NamedTuple):
    take: Take
    """As the camera told it."""
    cards: Cards
    unsure: Cards
    """Those of the cards that nobody has checked yet."""
    put_back: bool = False


class OfferQueue:
    def __init__(self, camera: Camera, game: Game) -> None:
        self.camera = camera
        self.queue: list[Offer] = []
        self._game = game
        self._settled: dict[int, Offer] = {}
        """By entry, the offer that it did away with, which comes back if the entry is undone."""
        self._agreed_at = time.monotonic()

    def follow(self, game: Game, call_ends: float | None) -> list[Happening]:
        """Take in the new entries of the game and the camera's news."""
        if game.header.id != self._game.header.id:
            self.queue, self._settled = [], {}
        else:
            self._settle(game, since=len(self._game.rulings))
        self._game, happenings = game, []
        for news in self.camera.news():
            happenings += [] if game.over else self._heard(news, call_ends)
        self.queue = [it for it in self.queue if not game.over and _is_open(it, game.state)]
        turn = self._turn
        for offer in self.queue:
            turn = turn if offer.put_back else turn.after(offer.cards)
        self.camera.turn = turn
        view, due = self.camera.view, game.state.table_count
        if self.queue or game.over or not view.settled or len(view.cards) == due:
            self._agreed_at = time.monotonic()
        return happenings

    @property
    def first(self) -> Offer | None:
        return next(iter(self.queue), None)

    def drop(self) -> None:
        del self.queue[:1]

    def confirm(self) -> None:
        """The first offer's cards are as they were read."""
        self.queue[0] = self.queue[0]._replace(unsure=())

    def mend(self, card: Card) -> None:
        """The first offer's first unsure card is this one."""
        offer = self.queue[0]
        cards, index = list(offer.cards), offer.cards.index(offer.unsure[0])
        cards[index] = card
        mended = offer._replace(cards=tuple(cards), unsure=offer.unsure[1:])
        self._game.state.rules.deck.check([card, *set(_sure(offer))])
        self.queue[0] = mended

    @property
    def claim(self) -> Cards:
        """The first offer with any links that the mode needs, or none if no links fit."""
        cards = self.queue[0].cards
        return cards if len(cards) == self._turn.mode.size else self._turn.valid_claim(cards)

    @property
    def verdict(self) -> Verdict | None:
        """On the first offer, if there is one that makes a claim and is sure."""
        claim = self.claim if self.first and not self.first.unsure else ()
        return self._turn.mode.verdict(claim, self._turn.last) if claim else None

    @property
    def count_differs(self) -> bool:
        """Whether the camera has for some time seen more or fewer cards than the game has."""
        return time.monotonic() - self._agreed_at > _PATIENCE_SECONDS

    @property
    def _turn(self) -> Turn:
        state = self._game.state
        return Turn(state.rules.mode, state.rules.deck, state.last)

    def _heard(self, news: News, call_ends: float | None) -> list[Happening]:
        if isinstance(news, LostTrack):
            return [news]
        same = [offer for offer in self.queue if set(offer.take.cards) == set(news.cards)]
        if isinstance(news, Take):
            if same and same[-1].put_back:
                self.queue[self.queue.index(same[-1])] = same[-1]._replace(put_back=False)
            else:
                self.queue.append(Offer(news, news.cards, news.unsure))
            return []
        return self._put_back(news, same[-1], call_ends) if same else self._back_on_table(news)

    def _put_back(self, news: PutBack, offer: Offer, call_ends: float | None) -> list[Happening]:
        """Cards that were lifted for a call are still that call."""
        if offer is self.first and call_ends is not None and offer.take.at <= call_ends:
            self.queue[0] = offer._replace(put_back=True)
        else:
            self.queue.remove(offer)
        return [news]

    def _back_on_table(self, news: PutBack) -> list[Happening]:
        taken = self._game.state.taken
        recorded = all(card in taken for card in news.cards)
        return [BackOnTable(taken[news.cards[0]].entry)] if recorded else []

    def _settle(self, game: Game, since: int) -> None:
        """An entry about the cards of an offer does away with it, however it was typed."""
        for ruling in game.rulings[since:]:
            event, meant = ruling.event, None
            if isinstance(event, events.Claim):
                meant = next((it for it in self.queue if _is_about(event.cards, it)), None)
            elif isinstance(event, events.Point) or (
                isinstance(event, events.Miss) and not self._may_be_a_set()
            ):
                meant = self.first
            elif isinstance(event, events.Undo) and ruling.target in self._settled:
                self.queue.insert(0, self._settled.pop(ruling.target))
            if meant:
                self.queue.remove(meant)
                self._settled[ruling.n] = meant

    def _may_be_a_set(self) -> bool:
        offer = self.first
        return bool(offer and not offer.put_back and self._turn.valid_claim(offer.cards))


def _sure(offer: Offer) -> Cards:
    return tuple(card for card in offer.cards if card not in offer.unsure)


def _is_about(claim: Cards, offer: Offer) -> bool:
    """A claim may put right a card that was misread, and any that are unsure."""
    others = len(set(offer.cards) - set(claim))
    return others <= max(len(offer.cards) // 3, len(offer.unsure))


def _is_open(offer: Offer, state: State) -> bool:
    """Not the cards of a claim that is already recorded, and all of this game's deck."""
    fresh = [card for card in _sure(offer) or offer.cards if card not in state.taken]
    return bool(fresh) and set(_sure(offer)) <= set(state.rules.deck.cards)
