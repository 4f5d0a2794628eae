"""Games through the commands, and the faults that scorekeepers are known to ship."""

import json

import pytest

from tests.command import OTHER_SET, SET, WRONG, outcome, scores_of, spawn
from tests.dealer import Dealer, script


@pytest.mark.parametrize("mode", ["classic", "ultra", "chain"])
@pytest.mark.parametrize("deck", ["full", "easy"])
@pytest.mark.parametrize("seed", range(2))
def test_whole_games_against_a_simulated_table(setref, seed, deck, mode):
    dealer = Dealer(seed, deck=deck, mode=mode)
    setref.ok("new", *dealer.players, "--deck", deck, "--mode", mode)
    statuses = []
    for step in dealer.play():
        recorded = setref.json(*step.arguments)
        entry, game = recorded["entry"], recorded["game"]
        assert (entry["deal"], entry["table"], entry["deck"]) == (step.deal, step.table, step.deck)
        assert scores_of(game) == dealer.scores
        statuses.append(game["status"])
    assert statuses == ["playing"] * (len(statuses) - 1) + ["finished"]
    best = max(dealer.scores.values())
    assert game["winners"] == [name for name, score in dealer.scores.items() if score == best]


def test_a_whole_game_with_a_process_for_each_entry():
    dealer = Dealer(7, deck="easy")
    assert spawn("new", *dealer.players, "--deck", "easy").returncode == 0
    rulings = [spawn(*step.arguments, text=True).stdout for step in dealer.play()]
    assert "GAME OVER" in rulings[-1]
    assert scores_of(json.loads(spawn("export").stdout)) == dealer.scores


def test_a_ruling(table):
    assert table.ok("claim", "alice", "1 red oval solid", "2gst", "3pde").splitlines() == [
        "SET  alice +1  #1",
        "  ●   1 red solid oval",
        "  ≈≈  2 green striped squiggles",
        "  ◇◇◇ 3 purple open diamonds",
        "Deal 3.  12 on table, 66 in deck",
        "alice 1   bob 0",
    ]
    wrong = table.ok("claim", "b", "1gdf", "1pdf", "3pdf").splitlines()
    assert [wrong[0], *wrong[4:]] == [
        "NOT A SET  bob -1  #2",
        "  number: 1, 1, 3 (two alike, one different)",
        "  color: green, purple, purple (two alike, one different)",
        "Cards stay.  12 on table, 66 in deck.  Mistyped? setref undo",
        "alice 1   bob -1",
    ]


def test_the_table_grows_to_21_and_goes_back_to_12(table):
    assert [table.json("no-set")["entry"]["table"] for _ in range(3)] == [15, 18, 21]
    assert table.refused("no-set")["code"] == "set-certain"
    for left in (18, 15, 12):
        assert f"Do not deal.  {left} on table, 60 in deck" in table.ok("point", "alice")
    assert "Deal 3.  12 on table, 57 in deck" in table.ok("point", "alice")


def test_the_game_ends_after_the_last_deal_even_if_no_card_was_named(table):
    tables = [table.json("point", "alice")["game"]["table"] for _ in range(26)]
    assert tables == [12] * 23 + [9, 6, 3]
    assert "GAME OVER  The table is cleared." in table.ok("point", "bob")


def test_with_an_empty_deck_and_an_unknown_table_the_players_decide(setref):
    setref.load("new alice, bob", *["a+"] * 23)
    assert setref.json("no-set")["game"]["status"] == "finished"
    setref.ok("undo")
    assert setref.json("end")["status"] == "finished"


def test_no_set_is_refused_while_a_known_set_is_left_and_gives_nothing_away(setref):
    lines, _ = script(1)
    assert setref.load(*lines[:-1])["deck"] == 0
    error = setref.refused("no-set")
    assert error["code"] == "set-left"
    assert not any(word in error["message"] for word in ("oval", "squiggle", "diamond"))
    assert setref.json("end")["status"] == "stopped"


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        (["1rof", "1rof", "1rof"], "card-twice"),
        (["1rof", "one red pill filled", "3pde"], "card-twice"),
        (SET[:2], "card-count"),
        ([*SET, "1gof"], "card-count"),
        ([], "card-count"),
        (["1rof", "2gst", "3 purple diamond"], "incomplete-card"),
    ],
)
def test_a_slip_costs_nobody_a_point(table, cards, code):
    assert table.refused("claim", "alice", *cards)["code"] == code


def test_a_repeated_command_does_not_score_twice(table):
    table.ok("claim", "alice", *SET)
    for cards in (SET, (SET[0], *WRONG[:2])):
        error = table.refused("claim", "bob", *cards)
        assert error["code"] == "card-taken"
        assert "by alice in entry 1" in error["message"]


def test_the_cards_of_a_wrong_claim_stay_in_play(table):
    table.ok("claim", "alice", *WRONG)
    assert table.json("claim", "alice", *WRONG[:2], "3gdf")["entry"]["valid"]


def test_every_tied_winner_is_named(setref):
    setref.load("new alice, bob, carol", "a+", "c+", "b-")
    assert "A shared win: alice, carol" in setref.ok("end")
    game = setref.json("standings")
    assert [(row["rank"], row["player"]) for row in game["standings"]] == [
        (1, "alice"),
        (1, "carol"),
        (3, "bob"),
    ]
    assert (game["winners"], game["status"]) == (["alice", "carol"], "stopped")


def test_end_on_a_game_that_is_over_only_prints(table):
    first, stored = table.ok("end"), table.files()
    assert (table.ok("end"), table.files()) == (first, stored)
    for command in (["point", "alice"], ["claim", "bob", *SET], ["no-set"], ["join", "carol"]):
        assert table.refused(*command)["code"] == "game-over"


def test_undo_restores_the_counts_and_the_cards_with_the_score(table):
    before = outcome(table.json("status"))
    table.ok("claim", "alice", *SET)
    undone = table.json("undo")
    assert outcome(undone["game"]) == before
    assert (undone["entry"]["kind"], undone["entry"]["target"]) == ("undo", 1)
    assert undone["game"]["entries"][0]["void"] is True
    assert table.json("claim", "bob", *SET)["entry"]["valid"]


def test_the_entry_that_ended_the_game_can_be_undone_and_redone(setref):
    finished = setref.load(*script(1)[0])
    assert "The game is on again." in setref.ok("undo")
    reopened = setref.json("status")
    assert (reopened["status"], reopened["winners"], reopened["ended_at"]) == ("playing", [], None)
    redone = setref.json("redo")["game"]
    assert (outcome(redone), redone["ended_at"]) == (outcome(finished), finished["ended_at"])


def test_undo_goes_back_to_the_start_and_a_new_entry_ends_the_redo(table):
    table.ok("claim", "alice", *SET)
    table.ok("claim", "bob", *OTHER_SET)
    assert [table.json("undo")["entry"]["target"] for _ in range(2)] == [2, 1]
    assert table.refused("undo")["code"] == "nothing-to-undo"
    assert table.json("redo")["entry"]["target"] == 1
    table.ok("miss", "bob")
    assert table.refused("redo")["code"] == "nothing-to-redo"
    assert table.scores() == {"alice": 1, "bob": -1}


def test_an_unfinished_game_is_kept_and_mentioned(table):
    table.ok("point", "alice")
    assert "setref resume 1" in table.ok("new", "carol")
    assert table.scores("--game", "1") == {"alice": 1, "bob": 0}


def test_a_claim_goes_to_the_game_that_is_named(table):
    table.ok("new", "alice", "carol")
    table.ok("claim", "alice", *SET, "--game", "1")
    assert (table.scores("--game", "1")["alice"], table.scores()["alice"]) == (1, 0)


def test_a_score_that_jumps_past_the_goal_wins(setref):
    game = setref.load("new alice, bob --first-to 3", "a+", "adjust alice +5")
    assert (game["ending"], game["winners"]) == ("first-to", ["alice"])


def test_the_dealer_is_told_that_these_are_the_last_cards(setref):
    setref.load("new alice, bob", *["a+"] * 21)
    assert "Deal 3.  12 on table, 3 in deck" in setref.ok("point", "bob")
    assert "Deal the last 3.  12 on table, 0 in deck" in setref.ok("point", "bob")
    assert "Nothing to deal." in setref.ok("point", "bob")
