"""The ways to learn the game: its rule in pictures, a slide at a time, and worksheets."""

from collections.abc import Iterator
from secrets import randbits
from typing import Annotated

from setref.notation.cards.codes import CARD_OF_CODE
from setref.practice.examiner import Examiner, Lesson
from setref.practice.questions import compared
from setref.rules.cards import EASY, FULL
from setref.rules.modes import CLASSIC
from setref.ui.page.worksheets import worksheets_page
from setref.web.cards.fields import WITH_CARDS, WithCards
from setref.web.taps import Document, Flag, Link, dialog, document, number

_EXAMPLES = ("1rof 2rof 3rof", "2gsf 2gdt 2goe", "1rof 2gst 3pde", "1gdf 2gdf 3pdf")
"""Three SETs, from the plainest on, and then three cards that are none."""
_SLIDES = len(_EXAMPLES) + 2
"""The four attributes come before the examples, and the course of a game after them."""
_MOST_COPIES = 60
_DIALOGS = "cards/learning.html"


@dialog(_DIALOGS, *WITH_CARDS)
def learn(subject: WithCards) -> dict[str, object]:
    return {}


@dialog(_DIALOGS, Link.HOME)
def choose_worksheets(subject: WithCards) -> dict[str, object]:
    return {"most": _MOST_COPIES}


@document(Link.HOME)
def worksheets(
    subject: WithCards, copies: Annotated[int, number(1, _MOST_COPIES)], easy: Flag
) -> Document:
    def pieces() -> Iterator[str]:
        lesson = Lesson(deck=EASY if easy else FULL)
        yield from worksheets_page(Examiner(lesson, randbits(48)).sheets(copies), lesson.deck, None)

    return Document("worksheets.html", pieces())


@dialog(_DIALOGS, *WITH_CARDS)
def rule(subject: WithCards, slide: Annotated[int, number(1, _SLIDES)] = 1) -> dict[str, object]:
    example = None
    if 1 < slide < _SLIDES:
        cards = [CARD_OF_CODE[code] for code in _EXAMPLES[slide - 2].split()]
        example = cards, CLASSIC.judge(cards), compared(cards, FULL)
    return {"slide": slide, "slides": _SLIDES, "example": example}
