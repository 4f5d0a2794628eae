"""The room's board: who sits where, the leaders, and in the end the champion."""

from typing import NamedTuple

from setref.rules.players import name_key
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.standings import Tally, standings, winners
from setref.ui.views.honours import podium_size
from setref.ui.views.tournament_boards import ranking_figures, ranking_notes
from setref.web.page import Page
from setref.web.taps import Link
from setref.web.tournament.served import ServedTournament

_PLACES = 3


class Champions(NamedTuple):
    names: list[str]
    podium: list[Tally]


def leaders(crosstable: Crosstable) -> list[Tally]:
    """Return those in the first three places. Whoever shares the last place is never one."""
    tallies = [it for it in standings(crosstable) if it.rank and (it.games or it.byes)]
    last = max((it.rank or 0 for it in tallies), default=0)
    return [it for it in tallies if (it.rank or 0) <= _PLACES and it.rank != last]


def champions(crosstable: Crosstable) -> Champions | None:
    names = winners(crosstable, standings(crosstable))
    first = leaders(crosstable)
    return Champions(names, first[: podium_size([it.rank for it in first])]) if names else None


class Row(NamedTuple):
    name: str
    table: int | None
    rank: int | None = None
    figures: tuple[str, ...] = ()


class TournamentBoardPage(Page[ServedTournament]):
    link = Link.TOURNAMENT_BOARD
    template = "tournament/board.html"

    def version(self) -> object:
        return self.subject.revision, self.subject.time, self.subject.shows_ranking

    @property
    def crosstable(self) -> Crosstable:
        return self.subject.crosstable

    @property
    def leaders(self) -> list[Tally]:
        """The leaders, once a whole round is in. Before that they are just the quickest tables."""
        crosstable = self.crosstable
        return [] if crosstable.last == 1 and crosstable.still_out else leaders(crosstable)

    @property
    def champions(self) -> Champions | None:
        return champions(self.crosstable)

    @property
    def seating(self) -> list[Row]:
        """Everyone who is still in, by name. One with no table has a bye, or has come late."""
        crosstable, tables = self.crosstable, self._tables
        names = (
            list(tables) if crosstable.in_final else [it.name for it in crosstable.state.present]
        )
        return [Row(name, tables.get(name)) for name in sorted(names, key=name_key)]

    @property
    def ranking(self) -> list[Row]:
        """Everyone by rank, with each figure that the rank depends on."""
        tables, tallies = self._tables, standings(self.crosstable)
        return [
            Row(
                it.entrant.name,
                tables.get(it.entrant.name),
                it.rank,
                (*self._figures(it).values(),),
            )
            for it in tallies
            if it.entrant.present or it.games or it.byes
        ]

    @property
    def headings(self) -> list[str]:
        return list(self._figures(standings(self.crosstable)[0]))

    @property
    def ranking_notes(self) -> str:
        return " ".join(ranking_notes(self.crosstable))

    def _figures(self, tally: Tally) -> dict[str, str]:
        return ranking_figures(self.crosstable, tally)

    @property
    def _tables(self) -> dict[str, int | None]:
        """The number of each seated player's table. One who has a bye has None."""
        crosstable = self.crosstable
        tables = [] if crosstable.state.over else crosstable.round(crosstable.last)
        return {
            entrant.name: None if table.bye else table.number
            for table in tables
            for entrant in table.seats.values()
        }
