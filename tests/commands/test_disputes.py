import json
import random
from itertools import combinations

import pytest

from setref.notation.cards.codes import CARD_OF_CODE
from tests.command import SET, WRONG
from tests.dealer import CODES, is_set, is_ultra, script

TABLE = ["1rof", "2gdf", "2rof", "3rof", "1gof", "1pof"]


@pytest.mark.parametrize(("mode", "size", "rule"), [("classic", 3, is_set), ("ultra", 4, is_ultra)])
@pytest.mark.parametrize("seed", range(4))
def test_solve_lists_every_set(setref, seed, mode, size, rule):
    cards = random.Random(seed).sample(CODES, 15)
    places = combinations(range(1, 16), size)
    expected = [list(each) for each in places if rule([cards[n - 1] for n in each])]
    answer = setref.json("solve", *cards, "--mode", mode)
    assert (answer["sets"], answer["count"]) == (expected, len(expected))


def test_solve_draws_each_set_with_its_places(setref):
    assert " 1. ●   1 red solid oval\n 5. ●   1 green solid oval" in setref.ok("solve", *TABLE)
    assert setref.json("solve", *CODES)["count"] == 1080
    assert setref.files() == {}


def test_solve_names_the_third_card(setref):
    assert "3 purple open diamonds" in setref.ok("solve", *SET[:2])
    assert setref.json("solve", *SET[:2])["third"] == CARD_OF_CODE["3pde"]._asdict()


def test_a_hint_gives_no_more_than_its_level(setref):
    cards = [CARD_OF_CODE[code]._asdict() for code in ("1rof", "2rof", "3rof")]
    assert [setref.json("hint", *TABLE, "--level", level) for level in (1, 2, 3, 4)] == [
        {"has_set": True},
        {"has_set": True, "count": 2},
        {"has_set": True, "count": 2, "cards": cards[:1]},
        {"has_set": True, "count": 2, "cards": cards},
    ]
    texts = [setref.ok("hint", *TABLE, "--level", level) for level in (1, 2, 3, 4)]
    assert [(text.count("oval"), "2 SETs" in text) for text in texts] == [
        (0, False),
        (0, True),
        (1, True),
        (3, True),
    ]
    assert setref.ok("hint", *WRONG, "--level", "4") == "There is no SET.\n"


@pytest.mark.parametrize("mode", ["classic", "ultra", "chain"])
def test_on_a_known_table_the_hint_needs_no_cards_and_can_be_claimed(setref, mode):
    lines, _ = script(1, f"--mode {mode}", mode=mode)
    setref.load(*lines[:-1])
    stored = setref.files()
    assert setref.json("solve")["count"] >= 1
    cards = [
        " ".join(map(str, card.values())) for card in setref.json("hint", "--level", "4")["cards"]
    ]
    assert setref.files() == stored
    assert setref.json("claim", "alice", *cards)["entry"]["valid"]


def test_chain_questions_without_a_game(setref):
    chain = ["--mode", "chain", "--after", "1rof 2rof 3rof"]
    assert setref("check", *SET, *chain).code == 0
    assert setref("check", "1gdf", "2gdf", "3gdf", *chain).code == 1
    assert setref.json("solve", "2gst", "3pde", "1gdf", *chain)["sets"] == [[1, 2, 4]]


def test_a_game_that_is_over_does_not_set_the_rules_for_other_cards(setref):
    setref.load("new alice, bob --deck easy")
    assert setref.refused("solve", *SET)["code"] == "card-not-in-deck"
    setref.ok("end")
    assert setref.json("solve", *SET)["count"] == 1


@pytest.mark.parametrize("seed", range(4))
def test_what_an_honest_game_leaves_adds_up(setref, seed):
    lines, dealer = script(seed)
    assert setref.json("audit", *dealer.table)["valid"]
    setref.load(*lines)
    assert "ADDS UP" in setref.ok("audit")


def test_audit_names_the_attributes_that_do_not_add_up(setref):
    left = [code for code in CODES if code not in ("1rof", "2rof", "3got")]
    result = setref("audit", *left, "--json")
    assert (result.code, json.loads(result.out)["failing"]) == (1, ["color", "shading"])
    assert len(json.loads(result.out)["cards"]) == len(left)
    assert "color: red (25), green (26), purple (27)" in setref("audit", *left).out


def test_two_wrong_triples_can_cancel_out(setref):
    taken = [("1rof", "2rof", "3gof"), ("1rdf", "2rdf", "3pdf")]
    assert not any(map(is_set, taken))
    assert setref.json("audit", *(code for code in CODES if code not in taken[0] + taken[1]))[
        "valid"
    ]


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (["solve"], "table-unknown"),
        (["solve", "1rof"], "one-card"),
        (["solve", *TABLE, "for1"], "card-twice"),
        (["hint", *TABLE, "--level", "5"], "bad-number"),
        (["audit", *TABLE[:4]], "audit-count"),
        (["audit", *TABLE, "--mode", "ultra"], "audit-needs-triples"),
        (["check", *SET, "--after", " ".join(SET)], "after-unused"),
        (["check", *SET, "--mode", "chain", "--after", " ".join(WRONG)], "after-not-a-set"),
    ],
)
def test_questions_that_are_refused(setref, command, code):
    assert setref.refused(*command)["code"] == code
