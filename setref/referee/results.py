"""Where a result goes: into the game that waits for it, or into a new one."""

from datetime import datetime
from typing import NamedTuple, Protocol

from setref.errors import ImpossibleError
from setref.notation.names import covers, find_player
from setref.notation.scores import Scores, from_piles
from setref.notation.setups import read_players
from setref.records.stamps import new_game
from setref.rules.events import Entry, Header, Result, Setup
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.rules.state import State
from setref.store.folder import Store, stored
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


class InPlay(Protocol):
    """A game, or the draft of one."""

    @property
    def header(self) -> Header: ...
    @property
    def state(self) -> State: ...
    @property
    def blank(self) -> bool: ...


class Placing(NamedTuple):
    fills: bool
    """Whether the result goes into the game that waits for it, and not into a new one."""
    aside: bool
    """Whether another game is in play with entries, and so stays the current one."""


def placing(report: Report, held: InPlay | None, table: Game | None = None) -> Placing:
    """A tournament's table waits for the result, or else the game in hand may."""
    target = table or held
    if held and not held.blank and not table and not report.here:
        return Placing(fills=False, aside=True)
    if not target:
        return Placing(fills=False, aside=False)
    named = report.name is None or name_key(report.name) == name_key(target.header.setup.name or "")
    if not (table or report.here):
        return Placing(named and covers(report.players, target.state.present), aside=False)
    if not named:
        raise ImpossibleError("result-name-unused")
    elsewhere = held is not None and held.header.id != target.header.id and not held.blank
    return Placing(fills=True, aside=elsewhere)


def enter(store: Store, report: Report, held: Game | None, pinned: bool) -> Entered:
    """Under the lock. With `pinned`, commands go on acting on the game in hand."""
    tournaments = Tournaments(store)
    entrants = tournaments.in_full(report.players)
    table = None if report.here else tournaments.table_for(entrants)
    if table:
        points = (score for _name, score in report.scores)
        report = report._replace(scores=list(zip(entrants, points, strict=True)))
    fills, aside = placing(report, held, table)
    game = (fills and (table or held)) or new_game(report.setup, report.at)
    game = game.add(entry := report.entry(game.state))
    in_hand = held is not None and held.number == game.number
    if fills and (aside or in_hand):
        store.append(stored(game), [entry])
    elif fills:
        with store.batch() as batch:
            store.rewrite(batch, game)
            store.bookmark(batch, store.marks().at(stored(game), game.header.setup))
    else:
        game = store.start([game], current=store.current() if aside else None)
        if closed := tournaments.closed_table_of(entrants):
            store.warn("table-has-result", table=closed.number, number=game.number)
    return Entered(game, not fills, in_hand or not (aside or pinned), tournaments.around(game))
