"""A tournament's pages: the host's, the tables' and the board."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import PROJECTOR, chromium, opened, overflowing, tap
from tests.web.phone import Server
from tests.web.served import Served
from tests.web.test_browser import COUNT_TAPS, twice

ROOM = ("--tournament", "cup")


@pytest.fixture
def cup(setref):
    setref.ok("tournament", "start", "cup", *"abcdef", "--table-size", 3)
    return Server(setref, tournament="cup")


def results(setref):
    """The scores at each table of the latest round, the best first."""
    games = setref.json("tournament", "show")["rounds"][-1]
    return [[row["score"] for row in game["standings"]] for game in games]


def test_piles_go_from_a_table_to_the_host_with_a_careless_thumb(setref):
    setref.ok("tournament", "start", "cup", "a", "b")
    with Served(*ROOM) as served, chromium() as browser:
        host, phone = (opened(browser, it) for it in (served.urls["host"], *served.urls["tables"]))
        for page in (host, phone):
            page.evaluate(COUNT_TAPS)
        for opener, answer, sent in (
            ("Send the", "Drop", "discard"),
            ("Send the", "Confirm", "confirm"),
        ):
            tap(phone, opener)
            for place, score in enumerate("97"):
                phone.locator("[name=score]").nth(place).fill(score)
            assert twice(phone, "Send") == ["send"]
            assert twice(host, answer) == [sent]
        expect(phone.get_by_text("The result is in.")).to_be_visible()
        assert host.faults == phone.faults == []
    assert results(setref) == [[9, 7]]


def test_a_table_touches_no_other_and_the_host_has_the_last_word(cup):
    setref = cup.setref
    host, board, one, two = map(cup.tournament_phone, ("host", "board", 1, 2))
    theirs = two.tap("Send the piles").aim("Send", score=[1, 2, 3])
    two.close()
    assert theirs._replace(phone=one).send()["code"] == "table-moved-on"
    assert "each player" in one.tap("Send the piles").refused("Send", score=[1, 2, ""])
    assert "adds up to 78" in one.tap("Send", score=[30, 24, 24]).text
    undo = two.tap("No SET").aim("Undo")
    one.tap("Send", unit="cards")
    confirm = host.aim("Confirm")
    assert [confirm.send().get("code") for _ in range(2)] == [None, "table-moved-on"]
    assert undo._replace(phone=one).send()["code"] == "table-closed"
    host.tap("Replace").tap("Record", score=[7, 6, 1])
    two.buzz(two.page.controls[2]["label"][0])
    two.tap("Right")
    assert results(setref) == [[7, 6, 1], [1, 0, 0]]

    assert "count as not played" in host.tap("Next round").text
    go_on = host.aim("Go on")
    assert [go_on.send().get("code") for _ in range(2)] == [None, "table-moved-on"]
    host.close()
    host.tap("Players", "Absent", "Players").tap("Add a player", name="<b>late")
    assert "<b>late" in board.text
    for _step in range(3):
        host.tap("Menu", "Undo")
    assert results(setref) == [[7, 6, 1], [1, 0, 0]]
    setref.ok("result", "--table", 2, "--replace", 5, 4, 3)
    assert "All tables are in" in board.text


def test_a_tie_for_the_final_is_put_to_the_host(setref):
    setref.ok("tournament", "start", "cup", "a", "b", "c")
    setref.ok("result", "--table", 1, 5, 5, 5)
    host = Server(setref, tournament="cup").tournament_phone("host")
    host.tap("Final").tap("Seat the final", count=2).tap("Go on", choose=["a", "c"])
    final = setref.json("tournament", "show")["rounds"][-1][0]
    assert {row["player"] for row in final["standings"]} == {"a", "c"}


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


def test_the_board_holds_32_long_names_and_turns_its_sheets_for_more(setref):
    names = [f"Преображенская Александра Владимировна{n}" for n in range(33)]
    setref.ok("tournament", "start", "cup", *names[:32])
    setref.ok("result", "--table", 1, 9, 8, 6, 4)
    with Served(*ROOM, SETREF_LANG="ru") as served, chromium() as browser:
        board = opened(browser, served.urls["board"], PROJECTOR)
        expect(board.locator(".shown bdi")).to_have_count(32)
        assert overflowing(board, "html, #sheets, .sheet li") == []
        sizes = board.locator(".sheet bdi").evaluate_all(
            "all => all.map(it => [parseFloat(getComputedStyle(it).fontSize), it.offsetHeight])"
        )
        assert all(18 <= font <= height < 2 * font for font, height in sizes)
        setref.ok("tournament", "join", names[32])
        board.evaluate("""() => {
            let calls = 0;
            const now = Date.now;
            Date.now = () => now() + 500 * calls++;
        }""")
        for count in (1, 32):
            expect(board.locator(".shown bdi")).to_have_count(count)
