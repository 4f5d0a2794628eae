"""Whose the cards are that a camera sees taken."""

import pytest

from setref.vision.tracking.news import LostTrack
from tests.played import ONE, TWO, WRONG
from tests.web.phone import Server, picked

UNSURE = "1rof? 2gst 3pde"


def cards_of(server, entry):
    return len(server.setref.json("log")["entries"][entry - 1].get("cards", ()))


@pytest.mark.parametrize(("after", "scored"), [(0.5, False), (2, True), (7.9, True), (8.1, False)])
def test_a_sure_set_goes_to_the_call_that_it_was_taken_in(filmed, after, scored):
    phone = filmed.phone()
    phone.buzz("bob")
    filmed.sees(ONE, after)
    assert (filmed.entries, "Who took these?" in phone.text) == (["claim bob"] * scored, not scored)


@pytest.mark.parametrize("bob_calls_first", [False, True])
def test_a_take_after_right_belongs_to_that_point_and_gives_it_its_cards(filmed, bob_calls_first):
    phone = filmed.phone()
    phone.buzz("alice")
    phone.tap("Right")
    if bob_calls_first:
        phone.buzz("bob")
    filmed.sees(ONE)
    if not bob_calls_first:
        assert "SET alice +1" in phone.text
        phone.buzz("bob")
    assert (filmed.setref.scores(), cards_of(filmed, 1)) == ({"alice": 1, "bob": 0}, 3)
    filmed.sees(TWO)
    assert filmed.entries == ["claim alice", "fix", "claim bob"]


def test_a_late_take_that_may_be_either_players_is_asked_about(filmed):
    phone = filmed.phone()
    phone.buzz("alice")
    phone.tap("Right")
    filmed.wait(6)
    phone.buzz("bob")
    filmed.sees(ONE)
    assert ("Who took these?" in phone.text, filmed.entries) == (True, ["point alice"])


def test_undo_takes_back_a_point_with_its_cards_and_offers_them_again(filmed):
    phone = filmed.phone()
    phone.buzz("alice")
    phone.tap("Right")
    filmed.sees(ONE)
    phone.tap("Undo SET alice +1", "bob")
    assert filmed.setref.scores() == {"bob": 1, "alice": 0}


def test_a_point_for_cards_that_the_camera_lost_waits_for_no_take(filmed):
    phone = filmed.phone()
    filmed.camera.coming.append(LostTrack(filmed.clock()))
    phone.buzz("alice")
    phone.tap("Right").buzz("bob")
    filmed.sees(ONE)
    assert filmed.entries == ["point alice", "claim bob"]


def test_a_point_whose_cards_are_no_set_stands_and_is_queried(filmed):
    phone = filmed.phone()
    phone.buzz("alice")
    phone.tap("Right")
    filmed.sees(WRONG)
    assert ("saw no SET in entry 1" in phone.text, filmed.entries) == (True, ["point alice"])


def test_a_take_after_another_has_tapped_past_the_time_is_asked_about(filmed):
    phone = filmed.phone()
    phone.buzz("alice")
    filmed.wait(5.5)
    phone.buzz("bob")
    filmed.sees(ONE)
    assert filmed.entries == []
    phone.tap("bob")
    assert filmed.entries == ["claim bob"]


@pytest.mark.parametrize("taps", [["Confirm"], ["Confirm", "Undo"], ["Undo"]])
def test_a_wrong_take_is_gone_once_it_is_settled_and_put_back(filmed, taps):
    phone = filmed.phone()
    phone.buzz("alice")
    filmed.sees(WRONG)
    assert ("two alike, one different" in phone.text, filmed.entries) == (True, [])
    phone.tap(*taps)
    filmed.sees_back(WRONG)
    phone.buzz("bob")
    assert "bob calls SET!" in phone.text
    filmed.sees(ONE)
    assert filmed.setref.scores() == {"bob": 1, "alice": -1 if taps == ["Confirm"] else 0}


def test_a_wrong_take_that_is_seen_after_wrong_was_tapped_is_not_offered(filmed):
    phone = filmed.phone()
    phone.buzz("alice")
    phone.tap("Wrong")
    filmed.sees(WRONG)
    assert not phone.offers("Drop")


def test_cards_put_back_during_a_call_are_still_that_call_and_never_score_alone(filmed):
    phone = filmed.phone()
    phone.buzz("alice")
    filmed.wait(2)
    filmed.camera.take(ONE)
    filmed.sees_back(ONE)
    assert filmed.entries == []
    phone.tap("Confirm")
    assert filmed.entries == ["claim alice"]


def test_a_take_that_nobody_called_is_not_won_by_the_next_call(filmed):
    phone, board = filmed.phone(), filmed.phone("board")
    filmed.sees(ONE)
    phone.buzz("bob")
    filmed.wait(6)
    assert ("Who took these?" in board.text, "data-deadline" in board.page.html) == (True, False)
    filmed.sees(TWO, after=1)
    assert filmed.entries == ["claim bob"]
    phone.tap("alice")
    assert filmed.entries == ["claim bob", "claim alice"]


def test_naming_an_earlier_take_leaves_a_later_call_standing(filmed):
    phone = filmed.phone()
    filmed.sees(ONE)
    phone.buzz("bob")
    assert "bob calls SET!" in phone.tap("alice").text


def test_an_undone_take_keeps_its_place_in_the_queue(filmed):
    phone = filmed.phone()
    filmed.sees(ONE)
    filmed.sees(WRONG)
    assert "NOT A SET" in phone.tap("alice").text
    assert "SET Who took these? (1 more waiting) 1 red solid oval" in phone.tap("Undo").text
    assert "NOT A SET" in phone.tap("Menu", "Redo").text


def test_a_wrong_take_that_nobody_called_needs_a_name_and_then_a_tap(filmed):
    phone = filmed.phone()
    filmed.sees(WRONG)
    for_alice = phone.tap("alice").aim("Confirm")
    phone.tap("Undo take of alice", "bob")
    assert (for_alice.send()["code"], filmed.entries) == ("table-moved-on", [])
    phone.tap("Confirm")
    assert filmed.setref.scores() == {"alice": 0, "bob": -1}


def test_an_unsure_take_waits_until_it_is_checked_or_mended(filmed):
    phone = filmed.phone()
    phone.buzz("bob")
    filmed.sees(UNSURE)
    assert ("UNSURE bob" in phone.text, filmed.entries) == (True, [])
    assert phone.tap("Mend").dialog.html.count("slot unsure") == 1
    phone.tap("Confirm", **picked(TWO))
    assert (filmed.entries, phone.offers("Drop")) == (["claim bob"], False)


def test_a_waiting_take_outlives_a_restart(filmed):
    filmed.sees(ONE)
    touch = filmed.phone().aim("bob")
    filmed.restart()
    assert (touch.send(), filmed.entries) == ({}, ["claim bob"])


def test_a_sure_take_is_scored_when_the_lock_is_free_again(filmed):
    filmed.phone().buzz("bob")
    with filmed.site.referee.store.lock():
        filmed.sees(ONE)
    filmed.wait(10)
    assert filmed.entries == ["claim bob"]


def test_a_chain_gets_its_link_when_a_point_gets_its_cards(setref):
    setref.load("new alice, bob --mode chain", f"a {ONE}")
    server = Server(setref, camera=True)
    phone = server.phone()
    phone.buzz("bob")
    phone.tap("Right")
    server.sees("2rof 3rof")
    assert cards_of(server, 2) == 3


def test_many_players_are_chosen_from_a_list(setref):
    setref.ok("new", *"abcde")
    server = Server(setref, camera=True)
    server.sees(ONE)
    server.phone().tap("Choose the player", "e")
    assert server.entries == ["claim e"]


def test_lost_track_hides_no_other_news_and_clears_when_track_is_found(filmed):
    phone = filmed.phone()
    filmed.camera.shows(ONE, still=False)
    filmed.camera.coming.append(LostTrack(filmed.clock()))
    filmed.wait(10)
    assert ("lost track" in phone.text, "In view: 3 cards." in phone.text) == (True, True)
    filmed.camera.shows(ONE)
    assert "lost track" not in phone.text
