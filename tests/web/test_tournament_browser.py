"""A tournament in Chromium: the host, a table's phone and the projector."""

from collections import Counter
from fractions import Fraction

from playwright.sync_api import expect

from tests.browser import INSECURE, PROJECTOR, chromium, opened, overflowing, tap
from tests.command import EXAMPLES
from tests.web.served import Served
from tests.web.test_browser import COUNT_TAPS, twice
from tests.web.test_tournament import seated, send

ROOM = ("--tournament", "cup")


def fill(page, scores):
    for place, score in enumerate(scores):
        page.locator("[name=score]").nth(place).fill(str(score))


def test_a_class_plays_three_rounds_and_a_final(setref):
    """The standings are worked out here from the scores that were sent, without setref."""
    roster = EXAMPLES / "class" / "roster.csv"
    setref.ok("tournament", "start", "cup", "--from", roster, "--seed", 1, "--minutes", 10)
    points, totals = Counter(), Counter()

    def count(names, scores):
        for name, score in zip(names, scores, strict=True):
            points[name] += Fraction(sum(score > other for other in scores), len(scores) - 1)
            totals[name] += score

    with Served(*INSECURE, *ROOM) as served, chromium() as browser:
        host, phone = (
            opened(browser, it) for it in (served.urls["host"], served.urls["tables"][0])
        )
        board = opened(browser, served.urls["board"], PROJECTOR)
        host.evaluate(COUNT_TAPS)
        phone.evaluate(COUNT_TAPS)
        tap(host, "Start the clock")
        expect(board.get_by_role("timer")).to_contain_text("9:")
        for round_ in (1, 2, 3):
            tap(phone, "Send the piles")
            fill(phone, [9, 7, 5, 1])
            assert twice(phone, "Send") == ["send"]
            first = seated(setref)[0]
            if round_ == 1:
                tap(host, "Players")
                host.get_by_label("Name").fill("Late Comer")
                tap(host, "Add a player")
                expect(host.locator("#notes")).to_contain_text("Late Comer sits at table")
            if round_ == 2:
                tap(
                    host,
                    "Players",
                    host.get_by_role("group", name=first[0]).last.get_by_role("button"),
                )
                tap(phone, "Change the result")
                fill(phone, [9, 7, 1, 5])
                tap(phone, "Replace")
                expect(host.locator("mark")).to_have_text(["1", "5"])
            count(first, [9, 7, 1, 5] if round_ == 2 else [9, 7, 5, 1])
            for number, names in list(enumerate(seated(setref), start=1))[1:]:
                scores = [number + round_ + 4, 4, 2, 0][: len(names)]
                send(served.phone(number), *scores)
                count(names, scores)
            expect(board.locator("#notes")).to_have_text("All tables are in.")
            if round_ == 1:
                assert twice(host, "Settle") == ["settle"]
            tap(
                host,
                *[["Next round"], ["Next round", "Go on"], ["Final", "Seat the final"]][round_ - 1],
            )
            expect(board.locator("#top")).to_contain_text(
                ["round 2", "round 3", "final"][round_ - 1]
            )

        finalists = seated(setref)[0]
        absent = {
            it
            for it in points
            if it not in setref.ok("tournament", "show", "--round", 3).rsplit("Table 1", 1)[1]
        }
        best = sorted(points.keys() - absent, key=lambda it: (points[it], totals[it]))[-4:]
        assert set(finalists) == set(best)
        tap(phone, "Send the piles")
        fill(phone, [3, 4, 8, 6])
        tap(phone, "Send")
        count(finalists, [3, 4, 8, 6])
        expect(board.locator("#notes")).to_have_text("All tables are in.")
        tap(host, "End the tournament", "End the tournament")
        expect(board.locator("main")).to_contain_text(f"Champion: {finalists[2]}")
        assert host.faults == phone.faults == board.faults == []
    shown = setref.json("tournament", "show")["standings"]
    assert {it["player"]: (it["points"], it["score"]) for it in shown} == {
        name: (float(points[name]), totals[name]) for name in points
    }
    assert (len(shown), len(absent)) == (28, 1)


def test_the_board_holds_32_long_names_and_turns_its_sheets_for_more(setref):
    names = [f"Преображенская Александра Владимировна{n}" for n in range(33)]
    setref.ok("tournament", "start", "cup", *names[:32])
    setref.ok("result", "--table", 1, 9, 8, 6, 4)
    with Served(*INSECURE, *ROOM) as served, chromium() as browser:
        board = opened(browser, served.urls["board"], PROJECTOR, locale="ru")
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
