"""The dialogue of `setref practice`, which asks a quiz's questions and reads typed answers."""

from collections.abc import Iterable
from contextlib import suppress

from setref import limits
from setref.commands.definition import Dialogue
from setref.errors import RefusalError, UnreadableError
from setref.languages import all_tables
from setref.languages.tables.commands import CommandWords, listed
from setref.notation.cards.reader import read_cards
from setref.notation.places import places_in
from setref.notation.tokens import plain
from setref.notation.values import read_number
from setref.practice.questions import Find, Judge, Third
from setref.practice.quiz import Given, Quiz
from setref.rules.modes import CLASSIC
from setref.ui.text import Block, Line
from setref.ui.views import practice as practice_views


def _meaning(said: str) -> str | None:
    """Return which of yes, no, hint, help, skip and quit was typed, in any language."""
    for words in all_tables(CommandWords):
        for meaning, answers in words.answers.items():
            if said in map(plain, listed(answers)):
                return meaning
    return None


class TypedQuiz(Dialogue):
    def __init__(self, quiz: Quiz, preface: Iterable[Block]) -> None:
        self._quiz, self._preface, self._has_quit = quiz, preface, False

    @property
    def over(self) -> bool:
        return self._has_quit or self._quiz.over

    def opening(self) -> Iterable[Block]:
        return [*self._preface, Line(), *practice_views.asking(self._quiz)]

    def reply(self, text: str) -> Iterable[Block]:
        if len(text) > limits.LINE_CHARACTERS:
            raise UnreadableError("too-long", limit=limits.LINE_CHARACTERS)
        quiz, said = self._quiz, " ".join(plain(text).split()).rstrip(".!")
        meaning = _meaning(said)
        self._has_quit = meaning == "quit"
        if self._has_quit or not said:
            return []
        if meaning == "hint" and isinstance(table := quiz.question, Find):
            return practice_views.hinted(table, quiz.hint())
        if meaning in ("hint", "help"):
            return practice_views.reminder(quiz.question)
        marking = quiz.skip() if meaning == "skip" else quiz.answer(self._read(text.strip(), said))
        following = [] if quiz.over else [Line(), *practice_views.asking(quiz)]
        return [*practice_views.marked(marking, quiz.deck), *following]

    def closing(self) -> Iterable[Block]:
        return practice_views.result(self._quiz)

    def _read(self, text: str, said: str) -> Given:
        """Read the kind of answer that the question needs. `said` is `text` normalised."""
        match self._quiz.question:
            case Judge():
                if _meaning(said) not in ("yes", "no"):
                    raise UnreadableError("yes-or-no", text=text)
                return _meaning(said) == "yes"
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
