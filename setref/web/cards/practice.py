"""Practice on a page. The dialog carries all that its phone has done, so the server keeps none."""

import json
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from secrets import randbits
from typing import Annotated, NamedTuple

from setref.errors import UnreadableError
from setref.notation.cards.codes import code_of
from setref.notation.values import local, read_number
from setref.practice.examiner import NUMBERS, Examiner, Lesson, puzzle_of
from setref.practice.questions import (
    Find,
    Judge,
    Places,
    Question,
    QuestionKind,
    Third,
    cards_shown,
    kind_of,
)
from setref.practice.quiz import Given, Quiz
from setref.records.stamps import now
from setref.rules.cards import EASY, FULL
from setref.rules.modes import CLASSIC
from setref.ui.page import explanations
from setref.web.cards.fields import WITH_CARDS, WithCards
from setref.web.taps import Flag, Picked, Text, Texts, Then, card_of, dialog, from_text, tap, then

_DIALOGS = "cards/practice.html"
_DAILY, _SKIP, _HINT = "daily", "skip", "hint"


class Progress(NamedTuple):
    """All that is needed to run a practice again up to where its phone is."""

    kind: str
    """A kind of question, "mix" or "daily"."""
    easy: bool
    seed: int
    """The seed of the questions. For the daily puzzle, it is the day's ordinal."""
    started_at: float
    moves: Sequence[tuple[float, str]] = ()
    """Each answer, skip or request for a hint, with its time."""

    @property
    def text(self) -> str:
        return json.dumps(self, separators=(",", ":"))


class Practice(NamedTuple):
    progress: Progress
    quiz: Quiz
    hinted: Places
    """The places that the last move gave away, if that asked for a hint."""


def _replayed(progress: Progress) -> Practice:
    time, hinted = progress.started_at, Places()
    questions = _questions(progress.kind, progress.easy, progress.seed)
    quiz = Quiz(questions, EASY if progress.easy else FULL, lambda: time)
    for time, move in progress.moves:  # noqa: B007 - the quiz's clock reads it
        hinted = quiz.hint() if move == _HINT and isinstance(quiz.question, Find) else ()
        if move == _SKIP:
            quiz.skip()
        elif not hinted:
            quiz.answer(_given(quiz.question, move))
    return Practice(progress, quiz, hinted)


@lru_cache(maxsize=64)
def _questions(kind: str, easy: bool, seed: int) -> Sequence[Question]:
    deck = EASY if easy else FULL
    if kind == _DAILY:
        return [puzzle_of(date.fromordinal(seed), deck)]
    lesson = Lesson(None if kind == "mix" else QuestionKind(kind), deck=deck)
    return Examiner(lesson, seed).questions()


def _given(question: Question, move: str) -> Given:
    match question:
        case Judge():
            return move == "yes"
        case Third():
            return card_of(move)
        case Find(cards):
            if len(places := move.split()) != CLASSIC.size:
                raise UnreadableError("choose-three")
            return [read_number(each, 1, len(cards)) for each in places]
    return read_number(move, NUMBERS[0], NUMBERS[-1])


def _read(_subject: WithCards, text: str) -> Practice:
    try:
        kind, easy, seed, started_at, moves = json.loads(text)
        moves = [(float(at), str(move)) for at, move in moves]
        return _replayed(Progress(kind, bool(easy), int(seed), float(started_at), moves))
    except (TypeError, ValueError, LookupError, OverflowError, RecursionError):
        raise UnreadableError("not-for-this-page") from None


ThisPractice = Annotated[Practice, from_text(_read)]


@dialog(_DIALOGS, *WITH_CARDS)
def lessons(subject: WithCards) -> dict[str, object]:
    return {}


@tap(*WITH_CARDS)
def practise(subject: WithCards, kind: Text, easy: Flag) -> Then:
    seed = local(now()).date().toordinal() if kind == _DAILY else randbits(48)
    return then("question", practice=Progress(kind, easy, seed, subject.site.clock()).text)


@dialog(_DIALOGS, *WITH_CARDS)
def question(subject: WithCards, practice: ThisPractice) -> dict[str, object]:
    """Show the question that is due. A table's has the marking of the last three cards too."""
    quiz = practice.quiz
    if quiz.over:
        raise UnreadableError("not-for-this-page")
    going_on = quiz.latest and quiz.latest.question is quiz.question and not practice.hinted
    return _shown(practice, marked=bool(going_on)) | {
        "kind": kind_of(quiz.question),
        "cards": cards_shown(quiz.question),
        "numbers": NUMBERS,
    }


@tap(*WITH_CARDS)
def answer(
    subject: WithCards, practice: ThisPractice, move: Text, place: Texts, picked: Picked = ()
) -> Then:
    """Make a move. A question that is answered by cards takes them from the form."""
    move = move or " ".join([*place, *map(code_of, picked)])
    before = practice.progress
    text = before._replace(moves=[*before.moves, (subject.site.clock(), move)]).text
    moved_on = _read(subject, text).quiz.done > practice.quiz.done
    return then("marked" if moved_on else "question", practice=text)


@dialog(_DIALOGS, *WITH_CARDS)
def marked(subject: WithCards, practice: ThisPractice) -> dict[str, object]:
    if not practice.quiz.latest:
        raise UnreadableError("not-for-this-page")
    return _shown(practice, marked=True)


@dialog(_DIALOGS, *WITH_CARDS)
def practice_result(subject: WithCards, practice: ThisPractice) -> dict[str, object]:
    return {"quiz": practice.quiz}


def _shown(practice: Practice, marked: bool) -> dict[str, object]:
    marking = practice.quiz.latest if marked else None
    explained = explanations.of_marking(marking, practice.quiz.deck) if marking else []
    return {"practice": practice, "marking": marking, "explained": explained}
