"""Takes a player through the questions, marks each answer, and counts the mistakes."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import timedelta
from time import monotonic
from typing import NamedTuple

from setref.errors import ImpossibleError
from setref.notation.places import check_places
from setref.practice.questions import Find, Judge, Places, Question, Third
from setref.rules.cards import Attribute, Card, Deck
from setref.rules.modes import CLASSIC

Given = bool | Card | list[int] | int
"""An answer, of the type that its question takes. For `Find` it is the places of three cards."""

_MOST_HINTED = 2
"""Hints show at most two cards of a SET, so that the player works out the third."""


class Marking(NamedTuple):
    """An answer that was given to a question, and whether it was right."""

    question: Question
    given: Given | None
    """The answer, or None if the question was skipped."""
    right: bool
    triples: Sequence[Places] = ()
    """For `Find`, the three places that were named, or after a skip the SETs that were left."""


class Mistakes(NamedTuple):
    """The mistakes of a practice, from which the player is told what to watch for."""

    attributes: Counter[Attribute]
    """How often each attribute failed in three cards that were taken for a SET."""
    overlooked: list[Sequence[Card]]
    """The SETs that were not seen."""
    rules: set[type[Question]]
    """Which of `Dealing` and `Scoring` were answered wrongly."""


class Quiz:
    """One run through a list of questions: how far it has got, the score and the mistakes."""

    def __init__(
        self, questions: Sequence[Question], deck: Deck, clock: Callable[[], float] = monotonic
    ) -> None:
        self.questions, self.deck, self._clock = questions, deck, clock
        self.done = self.right = self.hints = 0
        self.found: list[Places] = []
        """The SETs found so far on the table that is asked about."""
        self.mistakes = Mistakes(Counter(), [], set())
        self.latest: Marking | None = None
        self._hinted: Places = ()
        self._started = self._answered = clock()

    @property
    def over(self) -> bool:
        return self.done == len(self.questions)

    @property
    def question(self) -> Question:
        return self.questions[self.done]

    @property
    def duration(self) -> timedelta:
        """Return the time from the start to the latest answer."""
        return timedelta(seconds=self._answered - self._started)

    def answer(self, given: Given) -> Marking:
        """Mark an answer and move on. A `Find` stays until all its SETs are found.

        Places that are not on the table, or a SET that was already found, raise an error and do not
        count as a mistake.
        """
        question = self.question
        if isinstance(question, Find):
            assert isinstance(given, list)
            return self._claim(question, tuple(sorted(given)))
        right = given == question.answer
        if isinstance(question, Third):
            assert isinstance(given, Card)
            self._judge((*question.cards, given))
        elif isinstance(question, Judge) and not right:
            if self._judge(question.cards):
                self.mistakes.overlooked.append(question.cards)
        elif not right:
            self.mistakes.rules.add(type(question))
        return self._move_on(Marking(question, given, right))

    def skip(self) -> Marking:
        """Give up on the question, which counts as not right, and move on."""
        question = self.question
        if not isinstance(question, Find):
            return self._move_on(Marking(question, None, right=False))
        unfound = self._unfound(question)
        self.mistakes.overlooked.extend(map(question.at, unfound))
        return self._move_on(Marking(question, None, False, unfound))

    def hint(self) -> Places:
        """Return one place of a SET that is yet to be found, or two if asked again."""
        question = self.question
        assert isinstance(question, Find)
        if len(self._hinted) < _MOST_HINTED:
            self._hinted = self._unfound(question)[0][: len(self._hinted) + 1]
            self.hints += 1
        return self._hinted

    def _claim(self, table: Find, places: Places) -> Marking:
        """Mark three places as a SET or not, and move on if the table has no SET left."""
        check_places(places, len(table.cards))
        if places in self.found:
            raise ImpossibleError("found-already", places=places)
        marking = Marking(table, list(places), self._judge(table.at(places)), [places])
        self.latest, self._answered = marking, self._clock()
        if marking.right:
            if places == self._unfound(table)[0]:
                self._hinted = ()
            self.found.append(places)
        return marking if self._unfound(table) else self._move_on(marking)

    def _unfound(self, table: Find) -> list[Places]:
        return [places for places in table.answer if places not in self.found]

    def _judge(self, cards: Sequence[Card]) -> bool:
        """Return whether the cards are a SET, and count each failing attribute as a mistake."""
        verdict = CLASSIC.judge(cards, self.deck)
        self.mistakes.attributes.update(verdict.failing)
        return verdict.valid

    def _move_on(self, marking: Marking) -> Marking:
        self.done += 1
        if marking.right:
            self.right += 1
        self.found, self._hinted = [], ()
        self.latest, self._answered = marking, self._clock()
        return marking
