"""Makes up the questions of a practice from a seed, and the daily puzzle from a date."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import partial
from hashlib import sha256
from itertools import accumulate, combinations, cycle, islice, starmap
from typing import NamedTuple, TypeVar

from setref.club.summaries import differing
from setref.errors import ImpossibleError
from setref.practice.leaning import Leaning
from setref.practice.questions import Dealing, Find, Judge, Question, QuestionKind, Scoring, Third
from setref.rules.cards import CARDS, FULL, VALUES, Attribute, Card, Deck, Value, third
from setref.rules.modes import CLASSIC

T = TypeVar("T")

FIND_CARDS, FIND_SETS = 12, 6

_MIX = tuple(map(QuestionKind, "judge third rules find judge third judge rules".split()))
"""The kinds of question in a mixed practice.

A short one takes the first few; a long one repeats.
"""
_PAPER_MIX = tuple(map(QuestionKind, "judge third judge find judge third judge rules".split()))
"""The same for a worksheet. Its pupils may never have dealt, so `rules` asks only for a score."""
_FAILING = (1, 1, 1, 2)
"""How many attributes fail in each successive triple that is made not to be a SET."""
_TABLES_TO_CHOOSE_FROM = 4
_MOST_SETS, _MOST_WRONG_CALLS, _MOST_ADDITIONS = 8, 4, 2
_TRIES = 100

NUMBERS = range(1 - _MOST_WRONG_CALLS, _MOST_SETS + 1)
"""The range that holds every possible answer to a question about the rules."""


class Chance:
    """Makes random choices that depend on the seed alone.

    The choices of `random` may change with Python's version, and a day's puzzle must be the same
    everywhere. For that reason no step here may ever change.
    """

    def __init__(self, seed: str) -> None:
        self._state = seed.encode()

    def below(self, limit: int) -> int:
        """Return a number from 0 to `limit - 1`."""
        self._state = sha256(self._state).digest()
        return int.from_bytes(self._state) % limit

    def one_of(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def some_of(self, items: Iterable[T], count: int) -> list[T]:
        """Draw `count` different items, in random order."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(count)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.some_of(items, len(items))

    def weighted(self, weights: Mapping[T, int], count: int) -> list[T]:
        """Draw `count` different keys, each with a chance in proportion to its weight."""
        left, chosen = dict(weights), []
        for _ in range(count):
            point = self.below(sum(left.values()))
            ends = zip(left, accumulate(left.values()), strict=True)
            chosen.append(next(item for item, end in ends if point < end))
            del left[chosen[-1]]
        return chosen


class Lesson(NamedTuple):
    """What a practice asks: which kind of question, how many, and from which deck."""

    kind: QuestionKind | None = None
    """The one kind of question to ask, or None for a mix."""
    length: int = 8
    deck: Deck = FULL
    leaning: Leaning = Leaning()


def puzzle_of(day: date, deck: Deck = FULL) -> Find:
    """Return the day's puzzle, which is the same for everyone and in every release."""
    return _table(Chance(f"daily {day.isoformat()}"), deck)


class Examiner:
    """Makes up the questions of a lesson. The same lesson and seed give the same questions."""

    def __init__(self, lesson: Lesson, seed: int) -> None:
        self._lesson, self._chance = lesson, Chance(str(seed))
        self._attribute_weights = lesson.leaning.attribute_weights(lesson.deck)
        self._set_weights = lesson.leaning.kind_weights(lesson.deck)

    def questions(self, on_paper: bool = False) -> list[Question]:
        """Return one practice, easiest first. A question repeats only if no new one turns up."""
        kinds = [self._lesson.kind] if self._lesson.kind else _PAPER_MIX if on_paper else _MIX
        dealing = kinds is not _PAPER_MIX
        counts = Counter(islice(cycle(kinds), self._lesson.length))
        questions: list[Question] = []
        for kind in QuestionKind:
            asked: set[object] = set()
            for make in self._makers(kind, counts[kind], dealing):
                questions.append(_make_unseen(asked, make, _gist))
                asked.add(_gist(questions[-1]))
        return questions

    def sheets(self, copies: int) -> list[list[Question]]:
        """Return the questions of `copies` worksheets, or refuse if they cannot all differ."""
        sheets: list[list[Question]] = []
        for _ in range(copies):
            if (
                sheet := _make_unseen(sheets, partial(self.questions, on_paper=True), list)
            ) in sheets:
                raise ImpossibleError("copies-alike")
            sheets.append(sheet)
        return sheets

    def _makers(
        self, kind: QuestionKind, count: int, dealing: bool
    ) -> Iterator[Callable[[], Question]]:
        """Yield a function that makes a question of this kind, for each of `count` questions.

        A question's hardness is the number of attributes that differ in its SET, since such a SET
        is harder to see. About half of the triples to be judged are not SETs.
        """
        chance = self._chance
        hardness = sorted(chance.weighted(self._set_weights, 1)[0] for _ in range(count))
        match kind:
            case QuestionKind.JUDGE:
                wrong = (count + chance.below(2)) // 2
                failing = [*islice(cycle(_FAILING), wrong), *[0] * (count - wrong)]
                for each in zip(hardness, chance.shuffled(failing), strict=True):
                    yield partial(self._judge, *each)
            case QuestionKind.THIRD:
                yield from (partial(self._third, each) for each in hardness)
            case QuestionKind.RULES:
                makers = [self._dealing, self._scoring] if dealing else [self._scoring]
                yield from islice(cycle(chance.shuffled(makers)), count)
            case QuestionKind.FIND:
                yield from [self._find] * count

    def _pair(self, hardness: int) -> tuple[Card, Card]:
        """Return two cards that differ in `hardness` attributes."""
        first = self._chance.one_of(self._lesson.deck.cards)
        return first, self._changed(first, hardness)

    def _changed(self, card: Card, attributes: int) -> Card:
        """Return a card that differs from `card` in this number of attributes."""
        values: dict[Attribute, Value] = dict(zip(Attribute, card, strict=True))
        for name in self._chance.weighted(self._attribute_weights, attributes):
            values[name] = self._chance.one_of([it for it in VALUES[name] if it != values[name]])
        return CARDS[tuple(values.values())]

    def _judge(self, hardness: int, failing: int) -> Judge:
        """Make a SET, and spoil `failing` attributes of one card. With 0 it stays a SET."""
        while True:
            pair = self._pair(hardness)
            if (last := self._changed(third(*pair), failing)) not in pair:
                return Judge(tuple(self._chance.shuffled([*pair, last])))

    def _third(self, hardness: int) -> Third:
        return Third(self._pair(hardness))

    def _find(self) -> Find:
        """Make a table to search, favouring one with the kinds of SET that are seldom found."""
        choice = _TABLES_TO_CHOOSE_FROM if self._lesson.leaning.seldom else 1
        tables = (_table(self._chance, self._lesson.deck) for _ in range(choice))

        def weight(table: Find) -> int:
            return sum(self._set_weights[differing(table.at(places))] for places in table.answer)

        return max(tables, key=weight)

    def _dealing(self) -> Dealing:
        """Ask about a deal that can happen: a table that must hold a SET gets no more cards."""
        deck, possible = self._lesson.deck, []
        for additions in range(_MOST_ADDITIONS + 1):
            possible.append(Dealing(deck, additions, taken=True))
            if possible[-1].table > CLASSIC.most_without_set(deck, None):
                break
            possible.append(Dealing(deck, additions, taken=False))
        return self._chance.one_of(possible)

    def _scoring(self) -> Scoring:
        sets, wrong_calls = (1 + self._chance.below(it) for it in (_MOST_SETS, _MOST_WRONG_CALLS))
        return Scoring(self._lesson.deck, sets, wrong_calls)


def _table(chance: Chance, deck: Deck) -> Find:
    """Draw tables until one holds exactly `FIND_SETS` SETs.

    That takes some forty tables, so their SETs are counted without being listed: each SET has three
    pairs, and each of those needs a card that is on the table.
    """
    while True:
        cards = chance.some_of(deck.cards, FIND_CARDS)
        needed = starmap(third, combinations(cards, 2))
        if sum(map(set(cards).__contains__, needed)) == 3 * FIND_SETS:
            return Find(tuple(cards))


def _gist(question: Question) -> object:
    """Return what identifies a question: its cards in any order, or else its kind and numbers."""
    if isinstance(question, Dealing | Scoring):
        return type(question), question[1:]
    return frozenset(question.cards)


def _make_unseen(seen: Collection[object], make: Callable[[], T], gist: Callable[[T], object]) -> T:
    """Call `make` until the `gist` of its result is not in `seen`, or else return the last try."""
    for _ in range(_TRIES):
        if gist(made := make()) not in seen:
            break
    return made
