import re

import pytest

from tests.command import SET, WRONG


def test_rules_are_stored_shown_and_exported(setref):
    options = "--deck easy --mode chain --floor --no-penalty a --no-penalty b --first-to 5"
    rules = setref.json("new", "alice", "bob", *options.split())["rules"]
    assert rules == {
        "deck": "easy",
        "mode": "chain",
        "floor": True,
        "no_penalty": ["alice", "bob"],
        "first_to": 5,
    }
    assert "first to 5" in setref.ok("status")
    assert (
        setref.json("export")["rules"] == setref.load(f"new alice, bob {options}")["rules"] == rules
    )


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("bob --floor --penalty none", "floor-without-points"),
        ("bob --floor --penalty lockout", "floor-without-points"),
        ("bob --no-penalty bob --penalty none", "nothing-to-spare"),
        ("bob --no-penalty zed", "not-among-players"),
        ("--penalty lockout", "lockout-alone"),
        ("--first-to 0", "first-to-range"),
        ("--first-to 28", "first-to-range"),
        ("--first-to 10 --deck easy", "first-to-range"),
        ("--first-to 21 --mode ultra", "first-to-range"),
        ("--first-to 41 --mode chain", "first-to-range"),
        ("--mode turbo", "bad-choice"),
    ],
)
def test_rules_that_cannot_go_together(setref, options, code):
    assert setref.refused("new", "alice", *options.split())["code"] == code


def test_the_easy_deck(setref):
    game = setref.json("new", "alice", "bob", "--deck", "easy")
    assert (game["table"], game["deck"]) == (9, 18)
    assert setref.refused("claim", "a", *SET)["code"] == "card-not-in-deck"
    assert setref.json("claim", "a", "1ro", "2 green waves", "3pdf")["entry"]["valid"]
    assert setref.json("no-set")["entry"]["table"] == 12
    assert setref.refused("no-set")["code"] == "set-certain"


@pytest.mark.parametrize("release", ["point bob", "no-set", "undo", "void 1", "recount 15"])
def test_a_lockout_costs_no_point_and_ends(setref, release):
    setref.ok("new", "alice", "bob", "--penalty", "lockout")
    assert "alice 0 (locked out)" in setref.ok("claim", "alice", *WRONG)
    assert setref.refused("claim", "alice", *SET)["code"] == "locked-out"
    setref.ok(*release.split())
    assert setref.json("claim", "alice", *SET)["entry"]["points"] == 1


@pytest.mark.parametrize("last", ["c-", "leave carol"])
def test_when_all_are_out_all_are_back(setref, last):
    setref.load("new alice, bob, carol --penalty lockout", "a-", "b-")
    assert setref.refused("point", "alice")["code"] == "locked-out"
    setref.ok("play", stdin=last)
    assert setref.json("point", "alice")["entry"]["points"] == 1


@pytest.mark.parametrize(
    ("options", "scores"),
    [
        ("", [-1, -1]),
        ("--penalty none", [1, 0]),
        ("--floor", [0, 0]),
        ("--no-penalty bob", [-1, 0]),
    ],
)
def test_penalties(setref, options, scores):
    game = setref.load(f"new alice, bob {options}", "a+", "a-", "a-", "b-")
    assert setref.scores() == dict(zip(["alice", "bob"], scores, strict=True))
    assert sum(row["penalties"] for row in game["standings"]) == 3


def test_the_floor_does_not_lift_a_score_that_a_ruling_lowered(setref):
    setref.load("new alice, bob --floor", "adjust alice -2", "a-")
    assert setref.scores()["alice"] == -2


def test_first_to(setref):
    setref.load("new alice, bob --first-to 2", "adjust alice +1")
    ruling = setref.ok("point", "alice")
    assert "Winner: alice" in ruling
    assert "Deal" not in ruling
    assert setref.json("status")["status"] == "finished"


def test_ultra(setref):
    setref.ok("new", "alice", "bob", "--mode", "ultra")
    assert setref.refused("claim", "alice", *SET)["code"] == "card-count"
    assert setref.refused("no-set")["code"] == "set-certain"
    ruling = setref.ok("claim", "alice", "2rof", "1gof", "3rof", "1pof")
    assert "cards 1 and 3 need 1 red solid oval" in ruling
    assert "Deal 4.  12 on table, 65 in deck" in ruling


def test_chain(setref):
    setref.load("new alice, bob --mode chain", "a 1rof 2rof 3rof")
    assert "2 red solid ovals" in setref.ok("status")
    assert setref.refused("claim", "b", "3rof", "2rof", "1rof")["code"] == "card-taken"
    for cards in (["1gdf", "2gdf", "3gdf"], ["1rof", "2rof", "3gdf"]):
        assert setref.json("claim", "b", *cards)["entry"]["points"] == -1
    assert setref.json("claim", "b", *SET)["entry"]["deal"] == 2
    assert setref.refused("claim", "b", "2rof", "2gst", "2pde")["code"] == "card-taken"
    assert [setref.json("no-set")["game"]["table"] for _ in range(10)][-1] == 42
    assert setref.refused("no-set")["code"] == "set-certain"


def test_a_chain_goes_on_after_a_set_taken_by_eye(setref):
    setref.load("new alice, bob --mode chain", "a 1rof 2rof 3rof", "b+")
    assert setref.refused("solve", *WRONG)["code"] == "link-unknown"
    ruling = setref.ok("claim", "a", "1gdf", "2gdf", "3gdf")
    assert ruling.startswith("SET")
    assert "the table checks the link" in ruling


def test_solitaire_reports_the_time_and_the_cards_left(setref):
    setref.load("new alice", "a+", "a+")
    ending = setref.ok("end")
    assert re.search(r"Time: 0 min \d+ s\. Left: 75 cards\.", ending)
    assert "Winner" not in ending
