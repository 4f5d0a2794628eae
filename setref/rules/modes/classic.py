"""The rule in the box: three cards, each attribute all the same or all different."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from setref.rules.cards import Card, Deck, Trait, columns, third
from setref.rules.modes.base import LastSet, Mode, Remark, Verdict
from setref.translatable import N_

_MOST_WITHOUT_SET = {3: 9, 4: 20}  # By the number of attributes that vary: OEIS A090245.
_FAILS = N_("{attribute}: {values} (two alike, one different)")
_SET = Verdict(valid=True)


class Classic(Mode):
    name = "classic"
    summary = N_("three cards, each attribute all the same or all different")
    takes_triples = True

    def verdict(self, cards: Sequence[Card], last: LastSet | None) -> Verdict:
        if third(cards[0], cards[1]) == cards[2]:
            return _SET
        failing = {name: values for name, values in columns(cards).items() if len(set(values)) == 2}
        remarks = [
            Remark(_FAILS, {"attribute": name, "values": [Trait(value) for value in values]})
            for name, values in failing.items()
        ]
        return Verdict(False, tuple(failing), tuple(remarks))

    def most_without_set(self, deck: Deck, last: LastSet | None) -> int:
        return _MOST_WITHOUT_SET[deck.dimensions]

    def find(self, table: Sequence[Card], last: LastSet | None) -> Iterator[tuple[Card, ...]]:
        position = {card: index for index, card in enumerate(table)}
        for first, second in combinations(table, 2):
            needed = third(first, second)
            if position.get(needed, -1) > position[second]:
                yield first, second, needed
