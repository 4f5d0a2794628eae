"""Games entered from their scores."""

import json
import shlex
from datetime import date, timedelta

import pytest

import setref as api
from tests.command import EXAMPLES, outcome, scores_of

TWO = {"Mary Ann": 9, "bob": 7}


@pytest.mark.parametrize(
    "words",
    [
        "Mary Ann 9 bob 7",
        "'Mary Ann' 9 bob 7",
        "Mary Ann 9, bob 7",
        "'Mary Ann'=9 bob=7",
        "Mary Ann = 9, bob = 7",
        "Mary Ann: 9 bob:7",
        "“Mary Ann” 9 bob +7",
    ],
)
def test_the_ways_to_write_a_result(setref, words):
    assert scores_of(setref.json("result", *shlex.split(words))) == TWO
    assert scores_of(setref.load(f"result {words}")) == TWO


@pytest.mark.parametrize(
    ("words", "scores"),
    [
        (["Mary Ann 9, bob 7"], TWO),
        (["Mary Ann 9", "bob 7"], TWO),
        (["Team 1", "9", "Team 2", "-1"], {"Team 1": 9, "Team 2": -1}),
        ("Team 1 9, Team 2 7".split(), {"Team 1": 9, "Team 2": 7}),
        ("007=9 bob=7 --name Cup final 2".split(), {"007": 9, "bob": 7}),
    ],
)
def test_names_and_numbers_are_told_apart(setref, words, scores):
    assert scores_of(setref.json("result", *words)) == scores


@pytest.mark.parametrize(
    ("words", "code"),
    [
        *[
            (each, "bad-result")
            for each in ("al 9 bob", "9 al 7 bob", "al 9 7 bob 3", "al - 9", "al 9,5", "al 1.5")
        ],
        ("al 9 AL 7", "player-twice"),
        ("al 9 bob 1001", "bad-number"),
        ("al 27 bob 20 --cards", "bad-pile"),
        ("al 42 bob 42 --cards", "piles-too-large"),
        ("al 9 bob 7 --date 03/04/2026", "ambiguous-date"),
        (f"al 9 bob 7 --date {date.today() + timedelta(2)}", "future-date"),  # noqa: DTZ011
    ],
)
def test_results_that_are_refused(setref, words, code):
    assert setref.refused("result", *words.split())["code"] == code


def test_a_result_fills_the_game_that_waits_for_it(setref):
    setref.ok("new", "alice", "bob", "--deck", "easy", "--head-start", "bob=2")
    assert setref.refused("result", "a", "18", "b", "12", "--cards")["code"] == "piles-too-large"
    game = setref.json("result", "b", "9", "a", "18", "--cards")
    assert (game["number"], game["status"], scores_of(game)) == (
        1,
        "finished",
        {"alice": 6, "bob": 5},
    )
    assert setref.json("undo")["game"]["status"] == "playing"
    assert setref.json("result", "alice", "1", "bob", "1")["number"] == 1
    assert (
        setref.json("result", "alice", "1", "bob", "1")["number"]
        == setref.json("status")["number"]
        == 2
    )


def test_a_game_in_play_stays_current_and_the_way_back_says_so(table):
    table.ok("point", "alice")
    advice = table.ok("result", "alice", "9", "bob", "7").splitlines()[-1]
    assert (advice, table.json("status")["number"]) == ("Mistyped? setref undo --game 2", 1)
    assert (
        table.refused("result", "a", "9", "b", "7", "--game", "1")["code"] == "result-after-calls"
    )
    table.ok("undo", "--game", "2")
    assert table.refused("result", "a", "9", "--game", "2")["code"] == "result-lacks-player"
    assert scores_of(table.json("result", "a", "3", "b", "4", "--game", "2")) == {
        "bob": 4,
        "alice": 3,
    }
    assert "--game 3" in table.ok("play", stdin="result carol 1 dave 2\na+")
    assert table.scores() == {"alice": 2, "bob": 0}


def test_in_a_file_too_a_game_in_play_goes_on_after_a_result(setref):
    games = setref.json("replay", "-", stdin="new a b\na+\nresult a 9 b 7\nb+")
    assert [*map(scores_of, games)] == [{"a": 1, "b": 1}, {"a": 9, "b": 7}]


def test_a_result_counts_for_all_but_accuracy(setref):
    setref.load("new alice, bob", "a+", "a-", "b+", "end", "result alice 9 bob 7")
    row = next(row for row in setref.json("stats")["players"] if row["player"] == "alice")
    figures = {"games": 2, "wins": 1, "points": 9, "average": 4.5, "win_rate": 0.5, "accuracy": 0.5}
    assert {key: row[key] for key in figures} == figures


def test_ratings_follow_the_dates_and_not_the_typing(setref, elsewhere):
    nights = ["result a 9 b 7 --date 1 Mar 2020", "result a 1 b 7 --date 2020-03-08"]
    setref.load(*nights)
    elsewhere.load(*reversed(nights))
    assert setref.json("stats") == elsewhere.json("stats")
    assert setref.json("stats")["players"][0]["player"] == "b"


def test_a_name_close_to_a_recent_one_gets_a_notice(setref):
    setref.ok("result", "alice", "9", "bob", "7", "Anna", "1")
    assert "setref rename alise alice\n" in setref.ok("result", "alise", "9", "bob", "7")
    assert [each["code"] for each in setref.json("new", "rob", "zed")["notices"]] == ["name-close"]
    assert "notices" not in setref.json("new", "Anna", "Anne", "alice")


def test_a_season_comes_back_by_every_road(setref, elsewhere, tmp_path):
    setref.ok("replay", EXAMPLES / "club" / "season.txt", "--save")
    table = [
        (row["rank"], row["player"], row["points"])
        for row in setref.json("stats", "--sort", "points")["players"]
    ]
    assert table[:4] == [(1, "carol", 43), (2, "alice", 42), (3, "bob", 33), (4, "erin", 26)]
    assert table[5:] == [(6, "frank", 9), (6, "Mary Ann", 9)]
    setref.ok("export", "--all", "-o", path := tmp_path / "season.json")
    assert [*map(api.export, api.load(path))] == [
        game | {"number": None} for game in json.loads(path.read_text())
    ]
    elsewhere.ok("replay", "-", "--save", stdin=setref.ok("export", "--all", "--format", "lines"))
    assert elsewhere.json("stats") == setref.json("stats")
    assert [*map(outcome, elsewhere.json("games")["games"])] == [
        *map(outcome, setref.json("games")["games"])
    ]
    assert "Mary Ann" in setref.ok("export", "--all", "--format", "html")


def test_standings_show_what_was_adjusted(setref):
    game = setref.load(
        "new alice, bob --head-start bob=3", "b+", "b-", "b-", "adjust bob -1", "end"
    )
    assert "bob    1 point   1 SET, 2 wrong calls, +2 adjusted" in setref.ok("standings")
    assert game["adjustments"] == {"bob": 2}


def test_a_rematch_carries_the_rules_on_or_changes_them(setref):
    setref.load(
        "new alice, bob --floor --head-start b=3 --first-to 9", "a+", "rename bob Rob", "end"
    )
    assert scores_of(setref.json("rematch")) == {"Rob": 3, "alice": 0}
    assert setref.json("end")["winners"] == []
    changes = "--penalty none --head-start Rob=0 --head-start al=1 --first-to 0"
    assert setref.json("rematch", *changes.split())["rules"] == {
        "penalty": "none",
        "head_start": {"alice": 1},
    }
    for options, code in (
        ("a", "bad-head-start"),
        ("zed=1", "not-among-players"),
        ("a=5 --first-to 5", "head-start-wins"),
    ):
        assert setref.refused("new", "a", "b", "--head-start", *options.split())["code"] == code


def test_more_points_than_the_deck_gives_get_a_notice(setref):
    assert "notices" not in setref.json("result", "alice", "20", "bob", "7")
    assert "--cards" in setref.json("result", "alice", "21", "bob", "7")["notices"][0]["message"]


def test_a_result_that_is_wrong_leads_to_its_mending(setref):
    setref.ok("result", "alice", "9", "bob", "7")
    assert "adjust" in setref.refused("fix", "1", "--player", "bob")["message"]
    assert "no result now. Give another, or remove it: setref delete 1" in setref.ok("undo")


@pytest.mark.parametrize(
    ("rules", "scores", "doubts"),
    [
        ("--head-start a=5", "20 7", []),
        ("--head-start a=5", "20 8", ["scores-too-high"]),
        ("--head-start a=-5", "20 8", ["scores-too-high"]),
        ("--floor", "9 -1", ["score-too-low"]),
        ("--floor --head-start b=2", "9 -1", []),
        ("--penalty lockout", "9 -1", ["score-too-low"]),
        ("--first-to 5", "5 -1", []),
        ("--first-to 5 --head-start b=2", "1 4", ["score-past-goal"]),
        ("--first-to 5", "5 5", ["score-past-goal"]),
    ],
)
def test_scores_that_play_cannot_give_are_queried(setref, rules, scores, doubts):
    setref.ok("new", "a", "b", *rules.split())
    game = setref.json("result", "a {} b {}".format(*scores.split()))
    assert [notice["code"] for notice in game.get("notices", [])] == doubts


def test_a_replacing_result_is_one_entry_that_fits_a_full_game_and_undo_takes_back(
    setref, elsewhere, monkeypatch
):
    monkeypatch.setattr("setref.limits.ENTRIES", 3)
    setref.ok("tournament", "start", "cup", "a", "b")
    for _point in range(3):
        setref.ok("point", "a")
    entries = setref.json("result", "a 2 b 9", "--replace")["entries"]
    assert [each["void"] for each in entries] == [True, True, True, False]
    elsewhere.ok("import", "-", stdin=setref.ok("export"))
    assert elsewhere.scores() == setref.scores() == {"b": 9, "a": 2}
    setref.ok("undo")
    assert setref.scores() == {"a": 3, "b": 0}
