"""A tournament's pages: the host's, each table's, the projector's, and the cards to print."""

from typing import NamedTuple

from setref.errors import ImpossibleError, RefusalError
from setref.referee.old_piles import take_in_old_piles
from setref.rules.doubts import doubts_about
from setref.rules.game import Game
from setref.rules.state import Ending
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.reports import scores_in
from setref.tournaments.standings import Tally, standings, winners
from setref.ui.page.render import plain_texts
from setref.ui.views import game as game_views
from setref.web.page import Page
from setref.web.site import Site
from setref.web.table.pages import PlayersPage
from setref.web.taps import Link
from setref.web.tournament import results, scores, steps, table
from setref.web.tournament.served import NumberedTable, ServedTournament
from setref.web.wording import refusal_text


class Panel(NamedTuple):
    """A table on the host's page."""

    table: TournamentTable
    table_id: str
    result_id: str
    scores: list[int]
    """The scores that stand, in seat order. It is empty until something is recorded."""
    was: list[list[int]]
    """The results that it had before, if the host has not settled it since."""
    doubts: list[str]
    closed: bool


class HostPage(Page[ServedTournament]):
    link = Link.HOST
    template = "tournament/host.html"
    tap_modules = (results, steps)

    def version(self) -> object:
        return self.subject.revision, self.subject.said, self.subject.time

    @property
    def crosstable(self) -> Crosstable:
        return self.subject.crosstable

    @property
    def clock_id(self) -> str:
        return results.clock_id(self.subject)

    @property
    def tables(self) -> list[TournamentTable]:
        """The tables of the latest round, after any earlier one that is open again."""
        crosstable = self.crosstable
        reopened = [each for each in crosstable.reopened if each.round < crosstable.last]
        return [*reopened, *crosstable.round(crosstable.last)]

    def panel(self, table: TournamentTable) -> Panel:
        game, closed = table.game, self.subject.is_closed(table)
        played = scores_in(game) if game and game.contenders else []
        doubts = _doubts(game) if game and not closed else []
        ids = scores.table_id(table), scores.result_id(table)
        return Panel(table, *ids, played, self.subject.was(table), doubts, closed)

    @property
    def dispute(self) -> str:
        dispute = self.crosstable.dispute
        return refusal_text(ImpossibleError("final-disputed", **dispute.fields)) if dispute else ""

    @property
    def fault(self) -> str:
        return refusal_text(self.subject.fault) if self.subject.fault else ""


class NumberedTablePage(PlayersPage[NumberedTable]):
    link = Link.TOURNAMENT_TABLE
    template = "tournament/table.html"
    tap_modules = (*PlayersPage.tap_modules, table)

    def version(self) -> object:
        tournament = self.subject.tournament
        return super().version(), tournament.step_id, tournament.clock, tournament.time, self.closed

    def may(self, name: str) -> bool:
        return super().may(name) and not self.closed

    def refuse(self, name: str) -> RefusalError:
        return ImpossibleError("table-closed") if name in self.taps else super().refuse(name)

    @property
    def table_id(self) -> str:
        return scores.table_id(self.subject.seating) if self.subject.seating else ""

    @property
    def closed(self) -> bool:
        seating = self.subject.seating
        return not seating or self.subject.tournament.is_closed(seating)

    @property
    def doubts(self) -> list[str]:
        return _doubts(self.game) if self.game else []


def _doubts(game: Game) -> list[str]:
    """Return what is hard to believe in a game's result, if that was given as scores."""
    given = game.state.ending is Ending.RESULT
    return list(map(refusal_text, doubts_about(game.state))) if given else []


class Listed(NamedTuple):
    tally: Tally
    table: TournamentTable | None


class TournamentBoardPage(Page[ServedTournament]):
    """One list gives both the standings and who sits where, so that a class fits one screen."""

    link = Link.TOURNAMENT_BOARD
    template = "tournament/board.html"

    def version(self) -> object:
        return self.subject.revision, self.subject.time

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

    def opened_by(self, phones: int) -> None:
        """Whoever opens the cards has the links as they are now."""
        if phones:
            self.subject.site.note_cards_printed()

    @property
    def urls(self) -> list[str]:
        return table_urls(self.subject)


def table_urls(served: ServedTournament) -> list[str]:
    return [served.url(f"table {each.number}") for each in served.tables]


def add_tournament(site: Site, crosstable: Crosstable) -> ServedTournament:
    """Serve a tournament, under its id and the names "host", "board", "cards" and "table N"."""

    def add_table(numbered: NumberedTable) -> None:
        site.add(NumberedTablePage(numbered), served.id, f"table {numbered.number}")

    site.claim(crosstable.tournament.id)
    take_in_old_piles(site.referee)
    served = ServedTournament(site, crosstable, add_table)
    site.subjects.append(served)
    site.add(HostPage(served), served.id, "host")
    site.add(TournamentBoardPage(served), served.id, "board")
    site.add(CardsPage(served), served.id, "cards")
    served.poll()
    return served
