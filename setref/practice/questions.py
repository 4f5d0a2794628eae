"""The kinds of practice question. Each works out its own answer by the game's rules."""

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
"""The places of some cards on a table, counted from 1, in rising order."""

_PLAYER = "player"


class QuestionKind(StrEnum):
    """The kinds of question, from the easiest to the hardest."""

    JUDGE = "judge"
    THIRD = "third"
    RULES = "rules"
    FIND = "find"


class Judge(NamedTuple):
    """Asks whether three cards are a SET."""

    cards: tuple[Card, ...]

    @property
    def answer(self) -> bool:
        return CLASSIC.judge(self.cards).valid


class Third(NamedTuple):
    """Asks which card makes a SET with these two."""

    cards: tuple[Card, ...]

    @property
    def answer(self) -> Card:
        return third(*self.cards)


class Find(NamedTuple):
    """Asks for all the SETs on a table of cards."""

    cards: tuple[Card, ...]

    @property
    def answer(self) -> Sequence[Places]:
        return findings.solve(findings.Setting(), self.cards).sets

    def at(self, places: Places) -> tuple[Card, ...]:
        return tuple(self.cards[place - 1] for place in places)


class Dealing(NamedTuple):
    """Asks how many cards are dealt after a SET is taken, or after all agree that there is none."""

    deck: Deck
    additions: int
    """How many times cards had already been added to the table."""
    taken: bool
    """True if a SET is taken, and False if all agree that there is none."""

    @property
    def table(self) -> int:
        """Return how many cards are on the table before the deal that is asked about."""
        return _played(self.deck, [NoSet()] * self.additions).state.table_count

    @property
    def outcome(self) -> Outcome:
        last = Point(_PLAYER) if self.taken else NoSet()
        return _played(self.deck, [*[NoSet()] * self.additions, last])

    @property
    def answer(self) -> int:
        return self.outcome.deal


class Scoring(NamedTuple):
    """Asks how many points a player has after some SETs and some wrong calls."""

    deck: Deck
    sets: int
    wrong_calls: int

    @property
    def won(self) -> int:
        """Return the points for the SETs alone."""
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
    """Play the events in a new game of one player, and return the outcome of the last."""
    outcome = Outcome(State.first_deal(Setup((_PLAYER,), Rules(deck))))
    for n, event in enumerate(events, start=1):
        outcome = apply(outcome.state, event, n)
    return outcome


class Likeness(Enum):
    """How three cards compare in one attribute.

    The value is how many different values they show.
    """

    ALIKE = 1
    TWO_AND_ONE = 2
    DIFFERENT = 3


class Comparison(NamedTuple):
    attribute: Attribute
    values: tuple[Value, ...]
    likeness: Likeness


def compared(cards: Sequence[Card], deck: Deck) -> list[Comparison]:
    """Compare three cards in each attribute that varies in the deck, to explain a verdict."""
    return [
        Comparison(attribute, values, Likeness(len(set(values))))
        for attribute, values in columns(cards).items()
        if attribute not in deck.shared
    ]
