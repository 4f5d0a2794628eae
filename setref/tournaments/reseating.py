"""Works out the step by which someone joins, leaves or moves. Only unplayed tables are changed."""

from collections.abc import Sequence
from itertools import islice

from setref import limits
from setref.errors import ImpossibleError
from setref.notation.names import find_name, having_words, read_name, wholly_named
from setref.notation.setups import read_players
from setref.records.stamps import new_id
from setref.rules.players import name_key
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.facts import Action, Added, Joined, Left, Moved, Moves
from setref.tournaments.finals import unsettled
from setref.tournaments.line_up import line_up
from setref.tournaments.reconcile import with_step
from setref.tournaments.seating.rounds import table_sizes
from setref.tournaments.state import Entrant
from setref.tournaments.table_finder import table_called


def entrant_called(crosstable: Crosstable, typed: str) -> Entrant:
    """Return the present entrant whom a typed name means. A whole word wins over a prefix."""
    names = [each.name for each in crosstable.state.present]
    found = wholly_named(read_name(typed), names)
    if len(found) > 1:
        raise ImpossibleError("ambiguous-player", name=typed, players=found)
    name = found[0] if found else find_name(typed, names, "not-among-players")
    return crosstable.state.by_name[name_key(name)]


def joining(crosstable: Crosstable, typed: str) -> list[Action]:
    """Return the steps by which people join or come back. Their names are parted by commas.

    Once two or more have found no seat in the round, they get tables of their own.
    """
    names = [name for name in typed.split(",") if name.strip()] or [""]
    steps: list[Action] = []
    for name in read_players(names, limits.TOURNAMENT_PLAYERS):
        steps.append(_joined(crosstable, name))
        crosstable = with_step(crosstable, steps[-1])
    waiting = [] if crosstable.in_final else _waiting(crosstable)
    if len(waiting) > 1:
        ids, sizes = (
            (it.id for it in waiting),
            table_sizes(len(waiting), crosstable.tournament.table_size),
        )
        tables = {new_id(): tuple(islice(ids, size)) for size in sizes}
        steps.append(Added(crosstable.state.rounds[-1].tables[0], tables))
    return steps


def _waiting(crosstable: Crosstable) -> list[Entrant]:
    """Return those present who have no table in the latest round, not even a deleted one."""
    tables = crosstable.round(crosstable.last)
    seated = {
        it for table in tables for it in (*table.seats.values(), *crosstable.seated_at(table))
    }
    return [entrant for entrant in crosstable.state.present if entrant not in seated]


def _joined(crosstable: Crosstable, name: str) -> Joined:
    """Return the step by which one person joins or comes back.

    They go back to the table that they left, or else to the smallest unplayed table with room.
    """
    state = crosstable.state
    entrant = state.by_name.get(name_key(name))
    if entrant and entrant.present:
        raise ImpossibleError("already-entered", player=entrant.name)
    if not entrant:
        absent = [each.name for each in state.entrants if not each.present]
        if left := having_words(name, absent):
            raise ImpossibleError("may-have-left", name=name, player=left[0])
        if len(state.entrants) >= limits.TOURNAMENT_PLAYERS:
            raise ImpossibleError("too-many-players", limit=limits.TOURNAMENT_PLAYERS)
        if crosstable.in_final:
            raise ImpossibleError("final-begun")
        entrant = Entrant(new_id(), name)
    moves = _way_back(crosstable, entrant)
    if not (moves or crosstable.in_final or _table_with(crosstable, entrant)):
        size = crosstable.tournament.table_size
        roomy = [key for key, it in _unplayed(crosstable).items() if 0 < len(it.seats) < size]
        moves = {entrant.id: roomy[0]} if roomy else {}
    return Joined(entrant.id, entrant.name, moves)


def leaving(crosstable: Crosstable, typed: str, chosen: Sequence[str] = ()) -> list[Action]:
    """Return the step by which someone leaves.

    A partner who would sit alone goes to another unplayed table, or else has a bye. A finalist's
    unplayed seat goes to the next best, and `chosen` names the one who wins a tie for it.
    """
    entrant = entrant_called(crosstable, typed)
    own = _table_with(crosstable, entrant)
    rest = [it for it in own.seats.values() if it is not entrant] if own and own.unplayed else []
    unplayed = _unplayed(crosstable).items()
    others = [key for key, it in unplayed if 0 < len(it.seats) < limits.PLAYERS and it is not own]
    alone = len(rest) == 1 and not crosstable.in_final
    step = Left(entrant.id, {rest[0].id: others[0]} if alone and others else {})
    level = _level_for_seat(crosstable, step) if own and own.unplayed else []
    picked = list(dict.fromkeys(entrant_called(crosstable, name) for name in chosen))
    for each in picked:
        if each not in level:
            raise ImpossibleError("not-in-a-tie", player=each.name)
    if picked[1:]:
        raise ImpossibleError("too-many-chosen", players=[it.name for it in picked], count=1)
    if level and not picked:
        raise unsettled(level, 1)
    return [step._replace(chosen=tuple(it.id for it in picked))]


def _level_for_seat(crosstable: Crosstable, step: Left) -> list[Entrant]:
    """Return those who would tie in everything for the seat that a finalist gives up."""
    if not crosstable.in_final:
        return []
    before, after = (line_up(it, it.last).level for it in (crosstable, with_step(crosstable, step)))
    known = {entrant.id for entrant in before}
    return [crosstable.state.by_id[it.id] for it in after if it.id not in known]


def moving(crosstable: Crosstable, typed: str, label: str) -> list[Action]:
    """Return the step by which someone moves to table `label`. Both tables must be unplayed."""
    entrant, target = entrant_called(crosstable, typed), table_called(crosstable, label)
    own = _table_with(crosstable, entrant)
    if own is target:
        raise ImpossibleError("already-at-table", player=entrant.name, table=target.number)
    if target.round != crosstable.last:
        raise ImpossibleError("round-past", round=target.round)
    if crosstable.in_final and entrant not in crosstable.finalists(crosstable.last):
        raise ImpossibleError("final-begun")
    for table in (own, target):
        if table and not table.unplayed:
            raise ImpossibleError("table-has-entries", table=table.number)
    if not 0 < len(target.seats) < limits.PLAYERS:
        raise ImpossibleError("table-takes-nobody", table=target.number)
    return [Moved(entrant.id, {entrant.id: crosstable.state.rounds[-1].tables[target.number - 1]})]


def _way_back(crosstable: Crosstable, entrant: Entrant) -> Moves:
    """Return the moves that put an entrant back at the table they left, if it is unplayed.

    A partner who was moved away when they left comes back too.
    """
    state, unplayed = crosstable.state, _unplayed(crosstable)
    sent = [table for table in state.rounds[-1].seats.get(entrant, ()) if table]
    if not sent or sent[-1] not in unplayed:
        return {}
    actions = (step.action for step in reversed(state.undoable))
    left = (it for it in actions if isinstance(it, Left) and state.by_id[it.entrant] is entrant)
    partners = [
        key
        for key, table in next(left, Left("", {})).moves.items()
        if table in unplayed and state.by_id[key] in unplayed[table].seats.values()
    ]
    return dict.fromkeys([entrant.id, *partners], sent[-1])


def _table_with(crosstable: Crosstable, entrant: Entrant) -> TournamentTable | None:
    """Return the table of the latest round at which the entrant sits, if any."""
    tables = crosstable.round(crosstable.last)
    return next((table for table in tables if entrant in table.seats.values()), None)


def _unplayed(crosstable: Crosstable) -> dict[str, TournamentTable]:
    """Return the unplayed tables of the latest round by their ids, the smallest first."""
    tables = sorted(crosstable.round(crosstable.last), key=lambda table: len(table.seats))
    return {table.game.header.id: table for table in tables if table.game and table.unplayed}
