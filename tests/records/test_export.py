"""Games are written correctly in each export format."""

import csv
import io
import json
import os
from datetime import datetime
from importlib.resources import files
from urllib.parse import parse_qs, urlsplit

import pytest
from jsonschema import Draft202012Validator

from tests.command import EXAMPLES, FIXTURES, SET, WRONG, outcome

SCHEMA = json.loads((files("setref.records") / "game.schema.json").read_text(encoding="utf-8"))
AWKWARD = [
    "=1+1",
    "@x",
    "007",
    ":smile:",
    "Аня",
    "end",
    "#1",
    'O\'Neil "Bo"',
    "'q'",
    "a --floor",
    "C++",
    "+3",
    "x # y",
]


@pytest.fixture
def awkward(setref):
    setref.ok("new", *AWKWARD, "--name", "=cmd; 'it' # --x", "--no-penalty", "end")
    setref.ok("claim", "#1", *SET)
    setref.ok("claim", ":smile:", *WRONG)
    for name in AWKWARD:
        setref.ok("miss", name)
    setref.ok("adjust", "C++", "+4", "--why", 'it\'s "fair" --really # so')
    setref.ok("end")
    return setref


def test_the_schema_is_a_schema():
    Draft202012Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.txt")), ids=lambda path: path.stem)
def test_exports_fit_the_schema(setref, example):
    validator = Draft202012Validator(SCHEMA)
    validator.validate(setref.json("replay", example))
    setref.ok("replay", example, "--save")
    validator.validate(setref.json("undo")["game"])
    game = json.loads(setref.ok("export"))
    validator.validate(game)
    game["entries"][0]["table"] = 82
    assert not validator.is_valid(game)


def test_csv_keeps_text_as_text_and_numbers_as_numbers(awkward):
    text = awkward.ok("export", "--format", "csv")
    assert text.startswith("\ufeff")
    rows = {row["player"]: row for row in csv.DictReader(io.StringIO(text[1:]))}
    guarded = {"=1+1", "@x", "007", "+3"}
    assert set(rows) == {"'" * (name in guarded) + name for name in AWKWARD}
    assert (rows["C++"]["score"], rows["C++"]["winner"], rows["C++"]["name"][:2]) == (
        "3",
        "1",
        "'=",
    )
    assert '"Аня",-1,' in text


def test_lines_replay_to_the_same_game(awkward, elsewhere):
    replayed = elsewhere.json("replay", "-", stdin=awkward.ok("export", "--format", "lines"))
    original = awkward.json("export")
    assert (outcome(replayed), replayed["name"]) == (outcome(original), original["name"])
    assert replayed["entries"][-2]["why"] == original["entries"][-2]["why"]


def test_lines_of_all_games_replay_to_all_games(setref, elsewhere):
    for example in sorted(EXAMPLES.glob("*.txt")):
        setref.ok("replay", example, "--save")
    setref.ok("new", *(f"{n:040}" for n in range(100)))
    setref.load("new alice, bob, carol", "b+", "rename bob and")
    setref.load("rob+", "join bob", "bob+", "void 2")
    elsewhere.ok("replay", "-", "--save", stdin=setref.ok("export", "--all", "--format", "lines"))
    assert [*map(outcome, elsewhere.json("games")["games"])] == [
        *map(outcome, setref.json("games")["games"])
    ]


def test_the_bgstats_link(awkward):
    link = awkward.ok("export", "--format", "bgstats").strip()
    assert link.startswith("https://app.bgstatsapp.com/createPlay.html?data=%7B")
    assert not set(link.partition("=")[2]) & set(" #&+=\"'")
    play, game = json.loads(parse_qs(urlsplit(link).query)["data"][0]), awkward.json("export")
    assert (play["sourcePlayId"], play["playDate"]) == (
        game["id"],
        game["started_at"][:19].replace("T", " "),
    )
    assert play["players"][0] == {
        "name": "C++",
        "sourcePlayerId": "c++",
        "score": 3,
        "rank": 1,
        "winner": True,
        "startPlayer": False,
    }
    assert (play["game"]["bggId"], len(play["players"])) == (1198, len(AWKWARD))


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.json", "{"),
        ("a.CSV", "\ufeffgame,"),
        ("a.html", "<!doctype"),
        ("a.txt", "# "),
        ("a", "{"),
    ],
)
def test_the_ending_picks_the_format(table, tmp_path, name, start):
    assert table.json("export", "-o", tmp_path / name)["file"] == str(tmp_path / name)
    assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)


def test_any_format_is_one_document_with_json(table):
    assert table.json("export", "--format", "csv")["text"] == table.ok("export", "--format", "csv")


def test_a_failed_export_leaves_the_old_file_and_no_litter(table, tmp_path, monkeypatch):
    def fail(_descriptor):
        raise OSError(28, "No space left on device")

    (folder := tmp_path / "out").mkdir()
    (folder / "a.json").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    table.refused("export", "-o", folder / "a.json", exit_code=3)
    assert [path.read_text() for path in folder.iterdir()] == ["old"]


def test_an_export_keeps_a_link_and_the_permissions(table, tmp_path):
    (real := tmp_path / "real.json").touch(mode=0o600)
    (link := tmp_path / "link.json").symlink_to(real)
    table.ok("export", "-o", link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777, real.read_text()[0]) == (
        True,
        0o600,
        "{",
    )


def test_an_export_never_overwrites_a_stored_game(table):
    assert (
        table.refused("export", "-o", table.home / "games" / "1.json")["code"] == "in-data-folder"
    )


def test_a_backup_is_not_replaced_by_one_that_lacks_a_damaged_game(table, tmp_path):
    table.ok("new", "carol")
    table.ok("export", "--all", "-o", backup := tmp_path / "club.json")
    (table.home / "games" / "1.json").write_text("")
    table.refused("export", "--all", "-o", backup, exit_code=3)
    assert len(json.loads(backup.read_text())) == 2


def test_each_csv_column_holds_what_it_is_named_for(setref):
    game = setref.load("new al, bob --deck easy --name club", *["al+"] * 5, "al-", "al-", "end")
    first = next(csv.DictReader(io.StringIO(setref.ok("export", "--format", "csv")[1:])))
    assert first.pop("date") == str(datetime.fromisoformat(game["ended_at"]).astimezone().date())
    assert first == {
        **{key: game[key] for key in ("id", "name", "started_at", "ended_at", "status")},
        "game": "1",
        "round": "1",
        "deck": "easy",
        "mode": "classic",
        "rank": "1",
        "player": "al",
        "score": "3",
        "sets": "5",
        "penalties": "2",
        "winner": "1",
    }


@pytest.mark.parametrize("fixture", sorted(FIXTURES.glob("format-*")), ids=lambda path: path.name)
def test_games_of_every_format_version_fit_the_schema(setref, fixture):
    setref.ok("import", fixture / "export.json")
    for game in setref.json("export", "--all"):
        Draft202012Validator(SCHEMA).validate(game)
