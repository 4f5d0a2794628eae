"""What someone meets who has not read the manual."""

import json
import re

import pytest

from tests.command import SET, scores_of
from tests.terminal import Terminal


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("columns", [40, 80])
def test_the_first_screen_fits_and_shows_the_game_in_play(table, monkeypatch, language, columns):
    monkeypatch.setenv("SETREF_LANG", language)
    monkeypatch.setenv("COLUMNS", str(columns))
    screen = table.ok()
    assert len(screen.splitlines()) <= 24
    assert "alice 0   bob 0" in screen
    table.ok("end")
    assert "alice 0" not in table.ok()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_first_screen_and_the_help_begin_with_one_game_that_works(
    setref, monkeypatch, tmp_path, language
):
    monkeypatch.setenv("SETREF_LANG", language)
    monkeypatch.chdir(tmp_path)
    first, page = (setref.ok(*words).split("\n\n")[0] for words in ([], ["--help"]))
    assert first == page
    for command in re.findall(r"^  setref (.*?)  ", first, re.MULTILINE):
        setref.ok(*command.split())
    (exported,) = tmp_path.glob("*.json")
    kinds = [entry["kind"] for entry in json.loads(exported.read_text("utf-8"))["entries"]]
    assert kinds == ["claim", "no-set", "end"]


@pytest.mark.parametrize(("language", "everything"), [("en", "help all"), ("ru", "помощь все")])
def test_the_help_is_short_and_leads_to_the_rest(setref, monkeypatch, language, everything):
    monkeypatch.setenv("SETREF_LANG", language)
    monkeypatch.setenv("COLUMNS", "80")
    page = setref.ok("--help")
    assert len(page.splitlines()) <= 48
    assert f"setref {everything}" in page
    assert "--install-completion" in setref.ok(*everything.split())


def test_plus_three_is_no_set_in_the_shell_too(table):
    assert "15 on table" in table.ok("+3")
    assert table.json("+3")["entry"]["kind"] == "no-set"


@pytest.mark.parametrize("last", [["end"], ["point", "alice"]])
def test_an_ending_names_export(setref, last):
    setref.ok("new", "alice", "bob", "--first-to", "1")
    assert setref.ok(*last).endswith("setref export -o game.json\n")


def test_bare_play_asks_who_is_playing_only_on_a_terminal(setref, elsewhere):
    assert "No players yet" in elsewhere.ok("play")
    with Terminal("play") as terminal:
        terminal.wait("Who is playing?")
        terminal.enter("Ann, ann", "named twice")
        terminal.enter("Mary Ann, bob", "? help")
    assert setref.scores() == {"Mary Ann": 0, "bob": 0}


def test_the_rules_draw_a_set_and_name_the_modes(setref):
    text = setref.ok("rules")
    assert all(each in text for each in ("●●● 3 red solid ovals", "NOT A SET", "ultra", "chain"))
    assert list(setref.json("rules")["modes"]) == ["classic", "ultra", "chain"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("start", "new, play"),
        ("handicap", "new --head-start"),
        ("finish", "end"),
        ("add", "no-set, join"),
        ("score", "status, result"),
        ("remove bob", "delete, void, leave"),
        ("history", "log, games"),
        ("new a b --handicap a=3", "--head-start"),
        ("game over", "end"),
        ("tournament absent bob", "tournament leave"),
        ("турнир таблица", "tournament show"),
        ("tournament nxet", "tournament next"),
    ],
)
def test_a_wrong_word_is_refused_with_the_one_that_was_meant(setref, typed, meant):
    assert f"Did you mean {meant}?" in setref.refused(*typed.split())["message"]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        (
            "standings --csv",
            "It is an option of stats, tournament show, tournament season, export.",
        ),
        ("delete game 1", "Did you mean 1?"),
        ("delete Bob", "setref forget bob"),
        ("rename zed Zed", "add --all"),
        ("tournament xyzzy", "tournament start, tournament next"),
    ],
)
def test_a_near_miss_is_led_to_the_command_that_does_it(table, typed, advice):
    assert advice in table.refused(*typed.split())["message"]


def test_a_line_in_another_order_or_of_the_shell_is_led_on(table):
    assert "Did you mean point bob?" in table("play", stdin="bob point").err
    assert "Did you mean void?" in table("play", stdin="delete 2").err
    assert "a player.\nDid you mean end?" in table("play", stdin="finish").err


@pytest.mark.parametrize("typed", ["result -h", "результат --помощь", "adjust -h"])
def test_help_is_given_however_it_is_asked_for(setref, typed):
    assert "--json" in setref.ok(*typed.split())


def test_in_a_line_too_and_a_word_like_none_gets_no_guess(table):
    assert "Did you mean end?" in table("play", stdin="finish").err
    assert "Did you mean delete" in table("play", stdin="remove bob").err
    assert table.refused("xyzzy")["message"].endswith("For the commands: setref help")


def test_a_bad_code_says_which_letter_was_meant(setref):
    assert "solid is f" in setref.refused("check", "1ros", *SET[1:])["message"]


def test_several_shapes_take_a_plural_verb(table):
    table.ok("claim", "alice", *SET)
    assert (
        "3 purple open diamonds were taken"
        in table.refused("claim", "b", "3pde", "1gof", "2gof")["message"]
    )
    assert (
        "2 red solid ovals are named" in table.refused("check", "2rof", "2rof", "1gof")["message"]
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a 1кща 2пые 3зву", "a 1rof 2gst 3pde"),
        ("ф 1кща 2пые 3зву", "a 1rof 2gst 3pde"),
        ("v 1rjc 2pdi 3ah,", "м 1кос 2звш 3фрб"),
        ("Маша 1rjc 2gst 3pde", "Маша 1кос 2gst 3pde"),
        ("jnvtyf", "отмена"),
        ("v+", "м+"),
        ("гтвщ", "undo"),
        ("point Vfif", "point Маша"),
        ("ф 1 кув щмфд ыщдшв 2пые 3зву", "a 1 red oval solid 2gst 3pde"),
    ],
)
def test_a_line_in_the_wrong_layout_is_shown_as_meant_and_not_recorded(setref, typed, meant):
    setref.load("new alice, Маша", "a-")
    said = setref("play", stdin=typed).err
    assert (said.splitlines()[-1].strip(), "layout" in said, "join" in said) == (meant, True, False)
    assert len(setref.json("log")["entries"]) == 1
    setref.ok("play", stdin=meant)


def test_the_wrong_layout_in_the_shell_and_at_open_seats(setref):
    setref.load("Маша+")
    for typed, meant in (
        ("jnvtyf", "отмена"),
        ("point Vfif", "point Маша"),
        ("сдфшь Маша 1кща 2пые 3зву", "claim Маша 1rof 2gst 3pde"),
    ):
        assert setref.refused(*typed.split())["message"].endswith(f"setref {meant}")
    assert "layout" not in setref.refused("claim", "Маша", "1rof", "2gst", "3pd")["message"]


def test_the_console_puts_the_line_as_meant_into_the_input(table):
    with Terminal("play") as terminal:
        terminal.wait("? help")
        assert "layout" in terminal.enter("ф+", "> a+")
        assert table.json("log")["entries"] == []
        terminal.enter("", "SET  alice +1  #1")
        terminal.enter("games", "* Game 1")
        terminal.enter("stats", "No game that is over")


@pytest.mark.parametrize(
    ("line", "kind", "player"),
    [
        ("отменить", "undo", None),
        ("конец игры", "end", None),
        ("ушла Маша", "leave", "Маша"),
        ("очко Маше", "point", "Маша"),
        ("очко Павлу", "point", "Павел"),
        ("промах Юлии", "miss", "Юлия"),
        ("промах Андрея", "miss", "Андрей"),
        ("поправка Маше 2 --причина фора", "adjust", "Маша"),
    ],
)
def test_russian_as_it_is_spoken(setref, line, kind, player):
    entry = setref.load("новая Маша, Павел, Юлия, Андрей", "П-", line)["entries"][-1]
    assert (entry["kind"], entry["player"]) == (kind, player)


def test_a_case_form_must_fit_one_seat_only(setref):
    setref.ok("новая", "Маша", "Машенька", "Александр", "Евгений", "Евгения")
    for typed, code in (
        ("Маше", "ambiguous-player"),
        ("Евгению", "ambiguous-player"),
        ("Александра", "unknown-player"),
    ):
        assert setref.refused("очко", typed)["code"] == code


def test_options_have_russian_names(setref, monkeypatch):
    game = setref.json(
        "новая", "Аня", "Боря", "--колода", "простая", "--фора=Аня=2", "--без-минуса"
    )
    assert (game["rules"], scores_of(game)["Аня"]) == (
        {"deck": "easy", "floor": True, "head_start": {"Аня": 2}},
        2,
    )
    assert setref.json("партии", "--удаленные")["games"] == []
    monkeypatch.setenv("SETREF_LANG", "ru")
    assert "--колода полная|простая" in setref.ok("новая", "--help")
    assert all(word in setref("новая", "--штраф", "х").err for word in ("--штраф", "пропуск"))
