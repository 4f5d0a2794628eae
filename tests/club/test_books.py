"""Filtering, ranking, exporting and watching the games of a club."""

import csv
import io
import json
import subprocess
import time
from datetime import date, datetime

import pytest
from openpyxl import load_workbook

from tests.command import EXAMPLES, PROGRAM, SET


@pytest.fixture
def season(setref):
    setref.ok("replay", EXAMPLES / "club" / "season.txt", "--save")
    return setref


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ("--since 2025-09-23", [4, 5, 6]),
        ("--until 11 Sep 2025", [1, 2, 7]),
        ("--since 09.09.2025 --until 2025-09-16 --player e", [2, 3]),
        ("--player Mary Ann", [5]),
        ("--player bob --player erin", [2, 6]),
    ],
)
def test_the_filters_work_alike(season, options, numbers):
    games = season.json("games", *options.split())["games"]
    exported = season.json("export", "--all", *options.split())
    assert [game["number"] for game in games] == [game["number"] for game in exported] == numbers
    played = sum(row["games"] for row in season.json("stats", *options.split())["players"])
    assert played == sum(len(game["standings"]) for game in games)


def test_any_figure_ranks_and_guests_can_be_hidden(season):
    for figure in ("games", "wins", "win_rate", "average", "best_score", "rating"):
        rows = season.json("stats", "--sort", figure)["players"]
        assert [row["rank"] for row in rows] == [
            1 + sum(other[figure] > row[figure] for other in rows) for row in rows
        ]
    regulars = season.json("stats", "--min-games", "4", "--sort", "avg")["players"]
    assert [(row["rank"], row["player"]) for row in regulars] == [
        (1, "carol"),
        (2, "alice"),
        (3, "bob"),
    ]
    assert season.refused("stats", "--sort", "luck")["code"] == "bad-choice"
    assert season.refused("export", "--since", "today")["code"] == "filters-need-all"
    assert season.ok("stats").splitlines()[-1].startswith("The rating")


@pytest.fixture
def tokyo(monkeypatch):
    monkeypatch.setenv("TZ", "JST-9")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


@pytest.mark.usefixtures("tokyo")
def test_a_workbook_has_local_dates_numbers_and_text(setref, tmp_path):
    setref.ok("result", "'=1+1' 9 'Jan-1' -2", "--date", "2025-03-01T23:30:00Z")
    setref.load("new al, bob", "al " + " ".join(SET), "undo")
    setref.ok("export", "--all", "-o", path := tmp_path / "club.xlsx")
    results, entries = load_workbook(path).worksheets
    assert (results.title, entries.title) == ("results", "entries")
    first, second = (
        {name.value: cell for name, cell in zip(results[1], results[n], strict=True)}
        for n in (2, 3)
    )
    assert (first["player"].value, first["player"].data_type, second["score"].value) == (
        "=1+1",
        "s",
        -2,
    )
    assert (first["ended_at"].value, first["date"].value.date()) == (
        datetime.fromisoformat("2025-03-02 08:30"),
        date(2025, 3, 2),
    )
    assert [row[3:9] for row in entries.iter_rows(min_row=2, values_only=True)] == [
        ("result", "=1+1", None, None, 9, 0),
        ("result", "Jan-1", None, None, -2, 0),
        ("claim", "al", " ".join(SET), 1, 0, 1),
        ("undo", None, None, None, 0, 0),
    ]
    assert setref.ok("export", "--game", "1", "--format", "csv").endswith('"2025-03-02"\r\n')
    assert "kept" not in setref.json("export", "--all", "-o", path)
    assert "kept" in setref.json("export", "-o", path)
    assert setref.refused("export", "--format", "xlsx")["code"] == "workbook-needs-file"


def test_the_standings_as_a_file(season, tmp_path):
    season.ok("rename", "frank", "<b>=frank", "--all")
    for ending in ("csv", "xlsx", "html"):
        options = ["--separator", ";"] * (ending == "csv")
        season.ok("stats", "--sort", "points", "-o", tmp_path / f"top.{ending}", *options)
    first = next(
        csv.DictReader(io.StringIO((tmp_path / "top.csv").read_text("utf-8-sig")), delimiter=";")
    )
    assert (first["rank"], first["player"], first["points"], first["average"]) == (
        "1",
        "carol",
        "43",
        "8,6",
    )
    assert [cell.value for cell in load_workbook(tmp_path / "top.xlsx").active[2]][6:8] == [43, 8.6]
    page = (tmp_path / "top.html").read_text()
    assert ("&lt;b&gt;=frank" in page, "The rating" in page) == (True, True)


def test_an_unknown_ending_gets_json_and_a_warning(season, tmp_path):
    for command in ("export", "stats"):
        assert "ending .bak" in season.ok(command, "-o", path := tmp_path / f"{command}.bak")
        assert isinstance(json.loads(path.read_text()), dict)
    assert season.refused("export", "--separator", ";")["code"] == "separator-unused"


def test_watch_prints_each_entry_of_any_terminal_until_nobody_reads(table):
    table.ok("point", "alice")
    with subprocess.Popen([*PROGRAM, "watch"], stdout=subprocess.PIPE, text=True) as watch:
        try:
            while "Watching" not in watch.stdout.readline():
                assert watch.poll() is None
            table.ok("miss", "bob")
            assert [watch.stdout.readline() for _ in range(3)] == [
                "\n",
                "Game 1\n",
                "MISS  bob -1  #2\n",
            ]
            watch.stdout.close()
            table.ok("miss", "bob")
            assert watch.wait(20) == 0
        finally:
            watch.kill()


def test_watch_gives_each_entry_with_the_game_as_it_then_was(table, elsewhere, monkeypatch):
    steps = [
        lambda: [
            elsewhere.ok(*each.split())
            for each in ("point a", "undo", "result c 2 d 1 --date yesterday")
        ]
    ]

    def pause(_seconds):
        if not steps:
            raise KeyboardInterrupt
        steps.pop()()

    elsewhere.home = table.home
    monkeypatch.setattr("setref.referee.watch.time.sleep", pause)
    result = table("watch", "--json")
    seen = [
        (each["entry"]["kind"], each["game"]["standings"][0]["score"])
        for each in map(json.loads, result.out.splitlines())
    ]
    assert (result.code, seen) == (130, [("point", 1), ("undo", 0), ("result", 2)])


def test_watch_all_keeps_a_scoreboard_on_the_current_game(table, elsewhere, monkeypatch):
    steps = ["new c d", "point c", "delete 2", "delete 1"]

    def pause(_seconds):
        if not steps:
            raise KeyboardInterrupt
        elsewhere.ok(*steps.pop(0).split())

    elsewhere.home = table.home
    monkeypatch.setattr("setref.referee.watch.time.sleep", pause)
    seen = [
        (
            it["entry"] and it["entry"]["kind"],
            it["game"] and it["game"]["number"],
            it.get("deleted"),
        )
        for it in map(json.loads, table("watch", "--json", "--all").out.splitlines())
    ]
    assert seen == [
        (None, 1, []),
        (None, 2, []),
        ("point", 2, None),
        (None, 1, [2]),
        (None, None, [1]),
    ]
