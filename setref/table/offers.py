"""The takes that a camera has seen, each waiting for a name. Nothing here records anything."""

import time
from collections.abc import Sequence

from setref.commands.inputs.cameras import sizes_of
from setref.rules import events
from setref.rules.cards import Card, third
from setref.rules.game import Game
from setref.rules.modes.base import Verdict
from setref.rules.state import State
from setref.table.happenings import BackOnTable, Happening
from setref.vision.capture.camera import Camera
from setref.vision.tracking.news import Confused, News, Take

Cards = tuple[Card, ...]

_PATIENCE_SECONDS = 4
"""How long the count may differ from the game's before the dealer is told."""


class OfferQueue:
    def __init__(self, camera: Camera, game: Game) -> None:
        self.camera = camera
        self.queue: list[Cards] = []
        self._game = game
        self._settled: dict[int, Cards] = {}
        """By entry, the offer that it did away with, which comes back if the entry is undone."""
        self._agreed_at = time.monotonic()

    def follow(self, game: Game) -> list[Happening]:
        """Take in the new entries of the game and the camera's news."""
        if game.header.id != self._game.header.id:
            self.queue, self._settled = [], {}
        else:
            self._settle(game, since=len(self._game.rulings))
        self._game, happenings = game, []
        for news in self.camera.news():
            happenings += [] if game.over else self._heard(news)
        state = game.state
        self.queue = [it for it in self.queue if not game.over and _is_open(it, state)]
        self.camera.sizes = sizes_of(state.rules, first=not (state.last or self.queue))
        view = self.camera.view
        if self.queue or game.over or not view.settled or len(view.cards) == state.table_count:
            self._agreed_at = time.monotonic()
        return happenings

    def drop(self) -> None:
        del self.queue[:1]

    @property
    def claim(self) -> Cards:
        """The first offer. In a chain it gets the card of the SET before that fits, or is none."""
        cards, state = self.queue[0], self._game.state
        if len(cards) == state.rules.mode.size:
            return cards
        link = third(*cards[:2])
        return (link, *cards) if link in state.links or not state.due_links else ()

    @property
    def verdict(self) -> Verdict | None:
        """On the first offer, if there is one that makes a claim."""
        claim, state = self.claim if self.queue else (), self._game.state
        return state.rules.mode.verdict(claim, state.last) if claim else None

    @property
    def count_differs(self) -> bool:
        """Whether the camera has for some time seen more or fewer cards than the game has."""
        return time.monotonic() - self._agreed_at > _PATIENCE_SECONDS

    def _heard(self, news: News) -> list[Happening]:
        taken = self._game.state.taken
        if isinstance(news, Confused):
            return [news]
        if isinstance(news, Take):
            self.queue.append(news.cards)
        elif back := [each for each in self.queue if set(each) == set(news.cards)]:
            self.queue.remove(back[-1])
            return [news]
        elif all(card in taken for card in news.cards):
            return [BackOnTable(taken[news.cards[0]].entry)]
        return []

    def _settle(self, game: Game, since: int) -> None:
        """An entry about the cards of an offer does away with it, however it was typed."""
        for ruling in game.rulings[since:]:
            event, meant = ruling.event, None
            if isinstance(event, events.Claim):
                meant = next(
                    (it for it in self.queue if len(set(it) - set(event.cards)) <= len(it) // 3),
                    None,
                )
            elif isinstance(event, events.Point) or (
                isinstance(event, events.Miss) and not (self.verdict and self.verdict.valid)
            ):
                meant = next(iter(self.queue), None)
            elif isinstance(event, events.Undo) and ruling.target in self._settled:
                self.queue.insert(0, self._settled.pop(ruling.target))
            if meant:
                self.queue.remove(meant)
                self._settled[ruling.n] = meant


def _is_open(cards: Sequence[Card], state: State) -> bool:
    """Not the cards of a claim that is already recorded, and all of this game's deck."""
    fresh = [card for card in cards if card not in state.taken]
    return bool(fresh) and set(cards) <= set(state.rules.deck.cards)
