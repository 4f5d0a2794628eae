"""Renders practice questions as a page to print: the worksheets, a marking key, and the answers."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache

from setref.practice.questions import Find, Judge, Question, Third, cards_shown, kind_of
from setref.rules.cards import Card, Deck
from setref.ui.card_faces import word
from setref.ui.language import _
from setref.ui.page import explanations
from setref.ui.page.render import environment
from setref.ui.views import practice_wording as wording


def worksheets_page(
    sheets: Sequence[Sequence[Question]], deck: Deck, day: date | None
) -> Iterator[str]:
    templates = environment()
    # A class's sheets show the same 81 cards thousands of times, so each is drawn once.
    draw = cache(vars(templates.get_template("cards.html").module)["draw"])
    return templates.get_template("worksheets.html").generate(
        sheets=[[_question(each, deck) for each in sheet] for sheet in sheets],
        title=wording.title(day),
        rule=_(wording.RULE),
        word=word,
        draw=draw,
    )


def _question(question: Question, deck: Deck) -> dict[str, object]:
    return {
        "kind": kind_of(question),
        "text": wording.question_text(question),
        "cards": cards_shown(question),
        "answers": explanations.of_answer(question, deck),
        "key": _key(question),
    }


def _key(question: Question) -> list[str] | Card:
    """Return the answer as a pupil writes it, or the card that they draw."""
    match question:
        case Judge():
            return [_("yes") if question.answer else _("no")]
        case Third():
            return question.answer
        case Find():
            return list(map(wording.places_text, question.answer))
    return [str(question.answer)]
