"""Runs a tournament. Each step is stored together with its tables, whole or not at all."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from setref import limits
from setref.errors import ImpossibleError
from setref.records.stamps import new_game
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.store.batch import Batch
from setref.store.folder import Store, stored
from setref.tournaments import finals, format4
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.facts import Action, Ended, Reseating, Seated, Tournament, Undone
from setref.tournaments.reconcile import setup_of
from setref.tournaments.register import Tournaments
from setref.tournaments.reseating import entrant_called
from setref.tournaments.seating.rounds import seat
from setref.tournaments.standings import standings
from setref.tournaments.state import Entrant


class Change(NamedTuple):
    """A tournament before and after a step."""

    before: Crosstable
    after: Crosstable
    action: Action
    """The action that was taken, or taken back."""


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
            crosstable = self._tournaments.crosstable(tournament)
            return self._seat(batch, crosstable, _next_tables(crosstable))

    def next_round(self, force: bool, chosen: Sequence[str]) -> Crosstable:
        """Seat the next round, or in a final the winners of the last round's tables.

        `force` goes on although tables are still out. `chosen` names those who win a tie.
        """
        with self._running() as (batch, crosstable):
            check_round_is_over(crosstable, force)
            if not crosstable.in_final:
                if chosen:
                    raise ImpossibleError("not-in-a-tie", player=chosen[0])
                return self._seat(batch, crosstable, _next_tables(crosstable))
            if len(crosstable.round(crosstable.last)) == 1:
                raise ImpossibleError("final-played")
            cut = finals.table_winners(crosstable, _entrants(crosstable, chosen))
            return self._seat_final(batch, crosstable, cut)

    def final(self, count: int, force: bool, chosen: Sequence[str]) -> Crosstable:
        """Seat the best `count` of those present for the first round of the final."""
        with self._running() as (batch, crosstable):
            if crosstable.in_final:
                raise ImpossibleError("final-begun")
            if count > (present := len(crosstable.state.present)):
                raise ImpossibleError("final-too-large", count=present)
            check_round_is_over(crosstable, force)
            cut = finals.qualifiers(crosstable, count, _entrants(crosstable, chosen))
            return self._seat_final(batch, crosstable, cut)

    def end(self, chosen: Sequence[str]) -> Crosstable:
        """End the tournament, unless it is over. `chosen` names the winner of a tied final."""
        if not chosen and (ended := Tournaments(self._store).find(self._wanted)).state.over:
            return ended
        with self._running() as (batch, crosstable):
            finals.champion(crosstable, entrants := _entrants(crosstable, chosen))
            return self._take(batch, crosstable, Ended(tuple(each.id for each in entrants)))

    def reseat(self, step: Callable[[Crosstable], Reseating]) -> Change:
        """Take the step that `step` works out from the tournament as it is under the lock."""
        with self._running() as (batch, before):
            before = self._tournaments.crosstable(format4.with_seats(before))
            return Change(before, self._take(batch, before, action := step(before)), action)

    def undo(self, force: bool) -> Change:
        """Take back the latest step. If that seated a round, its games go to the trash."""
        with self._store.lock(), self._store.batch() as batch:
            before = self._tournaments.find(self._wanted)
            if not before.state.undoable:
                raise ImpossibleError("no-step-to-undo", name=before.tournament.name)
            step = before.state.undoable[-1]
            before.round(before.last)  # Read now, as its tables are about to change.
            tables = _touched_by(step.action, before)
            played = [
                it.label for it in tables if it.game and not it.unplayed and not it.game.blank
            ]
            if played and not force:
                whole = isinstance(step.action, Seated)
                raise ImpossibleError("round-played" if whole else "seats-played", tables=played)
            if isinstance(step.action, Seated):
                self._store.discard(batch, [stored(it.game) for it in tables if it.game])
            return Change(before, self._take(batch, before, Undone(step.id)), step.action)

    @contextmanager
    def _running(self) -> Iterator[tuple[Batch, Crosstable]]:
        """Lock the folder, and yield a batch and the tournament. Refuse one that is over."""
        with self._store.lock(), self._store.batch() as batch:
            if (crosstable := self._tournaments.find(self._wanted)).state.over:
                raise ImpossibleError("tournament-over", name=crosstable.tournament.name)
            yield batch, crosstable

    def _seat_final(self, batch: Batch, crosstable: Crosstable, cut: finals.Cut) -> Crosstable:
        tables = finals.spread(cut.through, crosstable.tournament.table_size) if cut.through else []
        after = self._seat(batch, crosstable, tables, cut.through)
        self._store.notices += cut.ties
        return after

    def _seat(
        self,
        batch: Batch,
        crosstable: Crosstable,
        tables: Sequence[Sequence[Entrant]],
        seeds: Sequence[Entrant] = (),
    ) -> Crosstable:
        """Start a game for each table, and record them as the next round."""
        store, round_ = self._store, crosstable.last + 1
        if sum(map(len, tables)) < 2:
            raise ImpossibleError("too-few-players")
        if round_ > limits.TOURNAMENT_ROUNDS:
            raise ImpossibleError("too-many-rounds", limit=limits.TOURNAMENT_ROUNDS)
        games: list[Game] = []
        for entrants, number in zip(tables, store.free_numbers(len(tables)), strict=True):
            name = f"{crosstable.tournament.name} {round_}.{len(games) + 1}"
            games.append(new_game(setup_of(crosstable, entrants, name))._replace(number=number))
        store.bookmark(batch, store.marks()._replace(current=store.current_or(stored(games[0]))))
        self._tournaments.take(games)
        ids = {game.header.id: game.header.setup.entrants for game in games}
        after = self._take(batch, crosstable, Seated(round_, ids, tuple(it.id for it in seeds)))
        for game in games:
            batch.move(store.draft(batch, game.header, ()), store.path(stored(game)))
        return after

    def _take(self, batch: Batch, before: Crosstable, action: Action) -> Crosstable:
        """Save the tournament with one more step, and return it as it then is."""
        return self._tournaments.save(batch, before.tournament.after(action))[0]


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
    return [entrant_called(crosstable, name) for name in typed]


def _touched_by(action: Action, crosstable: Crosstable) -> list[TournamentTable]:
    """Return the tables that an action seated, or sent someone to."""
    if isinstance(action, Seated):
        return crosstable.round(action.number)
    ids = dict.fromkeys(action.moves.values()) if isinstance(action, Reseating) else {}
    return [table for table in map(crosstable.table_of, ids) if table]
