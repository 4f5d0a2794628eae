"""A table that several pages share. It adds what holds only where nobody is the typist."""

import time
from collections.abc import Callable
from typing import Any

from setref.commands.binder import Order, dispatch
from setref.commands.catalogue import named
from setref.errors import ImpossibleError, SetrefError
from setref.records.stamps import now
from setref.referee.referee import Recorded, Referee
from setref.referee.watch import recorded_since
from setref.rules.events import Entry, Point
from setref.rules.game import Game
from setref.table.happenings import Elsewhere, Happening
from setref.table.offers import OfferQueue
from setref.table.table import Table
from setref.tournaments.crosstable import Crosstable
from setref.vision.capture.camera import Camera
from setref.vision.tracking.news import PutBack
from setref.web.pages import digest

Tell = Callable[[Recorded | Game | Crosstable | SetrefError], None]
"""Is given each entry, game, step of a tournament and notice, for the terminal."""


class LiveTable:
    def __init__(self, referee: Referee, clock_seconds: int, tell: Tell) -> None:
        self.table: Table | None = None
        self.camera: Camera | None = None
        self.clock_seconds = clock_seconds
        self.deadline = 0.0
        """When the caller's clock runs out, by `time.time`."""
        self.note: Happening | None = None
        """What the camera or the store last had to say. The next entry clears it."""
        self._referee, self._tell = referee, tell
        self._seating = ""
        self._told: Game | None = None

    @property
    def game(self) -> Game | None:
        return self.table.game if self.table else None

    @property
    def playing(self) -> Table:
        if not self.table:
            raise ImpossibleError("no-game")
        return self.table

    @property
    def moment(self) -> str:
        """The seated game, its entries, and the call with the first offer, parted by dots."""
        if not (table := self.table):
            return ".."
        call = table.caller and self.deadline, table.offers and table.offers.first
        return f"{self._seating}.{len(table.game.rulings)}.{digest(call)}"

    def show(self, game: Game | None) -> None:
        """Bring a game to the table, unless it is there."""
        if not (game and self.game and game.header == self.game.header):
            self.table = game and Table(self._referee, game, self.clock_seconds, self.camera)
            self._seating = digest(game and game.header)
            self._heard([])

    def attach(self, camera: Camera) -> None:
        self.camera = camera
        if self.table:
            self.table.offers = OfferQueue(camera, self.table.game)

    def poll(self) -> None:
        """Follow other terminals and the camera. A sure SET goes to whoever has called it."""
        if not (table := self.table):
            return
        self._heard(table.news())
        offers, player = table.offers, table.claimant
        if player and offers and offers.first and not offers.first.put_back:
            try:
                if offers.verdict and offers.verdict.valid:
                    self._heard(table.accept(player).earlier)
            except SetrefError as error:
                table.let_go()  # The offer stays, for someone to settle.
                self._heard([error])

    def call(self, player: str) -> None:
        """The first call stands. Only a take that is not the caller's can be claimed past it."""
        table = self.playing
        table.game.add(Entry(now(), Point(player)))  # It refuses one who may not call.
        if not table.caller or (table.offers and table.offers.first and not table.claimant):
            table.call(player)
            self.deadline = time.time() + self.clock_seconds
            self.poll()

    def run(self, command: str, /, **values: Any) -> None:
        """Carry out a command with these values, and with no other option."""
        definition = named(command)
        unused = {each.key: False if each.flag else None for each in definition.options}
        order = Order.of(definition, **unused | values)
        if self.table:
            self._heard(self.table.carry_out(order).earlier)
        elif answer := dispatch(order, self._referee):
            self.show(answer.game)

    def _heard(self, happenings: list[Happening]) -> None:
        game, told = self.game, self._told
        if game is not told:
            self._told = game
            if game and told and game.header.id == told.header.id:
                for recorded in recorded_since(game, len(told.rulings)):
                    self._after(recorded)
            elif game:
                self.note = None
                self._tell(game)
        for each in happenings:
            if not isinstance(each, Elsewhere | PutBack):
                self.note = each
            if isinstance(each, SetrefError):
                self._tell(each)
        for notice in self._referee.notices():  # They may name players of other games.
            self._tell(notice)

    def _after(self, recorded: Recorded) -> None:
        """An entry from another terminal ends the call too."""
        self.note = None
        self.playing.let_go()
        self._tell(recorded)
