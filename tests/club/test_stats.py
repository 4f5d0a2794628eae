"""The players' records and ratings that `stats` shows."""

import json

import pytest
from openskill.models import BradleyTerryFull


def players(setref, *options):
    return {row.pop("player"): row for row in setref.json("stats", *options)["players"]}


@pytest.fixture
def club(setref):
    setref.load(
        "new Zoë, bob",
        "z 1rof 2rof 3rof",
        "z 1gof 2gsf 3gdf",
        "z 1pof 2pof 3gde",
        "b+",
        "b+",
        "void 5",
        "end",
    )
    setref.load("new ZOE\u0308, bob, carol", "z+", "z+", "b-", "c 1rof 2gst 3pde", "undo", "end")
    setref.load("new bob", "b+", "b+", "b+", "end")
    setref.load("new bob, dave", "b+")
    return setref


def test_records(club):
    rows = players(club)
    assert list(rows) == ["Zoë", "carol", "bob"]
    ratings = [row.pop("rating") for row in rows.values()]
    assert ratings == sorted(ratings, reverse=True)
    totals = [
        [row.pop(key) for key in ("rank", "points", "average", "win_rate")] for row in rows.values()
    ]
    assert totals == [[1, 3, 1.5, 1], [2, 0, 0, 0], [3, 3, 1, 1 / 2]]
    assert rows == {
        "Zoë": {"games": 2, "wins": 2, "sets": 4, "penalties": 1, "accuracy": 0.8, "best_score": 2},
        "carol": {
            "games": 1,
            "wins": 0,
            "sets": 0,
            "penalties": 0,
            "accuracy": None,
            "best_score": 0,
        },
        "bob": {"games": 3, "wins": 1, "sets": 4, "penalties": 1, "accuracy": 0.8, "best_score": 3},
    }


def test_a_profile(club):
    zoe = players(club, "z")["Zoë"]
    assert zoe["mistakes"] == {"number": 0, "color": 1, "shape": 1, "shading": 1}
    assert [(kind["found"], kind["deck_share"]) for kind in zoe["kinds"]] == [
        (1, 0.1),
        (1, 0.3),
        (0, 0.4),
        (0, 0.2),
    ]
    assert zoe["opponents"] == [
        {"opponent": "bob", "wins": 1, "ties": 1, "losses": 0},
        {"opponent": "carol", "wins": 1, "ties": 0, "losses": 0},
    ]
    assert (
        zoe["ratings"][-1]["rating"] == players(club)["Zoë"]["rating"] > zoe["ratings"][0]["rating"]
    )
    assert "██████████" in club.ok("stats", "z")
    assert not any(kind["found"] for kind in players(club, "carol")["carol"]["kinds"])


def test_a_tie_rates_alike_whatever_the_seating(setref):
    setref.load("new a, b, c, d", "a+", "c+", "end")
    rating = {name: row["rating"] for name, row in players(setref).items()}
    assert rating["a"] == rating["c"] > rating["b"] == rating["d"]


def test_last_and_since(club, elsewhere):
    assert list(players(club, "--last", "1")) == ["bob"]
    assert players(club, "carol", "--last", "1")["carol"]["games"] == 1
    games = club.json("export", "--all")
    old = json.dumps(games[0]).replace(f'"{games[0]["started_at"][:4]}-', '"2000-')
    elsewhere.ok("import", "-", stdin=old + json.dumps(games[1]))
    assert [
        players(elsewhere, "--since", day)["bob"]["games"] for day in ("1999-01-01", "2002-01-01")
    ] == [2, 1]
    assert club.refused("stats", "--since", "May")["code"] == "bad-date"
    assert club.refused("stats", "dave")["code"] == "no-record"


def test_no_games(setref):
    assert setref.json("stats") == {"players": []}
    assert not setref.home.exists()


def test_the_best_score_is_neither_the_first_nor_the_last(setref):
    for sets in (1, 3, 2):
        setref.load("new alice, bob", *["a+"] * sets, "end")
    assert players(setref)["alice"]["best_score"] == 3


def test_a_large_game_is_one_games_evidence(setref):
    middle = " ".join(f"p{chr(97 + n)} {17 - n}" for n in range(16))
    setref.load(f"result Ann 18 {middle} Sue 1")
    ratings = [row["rating"] for row in players(setref).values()]
    assert (list(players(setref))[::17], len(set(ratings))) == (["Ann", "Sue"], 18)
    setref.load(*["result Sue 9 Ann 7"] * 6)
    assert [round(players(setref)[name]["rating"], 1) for name in ("Sue", "Ann")] == [12.5, -3.8]


def test_games_of_two_rate_as_the_model_has_them(setref):
    setref.load("result a 2 b 1", "result a 1 b 1", "result a 1 b 2")
    model = BradleyTerryFull()
    teams = [[model.rating()], [model.rating()]]
    for ranks in ([1, 2], [1, 1], [2, 1]):
        teams = model.rate(teams, ranks=ranks)
    assert [players(setref)[name]["rating"] for name in "ab"] == [
        round(rating.ordinal(), 2) for (rating,) in teams
    ]


def test_a_game_that_nobody_could_win_does_not_lower_the_win_rate(setref):
    setref.load("result a 2 b 1", "new a", "a+", "end", "result c 5")
    assert {name: row["win_rate"] for name, row in players(setref).items()} == {
        "a": 1,
        "b": 0,
        "c": None,
    }
