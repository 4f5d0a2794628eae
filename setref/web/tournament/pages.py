"""A tournament's pages: the host's, each table's, the projector's, and the cards to print."""

from typing import NamedTuple

from setref.errors import ImpossibleError, RefusalError
from setref.rules.events import Result
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.host_notes import Piles
from setref.tournaments.standings import Tally, standings, winners
from setref.ui.page.render import plain_texts
from setref.ui.views import game as game_views
from setref.web.page import Page
from setref.web.site import Site
from setref.web.table.pages import PlayersPage
from setref.web.taps import Link
from setref.web.tournament import host, scores, table
from setref.web.tournament.served import NumberedTable, ServedTournament
from setref.web.wording import refusal_text


class HostPage(Page[ServedTournament]):
    link = Link.HOST
    template = "tournament/host.html"
    tap_modules = (host,)
    table_id = staticmethod(scores.table_id)

    def version(self) -> object:
        return self.subject.revision, self.subject.said

    @property
    def crosstable(self) -> Crosstable:
        return self.subject.crosstable

    @property
    def step_id(self) -> str:
        return host.step_id(self.subject)

    @property
    def clock_id(self) -> str:
        return host.clock_id(self.subject)

    @property
    def tables(self) -> list[TournamentTable]:
        """Those of the latest round, after any earlier one that is open or has piles waiting."""
        last, reopened = self.crosstable.last, {it.label for it in self.crosstable.reopened}
        waiting = self.subject.notes.waiting
        every = self.crosstable.tables()
        return [it for it in every if it.round == last or it.label in reopened or waiting(it)]

    @property
    def fault(self) -> str:
        return refusal_text(self.subject.fault) if self.subject.fault else ""


class NumberedTablePage(PlayersPage[NumberedTable]):
    link = Link.TOURNAMENT_TABLE
    template = "tournament/table.html"
    tap_modules = (*PlayersPage.tap_modules, table)

    def version(self) -> object:
        tournament = self.subject.tournament
        steps = len(tournament.crosstable.tournament.steps)
        return super().version(), steps, tournament.clock, self.sent

    def may(self, name: str) -> bool:
        return super().may(name) and not self.closed

    def refuse(self, name: str) -> RefusalError:
        return ImpossibleError("table-closed") if name in self.taps else super().refuse(name)

    @property
    def table_id(self) -> str:
        return scores.table_id(self.subject.seating) if self.subject.seating else ""

    @property
    def sent(self) -> list[Piles]:
        seating = self.subject.seating
        return self.subject.tournament.notes.waiting(seating) if seating else []

    @property
    def closed(self) -> bool:
        """Whether only the host can change it: it has a result, or no game is to be played."""
        game = self.game
        if not game or len(game.state.present) < 2 or self.subject.tournament.crosstable.state.over:
            return True
        return any(isinstance(each.event, Result) and not each.void for each in game.rulings)


class Listed(NamedTuple):
    tally: Tally
    table: TournamentTable | None


class TournamentBoardPage(Page[ServedTournament]):
    """One list gives both the standings and who sits where, so that a class fits one screen."""

    link = Link.TOURNAMENT_BOARD
    template = "tournament/board.html"

    def version(self) -> object:
        return self.subject.revision

    @property
    def ranked(self) -> bool:
        tables = self.subject.crosstable.tables()
        return any(it.game and it.game.over and it.game.contenders for it in tables)

    @property
    def rows(self) -> list[Listed]:
        """Until there is a result, by table."""
        crosstable = self.subject.crosstable
        tables = [] if crosstable.state.over else crosstable.round(crosstable.last)
        sits = {entrant: table for table in tables for entrant in table.seats.values()}
        rows = [
            Listed(it, sits.get(it.entrant))
            for it in standings(crosstable)
            if it.entrant.present or it.games or it.byes
        ]
        if not self.ranked:
            rows.sort(key=lambda row: row.table.number if row.table else len(tables) + 1)
        return rows

    @property
    def outcome(self) -> list[str]:
        first = winners(self.subject.crosstable, standings(self.subject.crosstable))
        return plain_texts([game_views.winners(first)] if first else [])


class CardsPage(Page[ServedTournament]):
    link = Link.TABLE_CARDS
    template = "tournament/cards.html"

    def version(self) -> object:
        return self.urls

    @property
    def urls(self) -> list[str]:
        return table_urls(self.subject)


def table_urls(served: ServedTournament) -> list[str]:
    return [served.url(f"table {each.number}") for each in served.tables]


def add_tournament(site: Site, crosstable: Crosstable) -> ServedTournament:
    """Serve a tournament, under its id and the names "host", "board", "cards" and "table N"."""

    def add_table(numbered: NumberedTable) -> None:
        site.add(NumberedTablePage(numbered), served.id, f"table {numbered.number}")

    served = ServedTournament(site, crosstable, add_table)
    site.subjects.append(served)
    site.add(HostPage(served), served.id, "host")
    site.add(TournamentBoardPage(served), served.id, "board")
    site.add(CardsPage(served), served.id, "cards")
    served.poll()
    return served
