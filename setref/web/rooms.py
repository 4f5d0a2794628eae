"""What one server serves: its pages by their secrets, and how they follow the store."""

from abc import ABC, abstractmethod
from contextlib import suppress

from setref.errors import SetrefError
from setref.referee.referee import Recorded, Referee
from setref.rules.game import Game
from setref.tournaments.crosstable import Crosstable
from setref.web.camera_page import CameraPage
from setref.web.game_page import GamePage
from setref.web.host_page import HostPage
from setref.web.links import Links
from setref.web.live_table import LiveTable, Tell
from setref.web.live_tournament import LiveTournament
from setref.web.network import Listener
from setref.web.pages import Page
from setref.web.photo_desk import PhotoDesk
from setref.web.room_board_page import CardsPage, RoomBoardPage
from setref.web.room_table_page import RoomTablePage
from setref.web.table_page import TablePage


class Room(ABC):
    def __init__(self, links: Links, listener: Listener) -> None:
        self.pages: dict[str, Page] = {}
        self.photos = PhotoDesk()
        self.listener = listener
        self._links = links

    def url(self, name: str, secure: bool = False, host: str | None = None) -> str:
        return self.listener.url(self._links.secret(name), secure, host)

    def add(self, name: str, page: Page) -> None:
        self.pages[self._links.secret(name)] = page

    @abstractmethod
    def poll(self) -> None:
        """Take in what has happened. While nothing has, it reads no file."""


class OneTable(Room):
    """It follows the current game, as commands do, unless one is `wanted`."""

    def __init__(
        self, links: Links, listener: Listener, referee: Referee, live: LiveTable, game: Game | None
    ) -> None:
        super().__init__(links, listener)
        self.live, self._referee = live, referee
        self._stamp = referee.store.current_stamp()
        live.show(game)
        others = {"board": self.url("board")}
        self.add("board", GamePage(live))
        if listener.secure:
            others["camera"] = self.url("camera", secure=True)
            self.add("camera", CameraPage(live))
        self.add("table", TablePage(live, self.photos, others))

    def poll(self) -> None:
        if (stamp := self._referee.store.current_stamp()) != self._stamp:
            self._stamp = stamp
            with suppress(SetrefError):  # The game at the table says so itself, if it is gone.
                if not self._referee.wanted:
                    self.live.show(self._referee.find())
        self.live.poll()


class ManyTables(Room):
    """A tournament. Its links are its own, and each table's leads to that table in every round."""

    def __init__(
        self, links: Links, listener: Listener, tournament: LiveTournament, seconds: int, tell: Tell
    ) -> None:
        super().__init__(links.within(tournament.id), listener)
        self.table_urls: list[str] = []
        self._tournament, self._clock_seconds, self._tell = tournament, seconds, tell
        self._tables: list[LiveTable] = []
        self._revision, self._told = -1, tournament.crosstable.tournament
        self.add("board", RoomBoardPage(tournament))
        self.add("cards", CardsPage(tournament, self.table_urls))
        self.add("host", HostPage(tournament, {it: self.url(it) for it in ("board", "cards")}))
        self.poll()

    def poll(self) -> None:
        tournament = self._tournament
        tournament.poll()
        if tournament.revision == self._revision:
            return
        self._revision, crosstable = tournament.revision, tournament.crosstable
        while len(self._tables) < max(len(each.tables) for each in crosstable.state.rounds):
            self._add_table(len(self._tables) + 1)
        for number, live in enumerate(self._tables, start=1):
            live.poll()
            live.show(table.game if (table := tournament.table(number)) else None)
        if crosstable.tournament != self._told:
            self._told = crosstable.tournament
            self._tell(crosstable)

    def _add_table(self, number: int) -> None:
        def tell(news: Recorded | Game | Crosstable | SetrefError) -> None:
            if isinstance(news, Recorded):  # The tournament tells of the seating itself.
                self._tell(news)

        live, name = (
            LiveTable(self._tournament.referee, self._clock_seconds, tell),
            f"table {number}",
        )
        self._tables.append(live)
        self.table_urls.append(self.url(name))
        self.add(name, RoomTablePage(live, self.photos, self._tournament, number))
