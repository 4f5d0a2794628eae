"""The modes, and the largest tables without a SET on which their dealing rests."""

import random
from itertools import combinations, product

import pytest

from setref.notation.cards.codes import CARD_OF_CODE, code_of
from setref.rules.cards import CARDS, EASY, FULL, VALUES, third
from setref.rules.modes import CLASSIC, MODES
from setref.rules.modes.base import LastSet, Mode, Verdict
from setref.translatable import N_
from tests.command import SET, scores_of
from tests.dealer import is_ultra

ULTRA, CHAIN = MODES["ultra"], MODES["chain"]
LAST = LastSet(tuple(CARD_OF_CODE[code] for code in ("1rof", "2gsf", "3pdf")))


def card_at(point):
    return CARDS[tuple(values[i] for values, i in zip(VALUES.values(), point, strict=True))]


def largest_table(mode, table, candidates):
    """Return the size of the largest table without a SET that this one can grow into."""
    free = [card for card in candidates if not any(mode.find([*table, card], None))]
    grown = (largest_table(mode, [*table, card], free[i + 1 :]) for i, card in enumerate(free))
    return max(grown, default=len(table))


def frame(deck):
    """Return cards that every table spanning the deck has, up to a symmetry that preserves SETs."""
    return [card_at([int(i == axis) for i in range(4)]) for axis in range(-1, deck.dimensions)]


@pytest.mark.parametrize(
    ("mode", "deck", "most"), [(ULTRA, FULL, 9), (ULTRA, EASY, 6), (CLASSIC, EASY, 9)]
)
def test_largest_table_without_a_set_by_exhaustive_search(mode, deck, most):
    table = frame(deck)
    rest = [card for card in deck.cards if card not in table]
    assert largest_table(mode, table, rest) == mode.most_without_set(deck, None) == most


def test_twenty_cards_can_lack_a_set():
    points = [p for p in product(range(3), repeat=4) if any(p)]
    quadric = [card_at(p) for p in points if (p[0] ** 2 + p[1] ** 2 + p[2] * p[3]) % 3 == 0]
    assert len(quadric) == CLASSIC.most_without_set(FULL, None) == 20
    assert not any(CLASSIC.find(quadric, None))


@pytest.mark.parametrize(("deck", "most"), [(FULL, 39), (EASY, 12)])
def test_largest_table_without_a_link(deck, most):
    others = [card for card in deck.cards if card not in LAST.cards]
    table = []
    for card in others:
        if not any(CHAIN.find([*table, card], LAST)):
            table.append(card)
    assert len(table) == CHAIN.most_without_set(deck, LAST) == most
    # No table is larger: one link alone pairs off all the others, and a pair is a SET.
    assert {third(card, LAST.cards[0]) for card in others} == set(others)
    assert len(others) == 2 * most


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
@pytest.mark.parametrize("last", [None, LAST])
def test_the_quick_search_finds_what_trying_everything_finds(mode, last):
    table = random.Random(1).sample([card for card in FULL.cards if card not in LAST.cards], 15)
    quick, slow = (
        sorted(map(sorted, find)) for find in (mode.find(table, last), Mode.find(mode, table, last))
    )
    assert quick == slow != []


def test_ultra_against_an_independent_rule():
    for cards in combinations(random.Random(2).sample(FULL.cards, 16), 4):
        verdict = ULTRA.judge(cards)
        assert verdict.valid == is_ultra([code_of(card) for card in cards]) == (not verdict.failing)


def test_a_further_mode_needs_only_a_class_and_its_registration(setref, monkeypatch):
    class Pairs(Mode):
        name, summary, size = "pairs", N_("two cards of one color"), 2

        def verdict(self, cards, last):
            return Verdict(cards[0].color == cards[1].color)

        def most_without_set(self, deck, last):
            return 3

    monkeypatch.setitem(MODES, "pairs", Pairs())
    assert "two cards of one color" in setref.ok("new", "alice", "bob", "--mode", "pairs")
    setref.ok("claim", "bob", *SET[:2])
    assert setref.json("claim", "alice", "1rof", "2rde")["entry"]["deal"] == 2
    assert scores_of(setref.json("export")) == {"alice": 1, "bob": -1}
    assert setref.json("solve", "1gof", "1pof", "2gof")["sets"] == [[1, 3]]
    assert setref.refused("no-set")["code"] == "set-certain"
