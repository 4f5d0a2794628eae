"""A tournament's pages: the host's, each table's, the projector's, and the cards to print."""

from typing import NamedTuple

from setref.errors import ImpossibleError, RefusalError
from setref.referee.old_piles import take_in_old_piles
from setref.rules.doubts import doubts_about
from setref.rules.game import Game
from setref.rules.state import Ending
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.reports import scores_in
from setref.web.page import Page
from setref.web.site import Site
from setref.web.table.pages import PlayersPage
from setref.web.taps import Link
from setref.web.tournament import papers, results, scores, steps, table
from setref.web.tournament.board import Champions, TournamentBoardPage, champions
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
    tap_modules = (papers, results, steps)

    def version(self) -> object:
        served = self.subject
        return served.revision, served.said, served.time, served.shows_ranking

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
    def champions(self) -> Champions | None:
        return champions(self.crosstable)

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
