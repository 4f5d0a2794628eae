"""A tournament together with the games that are its tables."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from datetime import datetime
from typing import Any, NamedTuple, Self, TypeVar

from setref.rules import events
from setref.rules.events import Entry, Header
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.tournaments.facts import Tournament
from setref.tournaments.state import Entrant, TournamentState

T = TypeVar("T")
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
    scores: tuple[tuple[Entrant, int], ...] = ()
    """The score of each entrant who took part, if the table has a result."""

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

    @property
    def began(self) -> datetime | None:
        """Return when play began, which is never before the seating, or None if it has not."""
        if not self.game or self.unplayed or not self.game.rulings:
            return None
        return max(self.game.header.started_at, self.game.rulings[0].entry.at)


def is_unplayed(header: Header, entries: Sequence[Entry]) -> bool:
    """Return whether a game is a tournament's table at which nothing has been entered.

    Such a table may still be reseated. One with fewer than two players is ended by setref itself,
    and that entry does not count.
    """
    closed = len(header.setup.players) < 2 and [each.event for each in entries] == [events.End()]
    return bool(header.setup.tournament) and (closed or not entries)


class Tables:
    """A tournament's state together with its tables. Each game is read when it is first needed."""

    def __init__(self, tournament: Tournament, find: FindGame) -> None:
        self.tournament, self._find = tournament, find
        self.state = TournamentState(tournament)
        self._tables: dict[tuple[int, int], TournamentTable] = {}
        self._newer: dict[str, Game] = {}
        self._worked_out: dict[tuple[object, int], Any] = {}
        self._guests: dict[str, Entrant] = {}
        everyone = self.state.everyone
        self._once_called = {name_key(name): it for it in everyone for name in it.spellings}

    def find(self, game_id: str) -> Game | None:
        return self._newer.get(game_id) or self._find(game_id)

    def with_games(self, games: Iterable[Game]) -> Self:
        """Return a copy that has these games in place of their older selves.

        It shares the state, the other tables, and all that was worked out for earlier rounds.
        """
        other, newer = copy(self), {game.header.id: game for game in games}
        places = {place for place in map(self.state.places.get, newer) if place}
        first = min((number for number, _table in places), default=self.last + 1)
        other._newer, other._tables = self._newer | newer, dict(self._tables)
        other._worked_out = {key: it for key, it in self._worked_out.items() if key[1] < first}
        for place in places:
            other._tables.pop(place, None)
        return other

    def once(self, work: Callable[["Tables", int], T], number: int) -> T:
        """Return `work(self, number)`, and keep it. It must depend on no round after `number`."""
        if (work, number) not in self._worked_out:
            self._worked_out[work, number] = work(self, number)
        kept: T = self._worked_out[work, number]
        return kept

    @property
    def over(self) -> bool:
        return self.state.over

    @property
    def final(self) -> list[int]:
        """Return the numbers of the final's rounds."""
        return [n for n, round_ in enumerate(self.state.rounds, start=1) if round_.seeds]

    def finalists(self, number: int) -> list[Entrant]:
        """Return those who sit in a round of the final: the seeds in order, and any others last."""
        seeds = self.state.rounds[number - 1].seeds
        seated = (
            [it for table in self.round(number) for it in self.seated_at(table)] if seeds else []
        )
        return list(dict.fromkeys([*(it for it in seeds if it in seated), *seated]))

    def seated_at(self, table: TournamentTable) -> list[Entrant]:
        """Return those whom the tournament seated at a table, even if its game is deleted."""
        if table.game:
            known = map(self.state.by_id.get, table.game.header.setup.entrants)
            return [entrant for entrant in known if entrant]
        round_ = self.state.rounds[table.round - 1]
        key = round_.tables[table.number - 1]
        return [entrant for entrant, sent in round_.seats.items() if sent[-1] == key]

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
        place = self.state.places.get(game_id)
        return self.table(*place) if place else None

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
        contenders = game.contenders
        if game.over and len(contenders) > 1:
            scores = tuple((table.seats[name_key(it.name)], it.score) for it in contenders)
            return table._replace(scores=scores)
        if len(table.players) == 1 and not contenders:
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
