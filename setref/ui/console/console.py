"""The console's behaviour: what a line, the clock and another terminal do to the screen."""

import time
from collections.abc import Iterable

from setref.errors import SetrefError
from setref.notation.lines import Request
from setref.notation.shorthand import Call
from setref.referee.session import Reply, Session, Shown
from setref.referee.table import Recorded
from setref.rules.disputes import Solution
from setref.ui.console import panels, replies
from setref.ui.console.transcript import Part, Transcript
from setref.ui.lines import Line
from setref.ui.refusals import refusal


class Console:
    def __init__(self, session: Session, opening: Iterable[Line], clock_seconds: int) -> None:
        self.session = session
        self.transcript = Transcript()
        self.transcript.add(opening)
        self.finished = False
        self._clock_seconds = clock_seconds
        self._deadline = 0.0
        self._refused: tuple[str, list[Line]] | None = None
        self._preview: tuple[object, list[Line]] = (None, [])

    def enter(self, text: str, width: int) -> bool:
        """Carry out a line. If it is refused, it is to stay where it can be edited."""
        self.catch_up()
        try:
            reply = self.session.enter(text)
        except SetrefError as error:
            self._refused = text, refusal(error)
            return False
        self._refused = None
        if isinstance(reply, Call):
            self._deadline = time.monotonic() + self._clock_seconds
        elif isinstance(reply, Shown) and reply.request is Request.QUIT:
            self.finished = True
        else:
            lines = replies.reply_lines(reply, width, scores=False)
            self.transcript.add(lines, _part_to_show(reply))
        return True

    def catch_up(self) -> bool:
        """Show what another terminal has done, if anything."""
        try:
            seen = self.session.catch_up()
        except SetrefError as error:
            self.transcript.add(refusal(error))
            return True
        if seen:
            self.transcript.add(replies.from_elsewhere(seen, self.session.game))
        return seen is not None

    def cancel_call(self) -> None:
        self.session.caller = None

    def prompt_lines(self, text: str) -> list[Line]:
        """What stands above the line being typed."""
        caller = self.session.caller
        clock = [panels.clock(caller, self._deadline - time.monotonic())] if caller else []
        if self._refused and self._refused[0] == text:
            return clock + self._refused[1]
        key = (text, caller, self.session.game.number, len(self.session.game.rulings))
        if self._preview[0] != key:
            self._preview = key, panels.preview(self.session, text)
        return clock + self._preview[1]


def _part_to_show(reply: Reply) -> Part:
    match reply:
        case Recorded():
            return Part.HEADLINE_AND_END
        case Solution() | Shown(Request.HELP):
            return Part.START
    return Part.END
