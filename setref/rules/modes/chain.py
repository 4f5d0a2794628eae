"""Chain: each SET after the first has exactly one card of the SET before it."""

from collections.abc import Iterator, Sequence

from setref.rules.cards import Card, Deck
from setref.rules.modes.base import LastSet, Remark, Verdict
from setref.rules.modes.classic import Classic
from setref.translatable import N_

_BROKEN = N_("chain: it needs exactly one card of the SET before, and has {found}")
_UNSEEN = N_("chain: the SET before was taken by eye, so the table checks the link")


class Chain(Classic):
    name = "chain"
    summary = N_("each SET has exactly one card of the SET before it")
    takes_triples = False

    def verdict(self, cards: Sequence[Card], last: LastSet | None) -> Verdict:
        verdict = super().verdict(cards, last)
        if last is None:
            return verdict
        found = sum(card in last.cards for card in cards)
        # A SET taken by eye holds at most one card of the last one named, and two unknown ones.
        if not last.latest and found <= 1:
            return verdict._replace(remarks=(*verdict.remarks, Remark(_UNSEEN, {})))
        if found == 1:
            return verdict
        broken = Remark(_BROKEN, {"found": found})
        return verdict._replace(valid=False, remarks=(*verdict.remarks, broken))

    def most_without_set(self, deck: Deck, last: LastSet | None) -> int:
        if last is None:
            return super().most_without_set(deck, last)
        # The other cards fall into pairs of triples, such that any card of one triple and any of
        # its partner make a SET with a link. A table without a SET has one triple of each pair.
        return (len(deck.cards) - self.size) // 2

    def leaving(self, last: LastSet | None) -> int:
        return self.size if last is None else self.size - 1

    def links(self, last: LastSet | None) -> tuple[Card, ...]:
        return last.cards if last else ()

    def find(self, table: Sequence[Card], last: LastSet | None) -> Iterator[tuple[Card, ...]]:
        sets = super().find([*table, *self.links(last)], last)
        return (cards for cards in sets if self.verdict(cards, last).valid)
