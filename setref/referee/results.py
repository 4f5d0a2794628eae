"""Where a result goes: into the game that waits for it, or into a new one."""

from datetime import datetime
from typing import NamedTuple

from setref.errors import ImpossibleError
from setref.notation.names import covers, find_player
from setref.notation.scores import Scores, from_piles
from setref.notation.setups import read_players
from setref.records.stamps import new_game
from setref.referee.referee import Referee
from setref.rules.events import Entry, Result, Setup
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.rules.state import State
from setref.store.folder import stored
from setref.tournaments.lookup import Tournaments
from setref.tournaments.standings import Ladder


class Report(NamedTuple):
    """A result as it was given."""

    scores: Scores
    piles: bool
    at: datetime
    name: str | None
    here: bool
    """Whether it is for the game in hand, whatever that has."""

    @property
    def players(self) -> list[str]:
        return [name for name, _score in self.scores]

    @property
    def setup(self) -> Setup:
        return Setup(tuple(self.players), name=self.name)

    def fills(self, game: Game) -> bool:
        named = self.name is None or name_key(self.name) == name_key(game.header.setup.name or "")
        if self.here and not named:
            raise ImpossibleError("result-name-unused")
        return self.here or (named and game.blank and covers(self.players, game.state.present))

    def entry(self, state: State) -> Entry:
        scores = from_piles(self.scores, state.rules) if self.piles else self.scores
        players = read_players([find_player(name, state) for name in self.players])
        return Entry(self.at, Result(tuple(zip(players, dict(scores).values(), strict=True))))


class Entered(NamedTuple):
    game: Game
    new: bool
    current: bool
    """Whether commands now act on it without being told."""
    ladder: Ladder | None
    """For a table of a tournament, its round."""


def enter(referee: Referee, report: Report) -> Entered:
    """Under the lock. The game becomes current, unless another is in play with entries."""
    store, tournaments = referee.store, Tournaments(referee.store)
    held = referee.game() if report.here else referee.in_play()
    entrants = tournaments.in_full(report.players)
    table = None if report.here else tournaments.table_for(entrants)
    if table:
        points = (score for _name, score in report.scores)
        report = report._replace(scores=list(zip(entrants, points, strict=True)))
    target = table or held
    fills = target is not None and report._replace(here=report.here or bool(table)).fills(target)
    game = target if target and fills else new_game(report.setup, report.at)
    game = game.add(entry := report.entry(game.state))
    in_hand = held is not None and held.number == game.number
    busy = held is not None and not held.blank and not in_hand
    if fills:
        if not (busy or in_hand):
            store.resume(game)
        store.append(stored(game), [entry])
    else:
        referee.check_names([game])
        game = store.start([game], current=store.current() if busy else None)
        if closed := tournaments.closed_table_of(entrants):
            referee.warn("table-has-result", table=closed.number, number=game.number)
    current = in_hand or not (busy or (referee.wanted and not referee.at))
    if not busy:
        referee.sit_at(game)
    return Entered(game, not fills, current, tournaments.around(game))
