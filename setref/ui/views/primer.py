"""The text of `setref rules`, which explains the game to someone who has never played."""

from collections.abc import Iterator

from setref.notation.cards.codes import CARD_OF_CODE
from setref.rules.modes import CLASSIC, MODES
from setref.ui.language import _
from setref.ui.phrases import choice_word, say
from setref.ui.text import Block, Grid, Line, Span, line
from setref.ui.views.rulings import judged_cards, verdict_word


def primer() -> Iterator[Block]:
    yield line(
        _(
            "A card has a number, a color, a shape and a shading. Three cards are a SET if each "
            "of the four is all the same or all different."
        )
    )
    yield from _example("1rof 2rof 3rof", _("Only the number differs."))
    yield from _example("1rof 2gst 3pde", _("All four differ."))
    yield from _example("1gdf 2gdf 3pdf", "")
    yield Line()
    yield line(
        _(
            "Deal 12 cards. There are no turns: whoever sees a SET calls it and takes it, for a "
            "point. A wrong call costs one. If all agree that there is no SET, deal 3 more. When "
            "the deck and the SETs run out, the highest score wins."
        )
    )
    yield Line()
    yield line(Span(_("The modes, for --mode"), "strong"))
    yield Grid(
        [[line("  ", choice_word(name)), line(_(mode.summary))] for name, mode in MODES.items()]
    )
    yield line(_("For beginners, --deck easy plays with the 27 solid cards."))
    yield Line()
    yield say(_("To check yourself with a few questions: `practice`"))


def _example(codes: str, why: str) -> Iterator[Line]:
    cards = [CARD_OF_CODE[code] for code in codes.split()]
    verdict = CLASSIC.judge(cards)
    yield Line()
    yield line(verdict_word(verdict.valid), "  ", why)
    yield from judged_cards(cards, verdict)
