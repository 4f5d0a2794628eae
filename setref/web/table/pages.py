"""The pages of one table: the players' own, the board for a big screen, and the camera's."""

from types import ModuleType
from typing import ClassVar, NamedTuple, TypeVar

from setref.rules.events import Point
from setref.rules.game import Game, Ruling
from setref.table.matching import Call
from setref.table.offers import Offer
from setref.table.table import TableCamera
from setref.table.undoing import last_announced
from setref.ui.language import _
from setref.ui.page.render import plain_texts
from setref.ui.views.entries import headline
from setref.web.cards import checks, hints, learning, photos, practice
from setref.web.site import CURRENT_TABLE, Site
from setref.web.table import calls, camera, corrections, fields, games
from setref.web.table.current import CurrentTable
from setref.web.table.game_page import GamePage
from setref.web.table.served import ServedTable
from setref.web.taps import Link

T = TypeVar("T", bound=ServedTable, covariant=True)

CARD_TAPS = (checks, hints, learning, practice)


class Undoing(NamedTuple):
    """What `Undo` would take back, in words, and the tap that does it."""

    text: str
    tap: str
    fields: dict[str, str]


class PlayersPage(GamePage[T]):
    """A page with the buzzers, and all that a referee can do."""

    tap_modules: ClassVar[tuple[ModuleType, ...]] = (calls, corrections, games, *CARD_TAPS)

    def opened_by(self, phones: int) -> None:
        self.subject.phones = phones

    def may(self, name: str) -> bool:
        return super().may(name) and photos.can_take(name)

    @property
    def kept(self) -> Game | None:
        """The game that the page can go back to."""
        return None

    @property
    def undoing(self) -> Undoing | None:
        table = self.subject.playing
        match last := table.undoable:
            case Call() if not self.call:
                return None
            case Call():
                text = _("call of {player}").format(player=last.player)
                return Undoing(text, "cancel", {"call": last.id})
            case Offer():
                text = _("take of {player}").format(player=last.player)
                return Undoing(text, "unassign", {"offer": fields.offer_id(table, last)})
            case Ruling():
                return Undoing(plain_texts([headline(last)])[0], "undo", {"last": self.last_id})
        return None

    @property
    def point_by_eye(self) -> str | None:
        """The id of the last entry if that is a point by eye, which may yet turn out wrong."""
        last = self.subject.playing.undoable
        is_point = isinstance(last, Ruling) and isinstance(last.event, Point) and not last.void
        return (
            self.last_id if is_point and last is last_announced(self.subject.playing.game) else None
        )

    @property
    def sees_the_cards(self) -> bool:
        """Whether it can be told without a photo which cards are on the table."""
        table = self.subject.playing
        return table.in_view or bool(table.game.state.known_table)


class TablePage(PlayersPage[CurrentTable]):
    link = Link.TABLE
    template = "table/page.html"

    def version(self) -> object:
        return super().version(), self.subject.kept

    @property
    def kept(self) -> Game | None:
        return self.subject.kept


class BoardPage(GamePage[ServedTable]):
    link = Link.BOARD
    template = "table/board.html"


class CameraPage(GamePage[ServedTable]):
    link = Link.CAMERA
    template = "table/camera.html"
    script = "camera.js"
    tap_modules = (camera,)

    def version(self) -> object:
        return super().version(), self.outlines

    @property
    def outlines(self) -> list[photos.Place]:
        phone = self.subject.camera
        rows = phone.view.rows if isinstance(phone, camera.PhoneCamera) else ()
        seen = (each for row in rows for each in row)
        return [photos.Place(card, sure, photos.points_of(corners)) for card, sure, corners in seen]


def add_table(site: Site, game: Game | None, table_camera: TableCamera | None) -> CurrentTable:
    """Serve the current game's table, under the names "table", "board" and "camera"."""
    if not site.referee.wanted:
        site.claim(CURRENT_TABLE)
    served = CurrentTable(site, game, table_camera)
    site.subjects.append(served)
    site.add(TablePage(served), "table")
    site.add(BoardPage(served), "board")
    if site.address.secure:
        site.add(CameraPage(served), "camera")
    served.poll()
    return served
