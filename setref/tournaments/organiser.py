"""Runs a tournament. Each step is stored together with its tables, whole or not at all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from random import randrange
from typing import NamedTuple

from setref import limits
from setref.errors import ImpossibleError
from setref.records.stamps import new_id, now
from setref.rules.events import Header, Setup
from setref.rules.game import Game, replay
from setref.rules.players import name_key
from setref.store.batch import Batch
from setref.store.folder import Store, stored
from setref.tournaments import finals, format4
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.facts import (
    TICK,
    Action,
    Added,
    Ended,
    Reseating,
    Roll,
    Seated,
    Tournament,
    Undone,
    Upheld,
)
from setref.tournaments.line_up import line_up
from setref.tournaments.reconcile import setup_of
from setref.tournaments.register import Tournaments
from setref.tournaments.reseating import entrant_called
from setref.tournaments.seating.rounds import seat
from setref.tournaments.standings import standings
from setref.tournaments.state import Entrant

USUAL_TABLE_SIZE = 4
SEEDS = 10**9


def planned(
    name: str, setup: Setup, table_size: int, seating: str, tie_break: str, seed: int | None = None
) -> Tournament:
    """Return a new tournament of a setup's players and rules, for `Organiser.start`."""
    ids = {player: str(place) for place, player in enumerate(setup.players, start=1)}
    tournament = Tournament(
        id=new_id(),
        name=name,
        started_at=now(),
        table_size=table_size,
        seating=seating,
        tie_break=tie_break,
        seed=randrange(SEEDS) if seed is None else seed,
        rules=setup.rules.renamed(lambda player: ids.get(player, player)),
    )
    return tournament.after(Roll(dict(zip(ids.values(), ids, strict=True))))


class Change(NamedTuple):
    """A tournament before and after a step."""

    before: Crosstable
    after: Crosstable
    actions: Sequence[Action]
    """What one command did, or what was taken back."""

    @property
    def action(self) -> Action:
        return main_action(self.actions)


def main_action(actions: Sequence[Action]) -> Action:
    """Return the one of a command's actions that it is known by."""
    return next((it for it in actions if not isinstance(it, Upheld)), actions[0])


class Organiser:
    """Takes one step in the tournament that is `wanted` by name, or else in the latest."""

    def __init__(self, store: Store, wanted: str | None = None) -> None:
        self._store, self._wanted = store, wanted
        self._tournaments = Tournaments(store)

    def start(self, tournament: Tournament) -> Crosstable:
        """Store a new tournament, and seat its first round."""
        with self._store.lock(), self._store.batch() as batch:
            for other in (each.tournament for each in self._tournaments.all if not each.state.over):
                if name_key(other.name) == name_key(tournament.name):
                    raise ImpossibleError("tournament-name-taken", name=other.name)
            for latest in (each.tournament.place_in_time for each in self._tournaments.all[-1:]):
                if latest >= tournament.started_at:
                    tournament = tournament._replace(listed_at=latest + TICK)
            crosstable = self._tournaments.crosstable(tournament)
            return self._take(batch, crosstable, _round(crosstable, _next_tables(crosstable)))

    def next_round(self, force: bool, chosen: Sequence[str], let_stand: bool = False) -> Crosstable:
        """Seat the next round, or in a final the winners of the last round's tables.

        `force` goes on although tables are still out. `chosen` names those who win a tie.
        `let_stand` decides a dispute in favour of the tables as they are.
        """
        with self._running() as (batch, crosstable):
            upheld = _upheld(crosstable, let_stand)
            check_round_is_over(crosstable, force)
            if not crosstable.in_final:
                if chosen:
                    raise ImpossibleError("not-in-a-tie", player=chosen[0])
                return self._take(batch, crosstable, _round(crosstable, _next_tables(crosstable)))
            if len(crosstable.round(crosstable.last)) == 1:
                raise ImpossibleError("final-played")
            cut = finals.table_winners(crosstable, entrants := _entrants(crosstable, chosen))
            return self._take(batch, crosstable, *upheld, self._final(crosstable, cut, entrants))

    def final(self, count: int, force: bool, chosen: Sequence[str]) -> Crosstable:
        """Seat the best `count` of those present for the first round of the final."""
        with self._running() as (batch, crosstable):
            if crosstable.in_final:
                raise ImpossibleError("final-begun")
            if count > (present := len(crosstable.state.present)):
                raise ImpossibleError("final-too-large", count=present)
            check_round_is_over(crosstable, force)
            cut = finals.qualifiers(crosstable, count, entrants := _entrants(crosstable, chosen))
            return self._take(batch, crosstable, self._final(crosstable, cut, entrants))

    def end(self, chosen: Sequence[str], let_stand: bool = False) -> Crosstable:
        """End the tournament, unless it is over. `chosen` names the winner of a tied final.

        `let_stand` decides a dispute in favour of the tables as they are, even after the end.
        """
        if not chosen and (ended := Tournaments(self._store).find(self._wanted)).state.over:
            if not _upheld(ended, let_stand):
                return ended
            with self._store.lock(), self._store.batch() as batch:
                ended = self._tournaments.find(self._wanted)
                return self._take(batch, ended, *_upheld(ended, let_stand))
        with self._running() as (batch, crosstable):
            upheld = _upheld(crosstable, let_stand)
            finals.champion(crosstable, entrants := _entrants(crosstable, chosen))
            return self._take(batch, crosstable, *upheld, Ended(tuple(it.id for it in entrants)))

    def reseat(self, steps: Callable[[Crosstable], Sequence[Action]]) -> Change:
        """Take the steps that `steps` works out from the tournament as it is under the lock."""
        with self._running() as (batch, before):
            before = self._tournaments.crosstable(format4.with_seats(before))
            before.round(before.last)  # Read now, as its tables are about to change.
            return Change(before, self._take(batch, before, *(actions := steps(before))), actions)

    def undo(self, force: bool) -> Change:
        """Take back what the latest command did. The games that it started go to the trash."""
        with self._store.lock(), self._store.batch() as batch:
            before = self._tournaments.find(self._wanted)
            if not (steps := before.state.last_steps):
                raise ImpossibleError("no-step-to-undo", name=before.tournament.name)
            before.round(before.last)  # Read now, as its tables are about to change.
            actions = [step.action for step in steps]
            tables = {it.label: it for action in actions for it in _touched_by(action, before)}
            played = [
                label
                for label, it in tables.items()
                if it.game and not (it.unplayed or it.game.blank)
            ]
            if played and not force:
                seating = (it for it in actions if isinstance(it, Seated | Added))
                lost = any(
                    it.label in played for each in seating for it in _touched_by(each, before)
                )
                raise ImpossibleError("round-played" if lost else "seats-played", tables=played)
            after = self._take(batch, before, *(Undone(step.id) for step in steps))
            gone = [
                it.game
                for it in tables.values()
                if it.game and not after.table_of(it.game.header.id)
            ]
            if gone:
                self._store.discard(batch, list(map(stored, gone)))
            return Change(before, after, actions)

    @contextmanager
    def _running(self) -> Iterator[tuple[Batch, Crosstable]]:
        """Lock the folder, and yield a batch and the tournament. Refuse one that is over."""
        with self._store.lock(), self._store.batch() as batch:
            if (crosstable := self._tournaments.find(self._wanted)).state.over:
                raise ImpossibleError("tournament-over", name=crosstable.tournament.name)
            yield batch, crosstable

    def _final(self, crosstable: Crosstable, cut: finals.Cut, chosen: Sequence[Entrant]) -> Seated:
        """Return the step that seats a round of the final, and tell how its ties were settled."""
        tables = finals.spread(cut.through, crosstable.tournament.table_size) if cut.through else []
        seeds, picked = (tuple(it.id for it in each) for each in (cut.through, chosen))
        step = _round(crosstable, tables)._replace(seeds=seeds, chosen=picked)
        self._store.notices += cut.ties
        return step

    def _take(self, batch: Batch, before: Crosstable, *actions: Action) -> Crosstable:
        """Save these steps and their new tables, and return the tournament as it then is."""
        store, games = self._store, self._new_games(before, actions)
        if games:
            current = store.current_or(stored(games[0]))
            store.bookmark(batch, store.marks()._replace(current=current))
        self._tournaments.take(games)
        after = self._tournaments.save(batch, before.tournament.after(*actions))[0]
        for game in games:
            batch.move(store.draft(batch, game.header, ()), store.path(stored(game)))
        return after

    def _new_games(self, before: Crosstable, actions: Sequence[Action]) -> list[Game]:
        """Return a game for each table that these actions seat."""
        seating = (it for it in actions if isinstance(it, Seated | Added))
        if not (tables := {key: ids for it in seating for key, ids in it.tables.items()}):
            return []
        after, games = self._tournaments.crosstable(before.tournament.after(*actions)), []
        for key, number in zip(tables, self._store.free_numbers(len(tables)), strict=True):
            name = "{} {}.{}".format(after.tournament.name, *after.state.places[key])
            setup = setup_of(after, [after.state.by_id[each] for each in tables[key]], name)
            games.append(replay(Header(key, now(), setup), number=number))
        return games


def _round(crosstable: Crosstable, tables: Sequence[Sequence[Entrant]]) -> Seated:
    """Return the step that seats the next round at these tables."""
    if sum(map(len, tables)) < 2:
        raise ImpossibleError("too-few-players")
    if crosstable.last >= limits.TOURNAMENT_ROUNDS:
        raise ImpossibleError("too-many-rounds", limit=limits.TOURNAMENT_ROUNDS)
    return Seated(crosstable.last + 1, {new_id(): tuple(it.id for it in each) for each in tables})


def _upheld(crosstable: Crosstable, let_stand: bool) -> list[Upheld]:
    """Return the steps that let the disputed rounds stand. Refuse unless the host wants that."""
    if not let_stand and (dispute := crosstable.dispute):
        raise ImpossibleError("final-disputed", **dispute.fields)
    rounds = ((crosstable.state.rounds[n - 1], line_up(crosstable, n)) for n in crosstable.final)
    return [
        Upheld(round_.tables[0], tuple(each.id for each in it.unearned + it.passed_over))
        for round_, it in rounds
        if it.disputed
    ]


def _next_tables(crosstable: Crosstable) -> list[list[Entrant]]:
    """Return who sits at each table of the next round before the final."""
    tournament, state = crosstable.tournament, crosstable.state
    earlier = [
        [[each.id for each in table.seats.values()] for table in crosstable.round(n) if table.game]
        for n in range(1, crosstable.last + 1)
    ]
    swiss = tournament.seating == "swiss"
    points = {it.entrant.id: it.points for it in standings(crosstable)} if swiss else None
    present = [entrant.id for entrant in state.present]
    tables = seat(present, tournament.table_size, earlier, points, tournament.seed)
    return [[state.by_id[each] for each in table] for table in tables]


def check_round_is_over(crosstable: Crosstable, force: bool) -> None:
    """Refuse to go on while tables are still out, unless `force` is given."""
    if crosstable.still_out and not force:
        tables = [f"{it.number} ({', '.join(it.players)})" for it in crosstable.still_out]
        raise ImpossibleError("tables-open", tables=tables)


def _entrants(crosstable: Crosstable, typed: Sequence[str]) -> list[Entrant]:
    return list(dict.fromkeys(entrant_called(crosstable, name) for name in typed))


def _touched_by(action: Action, crosstable: Crosstable) -> list[TournamentTable]:
    """Return the tables that an action seated, or sent someone to."""
    if isinstance(action, Seated):
        return crosstable.round(action.number)
    ids = [*action.tables] if isinstance(action, Added) else []
    ids += action.moves.values() if isinstance(action, Reseating) else []
    return [table for table in map(crosstable.table_of, ids) if table]
