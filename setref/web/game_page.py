"""The board, and what every page of a game shows: the scores, the call and the last ruling."""

from typing import NamedTuple

from setref.errors import SetrefError
from setref.rules.game import Game
from setref.rules.modes.base import Verdict
from setref.rules.players import name_key
from setref.table.happenings import BackOnTable
from setref.ui.language import _
from setref.ui.page.render import entry_fields, plain_texts
from setref.ui.phrases import say
from setref.ui.refusals import explanation
from setref.ui.views import camera as camera_views
from setref.ui.views import game as game_views
from setref.ui.views import rulings
from setref.vision.tracking.news import Condition, LostTrack
from setref.web.live_table import LiveTable
from setref.web.pages import Page


class Player(NamedTuple):
    seat: int
    name: str
    score: int
    calling: bool
    locked: bool


class GamePage(Page):
    """By itself it is the board, which takes no tap."""

    template = "board_page.html"

    def __init__(self, live: LiveTable) -> None:
        self.live = live

    def version(self) -> object:
        offers = self.live.table and self.live.table.offers
        waiting = len(offers.queue) if offers else 0
        header = self.game and self.game.header
        return self.live.moment, header, waiting, self.live.note, self.camera_text, self.sees

    @property
    def game(self) -> Game | None:
        return self.live.game

    @property
    def caller(self) -> str | None:
        return self.live.table.caller if self.live.table else None

    @property
    def players(self) -> list[Player]:
        """Those who are at the table."""
        state = self.live.playing.game.state
        return [
            Player(n, it.name, it.score, it.name == self.caller, name_key(it.name) in state.locked)
            for n, it in enumerate(state.seats.values())
            if it.present
        ]

    @property
    def ruling(self) -> dict[str, object] | None:
        """The last entry, the one that it corrects, and what the dealer must do."""
        game = self.live.playing.game
        if not game.rulings:
            return None
        last = game.rulings[-1]
        before = game.rulings[-2].state if game.rulings[1:] else game.opening
        wrong = last.verdict and not last.verdict.valid
        return entry_fields(last) | {
            "target": last.target and entry_fields(game.ruling(last.target)),
            "deal": _("Cards stay.") if wrong else rulings.dealing(last, before),
        }

    @property
    def sees(self) -> bool:
        """Whether a camera is looking at the table."""
        camera = self.live.camera
        return camera is not None and camera.view.condition in (Condition.CLEAR, Condition.BLOCKED)

    @property
    def camera_text(self) -> str:
        table = self.live.table
        if not (table and table.offers):
            return ""
        view, due = table.offers.camera.view, table.game.state.table_count
        if view.condition is Condition.LOST:
            return _("The camera is lost. Play on; it is picked up when it is back.")
        if table.offers.count_differs:
            template = _("Dealer: {seen} cards are in view, and there should be {due}.")
            return template.format(seen=len(view.cards), due=due)
        return plain_texts([camera_views.state_of(view)])[0]

    @property
    def note(self) -> str:
        match note := self.live.note:
            case LostTrack():
                return _("The camera lost track. If a SET was taken, tap the player and Right.")
            case BackOnTable(entry):
                return _("The cards of entry {entry} are on the table again.").format(entry=entry)
            case SetrefError():
                return refusal_text(note)
        return ""

    def reasons(self, verdict: Verdict) -> list[str]:
        return plain_texts(say(_(template), **fields) for template, fields in verdict.remarks)

    @property
    def outcome(self) -> list[str]:
        return plain_texts(game_views.outcome(self.live.playing.game))


def refusal_text(error: SetrefError) -> str:
    """Without the commands that it suggests, since a page has no line to type them in."""
    return " ".join(plain_texts(explanation(error, lambda _command: False)))
