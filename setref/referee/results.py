"""Decides where a result goes, into a game that waits for it or into a new one, and stores it."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from setref.errors import ImpossibleError
from setref.notation.names import covers, find_player
from setref.notation.scores import from_piles
from setref.notation.setups import read_players
from setref.records.stamps import new_game
from setref.referee.finals import append_to_table, reseat_final
from setref.rules.events import Entry, Header, Result, Setup
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.rules.state import State
from setref.store.folder import Store, stored
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.register import Tournaments
from setref.tournaments.table_finder import (
    Found,
    at_table,
    closed_table_of,
    not_that_table,
    table_called,
    table_of,
)


class Report(NamedTuple):
    """A result as the user gave it, with the options of the `result` command."""

    players: Sequence[str]
    """The players' names. It is empty if the scores are given in seat order."""
    scores: Sequence[int]
    piles: bool
    """Whether the scores are counts of cards, and not points."""
    at: datetime
    name: str | None = None
    here: bool = False
    """Whether the result is for the game in hand, whatever entries that has."""
    table: str | None = None
    tournament: str | None = None
    replace: bool = False
    """Whether the result takes the place of what the game has recorded so far."""
    friendly: bool = False
    """Whether the result is kept out of any tournament."""

    @property
    def setup(self) -> Setup:
        return Setup(tuple(self.players), name=self.name)

    def entry(self, state: State) -> Entry:
        """Return the result as an entry for a game in this state."""
        scores = list(zip(self.players, self.scores, strict=True))
        points = dict(from_piles(scores, state.rules) if self.piles else scores).values()
        players = read_players([find_player(name, state) for name in self.players])
        return Entry(self.at, Result(tuple(zip(players, points, strict=True)), self.replace))


class Entered(NamedTuple):
    """The game that a result went into."""

    game: Game
    new: bool
    current: bool
    """Whether commands now act on this game without being told to."""
    crosstable: Crosstable | None
    """The tournament, if the game is one of its tables."""


class InPlay(Protocol):
    """What `placing` needs to know of a game, which both `Game` and `Draft` provide."""

    @property
    def header(self) -> Header: ...
    @property
    def state(self) -> State: ...
    @property
    def blank(self) -> bool: ...


class Placing(NamedTuple):
    """Where a result goes."""

    fills: bool
    """Whether the result goes into the game that waits for it, and not into a new one."""
    aside: bool
    """Whether another game is in play with entries, and so stays the current one."""


def placing(report: Report, held: InPlay | None, table: Game | None = None) -> Placing:
    """Decide where a result goes, given the game in hand and any tournament table that waits.

    The table comes first. The game in hand takes the result if `--here` says so, or if it is blank
    and has the same players and no other name. Otherwise the result makes a new game.
    """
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
    """Store a result where it belongs. The caller holds the lock.

    `pinned` says that the user chose the game in hand, so that commands go on acting on that game.
    """
    tournaments = Tournaments(store)
    if found := _table_for(tournaments, report):
        report = report._replace(players=found.players)
    if report.friendly and held and held.header.setup.tournament and held.blank:
        held = None
    table = found.table.game if found else None
    fills, aside = placing(report, held, table)
    before = (fills and (table or held)) or new_game(report.setup, report.at)
    game = before.add(report.entry(before.state))
    in_hand = held is not None and held.number == game.number
    if not fills:
        if not report.friendly:
            _refuse_second_result(tournaments.all, report)
        game = store.start([game], current=store.current() if aside else None)
    elif aside or in_hand:
        append_to_table(store, game, game.entries[len(before.rulings) :])
    else:
        with store.batch() as batch:
            reseat_final(store, batch, game)
            store.rewrite(batch, game)
            store.bookmark(batch, store.marks().at(stored(game), game.header.setup))
    tournaments.take([game])
    crosstable = tournaments.with_id(game.header.setup.tournament)
    if crosstable and crosstable.in_final:  # Some of its tables may just have been reseated.
        crosstable = Tournaments(store).with_id(crosstable.tournament.id)
    return Entered(game, not fills, in_hand or not (aside or pinned), crosstable)


def _table_for(tournaments: Tournaments, report: Report) -> Found | None:
    """Return the tournament table that the result is for, or None if it is for none."""
    if report.here or report.friendly:
        return None
    if report.table is not None:
        crosstable = tournaments.find(report.tournament)
        found = at_table(
            crosstable, table := table_called(crosstable, report.table), report.players
        )
        if len(found.players) != len(report.scores):
            raise not_that_table(crosstable, table)
        if table.game and table.game.over and not report.replace:
            scores = [f"{row.player} {row.score}" for row in table.game.standings]
            raise ImpossibleError("table-is-in", table=table.label, scores=scores)
        return found
    if report.tournament is not None:
        among = [tournaments.find(report.tournament)]
    else:
        among = [it for it in tournaments.all if not it.state.over or it is tournaments.all[-1]]
    named = table_of(among, report.players, closed=report.replace)
    if not named and (report.replace or report.tournament is not None):
        _refuse_second_result(among, report)
        raise ImpossibleError("no-table-of-those")
    return named


def _refuse_second_result(tournaments: Sequence[Crosstable], report: Report) -> None:
    """Refuse a result for just the players of a table that is in, in a round that is in play."""
    if (found := closed_table_of(tournaments, report.players)) and found.table.game:
        scores = [f"{row.player} {row.score}" for row in found.table.game.standings]
        raise ImpossibleError("table-has-result", table=found.table.label, scores=scores)
