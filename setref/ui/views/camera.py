"""Views of what a camera sees, live or in a recording."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from setref.records.fields import Data
from setref.rules.cards import Card
from setref.rules.house import Rules
from setref.translatable import N_
from setref.ui.card_faces import card_code, picture
from setref.ui.language import _, ngettext
from setref.ui.phrases import count_cards
from setref.ui.text import GLUE, Line, Span, glued, line
from setref.ui.views.photo import laid_out, sighting_document
from setref.vision.sighting import SeenCard, Sighting
from setref.vision.tracking.news import Advice, Condition, LostTrack, Take, View

if TYPE_CHECKING:
    from setref.vision.capture.recording import Recording

_CELL_WIDTH = 10
_CONDITIONS = {
    Condition.STARTING: N_("The camera is starting."),
    Condition.BLOCKED: N_("The camera is blocked."),
    Condition.LOST: N_("The camera is lost. Type on; it is picked up when it is back."),
    Condition.ENDED: N_("The video has ended."),
}
_ADVICE = {
    Advice.TOO_DARK: N_("Too dark: add light."),
    Advice.TOO_BRIGHT: N_("Too bright: dim the light, or lower the camera's exposure."),
    Advice.TOO_FAR: N_("Too far: bring the camera closer."),
    Advice.CUT_OFF: N_("Cards are cut off at the edge: move the camera or the cards."),
    Advice.DAMAGED: N_("It is cut short or damaged: copy it again."),
}


def state_of(view: View) -> Line:
    """Say what is wrong with the camera's view, or else how many cards it sees."""
    said = [_(_CONDITIONS[view.condition])] if view.condition in _CONDITIONS else []
    said += [_(_ADVICE[each]) for each in view.advice]
    seen = _("In view: {cards}.").format(cards=count_cards(len(view.cards)))
    return line(Span(" ".join(said), "notice") if said else Span(seen, "quiet"))


def panel(view: View, width: int) -> Iterator[Line]:
    """Show the table in the console, in one line for each row so as to leave room for rulings.

    If `width` is too narrow for the cards' pictures, only their codes are shown.
    """
    columns = max((n + 1 for row in view.grid for n, seen in enumerate(row) if seen), default=0)
    cell = _cell if columns * _CELL_WIDTH <= width else _narrow_cell
    for row in view.grid:
        yield line(*map(cell, row[:columns]))
    yield state_of(view)


def _cell(seen: SeenCard | None) -> Line:
    drawn = line(picture(seen.card), GLUE * (4 - seen.card.number)) if seen else GLUE * 4
    return line(drawn, _narrow_cell(seen))


def _narrow_cell(seen: SeenCard | None) -> Line:
    if seen is None:
        return line(Span("·" + GLUE * 4, "quiet"), " ")
    return line(card_code(seen.card), GLUE if seen.sure else "?", " ")


def marked_codes(cards: Sequence[Card], unsure: Sequence[Card]) -> Line:
    """Return the codes of the cards, with a question mark after each that is unsure."""
    parts: list[str | Span] = []
    for card in cards:
        parts += [" ", card_code(card), Span("?" if card in unsure else "", "notice")]
    return line(*parts[1:])


def aiming(view: View) -> Iterator[Line]:
    """Show what a live camera sees, to help in aiming it."""
    yield from laid_out(view.rows)
    yield state_of(view)


def takes(recording: "Recording", rules: Rules) -> Iterator[Line]:
    """List the takes of a video by their times, and then show the table at its end."""
    yield line(Span(ngettext("{n} take", "{n} takes", len(recording.takes)), "strong"))
    happened: list[Take | LostTrack] = [*recording.takes, *recording.lost]
    for news in sorted(happened, key=lambda news: news.at):
        when = Span("{:>2}:{:02}  ".format(*divmod(int(news.at), 60)), "quiet")
        if isinstance(news, LostTrack):
            yield line(when, Span(_("Lost track here: a take may be missing."), "notice"), hang=7)
        else:
            yield line(
                when, marked_codes(news.cards, news.unsure), "  ", _verdict(news, rules), hang=7
            )
    left = count_cards(len(recording.view.cards))
    yield line(Span(_("At the end: {cards}.").format(cards=left), "strong"))
    yield from laid_out(recording.view.rows)


def _verdict(take: Take, rules: Rules) -> Span:
    """Return the word that judges a take.

    It is empty if the cards need a link from the SET before, which only a game knows.
    """
    if take.unsure:
        return Span(glued(_("UNSURE")), "notice")
    if len(take.cards) != rules.mode.size:
        return Span("")
    valid = rules.mode.verdict(take.cards, None).valid
    return Span(glued(_("SET")), "good") if valid else Span(glued(_("NOT A SET")), "bad")


def view_document(view: View) -> Data:
    """Return the JSON that `look` prints for a live camera."""
    cards = sighting_document(Sighting(view.rows, (), (0, 0)))["cards"]
    return {
        "cards": cards,
        "sure": view.settled,
        "condition": view.condition,
        "advice": view.advice,
    }


def takes_document(recording: "Recording") -> Data:
    """Return the JSON that `look` prints for a video."""
    takes = [
        {
            "at": round(at, 2),
            "cards": [card._asdict() for card in cards],
            "sure": not unsure,
            "unsure": [card._asdict() for card in unsure],
        }
        for at, cards, unsure in recording.takes
    ]
    lost = [round(each.at, 2) for each in recording.lost]
    return {"takes": takes, "lost": lost, "cards": view_document(recording.view)["cards"]}
