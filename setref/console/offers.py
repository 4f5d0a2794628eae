"""The takes that a camera has seen, each waiting for a name. Nothing here records anything."""

import time
from collections.abc import Iterator, Sequence

from setref.commands.inputs.cameras import sizes_of
from setref.notation.cards.codes import code_of
from setref.notation.tokens import quote
from setref.rules import events
from setref.rules.cards import Card, third
from setref.rules.game import Game
from setref.rules.state import State
from setref.ui.card_faces import card_line
from setref.ui.language import _
from setref.ui.phrases import say
from setref.ui.text import Line, Span, line
from setref.ui.views import camera_views
from setref.ui.views.rulings import judged_cards
from setref.vision.capture.camera import Camera
from setref.vision.tracking.news import Confused, PutBack, Take

Cards = tuple[Card, ...]

_PATIENCE_SECONDS = 4
"""How long the count may differ from the game's before the dealer is told."""


class Offers:
    def __init__(self, camera: Camera, game: Game) -> None:
        self.camera = camera
        self.queue: list[Cards] = []
        self._game = game
        self._settled: dict[int, Cards] = {}
        """By entry, the offer that it did away with, which comes back if the entry is undone."""
        self._agreed_at = time.monotonic()

    def follow(self, game: Game) -> list[Line]:
        """Take in the new entries of the game and the camera's news. Gives what is to be said."""
        if game.header.id != self._game.header.id:
            self.queue, self._settled = [], {}
        else:
            self._settle(game, since=len(self._game.rulings))
        self._game, said = game, []
        for news in self.camera.news():
            said += [] if game.over else self._heard(news)
        state = game.state
        self.queue = [it for it in self.queue if not game.over and _is_open(it, state)]
        self.camera.sizes = sizes_of(state.rules, first=not (state.last or self.queue))
        view = self.camera.view
        if self.queue or game.over or not view.settled or len(view.cards) == state.table_count:
            self._agreed_at = time.monotonic()
        return said

    def drop(self) -> None:
        del self.queue[:1]

    def line_for(self, player: str) -> str:
        """The line that gives the first offer to the player."""
        claim = self._claim()
        return (
            f"{quote(player)}: {' '.join(map(code_of, claim))}"
            if claim
            else f"miss {quote(player)}"
        )

    def asking(self, caller: str | None) -> Iterator[Line]:
        """The first offer with its verdict."""
        state, claim = self._game.state, self._claim()
        verdict = state.rules.mode.verdict(claim, state.last) if claim else None
        word = Span(_("SET"), "good") if verdict and verdict.valid else Span(_("NOT A SET"), "bad")
        question = (
            _("Enter gives it to {player}. Esc drops it.")
            if caller
            else _("Whose? A name and Enter; Esc drops it.")
        )
        more = (
            _("({count} more waiting)").format(count=len(self.queue) - 1) if self.queue[1:] else ""
        )
        yield line(word, "  ", say(question, "strong", player=caller), " ", Span(more, "quiet"))
        if verdict:
            yield from judged_cards(claim, verdict)
        else:
            yield from map(card_line, self.queue[0])
            yield line("  ", _("No card of the SET before completes them."))

    def panel(self) -> list[Line]:
        view, due = self.camera.view, self._game.state.table_count
        lines = list(camera_views.panel(view))
        if time.monotonic() - self._agreed_at > _PATIENCE_SECONDS:
            seen = len(view.cards)
            short = _("Dealer: {seen} cards are in view, and there should be {due}. Deal {more}.")
            over = _("Dealer: {seen} cards are in view, and the game has {due}. Was +3 left out?")
            lines[-1] = say(
                short if seen < due else over, "notice", seen=seen, due=due, more=due - seen
            )
        return lines

    def _claim(self) -> Cards:
        """In a chain two cards leave, and the third is one of the SET before if any fits."""
        cards, state = self.queue[0], self._game.state
        if len(cards) == state.rules.mode.size:
            return cards
        link = third(*cards[:2])
        return (link, *cards) if link in state.links or not state.due_links else ()

    def _heard(self, news: Take | PutBack | Confused) -> list[Line]:
        if isinstance(news, Confused):
            return [
                say(
                    _(
                        "The camera lost track of the table, and starts again from what it sees. "
                        "If a SET was taken, type it."
                    ),
                    "notice",
                )
            ]
        if isinstance(news, Take):
            self.queue.append(news.cards)
        elif back := [each for each in self.queue if set(each) == set(news.cards)]:
            self.queue.remove(back[-1])
            return [line(Span(_("The cards were put back."), "quiet"))]
        elif all(card in self._game.state.taken for card in news.cards):
            entry = self._game.state.taken[news.cards[0]].entry
            return [
                say(_("The cards of entry {entry} are on the table again."), "notice", entry=entry)
            ]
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
                isinstance(event, events.Miss) and self._is_wrong()
            ):
                meant = next(iter(self.queue), None)
            elif isinstance(event, events.Undo) and ruling.target in self._settled:
                self.queue.insert(0, self._settled.pop(ruling.target))
            if meant:
                self.queue.remove(meant)
                self._settled[ruling.n] = meant

    def _is_wrong(self) -> bool:
        claim, state = self._claim() if self.queue else (), self._game.state
        return not (claim and state.rules.mode.verdict(claim, state.last).valid)


def _is_open(cards: Sequence[Card], state: State) -> bool:
    """Not the cards of a claim that is already recorded, and all of this game's deck."""
    fresh = [card for card in cards if card not in state.taken]
    return bool(fresh) and set(cards) <= set(state.rules.deck.cards)
