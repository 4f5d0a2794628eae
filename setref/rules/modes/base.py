"""What a way of playing has to decide. `setref.rules.modes` lists the ways there are."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from setref.errors import UnreadableError
from setref.rules.cards import FULL, Attribute, Card, Deck


class Remark(NamedTuple):
    """A reason for a verdict: a template marked for translation, and what goes into it."""

    template: str
    fields: Mapping[str, object]


class Verdict(NamedTuple):
    """Whether cards make a SET, which attributes fail if not, and why."""

    valid: bool
    failing: tuple[Attribute, ...] = ()
    remarks: tuple[Remark, ...] = ()


class LastSet(NamedTuple):
    """The last SET whose cards were named."""

    cards: tuple[Card, ...]
    latest: bool = True
    """False once another SET has been taken by eye."""


class Mode(ABC):
    """A way of playing. Everywhere, `last` is None until the first SET is taken."""

    name: str
    summary: str
    """The rule in a sentence, marked for translation."""
    size = 3
    """How many cards a claim shows."""
    takes_triples = False
    """Whether the cards taken always part into ordinary SETs, which an audit relies on."""

    @abstractmethod
    def verdict(self, cards: Sequence[Card], last: LastSet | None) -> Verdict:
        """Judge the right number of different cards."""

    @abstractmethod
    def most_without_set(self, deck: Deck, last: LastSet | None) -> int:
        """The size of the largest table that holds no SET."""

    def leaving(self, last: LastSet | None) -> int:
        """How many cards the next SET takes off the table."""
        return self.size

    def links(self, last: LastSet | None) -> tuple[Card, ...]:
        """The cards, already taken, that the next SET may use again."""
        return ()

    def find(self, table: Sequence[Card], last: LastSet | None) -> Iterator[tuple[Card, ...]]:
        """Every SET on the table, once. A mode overrides this only to be quicker."""
        candidates = combinations([*table, *self.links(last)], self.size)
        return (cards for cards in candidates if self.verdict(cards, last).valid)

    def judge(
        self, cards: Sequence[Card], deck: Deck = FULL, last: LastSet | None = None
    ) -> Verdict:
        """Judge a claim, or refuse cards that nobody can have shown."""
        if len(cards) != self.size:
            raise UnreadableError("card-count", found=len(cards), needed=self.size)
        deck.check(cards)
        return self.verdict(cards, last)
