"""The referee of a file of lines, whose games stay in memory."""

from setref.club.matches import Match
from setref.errors import ImpossibleError
from setref.notation.setups import HouseOptions
from setref.records.stamps import new_game, now
from setref.referee.referee import Move, Referee, Started
from setref.referee.results import Report, placing
from setref.rules.draft import Draft
from setref.rules.events import End, Entry, Setup
from setref.rules.state import State


class FileReferee(Referee):
    """A referee that keeps games as drafts, and stores nothing.

    Recording an entry returns no ruling, since each would need a replay of the whole game.
    """

    def __init__(self) -> None:
        super().__init__(named=True)
        self.drafts: list[Draft] = []
        self._current = 0

    @property
    def draft(self) -> Draft:
        """The game that the next line is about. One is started if there is none yet."""
        if not self._current:
            self.start(Setup())
        return self.drafts[self._current - 1]

    def warn(self, code: str, **fields: object) -> None:
        """Drop the notice: a file is read with no data folder, and shows only its games."""

    def state(self) -> State:
        return self.draft.state

    def start(self, setup: Setup) -> Started:
        game = new_game(setup)
        self.drafts.append(Draft(game))
        self._current = len(self.drafts)
        return Started(game)

    def rematch(self, changes: HouseOptions) -> Started:
        if not self.drafts:
            raise ImpossibleError("no-game")
        return self.start(Match([self.draft.game()]).next_round(changes))

    def record(self, move: Move, may_start: bool = False) -> None:
        self.draft.add(Entry(now(), move(self.state())))

    def result(self, report: Report) -> None:
        playing = bool(self.drafts) and not self.state().ending
        fills, aside = placing(report, self.draft if report.here or playing else None)
        if not fills:
            self.drafts.append(Draft(new_game(report.setup, report.at)))
            self._current = self._current if aside else len(self.drafts)
        draft = self.draft if fills else self.drafts[-1]
        draft.add(report.entry(draft.state))

    def end(self) -> None:
        if not self.state().ending:
            self.record(lambda _state: End())
