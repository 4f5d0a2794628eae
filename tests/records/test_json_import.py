"""JSON exports are read back whole, and bad ones are refused."""

import copy
import json

import pytest

from setref.records.codec import VERSION
from tests.command import EXAMPLES, SET, Setref


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    source = Setref(tmp_path_factory.mktemp("source"))
    for example in ("corrections.txt", "russian.txt", "chain.txt"):
        source.json("replay", EXAMPLES / example, "--save")
    return source.ok("export", "--all", "--json")


@pytest.fixture
def games(exported):
    return json.loads(exported)


SHAPES = {
    "list": lambda games: json.dumps(games, indent=2, ensure_ascii=False),
    "one a line": lambda games: "".join(json.dumps(game) + "\n\n" for game in games),
    "files joined": lambda games: json.dumps(games[:2]) + json.dumps(games[2], indent=1),
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_games_arrive_whole_however_they_were_saved(setref, games, tmp_path, shape, encoding):
    (path := tmp_path / "in.json").write_bytes(
        SHAPES[shape](games).replace("\n", "\r\n").encode(encoding)
    )
    assert setref.json("import", path)["added"] == [1, 2, 3]
    assert setref.json("export", "--all") == games


def test_a_game_is_stored_once_and_a_longer_copy_extends_it(table, elsewhere):
    table.ok("claim", "alice", *SET)
    short = table.ok("export")
    for command in ("fix 1 --player bob", "rename bob Rob", "miss alice", "undo", "end"):
        table.ok(*command.split())
    long = table.ok("export")
    assert elsewhere.json("import", "-", stdin=short + short)["added"] == [1]
    assert elsewhere.json("import", "-", stdin=long + short)["extended"] == [1]
    assert elsewhere.json("import", "-", stdin=short)["unchanged"] == [1]
    assert elsewhere.ok("export") == long


def test_a_copy_that_conflicts_is_refused_with_all_that_came_with_it(table, elsewhere):
    elsewhere.ok("import", "-", stdin=table.ok("export"))
    table.ok("point", "alice")
    elsewhere.ok("point", "bob")
    elsewhere.ok("new", "carol")
    both = json.dumps(elsewhere.json("export", "--all")[::-1])
    error = table.refused("import", "-", stdin=both)
    assert error["code"] == "conflict"
    assert "entry 1" in error["message"]


def test_an_import_leaves_the_game_in_play_current(table, games):
    table.ok("import", "-", stdin=json.dumps(games))
    assert table.json("status")["number"] == 1


@pytest.mark.parametrize(
    ("path", "value", "says"),
    [
        (("entries", 1, "valid"), None, "Entry 2"),
        (("entries", 1, "points"), 5, "Entry 2"),
        (("entries", 1, "void"), True, "Entry 2"),
        (("entries", 1, "player"), "zed", "Entry 2"),
        (("entries", 1, "cards", 0, "color"), "pink", "Entry 2"),
        (("entries", 1, "at"), "yesterday", "Entry 2"),
        (("entries", 1), [], "Entry 2"),
        (("standings", 0, "score"), 99, "standings"),
        (("winners",), ["zed"], "winners"),
        (("status",), "playing", "status"),
        (("version",), VERSION + 1, "Upgrade"),
        (("start", "rules", "speed"), 1, "speed"),
        (("start", "players", 0), "a\x1b[2J", "control"),
    ],
)
def test_a_file_that_disagrees_with_its_facts_stores_nothing(setref, games, path, value, says):
    holder = games[2]
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    message = setref.refused("import", "-", stdin=json.dumps(games))["message"]
    assert games[2]["id"] in message
    assert says in message


def test_no_wrong_value_anywhere_is_a_crash(setref, games):
    def places(node, path=()):
        keys = (
            node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
        )
        for key in keys:
            yield (*path, key)
            yield from places(node[key], (*path, key))

    game = setref.load(
        "new a, b --first-to 9 --no-penalty a", "a+", "fix 1 1rof 2gst 3pde", "recount 9 9"
    )
    for index, path in enumerate(places(game)):
        holder = broken = copy.deepcopy(game)
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = [None, [[]], "\ud800", 10**30, {"a": 1}][index % 5]
        assert setref("import", "-", stdin=json.dumps(broken)).code in (0, 2), path


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("", "not a whole JSON"),
        ("new alice, bob", "setref replay"),
        ('{"format": "setref-game"', "not a whole JSON"),
        ("{}", "not a game"),
        ("[1]", "not a whole JSON"),
        ('{"a":' * 100_000, "not a whole JSON"),
        ('{"a": "' + "x" * 10_000_000, "10 MB"),
    ],
    ids=range(7),
)
def test_files_that_are_no_exports(setref, text, says):
    assert says in setref.refused("import", "-", stdin=text)["message"]


def test_a_missing_file(setref, tmp_path):
    assert (
        "nothing.json"
        in setref.refused("import", tmp_path / "nothing.json", exit_code=3)["message"]
    )


def test_two_copies_that_were_started_differently_conflict(table, elsewhere):
    game = table.json("export")
    other = json.dumps(game | {"name": "final"})
    assert table.refused("import", "-", stdin=other)["code"] == "conflicting-start"
    both = json.dumps(game) + other
    assert elsewhere.refused("import", "-", stdin=both)["code"] == "conflicting-start"
