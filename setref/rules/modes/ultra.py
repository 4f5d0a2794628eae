"""Ultra: four cards in two pairs, which the same fifth card would complete."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from setref.rules.cards import Card, Deck, columns, third
from setref.rules.modes.base import LastSet, Mode, Remark, Verdict
from setref.translatable import N_

_MOST_WITHOUT_SET = {3: 6, 4: 9}  # By the number of attributes that vary; a test searches for both.
_PAIRINGS = (((0, 1), (2, 3)), ((0, 2), (1, 3)), ((0, 3), (1, 2)))
_NEEDS = N_("cards {first} and {second} need {card}")
_DIFFER = N_("no pairing agrees; this one, the closest, differs in {attributes}")


class Ultra(Mode):
    name = "ultra"
    summary = N_("four cards in two pairs that need the same fifth card")
    size = 4

    def verdict(self, cards: Sequence[Card], last: LastSet | None) -> Verdict:
        verdicts = (_judge_pairing(cards, pairing) for pairing in _PAIRINGS)
        return min(verdicts, key=lambda verdict: len(verdict.failing))

    def most_without_set(self, deck: Deck, last: LastSet | None) -> int:
        return _MOST_WITHOUT_SET[deck.dimensions]

    def find(self, table: Sequence[Card], last: LastSet | None) -> Iterator[tuple[Card, ...]]:
        needing: defaultdict[Card, list[tuple[Card, Card]]] = defaultdict(list)
        for pair in combinations(table, 2):
            others = needing[third(*pair)]
            yield from (other + pair for other in others)
            others.append(pair)


def _judge_pairing(cards: Sequence[Card], pairing: Sequence[tuple[int, int]]) -> Verdict:
    """Judge one way of pairing the four cards: both pairs must need the same fifth card."""
    fifths = [third(cards[i], cards[j]) for i, j in pairing]
    failing = tuple(name for name, (one, other) in columns(fifths).items() if one != other)
    remarks = [
        Remark(_NEEDS, {"first": i + 1, "second": j + 1, "card": fifth})
        for (i, j), fifth in zip(pairing, fifths, strict=True)
    ]
    if failing:
        remarks.append(Remark(_DIFFER, {"attributes": failing}))
    return Verdict(not failing, failing, tuple(remarks))
