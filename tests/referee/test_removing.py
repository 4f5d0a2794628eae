"""Deleting games, forgetting names and joining seats."""

import json
import shutil

import pytest

from tests.command import outcome, scores_of
from tests.store.test_durability import killed_at
from tests.store.test_rescue import codes, numbers


def test_a_deleted_game_is_out_of_everything_and_comes_back_whole(setref):
    setref.load("result alice 9 bob 7", "result test 1 bob 2 --name trial")
    before, backup = setref.json("export", "--all"), setref.ok("export", "--all")
    assert "now game 1" in setref.ok("delete", "trial")
    assert (numbers(setref), "test" in setref.ok("stats") + setref.ok("export", "--all")) == (
        [1],
        False,
    )
    assert [game["number"] for game in setref.json("games", "--deleted")["games"]] == [2]
    assert setref.refused("status", "--game", "2")["code"] == "game-deleted"
    assert codes(setref.json("import", "-", stdin=backup)) == ["stays-deleted"]
    assert setref.json("new", "carol")["number"] == 3
    setref.ok("restore", "2")
    assert setref.json("export", "--all")[:2] == before
    assert setref.json("status")["number"] == 3
    assert setref.refused("restore", "2")["code"] == "not-deleted"


def test_deleting_the_only_game_leaves_none(table):
    table.ok("delete", "1")
    assert table.refused("status")["code"] == "no-game"
    table.ok("restore", "1")
    assert table.json("status")["number"] == 1


@pytest.fixture
def club(setref):
    setref.load(
        "new Timy, bob --no-penalty Timy --head-start Timy=1 --name timmy's party",
        "T+",
        "b-",
        "rename Timy Timmy",
        "rename Timmy Tymmie",
        "undo",
        "fix 2 --player Timmy",
        "adjust bob 1 --why TIMMY peeked",
        "end",
    )
    setref.load("result Timmy 3 bob 5 carol 1", "result timmy 4 carol 2", "result bob 1 carol 2")
    setref.load("new Timmy, carol", "c+")
    setref.ok("delete", "3")
    return setref


def holds(setref, *names):
    return [
        path.name
        for path, data in setref.files().items()
        if any(name in data.decode().lower() for name in names)
    ]


def others(setref):
    return [row for row in setref.json("stats")["players"] if row["player"] in ("bob", "carol")]


def test_forget_shows_and_then_leaves_the_name_in_no_file(club):
    shutil.copy(club.home / "games" / "2.json", club.home / "games" / "2 (copy).json")
    killed_at("replace", 1, "point", "Timmy")
    files, before = club.files(), others(club)
    plan = club.json("forget", "timmy")
    assert (plan["games"], sorted(plan["spellings"]), club.files()) == (
        [1, 2, 3, 5],
        ["Timy", "Tymmie"],
        files,
    )
    assert "beyond" in club.ok("forget", "timmy", "--yes")
    assert holds(club, "timmy", "timy", "tymmie") == []
    assert (others(club), len(club.json("stats")["players"])) == (before, 3)
    assert club.scores("--game", "1") == {plan["alias"]: 2, "bob": 1}
    assert club.json("forget", "timmy", "--yes")["games"] == []


@pytest.mark.parametrize("call", [2, 8])
def test_an_interrupted_forget_is_finished_by_running_it_again(club, call):
    killed_at("replace", call, "forget", "Timmy", "--yes")
    club.ok("forget", "Timmy", "--yes")
    assert (holds(club, "timmy", "timy"), len(club.json("stats")["players"])) == ([], 3)


def test_an_older_copy_still_merges_and_the_name_stays_forgotten(club, elsewhere):
    elsewhere.ok("import", club.home)
    elsewhere.ok("play", stdin="T+\nadjust c 1 --why for Timmy\nrename Timmy Timothy")
    alias = club.json("forget", "Timmy", "--yes")["alias"]
    merged = club.json("import", elsewhere.home)
    assert (merged["unchanged"], merged["extended"]) == ([1, 2, 4], [5])
    assert (holds(club, "timmy", "timy", "timothy"), club.scores()) == ([], {"carol": 2, alias: 1})
    elsewhere.ok("import", club.home)
    assert holds(elsewhere, "timmy", "timy", "timothy") == []


def test_forget_reaches_a_rename_that_was_undone(setref):
    setref.load("new Timmy, al", "rename Timmy Tymmie", "undo", "rename al Alan", "undo")
    assert setref.json("forget", "Timmy")["spellings"] == ["Tymmie"]


def test_the_neutral_name_is_nobody_elses(setref):
    setref.load("result Timmy 1 al 2")
    taken = setref.json("forget", "Timmy")["alias"]
    setref.ok("new", taken)
    assert setref.json("forget", "Timmy")["alias"] == f"Player {int(taken.split()[1]) + 1}"


def test_forget_clears_what_a_killed_import_left_behind(setref, elsewhere):
    elsewhere.load("result Timmy 1 al 2")
    setref.load("result Timmy 3 al 2")
    killed_at("replace", 2, "import", elsewhere.home)
    assert any(path.is_dir() for path in setref.home.glob(".setref-*.tmp"))
    setref.ok("forget", "Timmy", "--yes")
    assert holds(setref, "timmy") == []


def test_forget_spares_another_who_took_the_former_name(setref):
    setref.load("new bob, al", "b+", "rename bob Timmy", "join bob", "bob-")
    alias = setref.json("forget", "Timmy", "--yes")["alias"]
    assert setref.scores() == {alias: 1, "al": 0, "bob": -1}


@pytest.mark.parametrize(
    ("lines", "present"),
    [
        ("new bob, Robert, al; b+; R+; al-", True),
        ("new bob, al; b+; join Robert; R+; al-", True),
        ("new bob, al; b+; leave bob; join Robert; R+; al-", True),
        ("new bob, Robert, al; b+; R+; leave bob; al-", True),
        ("new bob, Robert, al; b+; leave Robert; b+; al-; leave bob", False),
        ("bob+; Robert+; al-; leave Robert", True),
    ],
)
def test_two_seats_of_one_person_are_merged(setref, elsewhere, lines, present):
    before = outcome(setref.load(*lines.split(";")))
    assert (
        "setref rename bob Robert --merge" in setref.refused("rename", "bob", "Robert")["message"]
    )
    game = setref.json("rename", "bob", "rob", "--merge")["game"]
    assert scores_of(game) == {"Robert": 2, "al": -1}
    assert ("(left)" not in setref.ok("status")) == present
    assert outcome(
        elsewhere.json("replay", "-", stdin=setref.ok("export", "--format", "lines"))
    ) == outcome(game)
    elsewhere.ok("import", "-", stdin=json.dumps(game))
    assert outcome(setref.json("undo")["game"]) == before


def test_a_merge_in_every_game(setref):
    setref.load("result bob 4 Robert 5 al 8", "result bob 1 al 2")
    assert setref.json("rename", "bob", "Robert", "--all", "--merge")["games"] == [1, 2]
    assert [game["winners"] for game in setref.json("games")["games"]] == [["Robert"], ["al"]]
    setref.load("new bob, al", "b+")
    setref.ok("rename", "bob", "Robert", "--all", "--merge")
    assert "merge" not in setref.json("export")["entries"][-1]


def test_forget_leaves_longer_words_that_hold_the_name(setref):
    setref.ok("new", "Ann", "bob", "--name", "Annual Joann cup of Ann")
    alias = setref.json("forget", "Ann", "--yes")["alias"]
    assert setref.json("status")["name"] == f"Annual Joann cup of {alias}"


@pytest.mark.parametrize(
    ("player", "text", "left"),
    [
        ("Weiß", "Weiß v WEISS", "X v X"),
        ("İpek", "İpek's cup, ipek", "X's cup, X"),
        ("Zoë", "Zoe\u0308 and Zoe_2", "X and X_2"),
        ("Маша", "кубок Маши и Машины", "кубок X и Машины"),
        ("Mary Ann", "ann, Mary  Ann, Annie", "X, X, Annie"),
        ("O'Neil", "o’neil cup", "X cup"),
        ("Bób", "Bób v bob", "X v bob"),
    ],
)
def test_forget_finds_a_name_wherever_it_would_be_taken_for_the_player(setref, player, text, left):
    setref.ok("new", player, "bob", "--name", text)
    setref.ok("adjust", "bob", "1", "--why", text)
    left = left.replace("X", setref.json("forget", player, "--yes")["alias"])
    game = setref.json("log", "--game", left)
    assert (game["name"], game["entries"][0]["why"]) == (left, left)
    assert holds(setref, player.casefold()) == []
