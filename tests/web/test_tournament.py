"""A tournament's pages: a table's report is its result, and the host has the last word."""

import json
import re
import shutil

import pytest

from tests.command import FIXTURES
from tests.web.phone import Server

ROOM = ("--tournament", "cup")


def serve(setref, *start):
    setref.ok("tournament", "start", "cup", *start)
    server = Server(setref, tournament="cup")
    return server, server.tournament_phone("host"), server.tournament_phone(1)


def latest(setref):
    return setref.json("tournament", "show")["rounds"][-1]


def seated(setref):
    """Return the players at each table of the latest round, in seat order."""
    return [game["start"]["players"] for game in latest(setref)]


def results(setref):
    """Return the scores at each table of the latest round, in seat order."""
    scores = ({row["player"]: row["score"] for row in it["standings"]} for it in latest(setref))
    return [
        [each[name] for name in names] for each, names in zip(scores, seated(setref), strict=True)
    ]


def send(phone, *scores, **typed):
    first = phone.offers("Send the piles")
    phone.tap("Send the piles" if first else "Change the result")
    return phone.tap("Send" if first else "Replace", score=scores, **typed)


def points(setref):
    return {it["player"]: it["points"] for it in setref.json("tournament", "show")["standings"]}


def test_a_report_counts_at_once_and_outlives_an_absence_and_a_latecomer(setref):
    _server, host, one = serve(setref, "Ann", "Bob")
    assert "Winner: Ann" in send(one, 12, 2).text
    host.tap("Players", "Absent", "Players").tap("Add a player", name="Cy")
    assert (points(setref), results(setref)) == ({"Ann": 1, "Bob": 0, "Cy": 0}, [[12, 2]])


def test_undoing_a_round_with_reports_asks_first(setref):
    _server, host, one = serve(setref, "Ann", "Bob")
    send(one, 1, 2)
    host.tap("Next round")
    send(one, 5, 3)
    assert "will be deleted: 2.1" in host.tap("Menu", "Undo the seating (round 2)").text
    assert results(setref) == [[5, 3]]
    host.tap("Undo")
    assert results(setref) == [[1, 2]]


def test_the_host_sees_each_change_and_is_asked_before_going_on(setref):
    _server, host, one = serve(setref, "Ann", "Bob")
    send(send(one, 12, 2), 2, 12)
    assert "changed was now Ann 12 2 Bob 2 12" in host.text
    assert "All tables are in" not in host.text
    go_on = host.tap("Next round").aim("Go on")
    send(one, 3, 12)
    host.finish(go_on)
    assert (
        "was was now Ann 12 2 3" in host.text,
        len(setref.json("tournament", "show")["rounds"]),
    ) == (True, 1)
    correction = one.tap("Change the result").aim("Replace", score=[20, 1])
    host.tap("Go on")
    assert (correction.send()["code"], points(setref)) == ("table-moved-on", {"Bob": 1, "Ann": 0})


@pytest.mark.parametrize("closing", [["Settle"], ["Replace", "Replace"]])
def test_a_refereed_result_that_the_host_has_settled_is_closed_to_its_table(setref, closing):
    server, host, one = serve(setref, "Ann", "Bob", "--first-to", 1)
    one.buzz("Ann")
    one.tap("Right", "Menu", "Players and points", "−1")
    assert "was now Ann 1 0" in host.text
    plus = one.tap("+1").aim("+1", 1)
    host.tap(*closing)
    server.restart()
    assert (plus.send()["code"], results(setref)) == ("table-closed", [[1, 0]])
    assert ("settled" in host.text, one.screen.controls) == (True, [])


def test_the_table_shows_the_hosts_result_and_touches_no_other_table(setref):
    server, host, one = serve(setref, *"abcd", "--table-size", 2)
    theirs = server.tournament_phone(2).tap("Send the piles").aim("Send", score=[1, 2])
    assert theirs._replace(phone=one).send()["code"] == "table-moved-on"
    send(one, 9, 5)
    host.tap("Replace").tap("Replace", score=[4, 11])
    assert f"Winner: {seated(setref)[0][1]}" in one.text


@pytest.mark.parametrize(
    ("rules", "scores", "doubt"),
    [
        (["--head-start", "Ann=5"], [20, 9], "adds up to 29"),
        (["--floor"], [9, -1], "cannot have fallen"),
        (["--first-to", 5], [7, 1], "ends when one player has 5"),
    ],
)
def test_a_doubtful_report_is_queried_and_then_shown_to_the_host(setref, rules, scores, doubt):
    _server, host, one = serve(setref, "Ann", "Bob", *rules)
    assert (doubt in send(one, *scores).text, latest(setref)[0]["status"]) == (True, "playing")
    one.tap("They are right")
    assert (doubt in one.text, doubt in host.text) == (True, True)


def test_replacing_adds_a_head_start_only_once(setref):
    _server, host, one = serve(setref, "Ann", "Bob", "--head-start", "Ann=3")
    send(one, 27, 21, unit="cards")
    for _time in range(2):
        host.tap("Replace", "Replace")
    assert results(setref) == [[12, 7]]


def test_a_form_that_was_opened_before_a_result_came_shows_it_first(setref):
    _server, host, one = serve(setref, "Ann", "Bob")
    record = host.tap("Enter").aim("Record", score=[1, 1])
    send(one, 9, 5)
    assert (host.finish(record), results(setref)) == ("table-moved-on", [[9, 5]])
    assert "The result that stands: Ann 9, Bob 5." in host.text


@pytest.mark.parametrize("who", ["host", "table"])
def test_a_game_ends_at_its_score_when_the_time_is_up(setref, who):
    server, host, one = serve(setref, "Ann", "Bob", "--minutes", 2)
    host.tap("Start the clock")
    one.buzz("Bob")
    one.tap("Right")
    server.wait(59)
    assert "Last minute" not in one.text
    server.wait(2)
    assert all("Last minute" in it.text for it in (host, one, server.tournament_phone("board")))
    assert not one.offers("End at")
    server.wait(60)
    (host if who == "host" else one).tap("End at this score")
    assert points(setref) == {"Bob": 1, "Ann": 0}


@pytest.mark.parametrize("restarts", [False, True])
def test_a_running_round_keeps_its_time_when_the_computers_clock_is_put_right(setref, restarts):
    server, host, _one = serve(setref, "Ann", "Bob", "--minutes", 10)
    server.clock.fast_by = 3 * 3600
    host.tap("Start the clock")
    server.wait(30)
    server.clock.fast_by = 0
    if restarts:
        server.restart()
    assert ("10:00" if restarts else "paused 9:30") in host.tap("Pause").text


def test_a_tie_for_the_final_takes_only_as_many_names_as_places(setref):
    _server, host, one = serve(setref, "a", "b", "c")
    send(one, 9, 5, 5)
    assert host.tap("Final").tap("Seat the final", count=2).dialog.html.count('"radio"') == 2
    host.refused("Go on", choose=seated(setref)[0][1:])
    first, _second, third = seated(setref)[0]
    host.tap("Go on", choose=third)
    assert set(seated(setref)[0]) == {first, third}


def test_the_host_is_asked_before_the_end_and_chooses_in_a_tied_final(setref):
    _server, host, one = serve(setref, "Ann", "Bob")
    send(one, 9, 5)
    host.tap("Final", "Seat the final")
    send(one, 7, 7)
    assert "The final is tied." in host.tap("End the tournament").text
    assert not setref.json("tournament", "show")["over"]
    host.refused("End the tournament")
    host.tap("End the tournament", choose="Bob")
    assert setref.json("tournament", "show")["winners"] == ["Bob"]


def test_a_corrected_cut_crowns_nobody_until_the_host_has_decided(setref):
    server, host, one = serve(setref, "a", "b", "c")
    first, second, third = seated(setref)[0]
    send(one, 9, 5, 2)
    host.tap("Final").tap("Seat the final", count=2)
    send(one, 3, 8)
    host.tap("End the tournament", "End the tournament", "Menu", "Earlier rounds", "Replace")
    host.tap("Replace", score=[9, 2, 5])
    server.wait(1)
    assert f"Passed over: {third}." in host.text
    assert "Champion" not in server.tournament_phone("board").text
    assert "stand as they were played" in host.tap("Let it stand").text
    host.tap("End the tournament")
    assert (setref.json("tournament", "show")["winners"], first) == ([second], seated(setref)[0][0])


def test_the_host_chooses_who_replaces_a_finalist_if_two_are_level(setref):
    _server, host, one = serve(setref, *"abcd")
    first, second, _third, fourth = seated(setref)[0]
    send(one, 9, 7, 2, 2)
    host.tap("Final").tap("Seat the final", count=2).tap("Players")
    host.finish(host.aim("Absent", "abcd".index(first)))
    host.tap("Go on", choose=fourth)
    assert set(seated(setref)[0]) == {second, fourth}


def test_the_host_is_told_that_the_cards_are_out_of_date_until_they_are_opened(setref):
    server, host, _one = serve(setref, "Ann", "Bob")
    server.site.move(["hotspot.test"])
    assert "printed cards are out of date" in host.text
    (cards := server.tournament_phone("cards")).link.page.opened_by(1)
    assert ("out of date" in host.text, "hotspot.test" in cards.text) == (False, True)


def test_a_forgotten_name_leaves_the_hosts_last_message(setref):
    _server, host, _one = serve(setref, "Ann", "Bob", "Cy")
    assert "Ann has left" in host.tap("Players", "Absent").text
    setref.ok("forget", "Ann", "--yes")
    assert "Ann" not in host.text + host.tap("Menu").text


@pytest.mark.parametrize("by_command", [False, True])
def test_piles_that_format_5_left_waiting_become_results(setref, by_command):
    shutil.copytree(FIXTURES / "format-5" / "waiting-piles", setref.home)
    if by_command:
        told = json.dumps(setref.json("tournament", "show")["notices"])
    else:
        server = Server(setref, tournament="cup")
        assert re.search(r"was now \w 9 8", server.tournament_phone("host").text)
        told = str([it for it in server.told if isinstance(it, Exception)])
    assert (results(setref), "piles-not-recorded" in told) == ([[12, 2], [8, 6], [3, 4]], True)
    assert "notices" not in setref.json("tournament", "show")


def test_the_clock_is_paused_and_extended_and_records_nothing(setref):
    start = ("tournament", "start", "cup", "a", "b", "--minutes")
    assert setref.refused(*start, "soon")["code"] == "bad-number"
    assert setref.json(*start, 5)["minutes"] == 5
    server = Server(setref, tournament="cup")
    host, phone = server.tournament_phone("host"), server.tournament_phone(1)
    extend = host.aim("+1 min")
    assert ["error" in extend.send() for _ in range(2)] == [False, True]
    host.tap("Start the clock")
    assert "data-deadline" in phone.page.html
    server.wait(30)
    host.tap("Pause")
    assert re.search(r"paused 5:30", phone.text)
    assert setref.json("tournament", "next", "--force")["minutes"] == 5
    assert "minutes" not in setref.json("tournament", "next", "--force", "--minutes", 0)
    assert (
        setref.refused("serve", "a", *ROOM, "--host", "127.0.0.1")["code"] == "tournament-or-game"
    )
