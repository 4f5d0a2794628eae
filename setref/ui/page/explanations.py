"""Explains the answers of a practice for a page: a sentence, the cards, and the reasons."""

from collections.abc import Sequence
from typing import NamedTuple

from setref.practice.questions import Find, Judge, Likeness, Question, Third, compared
from setref.practice.quiz import Marking
from setref.rules.cards import Card, Deck
from setref.ui.card_faces import card_name
from setref.ui.language import _
from setref.ui.views import practice_wording as wording


class Explanation(NamedTuple):
    text: str
    cards: Sequence[Card] = ()
    reasons: Sequence[tuple[str, bool]] = ()
    """For each attribute, how the cards compare in words, and whether it fails."""


def of_answer(question: Question, deck: Deck) -> list[Explanation]:
    """Explain the right answer to a question. A `Find` gets one explanation for each SET."""
    match question:
        case Judge(cards):
            return [_of_cards(wording.judgement(question.answer), cards, deck)]
        case Third(cards):
            return [_of_cards(card_name(question.answer), (*cards, question.answer), deck)]
        case Find():
            sets = question.answer
            return [_of_cards(wording.places_text(it), question.at(it), deck) for it in sets]
    return [Explanation(wording.rules_answer(question))]


def of_marking(marking: Marking, deck: Deck) -> list[Explanation]:
    """Explain a marked answer: why the cards that were given are wrong, and the right answer."""
    question, given = marking.question, marking.given
    if isinstance(question, Find):
        verdict = wording.judgement(marking.right or given is None)
        return [
            _of_cards(f"{wording.places_text(it)}: {verdict}", question.at(it), deck)
            for it in marking.triples
        ]
    right = of_answer(question, deck)
    if not isinstance(question, Third):
        return right
    right = [each._replace(text=_("The third card:") + " " + each.text) for each in right]
    if isinstance(given, Card) and not marking.right:
        return [_of_cards(wording.judgement(valid=False), (*question.cards, given), deck), *right]
    return right


def _of_cards(text: str, cards: Sequence[Card], deck: Deck) -> Explanation:
    reasons = [
        (wording.comparison_text(each), each.likeness is Likeness.TWO_AND_ONE)
        for each in compared(cards, deck)
    ]
    return Explanation(text, cards, reasons)
