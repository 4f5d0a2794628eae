"""Finding a stored tournament, and the games that are its tables."""

from collections.abc import Sequence
from functools import cached_property

from setref.errors import ImpossibleError
from setref.notation.names import covers, in_full, matching, spelled_as
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.store.folder import Store, stored
from setref.store.gamefile import id_in
from setref.tournaments.standings import Ladder
from setref.tournaments.tournamentfile import Filed, filed_in


class Tournaments:
    """The one in hand is that which is `wanted` by name, or else the one last started."""

    def __init__(self, store: Store, wanted: str | None = None) -> None:
        self._store, self._wanted = store, wanted

    def ladder(self) -> Ladder:
        return self._ladder(self._find())

    def entrants(self) -> list[str]:
        return [name for each in self._unfinished for name in each.tournament.present]

    def in_full(self, typed: Sequence[str]) -> list[str]:
        """With the entrants' whole names in place of their surnames."""
        return [in_full(name, self._everyone) for name in typed]

    def closed_table_of(self, typed: Sequence[str]) -> Game | None:
        """A table of this round that has just these players, and is over."""
        tables = (game for filed in self._unfinished for game in self._tables(filed, -1))
        return next((it for it in tables if it and it.over and covers(typed, it.state.names)), None)

    def table_for(self, typed: Sequence[str]) -> Game | None:
        """The open table of just these players; None if they name nobody at an open table."""
        tables: dict[int, tuple[int, Game]] = {}
        for filed in self._unfinished:
            ladder = Ladder(filed.tournament, [self._tables(filed, -1)])
            tables |= {stored(game): (n, game) for n, game in ladder.open_tables.items()}
        # Ann is Ann, and not the first part of Anna, wherever the two sit.
        whole = {name: {*map(name_key, spelled_as(name, self._everyone))} for name in typed}

        def named(game: Game) -> int:
            keys, names = game.state.seats.keys(), game.state.present
            return sum(bool(whole[it] & keys if whole[it] else matching(it, names)) for it in typed)

        near = sorted(tables.values(), key=lambda table: -named(table[1]))
        fits = [
            game
            for _n, game in near
            if named(game) == len(typed) and covers(typed, game.state.present)
        ]
        if len(fits) > 1:
            raise ImpossibleError("several-tables")
        if near and not fits and named(near[0][1]):
            raise ImpossibleError(
                "not-that-table", table=near[0][0], players=near[0][1].state.present
            )
        return next(iter(fits), None)

    def around(self, game: Game) -> Ladder | None:
        """The last round of the tournament at which the game is a table, if that is still on."""
        for filed in self._unfinished:
            if game.header.id in filed.tournament.rounds[-1]:
                return Ladder(filed.tournament, [self._tables(filed, -1)])
        return None

    def _all(self) -> list[Filed]:
        """Without the copies that a syncing service has made."""
        own = (each for each in filed_in(self._store.home) if each.path.stem == each.tournament.id)
        return sorted(own, key=lambda each: each.tournament.started_at)

    @cached_property
    def _unfinished(self) -> list[Filed]:
        """As they were when first asked for: a result changes a game, and never a tournament."""
        return [each for each in self._all() if not each.tournament.over]

    @property
    def _everyone(self) -> list[str]:
        return [name for each in self._unfinished for name in each.tournament.players]

    def _find(self) -> Filed:
        found = self._all()
        if self._wanted is not None:
            names = [each.tournament.name for each in found]
            key = name_key(" ".join(self._wanted.split()))
            if (
                not (found := [each for each in found if name_key(each.tournament.name) == key])
                and names
            ):
                raise ImpossibleError("unknown-tournament", name=self._wanted, names=names[-10:])
        if not found:
            raise ImpossibleError("no-tournament")
        return found[-1]

    def _running(self) -> Filed:
        if (filed := self._find()).tournament.over:
            raise ImpossibleError("tournament-over", name=filed.tournament.name)
        return filed

    def _ladder(self, filed: Filed) -> Ladder:
        rounds = range(len(filed.tournament.rounds))
        return Ladder(filed.tournament, [self._tables(filed, n) for n in rounds])

    def _tables(self, filed: Filed, round_: int) -> list[Game | None]:
        return [
            self._game(game_id, filed.numbers.get(game_id, 0))
            for game_id in filed.tournament.rounds[round_]
        ]

    def _game(self, game_id: str, noted: int) -> Game | None:
        store = self._store
        if store.has(noted) and (game := store.load(noted)).header.id == game_id:
            return game
        if id_in(store.trash.path(noted)) == game_id or game_id not in self._numbers:
            return None
        return store.load(self._numbers[game_id])

    @cached_property
    def _numbers(self) -> dict[str | None, int]:
        return {id_in(self._store.path(number)): number for number in self._store.numbers()}
