"""Byes, ties, the final and the season."""

import csv
import io

import pytest

from tests.store.test_rescue import codes
from tests.tournaments.test_tournaments import give, points, show, tables
from tests.tournaments.test_two_folders import run


def ranking(setref):
    return [row["player"] for row in show(setref)["standings"]]


@pytest.fixture
def pairs(setref):
    return tables(run(setref, "tournament start Cup a b c d --table-size 2"))


@pytest.fixture
def eight(setref):
    """In pairs, and after one round all in a clear order, which this gives."""
    seated = tables(run(setref, "tournament start Cup a b c d e f g h --table-size 2"))
    for n, table in enumerate(seated):
        give(setref, table, (13 - n, 9 - n))
    return ranking(setref)


@pytest.mark.parametrize(("tie_break", "place"), [("score", 1), ("opponents", 0)])
def test_ties_go_by_score_or_first_by_the_opponents(setref, tie_break, place):
    start = f"tournament start Cup a b c d --table-size 2 --tie-break {tie_break}"
    (a, b), (c, d) = tables(run(setref, start))
    run(setref, f"result {a} 5 {b} 5", f"result {c} 20 {d} 1", "tournament next")
    partner = next(
        name for table in tables(show(setref)) if c in table for name in table if name != c
    )
    other = a if partner == b else b
    give(setref, [partner, c], (2, 1))
    give(setref, [other, d], (9, 1))
    assert (ranking(setref)[place], ranking(setref)[1 - place]) == (partner, other)


@pytest.mark.parametrize("how", ["tournament leave {}", "leave {} --game 2"])
def test_whoever_is_left_alone_has_a_bye(setref, pairs, how):
    give(setref, pairs[0])
    run(setref, how.format(pairs[1][0]))
    rows = {row["player"]: row for row in run(setref, "tournament next")["standings"]}
    alone = rows[pairs[1][1]]
    assert (alone["points"], alone["byes"], alone["games"], alone["rank"]) == (1, 1, 0, 2)
    assert {row["player"] for row in setref.json("stats")["players"]} == set(pairs[0])


def test_a_bye_goes_when_a_partner_comes_and_a_forced_table_gives_none(setref, pairs):
    give(setref, pairs[0])
    run(setref, f"tournament leave {pairs[1][0]}", "tournament join late")
    assert tables(show(setref))[1] == [pairs[1][1], "late"]
    assert sum(points(run(setref, "tournament next --force")).values()) == 1


def test_a_final_in_stages_keeps_the_best_two_apart_until_the_last(setref, eight):
    first, second, third, fourth, *rest = eight
    assert tables(run(setref, "tournament final 4")) == [[first, fourth], [second, third]]
    run(setref, "result --table 1 5 1", "result --table 2 1 20")
    assert setref.refused("tournament", "join", "late")["code"] == "final-begun"
    assert tables(run(setref, "tournament next")) == [[first, third]]
    assert "setref tournament end" in setref.ok("result", "--table", "1", "2", "3")
    assert setref.refused("tournament", "next")["code"] == "final-played"
    said = setref.ok("tournament", "end")
    assert (f"Winner: {third}" in said, "(left)" in said) == (True, False)
    assert ranking(setref) == [third, first, second, fourth, *rest]


def test_eight_finalists_are_spread_so_that_the_best_meet_last(setref, eight):
    seeds = [
        [eight.index(name) + 1 for name in table]
        for table in tables(run(setref, "tournament final 8"))
    ]
    assert seeds == [[1, 8], [2, 7], [3, 6], [4, 5]]
    run(setref, *(f"result --table {n} {n * 5} 0" for n in (1, 2, 3, 4)))
    assert tables(run(setref, "tournament next")) == [[eight[0], eight[3]], eight[1:3]]


def test_a_tie_across_the_cut_is_told_or_left_to_the_host(setref, pairs):
    for table in pairs:
        give(setref, table, (9, 5))
    level = [table[1] for table in pairs]
    error = setref.refused("tournament", "final", "3")
    assert (error["code"], all(name in error["message"] for name in level)) == (
        "tie-unsettled",
        True,
    )
    for name in level:
        final = run(setref, f"tournament final 3 --choose {name}")
        assert (codes(final), tables(final)[0][-1]) == (["tie-by-choice"], name)
        run(setref, "tournament undo")
    assert (
        setref.refused("tournament", "final", "2", "--choose", level[0])["code"] == "not-in-a-tie"
    )
    run(setref, f"adjust {level[1]} 1 --game 2")
    final = run(setref, "tournament final 3")
    assert (codes(final), tables(final)[0][-1]) == (["tie-by-score"], level[1])


def test_a_drawn_last_game_goes_by_the_standings_or_by_the_hosts_choice(setref, eight):
    run(setref, "tournament final 2", "result --table 1 7 7")
    ended = run(setref, "tournament end")
    assert (ended["winners"], codes(ended)) == (eight[:1], ["tie-by-score"])
    run(setref, "tournament undo", f"adjust {eight[1]} 1 --game 2")
    assert setref.refused("tournament", "end")["code"] == "tie-unsettled"
    ended = run(setref, f"tournament end --choose {eight[1]}")
    assert (ended["winners"], codes(show(setref))) == (eight[1:2], ["tie-by-choice"])


@pytest.fixture
def season(setref):
    for name, result in (("May", "9 7 5"), ("June", "1 7 5"), ("July", "7 9 5")):
        run(
            setref, f"tournament start {name} a b c", f"result --table 1 {result}", "tournament end"
        )
    run(setref, "result a 1 z 2", "tournament start Now a z")
    return setref


def test_the_list_names_dates_and_winners(season):
    listed = season.json("tournament", "list")["tournaments"]
    assert [(it["name"], it["winners"]) for it in listed] == [
        ("May", ["a"]),
        ("June", ["b"]),
        ("July", ["b"]),
        ("Now", []),
    ]
    assert "Winner: b" in season.ok("tournament", "list")


def test_a_season_adds_up_the_points(season, tmp_path):
    assert points(run(season, "tournament season")) == {"b": 2.5, "a": 1.5, "c": 0.5}
    assert points(run(season, "tournament season --best 1")) == {"a": 1, "b": 1, "c": 0.5}
    assert points(run(season, "tournament season --until 2001-01-01")) == {}
    season.ok("tournament", "season", "-o", path := tmp_path / "season.csv")
    first = next(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))
    assert first == {"rank": "1", "player": "b", "points": "2.5", "tournaments": "3", "wins": "2"}


def test_the_books_can_be_narrowed_to_a_tournament(season):
    assert [it["name"] for it in run(season, "games --tournament june")["games"]] == ["June 1.1"]
    assert [it["games"] for it in run(season, "stats --tournament May")["players"]] == [1, 1, 1]
    (exported,) = run(season, "export --all --tournament July")
    assert exported["tournament"]["name"] == "July"
    assert "accuracy" not in season.ok("stats") + season.ok("stats", "a")
    run(season, "point a --game 5", "end --game 5")
    assert "accuracy" in season.ok("stats")


def test_ending_before_the_final_is_played_says_so(setref):
    setref.ok("tournament", "start", "cup", "a", "b", "c")
    setref.ok("result", "--table", 1, 9, 5, 1)
    setref.ok("tournament", "final", 2)
    assert [each["code"] for each in setref.json("tournament", "end")["notices"]] == [
        "final-unplayed"
    ]
