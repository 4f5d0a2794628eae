"""Questions into the template of the worksheets."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from setref.practice.questions import (
    Find,
    Judge,
    Likeness,
    Question,
    Third,
    cards_shown,
    compared,
    kind_of,
)
from setref.rules.cards import Card, Deck
from setref.ui.card_faces import card_name, word
from setref.ui.language import _
from setref.ui.page.render import template
from setref.ui.views import practice_wording as wording


class ExplainedAnswer(NamedTuple):
    text: str
    cards: Sequence[Card] = ()
    reasons: Sequence[tuple[str, bool]] = ()
    """Each attribute in words, and whether it fails."""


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
        "answers": _answers(question, deck),
    }


def _answers(question: Question, deck: Deck) -> list[ExplainedAnswer]:
    def explained(text: str, cards: Sequence[Card]) -> ExplainedAnswer:
        reasons = [
            (wording.comparison_text(each), each.likeness is Likeness.TWO_AND_ONE)
            for each in compared(cards, deck)
        ]
        return ExplainedAnswer(text, cards, reasons)

    match question:
        case Judge(cards):
            return [explained(wording.judgement(question.answer), cards)]
        case Third(cards):
            return [explained(card_name(question.answer), (*cards, question.answer))]
        case Find():
            return [explained(wording.places_text(it), question.at(it)) for it in question.answer]
    return [ExplainedAnswer(wording.rules_answer(question))]
