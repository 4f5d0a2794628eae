"""What a room is shown: the board on the projector, and the cards that stand on the tables."""

from collections.abc import Sequence
from typing import NamedTuple

from setref.tournaments.crosstable import TournamentTable
from setref.tournaments.standings import Tally, standings, winners
from setref.ui.page.render import plain_texts
from setref.ui.views import game as game_views
from setref.web.live_tournament import LiveTournament
from setref.web.pages import Page


class Listed(NamedTuple):
    tally: Tally
    table: TournamentTable | None


class RoomBoardPage(Page):
    """One list gives both the standings and who sits where, so that a class fits one screen."""

    template = "room_board_page.html"

    def __init__(self, tournament: LiveTournament) -> None:
        self.tournament = tournament

    def version(self) -> object:
        return self.tournament.revision

    @property
    def ranked(self) -> bool:
        tables = self.tournament.crosstable.tables()
        return any(it.game and it.game.over and it.game.contenders for it in tables)

    @property
    def rows(self) -> list[Listed]:
        """Until there is a result, by table."""
        crosstable = self.tournament.crosstable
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
        first = winners(self.tournament.crosstable, standings(self.tournament.crosstable))
        return plain_texts([game_views.winners(first)] if first else [])


class CardsPage(Page):
    template = "cards_page.html"

    def __init__(self, tournament: LiveTournament, links: Sequence[str]) -> None:
        self.tournament, self.links = tournament, links

    def version(self) -> object:
        return len(self.links)
