"""A tournament together with the games that are its tables."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from setref.rules import events
from setref.rules.events import Entry, Header
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.tournaments.facts import Tournament
from setref.tournaments.state import Entrant, TournamentState

FindGame = Callable[[str], Game | None]
"""By its id. None for one that is deleted, or not in this folder."""


class TournamentTable(NamedTuple):
    round: int
    number: int
    game: Game | None
    seats: dict[str, Entrant]
    """By the key of each seat's name in the game."""
    bye: Entrant | None = None
    """The one whom the others have left alone."""
    open: bool = False
    """Whether its result is awaited."""

    @property
    def label(self) -> str:
        return f"{self.round}.{self.number}"

    @property
    def players(self) -> list[str]:
        """In seat order."""
        return self.game.state.present if self.game else []

    @property
    def unplayed(self) -> bool:
        return self.game is not None and is_unplayed(self.game.header, self.game.entries)


def is_unplayed(header: Header, entries: Sequence[Entry]) -> bool:
    """A table with no entry follows its tournament. One that lacks two players has been ended."""
    closed = len(header.setup.players) < 2 and [each.event for each in entries] == [events.End()]
    return bool(header.setup.tournament) and (closed or not entries)


class Crosstable:
    """Each table is read when it is first asked for."""

    def __init__(self, tournament: Tournament, find: FindGame) -> None:
        self.tournament, self.find = tournament, find
        self.state = TournamentState(tournament)
        self._tables: dict[tuple[int, int], TournamentTable] = {}
        self._guests: dict[str, Entrant] = {}
        everyone = self.state.everyone
        self._once_called = {name_key(name): it for it in everyone for name in it.spellings}

    @property
    def last(self) -> int:
        """The number of the latest round."""
        return len(self.state.rounds)

    @property
    def in_final(self) -> bool:
        return bool(self.state.rounds[-1].seeds)

    def round(self, number: int) -> list[TournamentTable]:
        count = len(self.state.rounds[number - 1].tables)
        return [self.table(number, n) for n in range(1, count + 1)]

    def tables(self) -> Iterator[TournamentTable]:
        return (table for number in range(1, self.last + 1) for table in self.round(number))

    def table(self, round_: int, number: int) -> TournamentTable:
        if (round_, number) not in self._tables:
            self._tables[round_, number] = self._read(round_, number)
        return self._tables[round_, number]

    def table_of(self, game_id: str) -> TournamentTable | None:
        for number, round_ in enumerate(self.state.rounds, start=1):
            if game_id in round_.tables:
                return self.table(number, round_.tables.index(game_id) + 1)
        return None

    @property
    def still_out(self) -> list[TournamentTable]:
        """The open tables of the round in play."""
        return [] if self.state.over else [it for it in self.round(self.last) if it.open]

    @property
    def reopened(self) -> list[TournamentTable]:
        """The other open tables, whose results were undone after their round."""
        over = self.state.over
        return [it for it in self.tables() if it.open and (over or it.round < self.last)]

    def seats_at(self, game: Game) -> dict[str, Entrant]:
        """By their ids. Those who sat down later, and tables of format 4, go by their names."""
        setup, known = game.header.setup, self.state.by_name
        first = {_key_now(game, name): n for n, name in reversed(list(enumerate(setup.players)))}
        seats = {}
        for key, seat in game.state.seats.items():
            place = first.get(key)
            was = key if place is None else name_key(setup.players[place])
            entrant_id = setup.entrants[place] if setup.entrants and place is not None else ""
            seats[key] = (
                self.state.by_id.get(entrant_id)
                or known.get(key)
                or known.get(was)
                or self._once_called.get(was)
                or self._guests.setdefault(key, Entrant("", seat.name))
            )
        return seats

    def _read(self, number: int, place: int) -> TournamentTable:
        round_ = self.state.rounds[number - 1]
        if not (game := self.find(round_.tables[place - 1])):
            return TournamentTable(number, place, None, {})
        table = TournamentTable(number, place, game, self.seats_at(game))
        if len(table.players) == 1 and not game.contenders:
            left_alone = (
                game.header.id in round_.vacated if table.unplayed else game.state.names[1:]
            )
            if left_alone and game.header.setup.entrants:
                return table._replace(bye=table.seats[name_key(table.players[0])])
        closed_at = self.state.ended_at if number == self.last else self.state.rounds[number].at
        awaited = closed_at is None or any(
            isinstance(event, events.Undo | events.Void) and at > closed_at
            for at, event in game.entries
        )
        return table._replace(open=awaited and not game.over)


def _key_now(game: Game, name: str) -> str:
    """Of a first name in the game, after its renames."""
    key = name_key(name)
    for ruling in game.rulings:
        event = ruling.event
        if isinstance(event, events.Rename) and not ruling.void and name_key(event.old) == key:
            key = name_key(event.new)
    return key
