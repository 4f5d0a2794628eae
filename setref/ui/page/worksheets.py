"""Renders practice questions as an HTML page to print: the worksheets, and then their answers."""

from collections.abc import Iterator, Sequence
from datetime import date

from setref.practice.questions import Question, cards_shown, kind_of
from setref.rules.cards import Deck
from setref.ui.card_faces import word
from setref.ui.language import _
from setref.ui.page import explanations
from setref.ui.page.render import template
from setref.ui.views import practice_wording as wording


def worksheets_page(
    sheets: Sequence[Sequence[Question]], deck: Deck, day: date | None
) -> Iterator[str]:
    return template("worksheets.html").generate(
        sheets=[[_question(each, deck) for each in sheet] for sheet in sheets],
        title=wording.title(day),
        rule=_(wording.RULE),
        word=word,
    )


def _question(question: Question, deck: Deck) -> dict[str, object]:
    return {
        "kind": kind_of(question),
        "text": wording.question_text(question),
        "cards": cards_shown(question),
        "answers": explanations.of_answer(question, deck),
    }
