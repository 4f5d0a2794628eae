"""A sitting at one table: lines come in one by one, and each is carried out at once."""

import re
from typing import TYPE_CHECKING, Any

from setref.commands.advice import works
from setref.commands.binder import Order, dispatch
from setref.commands.catalogue import find_command
from setref.commands.definition import Answer
from setref.commands.lines.line_reader import read_line
from setref.commands.lines.other_layout import suggest_layout
from setref.commands.lines.shorthand import NameAlone
from setref.errors import SetrefError, UnreadableError
from setref.referee.referee import Referee
from setref.rules.game import Game
from setref.store.folder import stored
from setref.ui.refusals import refusal
from setref.ui.text import Line
from setref.ui.views.rulings import from_elsewhere

if TYPE_CHECKING:
    from setref.console.offers import Offers
    from setref.vision.capture.camera import Camera


class Session:
    """Keeps to its game whatever other terminals start, and holds no lock between lines."""

    def __init__(self, referee: Referee, game: Game, camera: "Camera | None" = None) -> None:
        self._referee = referee
        self._stamp: object = None
        self._failing = False
        self.overtaken: list[Line] = []
        """What another terminal stored just ahead of the last line."""
        self.game = referee.sit_at(game)
        self.caller: str | None = None
        """Who has called SET and has yet to show the cards."""
        referee.named, referee.track = True, iter
        self.offers: Offers | None = None
        if camera:
            from setref.console import offers

            self.offers = offers.Offers(camera, game)
            referee.sight = lambda: camera.view.cards if camera.view.settled else None

    def read(self, line: str) -> Order | NameAlone | None:
        """What the line would mean, as things stood when last seen."""
        state = self.game.state
        if not (self.offers and self.offers.queue):
            return read_line(line, state, caller=self.caller)
        try:
            meaning = read_line(line, state, caller=self.caller)
        except UnreadableError as error:
            a_name = error.code in ("unknown-line", "unknown-word") and not re.search(r"\d", line)
            if not (state.open_seats and a_name) or find_command(line.split())[0]:
                raise
            meaning = NameAlone(line.strip())
        player = (
            meaning.player
            if isinstance(meaning, NameAlone)
            else None
            if line.strip()
            else self.caller
        )
        return read_line(self.offers.line_for(player), state) if player else meaning

    def news(self) -> list[Line]:
        """What other terminals have done, and what the camera has to say."""
        return self.catch_up() + (self.offers.follow(self.game) if self.offers else [])

    def catch_up(self) -> list[Line]:
        """Follow what other terminals have done, and say it. A fault is told once."""
        stamp = self._referee.store.stamp(stored(self.game))
        if stamp == self._stamp and not self._failing:
            return []
        told, self._stamp, self._failing = self._failing and stamp == self._stamp, stamp, True
        try:
            seen, self.game = self.game, self._referee.sit_at(self._referee.game())
        except SetrefError as error:
            return [] if told else refusal(error)
        self._failing = False
        return from_elsewhere(seen, self.game)

    def refusal(self, error: SetrefError) -> list[Line]:
        return refusal(error, lambda line: works(line, self.game))

    def as_meant(self, line: str, error: SetrefError) -> str | None:
        """The refused line in the other keyboard layout, if it makes sense only there."""
        return suggest_layout(error, line, self.game.state, self.caller)

    def notices(self) -> list[Line]:
        return [line for notice in self._referee.notices() for line in refusal(notice)]

    def enter(self, line: str) -> Answer[Any] | NameAlone | None:
        """Carry out a line. An entry is in the store by the time this returns."""
        meaning, self.overtaken = self.read(line), []
        if not isinstance(meaning, Order):
            self.caller = meaning.player if meaning else self.caller
            return meaning
        self._referee.before = None
        answer = dispatch(meaning, self._referee, self.game.state)
        if found := self._referee.before:
            self.overtaken = from_elsewhere(self.game, found)
        if self._referee.at and self._referee.at is not self.game:
            self.game, self.caller = self._referee.at, None
        if self.offers:
            self.overtaken += self.offers.follow(self.game)
        return answer
