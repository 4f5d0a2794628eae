"""A sitting at one table: lines come in one by one, and each is carried out at once."""

from typing import NamedTuple

from setref.club.matches import Match
from setref.notation.lines import Meaning, Request, Resume, read_line
from setref.notation.questions import Answer, Question, answer
from setref.notation.shorthand import Call
from setref.referee.archive import Archive
from setref.referee.table import Recorded, Referee, Started
from setref.rules.events import End, Event, Setup
from setref.rules.game import Game
from setref.rules.state import State
from setref.store.folder import stored


class Shown(NamedTuple):
    request: Request
    game: Game


Reply = Recorded | Started | Shown | Match | Answer | Call | None


class Session:
    """Keeps to its game whatever other terminals start, and holds no lock between lines."""

    def __init__(self, referee: Referee, game: Game) -> None:
        self._referee = referee
        self._stamp: object = None
        self.game = game
        self.caller: str | None = None
        """Who has called SET and has yet to show the cards."""
        self._sit_at(game)

    def read(self, line: str) -> Meaning:
        """What the line would mean, as things stood when last seen."""
        return read_line(line, self.game.state, self.caller)

    def catch_up(self) -> Game | None:
        """If another terminal has changed the game, follow it and give the game as it was."""
        stamp = self._referee.store.stamp(stored(self.game))
        if stamp == self._stamp:
            return None
        self._stamp = stamp
        seen, self.game = self.game, self._referee.game()
        return seen if len(seen.rulings) != len(self.game.rulings) else None

    def enter(self, line: str) -> Reply:
        """Carry out a line. An entry is in the store by the time this returns."""
        match meaning := self.read(line):
            case End() if self.game.over:
                return Shown(Request.STANDINGS, self.game)
            case Event():
                recorded = self._referee.record(lambda state: self._event(line, state, meaning))
                self._sit_at(recorded.game)
                return recorded
            case Setup() | Request.REMATCH:
                return self._start(meaning)
            case Resume(game):
                self._sit_at(Referee(self._referee.store, game).resume())
                return Shown(Request.STATUS, self.game)
            case Request.MATCH:
                return Archive(self._referee.store).match(self.game)
            case Request():
                return Shown(meaning, self.game)
            case Question():
                return answer(meaning, self.game.state)
            case Call():
                self.caller = meaning.player
        return meaning

    def _event(self, line: str, state: State, expected: Event) -> Event:
        """Read the line again under the lock, where a name may have come to mean someone else."""
        meaning = read_line(line, state, self.caller)
        return meaning if isinstance(meaning, Event) else expected

    def _start(self, meaning: Setup | Request) -> Started:
        referee = self._referee
        if isinstance(meaning, Setup):
            started = referee.start(meaning)
        else:
            started = Archive(referee.store).rematch(referee)
        self._sit_at(started.game)
        return started

    def _sit_at(self, game: Game) -> None:
        self.game = game
        self.caller = None
        self._referee.wanted = str(game.number)
