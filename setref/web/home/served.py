"""What the home page has before it: the table, the stored games, and the tournaments it serves."""

from contextlib import suppress

from setref.errors import ImpossibleError, SetrefError
from setref.rules.findings import Setting
from setref.rules.game import Game
from setref.tournaments.host_notes import read_notes
from setref.tournaments.register import Tournaments
from setref.web.index import Index
from setref.web.table.current import CurrentTable
from setref.web.taps import Go
from setref.web.tournament.pages import add_tournament
from setref.web.tournament.served import ServedTournament


class Home:
    def __init__(self, table: CurrentTable) -> None:
        self.site, self.table = table.site, table
        self._tournaments: dict[str, ServedTournament] = {}
        self._reopened = False

    @property
    def index(self) -> Index:
        """The stored games, for a tap that cannot do without them."""
        if not (index := self.site.indexer.index):
            raise ImpossibleError("still-reading")
        return index

    def setting(self, last: str) -> Setting:
        """Cards are checked here by the rules in the box, whatever game is at the table."""
        return Setting()

    def play(self, game: Game) -> Go:
        """Bring the current game to the table, and send the phone there."""
        self.table.change_to(game, by_players=False)
        return Go(self.site.secrets.of("table"))

    def serve(self, tournament_id: str) -> ServedTournament:
        """Serve a tournament's pages from now on."""
        if tournament_id not in self._tournaments:
            crosstable = Tournaments(self.site.referee.store).find(tournament_id)
            self._tournaments[tournament_id] = add_tournament(self.site, crosstable)
        return self._tournaments[tournament_id]

    def poll(self) -> None:
        self.table.poll()
        if not self._reopened and (index := self.site.indexer.index):
            self._reopened = True
            for listed in (it for it in index.tournaments if not it.over):
                with suppress(SetrefError):  # A tap on that tournament says what is wrong.
                    if read_notes(self.site.referee.store, listed.id).on_home_page:
                        self.serve(listed.id)
