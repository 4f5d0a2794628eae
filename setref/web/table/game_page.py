"""What every page of a game shows: the scores, the call, a waiting take and the last ruling."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from setref.errors import RefusalError, SetrefError
from setref.rules import events
from setref.rules.cards import Card
from setref.rules.game import Game, Ruling, replay
from setref.rules.modes.base import Verdict
from setref.rules.players import name_key
from setref.rules.state import Ending, State
from setref.table.happenings import BackOnTable, Doubted, Happening
from setref.table.matching import Call
from setref.table.undoing import last_announced
from setref.ui.language import _
from setref.ui.page.render import entry_fields, plain_texts
from setref.ui.phrases import count_cards
from setref.ui.views import camera as camera_views
from setref.ui.views import game as game_views
from setref.ui.views import rulings
from setref.vision.tracking.news import Condition
from setref.web.page import Page
from setref.web.table import fields
from setref.web.table.served import ServedTable, last_entry_id
from setref.web.wording import refusal_text

T = TypeVar("T", bound=ServedTable, covariant=True)


class Tile(NamedTuple):
    """A player who is at the table."""

    seat: int
    name: str
    score: int
    calling: bool
    locked: bool


class WaitingTake(NamedTuple):
    id: str
    cards: Sequence[Card]
    unsure: Sequence[Card]
    verdict: Verdict
    """The verdict on the cards as they were read."""
    player: str | None
    others: int
    """How many more takes wait behind this one."""


class GamePage(Page[T]):
    def version(self) -> object:
        table = self.subject.table
        index = self.subject.site.indexer.index
        results = index and id(index.results)  # The list is replaced only when a result changes.
        return table and (table.race, self.call, table.in_view, self.notes, results)

    @property
    def game(self) -> Game | None:
        return self.subject.game

    @property
    def game_id(self) -> str:
        return fields.game_id(self.game)

    @property
    def last_id(self) -> str:
        return last_entry_id(self.subject.playing.game)

    @property
    def call(self) -> Call | None:
        return self.subject.call

    @property
    def tiles(self) -> list[Tile]:
        state, caller = self.subject.playing.game.state, self.call and self.call.player
        return [
            Tile(n, it.name, it.score, it.name == caller, name_key(it.name) in state.locked)
            for n, it in enumerate(state.seats.values())
            if it.present
        ]

    @property
    def take(self) -> WaitingTake | None:
        table = self.subject.playing
        if not (offer := table.offer):
            return None
        state = table.game.state
        return WaitingTake(
            fields.offer_id(table, offer),
            offer.claim(state) or offer.cards,
            offer.unsure,
            offer.verdict(state),
            table.race.owner(offer),
            len(table.race.waiting) - 1,
        )

    @property
    def ruling(self) -> dict[str, object] | None:
        """The last entry, the one that it corrects, and what the dealer must do."""
        game = self.subject.playing.game
        if not (last := last_announced(game)):
            return None
        return entry_fields(last) | {
            "target": last.target and entry_fields(game.ruling(last.target)),
            "verdict": (game.ruling(last.target) if last.target else last).verdict,
            "deal": self._dealing(game, last),
        }

    def verdict_on(self, cards: Sequence[Card]) -> Verdict | None:
        """Judge cards as the game would now, unless they are too few."""
        state = self.subject.playing.game.state
        whole = len(cards) == state.rules.mode.size
        return state.rules.mode.verdict(cards, state.last) if whole else None

    @property
    def outcome(self) -> list[str]:
        return plain_texts(game_views.outcome(self.subject.playing.game))

    @property
    def notes(self) -> list[tuple[str, str]]:
        """What the camera and the store have to say, each with its style."""
        if not (table := self.subject.table):
            return []
        news = [*filter(None, [table.fault]), *self.subject.notes]
        notes = [(_note(each), "notice") for each in news]
        view, due = table.view, table.game.state.table_count
        if view.condition is Condition.LOST:
            text = _("The camera is lost. Play on; it is picked up when it is back.")
            notes.append((text, "notice"))
        elif table.count_differs:
            template = _("Dealer: {seen} cards are in view, and there should be {due}.")
            notes.append((template.format(seen=len(view.cards), due=due), "notice"))
        elif view.condition is not Condition.STARTING:
            notes.append((plain_texts([camera_views.state_of(view)])[0], "quiet"))
        return notes

    def _dealing(self, game: Game, last: Ruling) -> str | None:
        if isinstance(last.event, events.Correction):
            try:
                before = replay(game.header, game.entries[: last.n - 1])
            except RefusalError:  # An imported game may be valid only as a whole.
                return None
            return " ".join(_moves(before.state, game.state))
        if last.verdict and not last.verdict.valid:
            return _("Cards stay.")
        return rulings.dealing(last, self.subject.playing.race.state_before(last.n))


def _moves(before: State, after: State) -> Iterator[str]:
    """Yield what must be done with the real cards after a correction."""
    if before.ending is Ending.RESULT or after.ending:
        return
    if (returned := before.gone - after.gone) > 0:
        yield _("Back on the table: {cards}.").format(cards=count_cards(returned))
    elif returned:
        yield _("Off the table: {cards}.").format(cards=count_cards(-returned))
    if (dealt := before.deck_count - after.deck_count) > 0:
        yield game_views.deal(dealt, last=not after.deck_count)
    elif dealt:
        yield _("Back in the deck: {cards}.").format(cards=count_cards(-dealt))


def _note(news: Happening) -> str:
    match news:
        case BackOnTable(entry):
            return _("The cards of entry {entry} are on the table again.").format(entry=entry)
        case Doubted(entry):
            return _("The camera saw no SET in entry {entry}.").format(entry=entry)
        case SetrefError():
            return refusal_text(news)
    return _("The camera lost track. If a SET was taken, tap the player and Right.")
