import pytest

from setref.rules.cards import DECKS
from setref.rules.house import Penalty
from setref.rules.modes import MODES
from tests.command import EXAMPLES

GAMES = sorted(EXAMPLES.glob("*.txt"))


@pytest.mark.parametrize("example", GAMES, ids=lambda path: path.stem)
def test_an_example_replays_to_the_ending_in_its_last_comment(setref, example):
    game = setref.json("replay", example)
    assert game["status"] == "finished"
    scores = ", ".join(f"{row['player']} {row['score']}" for row in game["standings"])
    assert example.read_text(encoding="utf-8").endswith(f": {scores}\n")


def test_there_is_an_example_of_each_deck_penalty_rule_and_mode(setref):
    rules = [setref.json("replay", example)["rules"] for example in GAMES]
    assert {each.get("deck", "full") for each in rules} == set(DECKS)
    assert {each.get("mode", "classic") for each in rules} == set(MODES)
    assert {each.get("penalty", "point") for each in rules} == set(Penalty)
    assert {key for each in rules for key in each} >= {"floor", "no_penalty", "first_to"}
