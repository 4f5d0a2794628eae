"""Putting a game right on a page, and starting or going back to one."""

import re

import pytest

from setref.errors import SetrefError
from setref.ui import language
from setref.ui.messages import MESSAGES
from setref.web.wording import refusal_text
from tests.played import ONE, WRONG
from tests.web.phone import Screen, Server, picked


def test_a_dialog_never_changes_another_game(server):
    server.setref.ok("point", "alice")
    server.setref.ok("end")
    one, other = server.phone(), server.phone()
    assert not one.finish(one.tap("Log").aim("Change", -1))
    give = one.aim("Give it to bob")
    other.tap("Rematch").buzz("alice")
    other.tap("Right")
    assert give.send()["code"] == "table-moved-on"
    assert (one.screen is one.dialog, server.entries) == (False, ["point alice"])


def test_a_dialog_follows_its_entry_and_outlives_a_restart(server):
    server.setref.ok("point", "alice")
    phone = server.phone().tap("Log", "Change")
    server.setref.ok("fix", 1, "--player", "bob")
    server.restart()
    phone.tap("Give it to alice")
    assert server.setref.scores() == {"alice": 1, "bob": 0}


def test_a_mistaken_right_becomes_wrong_and_says_what_to_do_with_the_cards(server):
    server.setref.ok("point", "alice")
    phone = server.phone().tap("Log", "Change", "It was wrong")
    assert "MISS alice -1 Back on the table: 3 cards. Back in the deck: 3 cards." in phone.text
    assert not phone.finish(phone.tap("Log").aim("Change", -1))
    assert "SET alice +1 Off the table: 3 cards. Deal 3." in phone.tap("It was a SET").text


def test_the_log_shows_a_mended_claim_without_codes(server):
    server.setref.ok("claim", "bob", *WRONG.split())
    phone = server.phone().tap("Log", "Change", "It had other cards").tap("Judge", **picked(ONE))
    assert "FIX entry 1 Change 1 SET bob +1 1 red solid oval" in phone.tap("Log").text


def test_a_mend_that_would_decide_the_game_says_what_to_strike(setref):
    setref.load("new alice, bob --first-to 2", "a+", "b+", "b-", "+3", "a-")
    phone = Server(setref).phone().tap("Log")
    phone.finish(phone.aim("Change", -2))
    assert phone.refused("Give it to alice").endswith("Strike these entries first: 3, 5.")


def test_players_come_and_go_and_points_are_given(server):
    phone = server.phone().tap("Menu", "Players and points", "+1", "+1")
    phone.tap("Add a player", name="<b>Mum").tap("Menu", "Players and points", "Leaves")
    assert server.entries == ["adjust alice", "adjust alice", "join <b>Mum", "leave alice"]
    assert "<b>Mum" in phone.text


def test_a_handicap_goes_with_the_person_and_not_with_the_box(setref):
    setref.ok("new", "Kid", "Dad", "--head-start", "Kid=3", "--no-penalty", "Kid")
    setref.ok("end")
    phone = Server(setref).phone().tap("New game")
    before_redrawn = phone.aim("Start", known="Dad", player="Mum")
    phone.type(known="Dad", player=["Mum", "kid"])
    assert phone.dialog.form["head_start_for"] == ["Dad", "Mum", "Kid"]
    assert phone.dialog.form["head_start"] == ["", "", "3"]
    redrawn = phone.aim("Start")
    assert before_redrawn.send() == {}
    assert setref.json("status")["rules"] == {}
    phone.close()
    phone.tap("Game 1 is kept.")
    assert redrawn.send() == {}
    assert setref.json("status")["rules"] == {"head_start": {"kid": 3}, "no_penalty": ["kid"]}


def test_a_first_game_starts_from_the_page_and_idle_rules_are_left_out(setref):
    phone = Server(setref).phone().tap("New game")
    assert phone.refused("Start") == "Name at least one player."
    assert "1 to 27" in phone.refused("Start", player=["a", "b"], first_to=28)
    phone.tap("Start", player=["a", "", "b"], penalty="none", floor="on", no_penalty="a")
    assert setref.json("status")["rules"] == {"penalty": "none"}


def games(setref):
    return [game["number"] for game in setref.json("games")["games"]]


@pytest.mark.parametrize("mistake", [["Rematch"], ["New game", "Start"]])
def test_one_tap_returns_from_a_game_started_by_mistake(server, mistake):
    server.setref.ok("point", "alice")
    server.setref.ok("end")
    phone = server.phone().tap(*mistake)
    assert "game-kept" in [it.code for it in server.told if isinstance(it, SetrefError)]
    phone.tap("Game 1 is kept. Go back to it alice 1 bob 0")
    assert ("Winner : alice" in phone.text, games(server.setref)) == (True, [1])


def test_a_game_that_serve_has_displaced_twice_is_still_one_tap_away(table):
    table.ok("point", "alice")
    for _crash in range(2):
        table.ok("new", "alice", "bob")
    Server(table).phone().tap("Game 1 is kept.")
    assert (table.scores(), 3 in games(table)) == ({"alice": 1, "bob": 0}, False)


def test_a_game_with_entries_is_kept_when_the_page_goes_back(server):
    server.setref.ok("point", "alice")
    phone = server.phone().tap("Menu", "New game", "Start", "No SET", "Menu", "Game 1 is kept.")
    assert sorted(games(server.setref)) == [1, 2]
    assert "15 on table" in phone.tap("Menu", "Game 2 is kept.").text


def test_a_forgotten_name_leaves_the_way_back(server):
    server.setref.ok("point", "alice")
    phone = server.phone().tap("Menu", "New game").tap("Start", known=[], player=["x", "y"])
    server.setref.ok("forget", "alice", "--yes")
    assert ("is kept" in phone.text, "alice" in phone.text) == (True, False)


@pytest.mark.parametrize("code", ["en", "ru"])
def test_no_error_shows_a_page_an_option_a_code_or_a_command(code):
    language.speak(code)
    for name, template in MESSAGES.items():
        fields = dict.fromkeys(re.findall(r"{(\w+)}", template), "x")
        assert Screen(refusal_text(SetrefError(name, **fields))).text
