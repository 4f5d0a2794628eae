"""The console's behaviour: what a line, the clock and another terminal do to the screen."""

import time
from collections.abc import Iterable

from setref.commands.groups.about import Request
from setref.commands.lines.shorthand import NameAlone
from setref.console import panels
from setref.console.session import Session
from setref.console.transcript import Part, Transcript
from setref.errors import SetrefError
from setref.referee.referee import Recorded
from setref.rules.findings import Solution
from setref.ui.text import Block, Line
from setref.ui.views import rulings


class Console:
    def __init__(self, session: Session, opening: Iterable[Block], clock_seconds: int) -> None:
        self.session = session
        self.transcript = Transcript()
        self.transcript.add(opening)
        self.finished = False
        self._clock_seconds = clock_seconds
        self._deadline = 0.0
        self._refused: tuple[str, list[Line]] | None = None
        self._in_view: object = None
        self._preview: tuple[object, list[Line]] = (None, [])

    def enter(self, text: str) -> str:
        """Carry out a line. If it is refused, this gives what is to stand in the input."""
        self.transcript.add(self.session.catch_up())  # The offer in view must stay the first.
        try:
            reply = self.session.enter(text)
        except SetrefError as error:
            text = self.session.as_meant(text, error) or text
            self._refused = text, self.session.refusal(error)
            return text
        self._refused = None
        self.transcript.add(self.session.overtaken)
        if isinstance(reply, NameAlone):
            self._deadline = time.monotonic() + self._clock_seconds
        elif reply and isinstance(reply.data, Recorded):  # The scores are always in view.
            self.transcript.add(rulings.ruling(reply.data, scores=False), Part.HEADLINE_AND_END)
        elif reply:
            self.finished = reply.data is Request.QUIT
            from_top = isinstance(reply.data, Solution | Request)
            self.transcript.add(reply.view(reply.data), Part.START if from_top else Part.END)
        self.transcript.add(self.session.notices())
        return ""

    def escape(self, typed: str) -> None:
        """Stop the call clock, and if nothing is typed drop the offer."""
        self.session.caller = self._refused = None
        if self.session.offers and not typed:
            self.session.offers.drop()

    def catch_up(self) -> bool:
        """Follow other terminals and the camera, and tell whether the screen has to change."""
        self.transcript.add(news := self.session.news())
        offers, before = self.session.offers, self._in_view
        self._in_view = offers and (offers.panel(), list(offers.queue))
        return bool(news or self.session.caller) or self._in_view != before

    def prompt_lines(self, text: str) -> list[Line]:
        """What stands above the line being typed."""
        session, caller = self.session, self.session.caller
        offer = session.offers.queue[:1] if session.offers else []
        clock = (
            [panels.clock(caller, self._deadline - time.monotonic())]
            if caller and not offer
            else []
        )
        if self._refused and self._refused[0] == text:
            return clock + self._refused[1]
        key = (text, caller, session.game.number, len(session.game.rulings), offer)
        if self._preview[0] != key:
            self._preview = key, panels.preview(session, text) if text.strip() else []
        if session.offers and offer and not self._preview[1]:
            return list(session.offers.asking(caller))
        return clock + self._preview[1]
