import pytest

import setref
from setref import api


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
