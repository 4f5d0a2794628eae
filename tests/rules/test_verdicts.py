"""The verdicts on claims, and the reasons given for them."""

import json
from collections import Counter
from itertools import combinations

import pytest

import setref as api
from setref.club.summaries import differing
from setref.notation.cards.codes import CARD_OF_CODE, code_of
from setref.rules.cards import EASY, FULL, third
from setref.rules.modes import CLASSIC
from tests.command import FIXTURES
from tests.dealer import CODES, is_set

WORKED = json.loads((FIXTURES / "worked-examples.json").read_text(encoding="utf-8"))
ATTRIBUTES = ("number", "color", "shape", "shading")


def test_every_triple_against_an_independent_rule():
    valid = 0
    for codes in combinations(CODES, 3):
        verdict = api.judge([CARD_OF_CODE[code] for code in codes])
        two_alike = [
            name
            for name, a, b, c in zip(ATTRIBUTES, *codes, strict=True)
            if not (a == b == c or a != b != c != a)
        ]
        assert (verdict.valid, list(verdict.failing)) == (is_set(codes), two_alike), codes
        valid += verdict.valid
    assert valid == 1080


def test_the_published_counts():
    sets = list(CLASSIC.find(FULL.cards, None))
    assert len(set(sets)) == len(sets) == 1080
    assert set(Counter(card for cards in sets for card in cards).values()) == {40}
    assert Counter(map(differing, sets)) == {1: 108, 2: 324, 3: 432, 4: 216}
    assert len(list(CLASSIC.find(EASY.cards, None))) == 117


def test_the_third_card_completes_any_two():
    for pair in combinations(FULL.cards, 2):
        assert is_set([code_of(card) for card in (*pair, third(*pair))])


@pytest.mark.parametrize("example", WORKED, ids=lambda example: "-".join(example["codes"]))
def test_worked_examples(setref, example):
    result = setref("check", *example["cards"], "--json")
    assert result.code == (0 if example["valid"] else 1)
    assert json.loads(result.out) == {
        "cards": [CARD_OF_CODE[code]._asdict() for code in example["codes"]],
        "valid": example["valid"],
        "failing": example["failing"],
    }


@pytest.mark.parametrize(
    "values",
    [(4, "red", "oval", "solid"), (True, "red", "oval", "solid"), (1, "oval", "red", "solid")],
)
def test_there_is_no_eighty_second_card(values):
    with pytest.raises(ValueError, match="is not a"):
        api.Card(*values)
