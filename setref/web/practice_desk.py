"""Practice on a page. Each phone has a quiz of its own, whose key its dialog carries."""

from secrets import randbits, token_urlsafe

from setref.errors import ImpossibleError, UnreadableError
from setref.notation.values import local, read_choice, read_number
from setref.practice.examiner import NUMBERS, Examiner, Lesson, puzzle_of
from setref.practice.questions import (
    Find,
    Judge,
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
from setref.ui.views import practice_wording as wording
from setref.web.pages import Dialog, Form

_MOST_QUIZZES = 500
"""Beyond these, the one that has waited longest for a tap is forgotten."""
_KINDS = {"mix": None} | {kind.value: kind for kind in QuestionKind}


class PracticeDesk:
    def __init__(self) -> None:
        self._quizzes: dict[str, Quiz] = {}

    def tap(self, form: Form) -> Dialog:
        """Its value is a step, and for some a word after it: `start mix`, `answer yes`, `hint`."""
        step, _space, word = form.text("value").partition(" ")
        if not step:
            return _dialog("choice")
        key = self._start(word, bool(form.text("easy"))) if step == "start" else form.text("quiz")
        if key not in self._quizzes:
            raise ImpossibleError("practice-gone")
        quiz = self._quizzes[key] = self._quizzes.pop(key)
        if step in ("start", "next"):
            return _dialog("result", quiz=quiz) if quiz.over else _asking(key, quiz)
        if quiz.over or form.text("done") != str(quiz.done):  # The tap was sent twice.
            return _dialog("marked", key=key, quiz=quiz, **_latest(quiz))
        if step == "hint" and isinstance(quiz.question, Find):
            return _asking(key, quiz, hinted=quiz.hint())
        done = quiz.done
        if step == "skip":
            quiz.skip()
        else:
            quiz.answer(_given(quiz.question, word, form))
        if quiz.done == done:  # The table has more SETs.
            return _asking(key, quiz, **_latest(quiz))
        return _dialog("marked", key=key, quiz=quiz, **_latest(quiz))

    def _start(self, kind: str, easy: bool) -> str:
        deck, key = EASY if easy else FULL, token_urlsafe()
        if kind == "daily":
            self._quizzes[key] = Quiz([puzzle_of(local(now()).date(), deck)], deck)
        else:
            lesson = Lesson(read_choice(kind, "--kind", _KINDS), deck=deck)
            self._quizzes[key] = Quiz(Examiner(lesson, randbits(64)).questions(), deck)
        if len(self._quizzes) > _MOST_QUIZZES:
            del self._quizzes[next(iter(self._quizzes))]
        return key


def _given(question: Question, word: str, form: Form) -> Given:
    match question:
        case Judge():
            return read_choice(word, "answer", {"yes": True, "no": False})
        case Third():
            return form.picked(1)[0]
        case Find(cards):
            if len(places := form.all("place")) != CLASSIC.size:
                raise UnreadableError("choose-three")
            return [read_number(each, 1, len(cards)) for each in places]
    return read_number(word, NUMBERS[0], NUMBERS[-1])


def _latest(quiz: Quiz) -> dict[str, object]:
    if not (marking := quiz.latest):
        raise UnreadableError("not-for-this-page")
    return {"marking": marking, "explained": explanations.of_marking(marking, quiz.deck)}


def _asking(key: str, quiz: Quiz, **fields: object) -> Dialog:
    kind, cards = kind_of(quiz.question), cards_shown(quiz.question)
    return _dialog("asking", key=key, quiz=quiz, kind=kind, cards=cards, numbers=NUMBERS, **fields)


def _dialog(macro: str, **fields: object) -> Dialog:
    return Dialog("practice_dialogs.html", macro, {"wording": wording, **fields})
