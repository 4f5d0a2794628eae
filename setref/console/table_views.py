"""A live table in words: its offers, what its camera sees, and what has happened."""

from collections.abc import Iterable, Iterator

from setref.commands.advice import works
from setref.errors import SetrefError
from setref.rules.game import Game
from setref.table.happenings import BackOnTable, Elsewhere, Happening
from setref.table.offers import OfferQueue
from setref.ui.card_faces import card_line
from setref.ui.language import _
from setref.ui.phrases import say
from setref.ui.refusals import refusal
from setref.ui.text import Line, Span, line
from setref.ui.views import camera_views
from setref.ui.views.rulings import from_elsewhere, judged_cards, verdict_word
from setref.vision.tracking.news import Confused, PutBack


def happened(happenings: Iterable[Happening]) -> Iterator[Line]:
    for each in happenings:
        match each:
            case Elsewhere(seen, game):
                yield from from_elsewhere(seen, game)
            case BackOnTable(entry):
                template = _("The cards of entry {entry} are on the table again.")
                yield say(template, "notice", entry=entry)
            case PutBack():
                yield say(_("The cards were put back."), "quiet")
            case Confused():
                template = _(
                    "The camera lost track of the table, and starts again from what it sees. "
                    "If a SET was taken, type it."
                )
                yield say(template, "notice")
            case SetrefError():
                yield from refusal(each)


def refused(error: SetrefError, game: Game) -> list[Line]:
    return refusal(error, lambda suggested: works(suggested, game))


def offer(offers: OfferQueue, caller: str | None) -> Iterator[Line]:
    """The first, with its verdict."""
    verdict, waiting = offers.verdict, len(offers.queue) - 1
    question = (
        _("Enter gives it to {player}. Esc drops it.")
        if caller
        else _("Whose? A name and Enter; Esc drops it.")
    )
    more = Span(_("({count} more waiting)").format(count=waiting) if waiting else "", "quiet")
    word = verdict_word(bool(verdict and verdict.valid))
    yield line(word, "  ", say(question, "strong", player=caller), " ", more)
    if verdict:
        yield from judged_cards(offers.claim, verdict)
    else:
        yield from map(card_line, offers.queue[0])
        yield line("  ", _("No card of the SET before completes them."))


def camera_panel(offers: OfferQueue, game: Game) -> list[Line]:
    view, due = offers.camera.view, game.state.table_count
    lines, seen = list(camera_views.panel(view)), len(view.cards)
    if offers.count_differs:
        short = _("Dealer: {seen} cards are in view, and there should be {due}. Deal {more}.")
        over = _("Dealer: {seen} cards are in view, and the game has {due}. Was +3 left out?")
        lines[-1] = say(
            short if seen < due else over, "notice", seen=seen, due=due, more=due - seen
        )
    return lines
