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
"""A function that finds a game by id, or gives None if it is deleted or not in this folder."""


class TournamentTable(NamedTuple):
    """One table of a round: its game, and which entrant each of the game's players is."""

    round: int
    number: int
    game: Game | None
    seats: dict[str, Entrant]
    """The entrant in each seat, by the `name_key` of the seat's name in the game."""
    bye: Entrant | None = None
    """The entrant who has a bye, because everyone else has left this table."""
    open: bool = False
    """Whether the tournament still waits for this table's result."""

    @property
    def label(self) -> str:
        return f"{self.round}.{self.number}"

    @property
    def players(self) -> list[str]:
        """Return the names of those who are at the table, in seat order."""
        return self.game.state.present if self.game else []

    @property
    def unplayed(self) -> bool:
        return self.game is not None and is_unplayed(self.game.header, self.game.entries)


def is_unplayed(header: Header, entries: Sequence[Entry]) -> bool:
    """Return whether a game is a tournament's table at which nothing has been entered.

    Such a table may still be reseated. One with fewer than two players is ended by setref itself,
    and that entry does not count.
    """
    closed = len(header.setup.players) < 2 and [each.event for each in entries] == [events.End()]
    return bool(header.setup.tournament) and (closed or not entries)


class Crosstable:
    """A tournament's state together with its tables. Each game is read when it is first needed."""

    def __init__(self, tournament: Tournament, find: FindGame) -> None:
        self.tournament, self.find = tournament, find
        self.state = TournamentState(tournament)
        self._tables: dict[tuple[int, int], TournamentTable] = {}
        self._guests: dict[str, Entrant] = {}
        everyone = self.state.everyone
        self._once_called = {name_key(name): it for it in everyone for name in it.spellings}

    @property
    def last(self) -> int:
        """Return the number of the latest round."""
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
        """Return the table whose game has this id, or None if no round has it."""
        for number, round_ in enumerate(self.state.rounds, start=1):
            if game_id in round_.tables:
                return self.table(number, round_.tables.index(game_id) + 1)
        return None

    @property
    def still_out(self) -> list[TournamentTable]:
        """Return the tables of the round in play whose results are not in yet."""
        return [] if self.state.over else [it for it in self.round(self.last) if it.open]

    @property
    def reopened(self) -> list[TournamentTable]:
        """Return the tables whose results were undone after their round was over."""
        over = self.state.over
        return [it for it in self.tables() if it.open and (over or it.round < self.last)]

    def seats_at(self, game: Game) -> dict[str, Entrant]:
        """Return the entrant in each seat of a game, by the key of the seat's name.

        A game stores the ids of the entrants who were seated at its start. Anyone who sat down
        later, and everyone at a table of format 4, is found by a present or a former name. Someone
        who is not found is a guest, with an empty id.
        """
        setup, known = game.header.setup, self.state.by_name
        first_places: dict[str, int] = {}
        for n, name in enumerate(setup.players):
            first_places.setdefault(_key_now(game, name), n)
        seats = {}
        for key, seat in game.state.seats.items():
            place = first_places.get(key)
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
        """Load a table's game, and work out whether the table is a bye or is open."""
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
        # The next round or the end closes a table. Undoing an entry after that opens it again.
        closed_at = self.state.ended_at if number == self.last else self.state.rounds[number].at
        awaited = closed_at is None or any(
            isinstance(event, events.Undo | events.Void) and at > closed_at
            for at, event in game.entries
        )
        return table._replace(open=awaited and not game.over)


def _key_now(game: Game, name: str) -> str:
    """Return the key that a player who started the game as `name` has after its renames."""
    key = name_key(name)
    for ruling in game.rulings:
        event = ruling.event
        if isinstance(event, events.Rename) and not ruling.void and name_key(event.old) == key:
            key = name_key(event.new)
    return key
