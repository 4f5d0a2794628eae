"""The JSON that `practice` prints."""

from collections.abc import Sequence

from setref.practice.questions import Question, QuestionKind, cards_shown, kind_of
from setref.records.fields import Data
from setref.rules.cards import Card
from setref.ui.views.practice_wording import question_text


def questions_document(questions: Sequence[Question]) -> Data:
    return {"questions": list(map(_question, questions))}


def sheets_document(sheets: Sequence[Sequence[Question]]) -> Data:
    numbered = enumerate(sheets, start=1)
    return {"questions": [_question(it) | {"sheet": n} for n, sheet in numbered for it in sheet]}


def _question(question: Question) -> Data:
    kind, answer = kind_of(question), question.answer
    document: Data = {
        "kind": kind.value,
        "cards": [card._asdict() for card in cards_shown(question)],
        "answer": answer._asdict() if isinstance(answer, Card) else answer,
    }
    return document | {"text": question_text(question)} if kind is QuestionKind.RULES else document
