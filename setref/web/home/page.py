"""The home page, whose link is for the owner alone."""

from setref.club.stats import Record, by_figure
from setref.limits import MEGABYTE
from setref.rules.game import Game
from setref.web.cards import photos
from setref.web.home import games, records, tournaments
from setref.web.home.served import Home
from setref.web.index import Index, ListedGame, ListedTournament
from setref.web.page import Page
from setref.web.table.current import CurrentTable
from setref.web.table.fields import game_id
from setref.web.table.pages import CARD_TAPS
from setref.web.taps import Link

_MOST_LISTED = 3


class HomePage(Page[Home]):
    link = Link.HOME
    template = "home/page.html"
    tap_modules = (games, records, tournaments, *CARD_TAPS)
    most_form_bytes = 2 * MEGABYTE  # A whole spreadsheet may be pasted.

    def version(self) -> object:
        return self.index, self.game

    def may(self, name: str) -> bool:
        return super().may(name) and photos.can_take(name)

    @property
    def index(self) -> Index | None:
        return self.subject.site.indexer.index

    @property
    def game(self) -> Game | None:
        return self.subject.table.game

    @property
    def game_id(self) -> str:
        return game_id(self.game)

    @property
    def last(self) -> ListedGame | None:
        """The latest game that was won, outside any tournament."""
        games = self.index.games if self.index else ()
        return next((it for it in games if it.winners and not it.header.setup.tournament), None)

    @property
    def unfinished(self) -> list[ListedGame]:
        """The latest games that were begun and left, other than the one at the table."""
        left = (it for it in self.subject.index.games if it.played and not it.over)
        own = [it for it in left if it.header.id != self.game_id and not it.header.setup.tournament]
        return own[:_MOST_LISTED]

    @property
    def running(self) -> list[ListedTournament]:
        return [it for it in self.subject.index.tournaments if not it.over][:_MOST_LISTED]

    @property
    def leaders(self) -> list[Record]:
        winners = (it for it in self.subject.index.records.values() if it.wins)
        return by_figure(winners, "wins")[:_MOST_LISTED]


def add_home(table: CurrentTable) -> Home:
    """Serve the home page of this table's site, under the name "home"."""
    home = Home(table)
    table.site.subjects.append(home)
    table.site.add(HomePage(home), "home")
    return home
