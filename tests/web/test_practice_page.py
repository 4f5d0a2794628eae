"""Practice on the table's page, answered by tapping."""

import re
from itertools import combinations

from playwright.sync_api import expect

import setref as api
from setref.notation.cards.codes import code_of
from setref.rules.cards import FULL
from tests.browser import chromium, opened
from tests.web.served import Served
from tests.web.test_evening import pick, tap


def shown_cards(page):
    names = page.locator("dialog .named .card title").all_text_contents()
    return [api.read_cards(name)[0] for name in names]


def is_set(cards):
    return all(len(set(values)) != 2 for values in zip(*cards, strict=True))


def claim(page, places):
    for place in places:
        page.locator(f"[name=place][value='{place}']").check()
    tap(page, "SET")


def test_a_whole_practice_by_taps_records_nothing(table):
    before = table.json("log")
    with Served() as served, chromium() as browser:
        phone = opened(browser, served.urls["table"])
        dialog = phone.locator("dialog")
        for control in ("Menu", "Practice", "A bit of everything"):
            tap(phone, control)

        for n in range(1, 8):
            expect(dialog).to_contain_text(f"Question {n} of 8")
            cards, text = shown_cards(phone), dialog.locator("p").first.inner_text()
            numbers = [*map(int, re.findall(r"\d+", text))]
            if len(cards) == 3:
                tap(phone, "Yes" if is_set(cards) == (n > 1) else "No")
            elif cards:
                pick(phone, code_of(next(it for it in FULL.cards if is_set([*cards, it]))))
                tap(phone, "Answer")
            elif "points" in text:
                tap(phone, str(numbers[0] - numbers[1]))
            else:
                tap(phone, "0" if "taken" in text and numbers[0] > 12 else "3")
            expect(dialog).to_contain_text("RIGHT" if n > 1 else "WRONG")
            expect(dialog.locator("li")).to_have_count(4 if cards else 0)
            assert dialog.evaluate("it => it.scrollWidth <= it.clientWidth")
            tap(phone, "Next question")

        expect(dialog).to_contain_text("exactly 6 SETs")
        cards = dict(enumerate(shown_cards(phone), start=1))
        sets = [it for it in combinations(cards, 3) if is_set(map(cards.get, it))]
        tap(phone, "SET")
        expect(dialog.get_by_role("alert")).to_have_text("Choose three cards.")
        tap(phone, "Hint")
        expect(dialog.locator(":checked")).to_have_attribute("value", str(sets[0][0]))
        for found, places in enumerate(sets, start=1):
            claim(phone, places)
            expect(dialog).to_contain_text(f"Found {found} of 6" if found < 6 else "See the result")
            assert dialog.evaluate("it => it.scrollWidth <= it.clientWidth")
        tap(phone, "See the result")
        expect(dialog).to_contain_text(re.compile(r"7 of 8 right.*Hints: 1\.\s+Watch for:"))
        assert phone.faults == []
        served.stop()
    assert table.json("log") == before


def started(client, kind, **fields):
    dialog = client.tap("practice", f"start {kind}", **fields)["dialog"]
    return re.search(r'name="quiz" value="(.*?)"', dialog)[1], dialog


def test_each_phone_has_its_own_quiz_and_a_tap_sent_twice_counts_once(setref):
    with Served() as served:
        client = served.client("table")
        (mine, _), (other, _) = started(client, "judge"), started(client, "judge")
        first, again = (client.tap("practice", "answer yes", quiz=mine, done=0) for _ in range(2))
        assert first == again
        assert "Question 2 of 8" in client.tap("practice", "next", quiz=mine)["dialog"]
        assert "Question 1 of 8" in client.tap("practice", "next", quiz=other)["dialog"]
        assert client.tap("practice", "next", quiz="lost")["code"] == "practice-gone"
        assert served.client("board").tap("practice")["code"] == "not-for-this-page"

        key, dialog = started(client, "daily", easy="on")
        (puzzle,) = setref.json("practice", "--daily", "--deck", "easy")["questions"]
        names = re.findall("<title>(.*?)</title>", dialog)
        assert [api.read_cards(name)[0]._asdict() for name in names] == puzzle["cards"]
        shown = client.tap("practice", "skip", quiz=key, done=0)["dialog"]
        assert [it.split() for it in re.findall(r"([\d ]+): It is a SET", shown)] == [
            [*map(str, places)] for places in puzzle["answer"]
        ]
        served.stop()
