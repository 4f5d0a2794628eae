"""A tournament's room: the host, the tables' links and the board."""

import html
import re

from playwright.sync_api import expect

from tests.browser import PROJECTOR, chromium, opened, overflowing, tap
from tests.command import EXAMPLES
from tests.web.served import Served

ROOM = ("--tournament", "cup")


def send(phone, *scores, to="send", opening=("piles",), **fields):
    form = phone.tap(*opening)["dialog"]
    seats = re.search(r'name="seats" value="(.*?)"', form)[1]
    return phone.tap(to, seats=seats, score=scores, **fields)


def values(page, name):
    return list(
        map(html.unescape, re.findall(f'data-tap="{name}" data-value="(.*?)"', page.text()))
    )


def confirm_all(host):
    for value in values(host, "confirm"):
        assert host.tap("confirm", value) == {"dialog": None}


def results(setref):
    """The scores at each table of the latest round, the best first."""
    games = setref.json("tournament", "show")["rounds"][-1]
    return [[row["score"] for row in game["standings"]] for game in games]


def test_a_class_plays_three_rounds_and_a_final(setref):
    roster = EXAMPLES / "class" / "roster.csv"
    setref.ok("tournament", "start", "cup", "--from", roster, "--seed", 1, "--minutes", 10)
    with chromium() as browser:
        with Served(*ROOM) as served:
            host, phone = (
                opened(browser, it) for it in (served.urls["host"], served.urls["tables"][0])
            )
            board = opened(browser, served.urls["board"], PROJECTOR)
            expect(board.locator(".sheet bdi")).to_have_count(27)
            assert board.locator(".rank").count() == 0
            tap(host, "Start the clock")
            expect(board.get_by_role("timer")).to_contain_text("9:")
            _report(phone, 30, 24, 15, 9)
            expect(phone.locator("dialog")).to_contain_text("That adds up to 78")
            phone.get_by_label("Cards in the pile").check()
            tap(phone, "Send")
            _report(phone, 10, 8, 6, 3, opener="Send other piles")
            expect(host.locator("mark")).to_have_text(["5", "6"])
        with Served(*ROOM, port=served.port) as served:
            tap(host, "Confirm 10, 8, 6, 3")
            expect(phone.get_by_text("The result is in.")).to_be_visible()
            assert results(setref)[0] == [10, 8, 6, 3]
            for step in ("Next round", "Next round", "Final"):
                _report_the_rest(served, setref)
                tap(host, host.get_by_role("button", name="Confirm").first)
                expect(board.locator("#notes")).not_to_contain_text("2,")
                confirm_all(served.client("host"))
                expect(board.locator("#notes")).to_have_text("All tables are in.")
                tap(host, step)
                if step == "Final":
                    tap(host, "Seat the final")
                expect(board.locator("#top")).to_contain_text("10:00")
                _report(phone, 9, 7, 5, 1)
                tap(host, "Confirm")
                expect(phone.get_by_text("The result is in.")).to_be_visible()
            assert "No game is played" in served.client(2).text()
            tap(host, "End the tournament")
            expect(board.locator("#top")).to_contain_text("TOURNAMENT OVER")
            shown = setref.json("tournament", "show")
            names = board.locator(".sheet bdi").all_inner_texts()
        assert host.faults == phone.faults == board.faults == []
    assert names == [row["player"] for row in shown["standings"]]
    assert [row["games"] for row in shown["standings"]] == [4] * 4 + [3] * 23


def _report(phone, *scores, opener="Send the piles"):
    tap(phone, opener)
    for place, score in enumerate(scores):
        phone.locator("[name=score]").nth(place).fill(str(score))
    tap(phone, "Send")


def _report_the_rest(served, setref):
    for number, seats in list(enumerate(results(setref), start=1))[1:]:
        assert send(served.client(number), *[number + 3, 4, 2, 0][: len(seats)])["dialog"] is None


def test_a_table_touches_no_other_and_the_host_has_the_last_word(setref):
    setref.ok("tournament", "start", "cup", *"abcdef", "--table-size", 3)
    with Served(*ROOM) as served:
        host, board, one, two = map(served.client, ("host", "board", 1, 2))
        for name in ("new", "rematch", "join", "leave", "codes", "discard", "next"):
            assert one.tap(name)["code"] == board.tap(name)["code"] == "not-for-this-page"
        theirs = re.search(r'name="seats" value="(.*?)"', two.tap("piles")["dialog"])[1]
        assert one.tap("send", seats=theirs, score=[1, 2, 3])["code"] == "table-moved-on"
        assert send(one, 1, 2, "")["code"] == "score-missing"
        assert send(one, 4, 3, 3, unit="cards")["code"] == "bad-pile"

        send(one, 9, 5, 2)
        send(one, 9, 5, 2)
        (value,) = values(host, "confirm")
        assert results(setref) == [[0, 0, 0]] * 2
        replies = [host.tap("confirm", value).get("code") for _ in range(2)]
        assert replies == [None, "table-moved-on"]
        assert one.tap("undo")["code"] == "table-closed"
        send(host, 7, 6, 1, to="enter", opening=("scores", value.split()[0]))
        two.tap("call", 0)
        two.tap("right")
        assert results(setref) == [[7, 6, 1], [1, 0, 0]]

        seen = host.state()["seen"]
        assert "count as not played" in host.tap("next")["dialog"]
        replies = [host.tap("next", seen=seen, force="y").get("code") for _ in range(2)]
        assert replies == [None, "table-moved-on"]
        host.tap("leave", "a")
        host.tap("join", name="<b>late")
        assert "&lt;b&gt;late" in board.text()
        for _step in range(3):
            host.tap("undo")
        assert results(setref) == [[7, 6, 1], [1, 0, 0]]
        setref.ok("result", "--table", 2, "--replace", 5, 4, 3)
        assert "All tables are in" in board.text()
        assert sum("tournament" in each for each in served.stop()) == 6


def test_a_tie_for_the_final_is_put_to_the_host(setref):
    setref.ok("tournament", "start", "cup", "a", "b", "c")
    setref.ok("result", "--table", 1, 5, 5, 5)
    with Served(*ROOM) as served:
        host = served.client("host")
        assert host.tap("final", count=2)["dialog"].count('name="choose"') == 3
        assert host.tap("final", count=2, choose=["a", "c"]) == {"dialog": None}
    final = setref.json("tournament", "show")["rounds"][-1][0]
    assert {row["player"] for row in final["standings"]} == {"a", "c"}


def test_the_clock_is_paused_and_extended_and_records_nothing(setref):
    start = ("tournament", "start", "cup", "a", "b", "--minutes")
    assert setref.refused(*start, "soon")["code"] == "bad-number"
    assert setref.json(*start, 5)["minutes"] == 5
    with Served(*ROOM) as served:
        host, phone = served.client("host"), served.client(1)
        host.tap("extend")
        assert "6:00" in phone.text()
        host.tap("start")
        assert "data-deadline" in phone.text()
        host.tap("pause")
        assert re.search(r"paused <b>(6:00|5:\d\d)", phone.text())
        assert served.stop() == []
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
