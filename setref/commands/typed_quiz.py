"""A quiz whose answers are typed."""

from collections.abc import Iterable
from contextlib import suppress

from setref import limits
from setref.commands.dialogue import Dialogue
from setref.errors import RefusalError, UnreadableError
from setref.notation.cards.reader import read_cards
from setref.notation.places import places_in
from setref.notation.tokens import plain
from setref.notation.values import read_number
from setref.practice.questions import Find, Judge, Third
from setref.practice.quiz import Given, Quiz
from setref.rules.modes import CLASSIC
from setref.ui.text import Block, Line
from setref.ui.views import practice as practice_views

_YES = ("yes", "y", "set", "да", "д", "сет")
_NO = ("no", "n", "not a set", "no set", "нет", "н", "не сет")
_HINT = ("hint", "подсказка")
_HELP = ("help", "?", "помощь")
_SKIP = ("skip", "next", "дальше")
_QUIT = ("quit", "exit", "q", "выход")


class TypedQuiz(Dialogue):
    def __init__(self, quiz: Quiz, preface: Iterable[Block]) -> None:
        self._quiz, self._preface, self._left = quiz, preface, False

    @property
    def over(self) -> bool:
        return self._left or self._quiz.over

    def opening(self) -> Iterable[Block]:
        return [*self._preface, Line(), *practice_views.asking(self._quiz)]

    def reply(self, text: str) -> Iterable[Block]:
        if len(text) > limits.LINE_CHARACTERS:
            raise UnreadableError("too-long", limit=limits.LINE_CHARACTERS)
        quiz, said = self._quiz, " ".join(plain(text).split()).rstrip(".!")
        self._left = said in _QUIT
        if self._left or not said:
            return []
        if said in _HINT and isinstance(table := quiz.question, Find):
            return practice_views.hinted(table, quiz.hint())
        if said in _HINT + _HELP:
            return practice_views.reminder(quiz.question)
        marking = quiz.skip() if said in _SKIP else quiz.answer(self._read(text.strip(), said))
        following = [] if quiz.over else [Line(), *practice_views.asking(quiz)]
        return [*practice_views.marked(marking, quiz.deck), *following]

    def closing(self) -> Iterable[Block]:
        return practice_views.result(self._quiz)

    def _read(self, text: str, said: str) -> Given:
        match self._quiz.question:
            case Judge():
                if said not in _YES + _NO:
                    raise UnreadableError("yes-or-no", text=text)
                return said in _YES
            case Third():
                if len(cards := read_cards(text, self._quiz.deck)) != 1:
                    raise UnreadableError("just-the-third")
                return cards[0]
            case Find():
                if len(places := places_in(said)) != CLASSIC.size:
                    raise UnreadableError("three-places", text=text)
                return list(places)
        with suppress(RefusalError):
            return read_number(said, -limits.POINTS, limits.POINTS)
        raise UnreadableError("just-a-number", text=text)
