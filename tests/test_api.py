from itertools import product

import pytest

import setref
from setref import api
from tests.command import EXAMPLES


def test_the_names_that_scripts_rely_on():
    assert set(setref.__all__) == {*api.__all__, "__version__"}
    assert set(api.__all__) >= {
        *("Card", "Game", "RefusalError", "Standing", "Verdict"),
        *("explain", "export", "judge", "read_cards", "replay"),
    }


def test_read_judge_and_replay():
    cards = setref.read_cards("1rof 2rof 3gof")
    assert cards[0] == setref.Card(1, "red", "oval", "solid")
    assert setref.judge(cards)[:2] == (False, ("color",))
    game = setref.replay("new alice, bob\nb+\nend")
    assert (game.winners, game.status) == (["bob"], "stopped")
    assert game.standings[0] == setref.Standing(1, "bob", 1, 1, 0)


def test_a_refusal_has_a_code_and_words():
    with pytest.raises(setref.RefusalError) as refusal:
        setref.judge(setref.read_cards("1rof 1rof 1rof"))
    assert refusal.value.code == "card-twice"
    assert "1 red solid oval is named twice" in setref.explain(refusal.value)


def test_replay_gives_one_game_or_none():
    with pytest.raises(setref.RefusalError, match="several-games"):
        setref.replay("new alice\nnew bob")


@pytest.mark.parametrize(
    "cards",
    [
        "1rof 2rof 3rof",
        ["1rof", "two red solid ovals", "3кос"],
        [(n, "red", "oval", "solid") for n in (1, 2, 3)],
        setref.export(setref.replay("a 1rof 2rof 3rof"))["entries"][0]["cards"],
    ],
)
def test_cards_are_taken_in_every_form_that_setref_gives(cards):
    assert setref.judge(cards).valid
    assert setref.solve(cards) == [setref.read_cards("1rof 2rof 3rof")]


def test_a_picture_is_judged_and_solved():
    sighting = setref.look(EXAMPLES / "drawn-table.jpg")
    sets = setref.solve(sighting)
    assert (len(sets), sets) == (3, setref.solve(sighting.cards))
    assert setref.judge([seen for seen in sighting.cards if seen.card in sets[0]]).valid
    with pytest.raises(setref.RefusalError, match="unsure-card"):
        setref.judge([*sighting.cards[:2], sighting.cards[2]._replace(sure=False)])


@pytest.mark.parametrize(
    "wrong", [None, 7, b"1rof", "1rof 2rof", "1rxf", (4, "red", "oval", "solid"), {"number": 1}, []]
)
def test_what_is_no_card_is_refused_in_words(wrong):
    for call, cards in product((setref.judge, setref.solve), (["1gof", "2gof", wrong], None)):
        with pytest.raises(setref.RefusalError) as refusal:
            call(cards)
        assert setref.explain(refusal.value)
