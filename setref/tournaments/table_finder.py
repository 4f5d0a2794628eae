"""Finds the table that a typed result is for, and the seat that each typed name stands for."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from setref.errors import ImpossibleError, UnreadableError
from setref.notation.names import matching, wholly_named
from setref.rules.players import name_key
from setref.tournaments.crosstable import Crosstable, TournamentTable


class Found(NamedTuple):
    """The table that a result is for."""

    crosstable: Crosstable
    table: TournamentTable
    players: list[str]
    """The names at the table that the typed names stand for, in the order typed."""


def table_called(crosstable: Crosstable, text: str) -> TournamentTable:
    """Return the table that a label names: `3` in the latest round, or `1.3` in round 1."""
    if not (found := re.fullmatch(r"(?:(\d{1,4})\.)?(\d{1,4})", text.strip())):
        raise UnreadableError("bad-table", text=text)
    round_ = round_called(crosstable, int(found[1] or crosstable.last))
    count = len(crosstable.state.rounds[round_ - 1].tables)
    if not 1 <= int(found[2]) <= count:
        raise ImpossibleError("no-such-table", table=int(found[2]), round=round_, count=count)
    table = crosstable.table(round_, int(found[2]))
    if not table.game:
        raise ImpossibleError("table-gone", table=table.label)
    return table


def round_called(crosstable: Crosstable, number: int) -> int:
    """Return the number of a round. Refuse it if the tournament has no such round."""
    if not 1 <= number <= crosstable.last:
        raise ImpossibleError("no-such-round", round=number, count=crosstable.last)
    return number


class _Typed(NamedTuple):
    """A name as it was typed."""

    name: str
    whole: list[str]
    """The entrants' names that it matches in full, or in whole words."""


def at_table(crosstable: Crosstable, table: TournamentTable, typed: Sequence[str]) -> Found:
    """Match the typed names to a given table's players. With no names, use the seat order."""
    if table.bye or len(table.players) < 2:
        raise ImpossibleError("table-not-played", table=table.label)
    if not typed:
        return Found(crosstable, table, table.players)
    seats = [_seats(name, table) for name in _looked_up(typed, [crosstable])]
    if not _are_all(seats, table):
        raise not_that_table(crosstable, table)
    return Found(crosstable, table, [each for (each,) in seats])


def table_of(
    tournaments: Sequence[Crosstable], typed: Sequence[str], closed: bool = False
) -> Found | None:
    """Find the open table that has just these players. With `closed`, a finished one will do.

    Refuse names that fit several tables, or that fit only a part of an open table of the round in
    play. Otherwise return None if no table fits.
    """
    names = _looked_up(typed, tournaments)
    fits, near = [], []
    for crosstable in tournaments:
        for table in _candidates(crosstable, names):
            if table.open or (closed and table.game and table.game.over and table.game.contenders):
                seats = [_seats(name, table) for name in names]
                if _are_all(seats, table):
                    fits.append(Found(crosstable, table, [each for (each,) in seats]))
                elif table.open and table.round == crosstable.last and not crosstable.state.over:
                    near.append((sum(map(bool, seats)), crosstable, table))
    if len(fits) > 1:
        raise ImpossibleError("several-tables", tables=[each.table.label for each in fits])
    if not fits and any(named for named, _crosstable, _table in near):
        raise not_that_table(*max(near, key=lambda each: each[0])[1:])
    return next(iter(fits), None)


def closed_table_of(tournaments: Sequence[Crosstable], typed: Sequence[str]) -> Found | None:
    """Find a finished table of a round in play that has just these players."""
    names = _looked_up(typed, tournaments)
    for crosstable in (each for each in tournaments if not each.state.over):
        for table in crosstable.round(crosstable.last):
            seats = [_seats(name, table) for name in names]
            if table.game and table.game.over and not table.bye and _are_all(seats, table):
                return Found(crosstable, table, table.players)
    return None


def not_that_table(crosstable: Crosstable, table: TournamentTable) -> ImpossibleError:
    """Return the error for names that are not just the players of this table."""
    label = table.number if table.round == crosstable.last else table.label
    return ImpossibleError("not-that-table", table=label, players=table.players)


def _candidates(crosstable: Crosstable, typed: Sequence[_Typed]) -> Iterator[TournamentTable]:
    """Yield the tables of the latest round, and earlier ones that these players were sent to."""
    everyone = [entrant.name for entrant in crosstable.state.entrants]
    names = (it for name, whole in typed for it in whole or matching(name, everyone))
    entrants = [it for name in names if (it := crosstable.state.by_name.get(name_key(name)))]
    for number, round_ in enumerate(crosstable.state.rounds, start=1):
        sent = {table for entrant in entrants for table in round_.seats.get(entrant, ())}
        for place, game_id in enumerate(round_.tables, start=1):
            if number == crosstable.last or game_id in sent or not round_.seats:
                yield crosstable.table(number, place)


def _looked_up(typed: Sequence[str], tournaments: Sequence[Crosstable]) -> list[_Typed]:
    everyone = [entrant.name for each in tournaments for entrant in each.state.entrants]
    return [_Typed(name, wholly_named(name, everyone)) for name in typed]


def _seats(typed: _Typed, table: TournamentTable) -> list[str]:
    """Return the players at a table whom a typed name may stand for.

    If the tournament has an Ann, "Ann" never stands for Anna, even at a table without Ann.
    """
    seats = {table.seats[name_key(name)].name: name for name in table.players}
    seats |= {name: name for name in table.players}
    found = wholly_named(typed.name, [*seats, *typed.whole]) or matching(typed.name, list(seats))
    return list({seats[name] for name in found if name in seats})


def _are_all(seats: Sequence[Sequence[str]], table: TournamentTable) -> bool:
    """Return whether each typed name fits one seat, and together they fill the table."""
    return sorted(map(list, seats)) == sorted([name] for name in table.players)
