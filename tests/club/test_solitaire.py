"""The times of solitaire in `stats PLAYER`."""

import json
from datetime import UTC, datetime, timedelta

from tests.dealer import script

WHOLE = script(1, players=("ann",))[0]
EASY = ["new ann --deck easy", *["ann+"] * 9]


def test_the_best_and_the_latest_time_of_games_played_alone_to_the_end(setref, elsewhere):
    games = [
        (WHOLE, 700),
        (WHOLE, 605),
        (EASY, 90),
        (WHOLE, 650),
        (WHOLE, 0),
        ([*WHOLE[:4], "end"], 20),
        (["new ann --first-to 1", "ann+"], 20),
        (["result ann 20"], 20),
        (script(1, players=("ann", "bob"))[0], 20),
        (script(1, players=("bob",))[0], 20),
    ]
    for day, (lines, seconds) in enumerate(games, start=1):
        game, start = elsewhere.load(*lines), datetime(2025, 1, day, tzinfo=UTC)
        game["started_at"] = start.isoformat()
        for entry in game["entries"]:
            entry["at"] = (start + timedelta(seconds=seconds)).isoformat()
        setref.ok("import", "-", stdin=json.dumps(game))

    assert setref.json("stats", "ann")["players"][0]["solitaire"] == [
        {"deck": "full", "mode": "classic", "games": 3, "best_seconds": 605, "latest_seconds": 650},
        {"deck": "easy", "mode": "classic", "games": 1, "best_seconds": 90, "latest_seconds": 90},
    ]
    assert "3 games: best 10 min 5 s, latest 10 min 50 s" in setref.ok("stats", "ann")
    setref.ok("stats", "ann", "-o", page := setref.home.with_name("ann.html"))
    assert "3 games: best 10 min 5 s, latest 10 min 50 s" in page.read_text("utf-8")
    assert "Solitaire" not in elsewhere.ok("stats", "ann")
