"""What a host gets wrong, and how each is put right."""

import re
import shlex
from datetime import timedelta

import pytest
from openpyxl import load_workbook

from setref.records import stamps
from tests.command import EXAMPLES
from tests.referee.test_removing import holds
from tests.store.test_rescue import codes
from tests.tournaments.test_tournaments import SEVEN, give, points, show, tables
from tests.tournaments.test_two_folders import FOUR, run, scores
from tests.ui.test_language import english_words


@pytest.fixture
def cup(setref):
    return tables(setref.json("tournament", "start", "Cup", *SEVEN, "--seed", "1"))


@pytest.fixture
def four(setref):
    setref.ok("tournament", "start", "Cup", *FOUR)
    return setref


def test_two_who_are_forgotten_before_their_first_game_stay_two(four):
    run(four, "tournament join Emil", "tournament join Farid")
    aliases = {four.json("forget", name, "--yes")["alias"] for name in ("Emil", "Farid")}
    assert (set(scores(four)) - set(FOUR), len(aliases)) == (aliases, 2)


@pytest.mark.parametrize("name", ["Amelia", "Amelai"])
def test_a_name_mended_at_one_table_is_forgotten_in_both_spellings(setref, name):
    run(setref, "tournament start Cup Amelai Boris Chen", "rename Amelai Amelia")
    run(setref, "result Amelia 9 Boris 5 Chen 1")
    alias = setref.json("forget", name, "--yes")["alias"]
    assert tables(setref.json("tournament", "next")) == [[alias, "Boris", "Chen"]]
    assert (holds(setref, "amel"), scores(setref)) == ([], {alias: 9, "Boris": 5, "Chen": 1})


def test_a_seat_is_freed_after_a_rename(four):
    assert run(four, "rename Alma Alba --all")["games"] == [1]
    assert tables(run(four, "tournament leave Chen")) == [["Alba", "Boris", "Dagny"]]


@pytest.mark.parametrize("played", [[], ["result --table 1 9 7 5 3"]])
def test_a_deleted_table_comes_back_with_the_new_name(four, played):
    run(four, *played, "delete 1", "rename Alma Alba --all", "restore 1")
    assert [list(scores(four))] == tables(show(four)) == [["Alba", *FOUR[1:]]]


def test_one_person_at_two_tables_gives_up_a_seat(setref, cup):
    setref.ok("rename", cup[0][0], cup[1][0], "--merge", "--all")
    assert (tables(show(setref)), len(scores(setref))) == ([cup[0][1:], cup[1]], 6)


@pytest.mark.parametrize(
    "step",
    ["next --force", "final 7 --force", "end", "join Gus", "leave Bob", "move Bob OTHER"],
)
def test_each_step_can_be_taken_back(setref, cup, step):
    def gist():
        now = show(setref)
        return now | {"rounds": [tables(now, n) for n in range(len(now["rounds"]))]}

    before = gist()
    run(setref, "tournament " + step.replace("OTHER", "2" if "Bob" in cup[0] else "1"))
    assert gist() != before
    assert "UNDO" in setref.ok("tournament", "undo")
    assert (gist(), len(setref.json("games")["games"])) == (before, 2)
    assert setref.refused("tournament", "undo")["code"] == "no-step-to-undo"


def test_a_round_with_entries_is_taken_back_only_by_force_and_destroys_nothing(four):
    run(four, "tournament next --force", "result --table 1 9 7 5 3")
    assert four.refused("tournament", "undo")["code"] == "round-played"
    assert set(points(run(four, "tournament undo --force")).values()) == {0}
    assert four.json("status")["number"] == 1
    assert four.json("restore", "2")["winners"] == ["Alma"]


@pytest.mark.parametrize("step", ["next", "end"])
def test_a_bare_undo_after_a_step_asks_which_is_meant(four, step):
    run(four, "result --table 1 9 7 5 3", f"tournament {step}")
    assert four.refused("undo")["code"] == "undo-which"
    back, entry = map(
        shlex.split, re.findall(r": setref ((?:undo|tournament).*)", four("undo").err)
    )
    run(four, "adjust Alma 1", "undo", " ".join(entry), "redo")
    four.ok("play", "--game", 1, stdin="undo\nredo\n")
    assert [it["kind"] for it in four.json("export")["entries"]].count("undo") == 3
    four.ok(*back)
    now = show(four)
    assert (len(now["rounds"]), now["over"], points(now)["Alma"]) == (1, False, 1)


def test_the_tournament_last_started_is_the_latest_whatever_the_clock(setref, elsewhere):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "setref.commands.groups.tournament.now", lambda: stamps.now() + timedelta(hours=3)
        )
        run(setref, "tournament start Fast a b")
    run(setref, "tournament start Right c d")
    elsewhere.ok("import", "-", stdin=setref.ok("export", "--all"))
    for folder in (setref, elsewhere):
        assert run(folder, "result --table 1 9 7")["winners"] == ["c"]


def test_several_join_at_once_or_none_does_and_one_undo_takes_them_back(setref, cup):
    assert setref.refused("tournament", "join", "Gus, Bob")["code"] == "already-entered"
    assert setref.refused("tournament", "join", "Gus, gus")["code"] == "player-twice"
    said = setref.ok("tournament", "join", "Gus, Hal Lee,Ida")
    assert "Gus sits at table 2. Hal Lee sits at table 3. Ida sits at table 3." in said
    assert tables(show(setref)) == [cup[0], [*cup[1], "Gus"], ["Hal Lee", "Ida"]]
    run(setref, "result --table 3 9 7")
    assert points(show(setref))["Hal Lee"] == 1
    assert setref.refused("tournament", "undo")["code"] == "round-played"
    assert tables(run(setref, "tournament undo --force")) == cup
    assert (len(scores(setref)), len(setref.json("games")["games"])) == (7, 2)


def test_a_latecomer_who_waits_gets_a_table_with_the_next(four):
    assert tables(run(four, "tournament join Emil")) == [FOUR]
    assert tables(run(four, "tournament join Gus")) == [FOUR, ["Emil", "Gus"]]
    assert (tables(run(four, "tournament undo")), "Emil" in scores(four)) == ([FOUR], True)


def test_before_any_result_no_format_gives_a_rank(four, tmp_path):
    assert not re.search(r'"rank": \d', four.ok("tournament", "show", "--json"))
    assert not re.search(r"\d +Alma", four.ok("tournament", "show").split("Table")[0])
    for ending in ("csv", "xlsx", "html"):
        four.ok("tournament", "show", "-o", tmp_path / f"cup.{ending}")
    assert (tmp_path / "cup.csv").read_text().splitlines()[1].split(",")[0] in ("", '""')
    assert load_workbook(tmp_path / "cup.xlsx").active["A2"].value is None
    assert ">1<" not in (tmp_path / "cup.html").read_text()


def test_a_slip_names_the_rules_of_its_table(setref, tmp_path):
    run(setref, "tournament start Cup a b c d --table-size 2 --first-to 7 --head-start a=2")
    setref.ok("tournament", "show", "--slips", "-o", path := tmp_path / "slips.html")
    assert [path.read_text().count(it) for it in ("first to 7", "a starts on 2")] == [2, 1]


def test_scores_by_table_go_in_seat_order(setref, cup):
    said = setref.ok("result", "--table", "2", "5", "9", "-1")
    assert re.findall(r"(\w+) +(-?\d) point", said) == [
        (cup[1][1], "9"),
        (cup[1][0], "5"),
        (cup[1][2], "-1"),
    ]
    for words, code in {
        "--table 2 1 2 3": "table-is-in",
        "--table 1 1 2 3": "not-that-table",
        "--table 1 Zed 1": "not-that-table",
        "--table 3 1 2": "no-such-table",
        "--table 2.1 1 2": "no-such-round",
        "--table x 1 2": "bad-table",
        "--table 1 1 2 3 4 --friendly": "table-or-not",
        "Xia 1 Yan 2 --replace": "no-table-of-those",
    }.items():
        assert setref.refused("result", *words.split())["code"] == code


@pytest.mark.parametrize(
    "play", ["result --table 1 9 7 5 3|adjust Alma 4", "point Alma|miss Dagny|end"]
)
@pytest.mark.parametrize("new", ["--table 1.1 1 2 3 4", "Dagny 4 Chen 3 Boris 2 Alma 1"])
def test_a_result_is_replaced_a_round_later(four, play, new):
    run(four, *play.split("|"), "tournament next", "tournament leave Boris")
    run(four, f"result {new} --replace")
    assert scores(four) == {"Dagny": 4, "Chen": 3, "Boris": 2, "Alma": 1}


def test_a_friendly_game_leaves_the_table_of_those_players_open(four):
    game = run(four, "result Alma 9 Boris 5 Chen 3 Dagny 1 --friendly")
    assert (game["number"], "notices" in game, show(four)["open"]) == (2, False, ["1.1"])


@pytest.mark.parametrize("last", ["next --force", "end"])
def test_an_undone_table_of_an_earlier_round_is_open_again(setref, cup, last):
    give(setref, cup[0])
    run(setref, "tournament next --force", "undo --game 1")
    assert show(setref)["open"] == ["1.1", "2.1", "2.2"]
    assert re.search(r"Open again:\nTable 1\.1 ", setref.ok("tournament", "show"))
    assert codes(run(setref, f"tournament {last}")) == ["table-reopened"]
    if last != "end":
        run(setref, "tournament undo")
    give(setref, cup[0][::-1])
    assert points(show(setref))[cup[0][-1]] == 1


def test_moving_and_what_stands_in_its_way(setref, cup):
    moved = setref.ok("tournament", "move", cup[0][0], "2")
    assert f"{cup[0][0]} sits at table 2." in moved
    assert tables(show(setref)) == [cup[0][1:], [*cup[1], cup[0][0]]]
    assert setref.refused("tournament", "move", cup[0][0], "2")["code"] == "already-at-table"
    setref.ok("point", cup[0][1], "--game", "1")
    for player, table in ((cup[0][1], "2"), (cup[0][0], "1")):
        assert setref.refused("tournament", "move", player, table)["code"] == "table-has-entries"


@pytest.mark.parametrize("size", ["2", "3"])
def test_who_left_by_mistake_gets_the_seat_back(setref, size):
    before = tables(setref.json("tournament", "start", "Cup", *"abcdef", "--table-size", size))
    setref.ok("tournament", "leave", before[1][0])
    assert tables(setref.json("tournament", "join", before[1][0])) == before
    assert len(show(setref)["open"]) == len(before)


def test_join_prints_only_what_changed(setref, cup):
    assert re.findall(r"Table \d", setref.ok("tournament", "join", "Gus")) == ["Table 2"]
    assert setref.ok("tournament", "join", "Hal") == "Hal plays from the next round.\n"


def test_a_past_round_is_shown_as_it_stood(four):
    run(four, "result --table 1 9 7 5 3", "tournament next", "result --table 1 0 1 2 3")
    assert points(show(four, "--round", "1"))["Dagny"] == 0
    assert "Alma 9, Boris 7" in four.ok("tournament", "show", "--round", "1")
    assert four.refused("tournament", "show", "--round", "3")["code"] == "no-such-round"


@pytest.mark.parametrize("names", ["Иванов Пётр,Иванова Анна", "Пётр Иванов,Иванова Анна"])
def test_a_whole_word_wins_over_a_first_part(setref, names):
    man, woman = names.split(",")
    setref.ok("tournament", "start", "Кубок", man, woman, "Иванович Ли")
    run(setref, "результат Иванов 7 Иванова 5 Ли 1")
    assert scores(setref) == {man: 7, woman: 5, "Иванович Ли": 1}
    assert f"{man} (left)" in setref.ok("tournament", "leave", "Иванов") + setref.ok(
        "tournament", "show"
    )


@pytest.mark.parametrize(
    ("language", "roster", "words"),
    [
        (
            "en",
            "roster.csv",
            "tournament start next undo final end result --table --replace --force",
        ),
        (
            "ru",
            "roster.ru.csv",
            "турнир начать дальше отмена финал конец результат --стол --заменить --не-ждать",
        ),
    ],
)
def test_a_class_mends_its_slips_and_plays_a_final(setref, monkeypatch, language, roster, words):
    monkeypatch.setenv("SETREF_LANG", language)
    event, start, onward, undo, final, end, result, table, replace, force = words.split()
    said = [setref.ok(event, start, "5", "--from", EXAMPLES / "class" / roster, "--seed", "1")]
    first = tables(show(setref))
    for round_ in range(3):
        for n, seats in enumerate(tables(show(setref)), start=1):
            if (round_, n) == (0, 7):
                said += [setref.ok(event, onward, force), setref.ok(event, undo)]
            given = [n + round_ + 3, 3, 2, 0][: len(seats)]
            said.append(setref.ok(result, table, n, *given))
        said += [setref.ok(event, onward)] if round_ < 2 else []
    said.append(setref.ok(result, table, "1.1", replace, 0, 2, 3, 9))
    assert points(show(setref, "--round", "1"))[first[0][3]] == 1
    best = list(points(show(setref)))[:4]
    said += [
        setref.ok(event, final, 4),
        setref.ok(result, table, 1, 1, 3, 5, 7),
        setref.ok(event, end),
    ]
    ended = show(setref)
    assert (ended["winners"], list(points(ended))[:4]) == (best[-1:], best[::-1])
    assert bool(english_words("".join(said))) == (language == "en")


def test_a_move_that_is_undone_shows_both_tables(setref):
    second = setref.json("tournament", "start", "cup", *"abcdef", "--table-size", 3)["rounds"][0][1]
    setref.ok("tournament", "move", second["standings"][0]["player"], 1)
    assert setref.ok("tournament", "undo").count("Table ") == 2
