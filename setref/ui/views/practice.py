"""Views of `practice`: its questions and answers in a terminal, and its JSON."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from setref.practice.leaning import Leaning
from setref.practice.questions import (
    Dealing,
    Find,
    Judge,
    Likeness,
    Places,
    Question,
    QuestionKind,
    Scoring,
    Third,
    cards_shown,
    compared,
    kind_of,
)
from setref.practice.quiz import Marking, Quiz
from setref.records.fields import Data
from setref.rules.cards import Card, Deck
from setref.ui.card_faces import card_line, legend
from setref.ui.language import _
from setref.ui.phrases import say
from setref.ui.text import Line, Span, line
from setref.ui.views import practice_wording as wording


def preface(day: date | None, player: str | None, leaning: Leaning) -> Iterator[Line]:
    """Show the title, the rule of SET, and the weak spots that the questions lean on."""
    yield line(Span(wording.title(day), "strong"))
    yield line(_(wording.RULE))
    if any(leaning):
        yield say(_("For {player}, more of this:"), player=player)
    if leaning.mistakes:
        yield _item(wording.attributes_text(leaning.mistakes))
    yield from (_item(wording.set_kind(each)) for each in leaning.seldom)
    yield _ways_out()


def asking(quiz: Quiz) -> Iterator[Line]:
    """Show the current question with its cards, and how to answer it or what is found so far."""
    question, count = quiz.question, len(quiz.questions)
    number = f"{quiz.done + 1}/{count}  " if count > 1 else ""
    yield line(Span(number, "quiet"), Span(wording.question_text(question), "strong"))
    if isinstance(question, Find):
        yield from _numbered(question, range(1, len(question.cards) + 1))
    else:
        yield from map(card_line, cards_shown(question))
    if isinstance(question, Find) and quiz.found:
        yield line(wording.found_text(question, quiz.found), hang=2)
    else:
        yield _how_to_answer(question)


def reminder(question: Question) -> Iterator[Line]:
    """Show the rule of SET, and what can be typed at this question."""
    yield line(_(wording.RULE))
    yield _how_to_answer(question)
    if isinstance(question, Third):
        yield from legend()
    yield _ways_out()


def hinted(table: Find, places: Places) -> list[Line]:
    """Show the cards that a hint gives away."""
    return [line(wording.hint_text(places)), *_numbered(table, places)]


def marked(marking: Marking, deck: Deck) -> Iterator[Line]:
    """Say whether an answer was right, and explain why."""
    question, given, start = marking.question, marking.given, line(wording.marking_word(marking))
    match question:
        case Judge(cards):
            yield line(start, "  ", wording.judgement(question.answer))
            yield from _reasons(cards, deck)
        case Third(cards):
            if isinstance(given, Card) and not marking.right:
                yield line(start, "  ", say(_("With {card} it is not a SET."), card=given))
                yield from _reasons((*cards, given), deck, only_faults=True)
                yield line(_("The third card:"))
            else:
                yield line(start, "  ", _("The third card:"))
            yield card_line(question.answer)
            yield from _reasons((*cards, question.answer), deck)
        case Find() if given is None:
            yield line(start, "  ", _("These SETs were left:"))
            yield from (_item(wording.set_text(question, it, deck)) for it in marking.triples)
        case Find():
            (places,) = marking.triples
            yield line(start, "  ", wording.judgement(marking.right))
            yield from _numbered(question, places)
            yield from _reasons(question.at(places), deck)
        case Dealing() | Scoring():
            yield line(start, "  ", wording.rules_answer(question))


def result(quiz: Quiz) -> Iterator[Line]:
    """Show the score at the end of a practice, and what to watch for."""
    yield line(Span(wording.score_text(quiz), "strong"))
    if not quiz.over and isinstance(table := quiz.question, Find) and quiz.found:
        yield line(wording.found_text(table, quiz.found), hang=2)
    if things := list(wording.things_to_watch(quiz.mistakes)):
        yield line(_("Watch for:"))
        yield from map(_item, things)


def how_to_print() -> Line:
    return line(_("Open it in a browser, and print on one side. The answers come last."))


def _how_to_answer(question: Question) -> Line:
    match question:
        case Judge():
            text = _("Type yes or no.")
        case Third():
            text = _('Type it like "1 red oval solid", or 1rof.')
        case Find():
            text = _("Type three numbers, like 1 5 9. Stuck? Type hint.")
        case _:
            text = _("Type a number.")
    return line(Span(text, "quiet"))


def _ways_out() -> Line:
    return line(Span(_("Type skip to see an answer, or quit to stop."), "quiet"))


def _numbered(table: Find, places: Iterable[int]) -> Iterator[Line]:
    return (card_line(table.cards[place - 1], f"{place:>2}.") for place in places)


def _reasons(cards: Sequence[Card], deck: Deck, only_faults: bool = False) -> Iterator[Line]:
    """Show how three cards compare in each attribute, with the failing ones in bold."""
    for each in compared(cards, deck):
        if each.likeness is Likeness.TWO_AND_ONE:
            yield _item(Span(wording.comparison_text(each), "strong"))
        elif not only_faults:
            yield _item(wording.comparison_text(each))


def _item(text: str | Span) -> Line:
    return line("  ", text, hang=4)


def questions_document(questions: Sequence[Question]) -> Data:
    """Return the JSON of the questions and their answers."""
    return {"questions": list(map(_question_data, questions))}


def sheets_document(sheets: Sequence[Sequence[Question]]) -> Data:
    """Return the JSON of worksheets: one list of questions, each with its sheet's number."""
    numbered = enumerate(sheets, start=1)
    return {
        "questions": [_question_data(it) | {"sheet": n} for n, sheet in numbered for it in sheet]
    }


def _question_data(question: Question) -> Data:
    kind, answer = kind_of(question), question.answer
    document: Data = {
        "kind": kind.value,
        "cards": [card._asdict() for card in cards_shown(question)],
        "answer": answer._asdict() if isinstance(answer, Card) else answer,
    }
    return (
        document | {"text": wording.question_text(question)}
        if kind is QuestionKind.RULES
        else document
    )
