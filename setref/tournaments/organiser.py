"""Running a tournament. Each change is stored whole or not at all."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from setref import limits
from setref.errors import ImpossibleError
from setref.notation.names import find_name, having_words, in_full, read_name
from setref.records.stamps import new_game, now
from setref.rules.events import End, Entry, Setup
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.store.batch import Batch
from setref.store.folder import stored
from setref.tournaments.facts import Tournament
from setref.tournaments.lookup import Tournaments
from setref.tournaments.seating.rounds import seat
from setref.tournaments.standings import Ladder
from setref.tournaments.tournamentfile import Filed


class Organiser(Tournaments):
    def start(self, tournament: Tournament) -> Ladder:
        with self._changing() as batch:
            for other, _numbers, _path in self._all():
                if name_key(other.name) == name_key(tournament.name) and not other.over:
                    raise ImpossibleError("tournament-name-taken", name=other.name)
            return self._seat(
                batch, Filed.new(self._store.home, tournament), Ladder(tournament, [])
            )

    def next_round(self, force: bool) -> Ladder:
        with self._changing() as batch:
            ladder = self._ladder(filed := self._running())
            if len(ladder.rounds) >= limits.TOURNAMENT_ROUNDS:
                raise ImpossibleError("too-many-rounds", limit=limits.TOURNAMENT_ROUNDS)
            if ladder.open_tables and not force:
                tables = [
                    f"{n} ({', '.join(it.state.present)})" for n, it in ladder.open_tables.items()
                ]
                raise ImpossibleError("tables-open", tables=tables)
            return self._seat(batch, filed, ladder)

    def end(self) -> Ladder:
        with self._changing() as batch:
            if not (filed := self._find()).tournament.over:
                self._write(batch, filed, filed.tournament._replace(over=True))
        return self.ladder()

    def join(self, typed: str) -> str:
        """The player sits down at once at the smallest table that has no entry, if it has room."""
        with self._changing() as batch:
            filed, name = self._running(), read_name(typed)
            tournament, tables = filed.tournament, self._tables(filed, -1)
            name = next(
                (each for each in tournament.players if name_key(each) == name_key(name)), name
            )
            if name in tournament.present:
                raise ImpossibleError("already-entered", player=name)
            if name not in tournament.absent and (left := having_words(name, tournament.absent)):
                raise ImpossibleError("may-have-left", name=name, player=left[0])
            players = tuple(dict.fromkeys([*tournament.players, name]))
            if len(players) > limits.TOURNAMENT_PLAYERS:
                raise ImpossibleError("too-many-players", limit=limits.TOURNAMENT_PLAYERS)
            absent = tuple(each for each in tournament.absent if each != name)
            tournament = tournament._replace(players=players, absent=absent)
            self._write(batch, filed, tournament)
            roomy = [it for it in _blank(tables) if len(it.state.present) < tournament.table_size]
            if roomy and not any(game and name_key(name) in game.state.seats for game in tables):
                self._reseat(batch, tournament, roomy[0], [*roomy[0].state.present, name])
        return name

    def leave(self, typed: str) -> str:
        """A partner who would be left alone moves to another table with no entry, if any."""
        with self._changing() as batch:
            filed = self._running()
            present = filed.tournament.present
            name = find_name(in_full(typed, present), present, "not-among-players")
            tournament = filed.tournament._replace(absent=(*filed.tournament.absent, name))
            self._write(batch, filed, tournament)
            blank = _blank(self._tables(filed, -1))
            for game in (each for each in blank if name_key(name) in each.state.seats):
                rest = [each for each in game.state.present if name_key(each) != name_key(name)]
                other = next((each for each in blank if each is not game), None)
                if len(rest) == 1 and other:
                    self._reseat(batch, tournament, other, [*other.state.present, rest.pop()])
                self._reseat(batch, tournament, game, rest)
        return name

    @contextmanager
    def _changing(self) -> Iterator[Batch]:
        with self._store.lock(), self._store.batch() as batch:
            yield batch

    def _seat(self, batch: Batch, filed: Filed, ladder: Ladder) -> Ladder:

        tournament, store = filed.tournament, self._store
        if len(tournament.present) < 2:
            raise ImpossibleError("too-few-players")
        swiss = tournament.seating == "swiss"
        points = {rung.player: rung.points for rung in ladder.standings} if swiss else None
        tables = seat(
            tournament.present, tournament.table_size, ladder.seatings, points, tournament.seed
        )
        games = []
        for n, (players, number) in enumerate(
            zip(tables, store.free_numbers(len(tables)), strict=True), start=1
        ):
            name = f"{tournament.name} {len(tournament.rounds) + 1}.{n}"
            setup = Setup(
                tuple(players), tournament.rules.among(players), name, tournament=tournament.id
            )
            games.append(new_game(setup)._replace(number=number))
        ids = {game.header.id: stored(game) for game in games}
        tournament = tournament._replace(rounds=(*tournament.rounds, tuple(ids)))
        store.bookmark(batch, store.marks()._replace(current=store.current_or(stored(games[0]))))
        self._write(batch, filed._replace(numbers={**filed.numbers, **ids}), tournament)
        for game in games:
            batch.move(store.draft(batch, game.header, ()), store.path(stored(game)))
        return Ladder(tournament, [*ladder.rounds, games])

    def _reseat(
        self, batch: Batch, tournament: Tournament, game: Game, players: Sequence[str]
    ) -> None:
        """The table starts afresh. One that lacks two players is closed, as not played."""
        setup = game.header.setup._replace(
            players=tuple(players), rules=tournament.rules.among(players)
        )
        entries = [] if players[1:] else [Entry(now(), End())]
        draft = self._store.draft(
            batch, game.header._replace(setup=setup, started_at=now()), entries
        )
        batch.move(draft, self._store.path(stored(game)), replacing=True)

    @staticmethod
    def _write(batch: Batch, filed: Filed, tournament: Tournament) -> None:
        filed._replace(tournament=tournament._replace(changed_at=now())).write(batch)


def _blank(tables: Sequence[Game | None]) -> list[Game]:
    """The tables with no entry at all, the smallest first."""
    blank = [game for game in tables if game and not game.rulings]
    return sorted(blank, key=lambda game: len(game.state.present))
