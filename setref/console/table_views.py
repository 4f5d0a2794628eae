"""A live table in words: its offers, what its camera sees, and what has happened."""

from collections.abc import Iterable, Iterator

from setref.commands.advice import works
from setref.errors import SetrefError
from setref.rules.game import Game
from setref.table.happenings import BackOnTable, Doubted, Elsewhere, Happening
from setref.table.offers import Offer
from setref.table.table import Table
from setref.ui.card_faces import card_line
from setref.ui.language import _
from setref.ui.phrases import say
from setref.ui.refusals import refusal
from setref.ui.text import Line, Span, glued, line
from setref.ui.views import camera as camera_views
from setref.ui.views.rulings import from_elsewhere, judged_cards, verdict_word
from setref.vision.tracking.news import LostTrack, PutBack


def happened(happenings: Iterable[Happening]) -> Iterator[Line]:
    for each in happenings:
        match each:
            case Elsewhere(seen, game):
                yield from from_elsewhere(seen, game)
            case BackOnTable(entry):
                template = _("The cards of entry {entry} are on the table again.")
                yield say(template, "notice", entry=entry)
            case Doubted(entry):
                yield say(_("The camera saw no SET in entry {entry}."), "notice", entry=entry)
            case PutBack():
                yield say(_("The cards were put back."), "quiet")
            case LostTrack():
                template = _(
                    "The camera lost track of the table, and starts again from what it sees. "
                    "If a SET was taken, type it."
                )
                yield say(template, "notice")
            case SetrefError():
                yield from refusal(each)


def refused(error: SetrefError, game: Game) -> list[Line]:
    return refusal(error, lambda suggested: works(suggested, game))


def offer(table: Table) -> Iterator[Line]:
    """Yield the first offer, if one waits, with its verdict unless a card is to be checked."""
    if not (first := table.offer):
        return
    state, player, others = table.game.state, table.race.owner(first), len(table.race.waiting) - 1
    claim, verdict = first.claim(state), first.verdict(state)
    word = Span(glued(_("UNSURE")), "notice") if first.unsure else verdict_word(verdict.valid)
    question = say(_question(first, verdict.valid, player), "strong", player=player)
    more = Span(_("({count} more waiting)").format(count=others) if others else "", "quiet")
    yield line(word, "  ", question, " ", more)
    if claim and not first.unsure:
        yield from judged_cards(claim, verdict)
    else:
        for card in first.cards:
            yield line(card_line(card), Span(" ?" if card in first.unsure else "", "notice"))
    if not (claim or first.unsure):
        yield line("  ", _("No card of the SET before completes them."))


def _question(first: Offer, valid: bool, claimant: str | None) -> str:
    if first.unsure and claimant:
        return _(
            "Is the card marked ? right? Then ! and Enter records it for {player}. If not, type it."
        )
    if first.unsure:
        return _("Is the card marked ? right? Then ! and Enter. If not, type it.")
    if valid and claimant:
        return _("Enter gives it to {player}. Esc drops it.")
    if valid:
        return _("Whose? A name and Enter; Esc drops it.")
    if claimant:
        return _("Enter records a miss for {player}. Esc drops it.")
    return _("Whose? A name and Enter records the miss; Esc drops it.")


def unrecorded(table: Table) -> Iterator[Line]:
    """Yield the offers that still wait when the table is left."""
    if first := table.offer:
        yield say(_("The camera saw these cards taken, and they are not recorded:"), "notice")
        for each in table.race.waiting:
            yield line("  ", camera_views.marked_codes(each.cards, each.unsure))
        example = first.claim(table.game.state) or first.cards
        yield say(_("To record them: `claim NAME {cards}`"), "quiet", cards=example)


def camera_panel(table: Table, width: int) -> list[Line]:
    view, due = table.view, table.game.state.table_count
    lines, seen = list(camera_views.panel(view, width)), len(view.cards)
    if table.count_differs:
        short = _("Dealer: {seen} cards are in view, and there should be {due}. Deal {more}.")
        over = _("Dealer: {seen} cards are in view, and the game has {due}. Was +3 left out?")
        lines[-1] = say(
            short if seen < due else over, "notice", seen=seen, due=due, more=due - seen
        )
    return lines
