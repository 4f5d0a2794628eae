"""Calls that are ruled by eye, from several phones."""

import pytest

from setref.web.cards import photos
from setref.web.cards.photos import Place, Reading
from setref.web.taps import query_of
from tests.command import EXAMPLES
from tests.played import ONE, WRONG, cards_and_unsure
from tests.web.phone import Server, Touch, picked


def test_the_first_call_stands_and_shows_on_the_board(server):
    one, other, board = server.phone(), server.phone(), server.phone("board")
    late = other.buzzer("bob")
    one.buzz("alice")
    assert late.send() == {}
    assert "alice calls SET!" in board.text
    assert board.page.controls == []
    other.tap("Right")
    assert "SET alice +1 Deal 3." in board.text


@pytest.mark.parametrize(
    ("tapped", "arrives", "first"),
    [(-0.05, 0.24, "bob"), (-0.05, 0.26, "alice"), (0.01, 0.02, "alice"), (-2, 0.26, "alice")],
)
def test_the_earlier_tap_wins_if_it_comes_within_a_quarter_second(server, tapped, arrives, first):
    """Bob's tap is timed from Alice's. His phone may be slow, or its clock wrong."""
    phone = server.phone()
    server.wait(5)
    bob = phone.buzzer("bob")
    bob = bob._replace(query=f"{bob.query}&sent={server.clock() + tapped}")
    phone.buzz("alice")
    server.wait(arrives)
    bob.send()
    assert f"{first} calls SET!" in phone.text


def test_only_with_several_phones_does_a_call_wait_to_be_shown(server):
    phone, board = server.phone(), server.phone("board")
    phone.link.page.opened_by(2)
    phone.buzz("alice")
    assert "alice calls" not in phone.text + board.text
    server.wait(0.26)
    assert "alice calls" in board.text


def test_a_tap_that_lost_the_race_makes_no_call_when_it_comes_after_the_ruling(server):
    phone = server.phone()
    late = phone.buzzer("bob")
    phone.buzz("alice")
    phone.tap("Right")
    late.send()
    assert "calls" not in phone.text
    phone.buzz("bob")
    assert "bob calls SET!" in phone.text


def test_a_tap_after_the_time_is_up_is_told_to_settle_the_call(server):
    phone = server.phone()
    phone.buzz("alice")
    server.wait(6)
    assert phone.buzz("bob") == "call-stands"
    phone.tap("Wrong")
    assert server.entries == ["miss alice"]


@pytest.mark.parametrize(("label", "entry"), [("No SET", "no-set"), ("Undo", "undo")])
def test_two_phones_that_tap_the_same_make_one_entry(server, label, entry):
    server.setref.ok("point", "alice")
    server.setref.ok("point", "bob")
    touches = [server.phone().aim(label) for _phone in range(2)]
    assert [touch.send().get("code") for touch in touches] == [None, "table-moved-on"]
    assert server.entries.count(entry) == 1


@pytest.mark.parametrize("label", ["No SET", "Undo"])
def test_a_tap_that_crosses_a_call_leaves_the_call_and_the_entries(server, label):
    server.setref.ok("point", "alice")
    phone = server.phone()
    crossing = phone.aim(label)
    phone.buzz("bob")
    assert "error" in crossing.send()
    assert ("bob calls SET!" in phone.text, server.entries) == (True, ["point alice"])


def test_a_picker_is_for_its_own_call(server):
    one, other = server.phone(), server.phone()
    one.buzz("alice")
    judge = one.tap("Pick cards").aim("Judge", **picked(ONE))
    other.tap("Cancel").buzz("bob")
    assert judge.send()["code"] == "table-moved-on"
    assert ("bob calls SET!" in one.text, one.dialog, server.entries) == (True, None, [])


def test_a_picker_needs_whole_cards_and_gives_the_reason(server):
    phone = server.phone()
    phone.buzz("bob")
    assert "Choose a number" in phone.tap("Pick cards").refused("Judge", **picked("1rof 2rof"))
    assert "color: green, green, purple" in phone.tap("Judge", **picked(WRONG)).text
    assert server.setref.scores() == {"alice": 0, "bob": -1}


def test_an_open_picker_and_its_call_outlive_a_restart(server):
    phone = server.phone()
    phone.buzz("alice")
    phone.tap("Pick cards")
    server.restart()
    assert "alice calls SET!" in server.phone("board").text
    phone.tap("Judge", **picked(ONE))
    assert server.entries == ["claim alice"]
    assert list((server.setref.home / "live").iterdir()) == []


def test_a_saved_call_holds_no_name_and_ends_with_an_entry_made_meanwhile(server):
    server.phone().buzz("alice")
    (saved,) = (server.setref.home / "live").iterdir()
    assert "alice" not in saved.read_text()
    server.setref.ok("point", "alice")
    server.restart()
    assert "calls" not in server.phone().text


def test_undo_says_what_it_takes_back_and_a_call_goes_before_an_entry(server):
    phone = server.phone()
    phone.buzz("alice")
    phone.tap("Right").buzz("bob")
    phone.tap("Undo call of bob")
    assert (server.entries, "calls" in phone.text) == (["point alice"], False)
    phone.tap("Undo SET alice +1")
    assert "Back on the table: 3 cards. Back in the deck: 3 cards." in phone.text
    assert "Off the table: 3 cards. Deal 3." in phone.tap("Menu", "Redo").text


def test_a_correction_from_another_phone_leaves_a_call_standing(server):
    phone = server.phone()
    phone.buzz("alice")
    server.phone().tap("Menu", "Players and points", "+1")
    phone.tap("Right")
    assert server.setref.scores() == {"alice": 2, "bob": 0}


def test_a_call_ends_when_its_player_leaves(server):
    phone = server.phone()
    phone.buzz("alice")
    server.setref.ok("leave", "alice")
    assert "calls" not in phone.text


def test_no_set_says_when_it_ends_the_game(server):
    phone = server.phone()
    assert not phone.offers("No SET ends the game")
    server.setref.ok("recount", 12, 0)
    assert "GAME OVER" in phone.tap("No SET ends the game").text


@pytest.mark.parametrize(
    ("codes", "unread", "entries"),
    [(ONE, 0, ["claim bob"]), ("1rof? 2gst 3pde", 0, []), (ONE, 1, []), (WRONG, 0, [])],
)
def test_a_photo_is_recorded_only_if_it_is_a_set_beyond_doubt(server, codes, unread, entries):
    phone = server.phone()
    phone.buzz("bob")
    cards, unsure = cards_and_unsure(codes)
    places = [Place(card, card not in unsure) for card in cards] + [Place(None)] * unread
    fields = phone.page.control("Photo")["data-fields"]
    reading = query_of(reading=Reading(tuple(places)).text)
    reply = phone.link.send("judge_photo", f"{fields}&{reading}")
    assert (server.entries, "dialog" in reply) == (entries, not entries)
    assert reply.get("dialog", "").count("slot unsure") == len(unsure)


def test_an_install_without_the_camera_offers_no_photo(setref, monkeypatch):
    monkeypatch.setattr(photos, "can_read", lambda: False)
    setref.ok("new", "alice", "bob")
    phone = Server(setref).phone()
    phone.buzz("alice")
    assert [phone.offers(it) for it in ("Pick", "Photo", "Is there")] == [True, False, False]


def one_tap(phone, player):
    """Return the touch of a tile on a device that has chosen one tap a SET."""
    (tile,) = (it for it in phone.page.controls if it.get("data-player") == player)
    return Touch(phone, "score", tile["data-one-tap"])


def test_one_tap_is_the_point_for_the_first_who_taps_and_wrong_makes_it_the_penalty(server):
    phone = server.phone()
    first, second = one_tap(phone, "bob"), one_tap(phone, "alice")
    assert (first.send(), second.send()["code"]) == ({}, "table-moved-on")
    assert first.send()["code"] == "table-moved-on"
    assert "MISS bob -1 Back on the table: 3 cards." in phone.tap("Wrong").text
    assert not phone.offers("Wrong")
    phone.buzz("alice")
    assert one_tap(phone, "bob").send()["code"] == "call-stands"
    assert server.setref.scores() == {"alice": 0, "bob": -1}


def test_a_dispute_is_settled_from_a_photo_of_the_whole_table(server):
    photo = EXAMPLES / "drawn-table.jpg"
    found = [place - 1 for place in server.setref.json("solve", photo)["sets"][0]]
    phone = server.phone()
    for player, chosen in (("bob", [0, 1, 2]), ("alice", found)):
        phone.buzz(player)
        phone.photo("Photo", photo.read_bytes())
        phone.tap("Judge", chosen=chosen)
        if player == "bob":  # A photo alone never gives a penalty.
            assert (server.entries, "this is no SET" in phone.text) == ([], True)
            phone.tap("Confirm")
    assert server.setref.scores() == {"alice": 1, "bob": -1}


def test_a_wrong_claim_marks_each_odd_card_with_what_makes_it_odd(server):
    server.setref.ok("claim", "bob", "1gdf", "1gsf", "3pst")
    text = server.phone("board").text
    assert "diamond ✕ diamond 1 green solid squiggle 3 purple" in text
    assert "✕ 3, purple, striped Number, color, shape, shading: two alike, one different" in text
