"""The kinds of question. Each gets its answer from the rules."""

from collections.abc import Iterable, Sequence
from enum import Enum, StrEnum
from typing import NamedTuple

from setref.rules import findings
from setref.rules.apply import Outcome, apply
from setref.rules.cards import Attribute, Card, Deck, Value, columns, third
from setref.rules.events import Miss, NoSet, Play, Point, Setup
from setref.rules.house import Rules
from setref.rules.modes import CLASSIC
from setref.rules.state import State

Places = tuple[int, ...]
"""Of cards on a table, from 1, in rising order."""

_PLAYER = "player"


class QuestionKind(StrEnum):
    """From the easiest to the hardest."""

    JUDGE = "judge"
    THIRD = "third"
    RULES = "rules"
    FIND = "find"


class Judge(NamedTuple):
    """Is this a SET?"""

    cards: tuple[Card, ...]

    @property
    def answer(self) -> bool:
        return CLASSIC.judge(self.cards).valid


class Third(NamedTuple):
    """Which card completes these two?"""

    cards: tuple[Card, ...]

    @property
    def answer(self) -> Card:
        return third(*self.cards)


class Find(NamedTuple):
    """Which are all the SETs among these cards?"""

    cards: tuple[Card, ...]

    @property
    def answer(self) -> Sequence[Places]:
        return findings.solve(findings.Setting(), self.cards).sets

    def at(self, places: Places) -> tuple[Card, ...]:
        return tuple(self.cards[place - 1] for place in places)


class Dealing(NamedTuple):
    """How many cards are dealt, when a SET is taken or all agree that there is none?"""

    deck: Deck
    additions: int
    """How many times cards were added before that."""
    taken: bool

    @property
    def table(self) -> int:
        return _played(self.deck, [NoSet()] * self.additions).state.table_count

    @property
    def outcome(self) -> Outcome:
        last = Point(_PLAYER) if self.taken else NoSet()
        return _played(self.deck, [*[NoSet()] * self.additions, last])

    @property
    def answer(self) -> int:
        return self.outcome.deal


class Scoring(NamedTuple):
    """How many points do so many SETs and wrong calls make?"""

    deck: Deck
    sets: int
    wrong_calls: int

    @property
    def won(self) -> int:
        """The points for the SETs alone."""
        return self._replace(wrong_calls=0).answer

    @property
    def answer(self) -> int:
        calls: list[Play] = [*[Miss(_PLAYER)] * self.wrong_calls, *[Point(_PLAYER)] * self.sets]
        return _played(self.deck, calls).state.seats[_PLAYER].score


Question = Judge | Third | Find | Dealing | Scoring


def kind_of(question: Question) -> QuestionKind:
    match question:
        case Judge():
            return QuestionKind.JUDGE
        case Third():
            return QuestionKind.THIRD
        case Find():
            return QuestionKind.FIND
    return QuestionKind.RULES


def cards_shown(question: Question) -> tuple[Card, ...]:
    return () if isinstance(question, Dealing | Scoring) else question.cards


def _played(deck: Deck, events: Iterable[Play]) -> Outcome:
    outcome = Outcome(State.first_deal(Setup((_PLAYER,), Rules(deck))))
    for n, event in enumerate(events, start=1):
        outcome = apply(outcome.state, event, n)
    return outcome


class Likeness(Enum):
    """How three cards compare in one attribute, by the number of values that they show."""

    ALIKE = 1
    TWO_AND_ONE = 2
    DIFFERENT = 3


class Comparison(NamedTuple):
    attribute: Attribute
    values: tuple[Value, ...]
    likeness: Likeness


def compared(cards: Sequence[Card], deck: Deck) -> list[Comparison]:
    """Why three cards are a SET or are not: each attribute that varies in the deck."""
    return [
        Comparison(attribute, values, Likeness(len(set(values))))
        for attribute, values in columns(cards).items()
        if attribute not in deck.shared
    ]
