"""A tournament through its commands."""

import csv
import io
import json
import re
import shutil
from itertools import combinations

import pytest
from openpyxl import load_workbook

from tests.command import EXAMPLES, scores_of
from tests.referee.test_removing import holds
from tests.store.test_durability import killed_at
from tests.store.test_rescue import codes
from tests.ui.test_language import english_words

SEVEN = "Ann Anna Bob Carol Dave Erin Frank".split()


def tables(document, n=-1):
    return [list(scores_of(game)) for game in document["rounds"][n]]


def show(setref, *options):
    return setref.json("tournament", "show", *options)


def give(setref, names, scores=(9, 7, 5, 3, 1)):
    return setref.ok("result", *(f"{name}={n}" for name, n in zip(names, scores, strict=False)))


def points(document):
    return {row["player"]: row["points"] for row in document["standings"]}


@pytest.fixture
def cup(setref):
    """The two tables of round 1, of four and of three."""
    return tables(setref.json("tournament", "start", "Cup", *SEVEN, "--seed", "1"))


def test_points_are_the_share_of_opponents_beaten(setref, cup):
    four, three = cup
    assert "still out: 2." in give(setref, four, (9, 7, 7, 1))
    assert "setref tournament next" in give(setref, three, (8, 7, 1))
    rows = [tuple(row.values()) for row in show(setref)["standings"]]
    assert [row[:1] + row[2:] for row in rows] == [
        (1, 1, 9, 1, 1),
        (2, 1, 8, 1, 1),
        *[(3, 0.5, 7, 1, 0)] * 3,
        *[(6, 0, 1, 1, 0)] * 2,
    ]
    setref.ok("adjust", three[1], "+2")
    assert points(show(setref))[three[1]] == 1
    assert sum(row["games"] for row in setref.json("stats")["players"]) == 7
    assert f"Winner: {four[0]}" not in setref.ok("tournament", "end")
    error = setref.refused("tournament", "next")
    assert (error["code"], '"Cup"' in error["message"]) == ("tournament-over", True)
    assert show(setref)["over"] is True


def test_surnames_will_do_and_a_first_name_brings_no_leaver_back_as_a_stranger(setref):
    setref.ok("tournament", "start", "Cup", "Ann Lee", "Bob Ray", "Gus May", "Cy Young")
    setref.ok("tournament", "leave", "may")
    assert setref.refused("tournament", "join", "Gus")["code"] == "may-have-left"
    setref.ok("result", "Lee", "9", "Ray Bob", "7", "Cy", "2")
    assert points(show(setref)) == {"Ann Lee": 1, "Bob Ray": 0.5, "Cy Young": 0, "Gus May": 0}
    assert "Gus May (left)" in setref.ok("tournament", "show")


def test_a_second_result_of_a_table_is_refused(setref, cup):
    give(setref, cup[0])
    again = ["result", *(f"{name}={n}" for n, name in enumerate(cup[0]))]
    for more in ([], ["--tournament", "Cup"]):
        error = setref.refused(*again, *more)
        assert error["code"] == "table-has-result"
    assert re.findall(r"--\w+", error["message"]) == ["--replace", "--friendly"]
    assert setref.json(*again, "--friendly")["number"] == 3
    setref.ok(*again, "--replace")
    assert points(show(setref))[cup[0][-1]] == 1


def test_a_name_of_two_words_before_a_roster_gets_a_notice(setref):
    roster = EXAMPLES / "class" / "roster.csv"
    assert codes(setref.json("tournament", "start", "Cup", "--from", roster)) == ["roster-left-out"]
    started = setref.json("tournament", "start", "Winter", "Cup", "--from", roster)
    assert codes(started) == ["roster-left-out", "beside-roster"]


def test_a_result_finds_its_table_or_is_refused_with_its_names(setref, cup):
    with_ann, other = cup if "Ann" in cup[0] else cup[::-1]
    for names in (with_ann[1:], [*with_ann, other[0]], [*with_ann[:-1], "Zed"]):
        error = setref.refused("result", *(f"{name}=1" for name in names))
        assert (error["code"], ", ".join(with_ann) in error["message"]) == ("not-that-table", True)
    assert setref.json("result", "Yan", "1", "Zed", "2")["number"] == 3
    give(setref, [name[:4].lower() for name in other])
    assert sum(row["games"] for row in show(setref)["standings"]) == len(other)


def test_a_whole_name_is_never_the_first_part_of_another(setref):
    seated = next(
        found
        for seed in range(9)
        for found in [
            tables(
                setref.json(
                    "tournament",
                    "start",
                    f"c{seed}",
                    "Ann",
                    "Anna",
                    "Bob",
                    "Cy",
                    "--table-size",
                    "2",
                    "--seed",
                    seed,
                )
            )
        ]
        if ["Ann", "Anna"] not in found or not setref.ok("tournament", "end")
    )
    partner = next(table[1] for table in seated if table[0] == "Anna")
    assert setref.refused("result", "Ann", "1", partner, "2")["code"] == "not-that-table"


def test_next_waits_for_every_table_unless_forced(setref, cup):
    give(setref, cup[0])
    setref.ok("point", cup[1][0], "--game", "2")
    error = setref.refused("tournament", "next")
    assert (error["code"], f"2 ({', '.join(cup[1])})" in error["message"]) == ("tables-open", True)
    second = setref.json("tournament", "next", "--force")
    assert {row["games"] for row in second["standings"] if row["player"] in cup[1]} == {0}
    assert sorted(name for table in tables(second) for name in table) == SEVEN


def test_joining_and_leaving(setref, cup):
    assert "Gus sits at table 2." in setref.ok("tournament", "join", "Gus")
    assert "Hal plays from the next round." in setref.ok("tournament", "join", "Hal")
    assert setref.refused("tournament", "join", "hal")["code"] == "already-entered"
    give(setref, cup[0])
    setref.ok("tournament", "leave", cup[0][0])
    assert tables(setref.json("tournament", "leave", cup[1][0]))[1] == [*cup[1][1:], "Gus"]
    second = setref.json("tournament", "next", "--force")
    assert {name for table in tables(second) for name in table} == {*SEVEN, "Gus", "Hal"} - {
        cup[0][0],
        cup[1][0],
    }
    assert points(second)[cup[0][0]] == 1
    assert cup[0][0] in tables(setref.json("tournament", "join", cup[0][0]))[1]


def test_nobody_is_left_to_sit_alone(setref):
    first, second = tables(
        setref.json("tournament", "start", "Pairs", *"abcd", "--table-size", "2")
    )
    assert tables(setref.json("tournament", "leave", first[0])) == [[], [*second, first[1]]]
    assert "All tables are in" in give(setref, [*second, first[1]])


def test_swiss_seats_like_points_together_and_a_seed_repeats(setref, elsewhere):
    start = [
        "tournament",
        "start",
        "Open",
        *"abcdefgh",
        "--table-size",
        "2",
        "--seating",
        "swiss",
        "--seed",
        "5",
        "--floor",
    ]
    first = tables(setref.json(*start))
    assert tables(elsewhere.json(*start)) == first
    for table in first:
        give(setref, table)
    second = setref.json("tournament", "next")
    assert {name for table in tables(second)[:2] for name in table} == {table[0] for table in first}
    assert {json.dumps(game["rules"]) for game in second["rounds"][1]} == {'{"floor": true}'}


def test_two_tournaments_go_by_their_names(setref, cup):
    assert setref.refused("tournament", "start", "cup", "x", "y")["code"] == "tournament-name-taken"
    setref.ok("tournament", "start", "Side", "Xia", "Yan")
    give(setref, cup[0])
    assert (show(setref)["name"], max(points(show(setref, "--tournament", "CUP")).values())) == (
        "Side",
        1,
    )
    assert (
        setref.refused("tournament", "show", "--tournament", "Cap")["code"] == "unknown-tournament"
    )


def test_rename_delete_and_forget_reach_a_tournament(setref, cup, elsewhere):
    give(setref, cup[0])
    setref.ok("rename", cup[0][1], "Typo")
    assert len(show(setref)["standings"]) == 7
    setref.ok("undo")
    assert setref.refused("rename", cup[0][0], cup[1][0], "--all")["code"] == "name-taken"
    setref.ok("rename", cup[0][0], "Timmy", "--all")
    assert points(show(setref))["Timmy"] == 1
    elsewhere.ok("import", setref.home)
    elsewhere.ok("tournament", "join", "Gus")
    alias = setref.json("forget", "Timmy", "--yes")["alias"]
    setref.ok("import", "-", stdin=elsewhere.ok("export", "--all"))
    assert (holds(setref, "timmy"), points(show(setref))[alias], "Gus" in points(show(setref))) == (
        [],
        1,
        True,
    )
    setref.ok("delete", "1")
    assert (len(tables(show(setref))), set(points(show(setref)).values())) == (1, {0})
    setref.ok("restore", "1")
    assert points(show(setref))[alias] == 1


def test_an_older_copy_neither_takes_a_round_back_nor_brings_a_name_back(setref, elsewhere):
    setref.ok("tournament", "start", "Anna Cup", "Anna", "Bob", "Cy")
    elsewhere.ok("import", setref.home)
    older = elsewhere.ok("export", "--all")
    elsewhere.ok("tournament", "next", "--force")
    setref.ok("forget", "Anna", "--yes")
    for copy in (elsewhere.ok("export", "--all"), older):
        setref.ok("import", "-", stdin=copy)
        assert len(show(setref)["rounds"]) == 2
        assert "Anna" not in show(setref)["name"]


def test_a_tournament_and_a_table_travel(setref, cup, elsewhere, tmp_path):
    elsewhere.ok("import", "-", stdin=setref.ok("export", "--game", "2"))
    elsewhere.ok("play", stdin=f"{cup[1][0]}+\nend")
    setref.ok("tournament", "join", "Gus")
    setref.ok("import", "-", stdin=elsewhere.ok("export"))
    assert points(show(setref))[cup[1][0]] == 1
    setref.ok("tournament", "next", "--force")
    elsewhere.home = tmp_path / "third"
    elsewhere.ok("import", "-", stdin=setref.ok("export", "--all", "--format", "jsonl"))
    assert show(elsewhere) == show(setref)
    for laptop in (setref, elsewhere):
        laptop.ok("tournament", "next", "--force")
    assert setref.refused("import", elsewhere.home)["code"] == "conflicting-round"


@pytest.mark.parametrize("call", [1, 4, 5, 6, 8, 9])
def test_a_kill_leaves_the_whole_round_or_none(setref, cup, call):
    killed_at("replace", call, "tournament", "next", "--force")
    found = len(show(setref)["rounds"]), len(setref.json("games")["games"])
    assert found == ((1, 2) if call <= 5 else (2, 4))


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("start Cup alone", "too-few-players"),
        ("start Cup a b --table-size 1", "bad-number"),
        ("start Cup a b --column 2", "roster-unused"),
        ("start Cup " + " ".join(f"p{n}" for n in range(501)), "too-many-players"),
        ("next", "no-tournament"),
        ("nxt", "unknown-command"),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_refused(setref, words, code):
    assert setref.refused("tournament", *words.split())["code"] == code


def test_the_rounds_have_a_limit(setref, cup, monkeypatch):
    monkeypatch.setattr("setref.limits.TOURNAMENT_ROUNDS", 1)
    assert setref.refused("tournament", "next", "--force")["code"] == "too-many-rounds"


def test_the_standings_as_files(setref, cup, tmp_path):
    setref.ok("rename", cup[0][0], "=<b>", "--all")
    setref.ok("result", "'=<b>' 9", *(f"{name}=1" for name in cup[0][1:]))
    for ending in ("csv", "xlsx", "html"):
        setref.ok("tournament", "show", "-o", tmp_path / f"cup.{ending}")
    first = next(csv.DictReader(io.StringIO((tmp_path / "cup.csv").read_text("utf-8-sig"))))
    assert list(first.values()) == ["1", "'=<b>", "1.0", "9", "1", "1"]
    assert [sheet.max_row for sheet in load_workbook(tmp_path / "cup.xlsx")] == [8, 8]
    page = (tmp_path / "cup.html").read_text()
    assert ("=&lt;b&gt;" in page, "<b>" in page, page.count("<article>")) == (True, False, 2)


def test_new_reads_a_roster_and_tells_what_was_probably_meant(setref, tmp_path):
    shutil.copy(EXAMPLES / "class" / "roster.csv", path := tmp_path / "class.csv")
    assert "Amelia Brown, Aaron Patel" in setref.ok("new", "--from", path)
    assert codes(setref.json("new", "class.csv")) == ["file-as-player"]
    game = setref.json("new", "Brown, Amelia", "Patel, Aaron")
    assert (
        len(game["standings"]),
        '"Amelia Brown" "Aaron Patel"' in game["notices"][0]["message"],
    ) == (4, True)
    assert "notices" not in setref.json("new", "Xavier, Yolanda")


@pytest.mark.parametrize(
    ("language", "roster", "words"),
    [
        ("en", "roster.csv", "tournament start join leave next end result undo Uma"),
        ("ru", "roster.ru.csv", "турнир начать добавить убрать дальше конец результат отмена Эля"),
    ],
)
def test_a_class_plays_three_rounds(setref, monkeypatch, language, roster, words):
    monkeypatch.setenv("SETREF_LANG", language)
    event, start, join, leave, onward, end, result, undo, latecomer = words.split()
    said = [
        setref.ok(event, start, "5", "--from", EXAMPLES / "class" / roster),
        setref.ok(event, join, latecomer),
    ]
    for n in range(3):
        for table in tables(show(setref)):
            if not n and latecomer in table:
                setref.ok(result, *(f"{name}=0" for name in table))
                said.append(setref.ok(undo))
            scores = zip(table, (9, 7, 5, 3), strict=False)
            said.append(
                setref.ok(result, *(f"{name.split()[0]}={score}" for name, score in scores))
            )
        said += [setref.ok(event, leave, table[0])] if not n else []
        said.append(setref.ok(event, onward if n < 2 else end))
    final = show(setref)
    pairs = [
        frozenset(pair)
        for n in range(3)
        for table in tables(final, n)
        for pair in combinations(table, 2)
    ]
    assert len(pairs) == len(set(pairs))
    assert sorted(row["games"] for row in final["standings"]) == [1] + [3] * 27
    assert sum(points(final).values()) == pytest.approx((28 + 27 + 27) / 2)
    assert bool(english_words("".join(said))) == (language == "en")


def test_a_table_has_only_the_house_rules_of_its_own_players(setref):
    favours = ["--head-start", "a=2", "--no-penalty", "a", "--table-size", "2"]
    games = setref.json("tournament", "start", "Cup", *"abcd", *favours)["rounds"][0]
    assert {"a" in scores_of(game): game["rules"] for game in games} == {
        True: {"no_penalty": ["a"], "head_start": {"a": 2}},
        False: {},
    }


def test_a_shared_first_place_is_a_win_for_both(setref, cup):
    give(setref, cup[0], (9, 9, 5, 3))
    assert {row["player"] for row in show(setref)["standings"] if row["wins"]} == {*cup[0][:2]}
