"""What one server serves: its pages by their secrets, and how they follow the store."""

from abc import ABC, abstractmethod
from contextlib import suppress

from setref.errors import SetrefError
from setref.referee.referee import Referee
from setref.rules.game import Game
from setref.web.camera_page import CameraPage
from setref.web.game_page import GamePage
from setref.web.links import Links
from setref.web.live_table import LiveTable
from setref.web.network import Listener
from setref.web.pages import Page
from setref.web.photo_desk import PhotoDesk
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
