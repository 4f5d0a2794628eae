"""Whole journeys in Chromium with a phone's size and touch, for what only a browser shows."""

import time
from urllib.parse import urlsplit

import cv2
import pytest
from playwright.sync_api import expect

from setref.web.taps import form_of
from tests.browser import (
    INSECURE,
    PROJECTOR,
    answered,
    button,
    chromium,
    opened,
    overflowing,
    settled,
    tap,
)
from tests.command import EXAMPLES, WRONG
from tests.vision.films.games import Game, stills
from tests.web.served import Served

HOSTILE = "<img src=x onerror=alert(1)>"
VOICE = "() => { window.said = []; speechSynthesis.speak = it => said.push(it.text) }"
COUNT_TAPS = """() => {
    window.taps = [];
    const send = fetch;
    window.fetch = (url, options) => {
        if (url.includes("?id=")) taps.push(url.split("/").pop().split("?")[0]);
        return send(url, options);
    };
}"""


def pick(page, *cards):
    for place, card in enumerate(cards):
        for name, letter in zip(("number", "color", "shape", "shading"), card, strict=True):
            settled(page, page.locator(f"[name={name}{place}][value='{letter}']")).check()


def twice(page, label):
    """Touch a control, and the same spot again once the page has changed. Return the taps sent."""
    control = settled(page, label)
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate("taps.length = 0")
    with page.expect_request("**/tap/*"):
        page.touchscreen.tap(*spot)
    answered(page)
    was_open = page.locator("dialog[open]").count()
    page.touchscreen.tap(*spot)
    assert page.locator("dialog[open]").count() == was_open
    return page.evaluate("taps")


def test_an_evening_with_a_careless_thumb(setref):
    with (
        Served(*INSECURE) as served,
        chromium() as browser,
    ):
        phone = opened(browser, served.urls["table"])
        board = opened(browser, served.urls["board"], PROJECTOR)
        board.evaluate(VOICE)
        settled(board, board.get_by_role("switch")).click()
        phone.evaluate(COUNT_TAPS)
        tap(phone, "New game")
        boxes = phone.get_by_label("Name", exact=True)
        boxes.first.fill("Kid")
        phone.get_by_label("Kid: Head start").fill("1")
        boxes.first.fill("alice")
        boxes.nth(1).fill(HOSTILE)
        expect(phone.get_by_label(f"{HOSTILE}: Head start")).to_be_visible()
        tap(phone, phone.get_by_text("House rules"))
        phone.get_by_label("First to").fill("2")
        assert twice(phone, "Start") == ["start"]

        tap(phone, HOSTILE, "Pick cards")
        pick(phone, *WRONG)
        assert twice(phone, "Judge") == ["judge"]
        expect(board.locator("#stage")).to_contain_text("color: green, green, purple")
        for label, sent in [
            ("Log", "log"),
            ("Change", "change"),
            ("Give it to alice", "give"),
            ("No SET", "no_set"),
            ("Undo", "undo"),
            ("Menu", "menu"),
            ("Players and points", "seats"),
            ("+1", "adjust"),
        ]:
            assert twice(phone, label) == [sent]
        tap(phone, "Close", "alice")
        assert twice(phone, "Right") == ["right"]
        # The score on the buzzer has just changed, and it answers at once all the same.
        button(phone, "alice").tap()
        expect(board.locator("#stage")).to_contain_text("alice calls SET!")
        assert twice(phone, "Right") == ["right"]
        expect(board.locator("#ending")).to_contain_text("Winner: alice")
        assert setref.scores() == {"alice": 2, HOSTILE: 0}
        assert len(board.evaluate("said")) == 8

        tap(phone, "Menu", "Learn", "Practice", "The third card")
        pick(phone, "1rof")
        assert twice(phone, "Answer") == ["answer"]
        assert phone.faults == board.faults == overflowing(phone) == overflowing(board) == []


def test_a_page_outlives_a_lost_reply_a_bad_photo_and_a_restart(table):
    with chromium() as browser:
        with Served(*INSECURE) as served:
            phone = opened(browser, served.urls["table"])
            for label, file in (("Is there a SET?", "drawn-table.jpg"), ("Another", "classic.txt")):
                with phone.expect_file_chooser() as chooser:
                    tap(phone, label)
                chooser.value.set_files(EXAMPLES / file)
                expect(phone.locator("polygon")).to_have_count(12 if "jpg" in file else 0)
            expect(phone.locator("body > .toast")).to_contain_text("not a picture")

            def lose_the_reply(route):
                tap_id = form_of(urlsplit(route.request.url).query)["id"][0]
                served.client("table").send("no_set", route.request.post_data, tap_id)
                route.abort()

            phone.route("**/tap/no_set*", lose_the_reply, times=1)
            tap(phone, "No SET")
            settled(phone, "Undo NO SET")
            assert (phone.locator("body > .toast").inner_text(), table.json("status")["table"]) == (
                "",
                15,
            )
            phone.keyboard.press("p")
            tap(phone, "Pick cards")
            pick(phone, *WRONG)
        expect(phone.get_by_text("No connection")).to_be_visible()
        with Served(*INSECURE, port=served.port) as served:
            tap(phone, "Judge", "alice")
            call = settled(phone, "Cancel").get_attribute("data-fields")
            tap(phone, "Pick cards")
            served.client("table").send("cancel", f"{call}&sent={time.time()}")
            expect(phone.locator("dialog")).to_be_hidden()
        assert phone.faults == []
    assert table.scores() == {"alice": 0, "bob": -1}


def test_a_device_chooses_its_language_and_its_way_to_score(table):
    with Served(*INSECURE) as served, chromium() as browser:
        phone = opened(browser, served.urls["table"], locale="de")
        other = opened(browser, served.urls["table"], locale="ru-RU")
        tap(phone, "Menu", "Русский")
        expect(button(phone, "Меню")).to_be_visible()
        tap(other, "Меню", "English")
        phone.goto(served.urls["table"])
        phone.evaluate(COUNT_TAPS)
        tap(phone, phone.get_by_role("switch"))
        assert twice(phone, "bob") == ["score"]
        expect(other.locator("#stage")).to_contain_text("SET bob +1")
        expect(button(other, "Wrong")).to_be_hidden()
        assert twice(phone, "Неверно") == ["make_wrong"]
        tap(other, "alice", "Right")
        expect(phone.locator("#stage")).to_contain_text("СЕТ alice +1")
    assert table.scores() == {"alice": 1, "bob": -1}


def test_back_closes_a_dialog_and_loses_no_practice(table):
    with Served(*INSECURE) as served, chromium() as browser:
        home = opened(browser, served.urls["home"])
        tap(home, "Learn", "Practice")
        answered(home)
        home.go_back()
        tap(home, "Practice", "Is this a SET?", "Yes", "Next question")
        answered(home)
        home.go_back()
        expect(home.locator("dialog")).to_be_hidden()
        tap(home, "Back to the practice")
        expect(home.locator("dialog h2")).to_have_text("Question 2 of 8")
        tap(home, "Close", "Carry on", "Log")
        expect(home.locator("dialog")).to_be_visible()
        for then_visible in ("alice", "Carry on"):
            home.go_back()
            expect(button(home, then_visible)).to_be_visible()


def test_eight_long_names_fit_a_small_phone_in_russian(setref):
    names = [f"Александра Константиновна Преображенск{n}" for n in range(8)]
    setref.ok("new", *names, "--penalty", "lockout")
    setref.ok("claim", names[0], *WRONG)
    with Served(*INSECURE) as served, chromium() as browser:
        for name, size in (("table", (320, 568)), ("table", (568, 320)), ("board", PROJECTOR)):
            page = opened(browser, served.urls[name], size, locale="ru")
            expect(page.locator(".player.locked")).to_contain_text("пропускает")
            assert overflowing(page, "html, main, #players, #controls") == []


def test_a_phone_as_the_camera_scores_a_called_set_and_asks_about_another(setref, tmp_path):
    """The fake device plays a file from its start, so each new table comes after a pause."""
    film, (first, called, uncalled, *_rest) = tmp_path / "film.y4m", stills(Game(1, deck="easy"))
    _write_film(film, first.picture)
    fake = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]
    with (
        Served(*INSECURE, "alice", "bob", "--deck", "easy", "--clock", 60) as served,
        chromium(*fake) as it,
    ):
        phone = served.phone()
        camera = opened(it, served.urls["camera"], permissions=["camera"])
        expect(camera.locator("polygon.found")).to_have_count(len(first.table))
        phone.buzz("bob")
        camera.wait_for_timeout(1000)
        for still, awaited in ((called, "SET bob +1"), (uncalled, "Who took these?")):
            _write_film(film, still.picture)
            camera.evaluate(_PAUSE)
            for _try in range(300):
                if awaited in phone.text:
                    break
                camera.wait_for_timeout(100)
            else:
                pytest.fail(phone.text)
        phone.tap("alice")
        assert camera.faults == []
    lines = setref.ok("export", "--format", "lines").strip().splitlines()[2:]
    assert [set(each.split()) for each in lines] == [
        {"bob:", *called.step.cards},
        {"alice:", *uncalled.step.cards},
    ]


_PAUSE = """async () => {
    document.querySelector(".finder video").srcObject.getTracks()[0].stop();
    await new Promise(done => setTimeout(done, 100));
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def _write_film(path, picture):
    height, width = picture.shape[:2]
    head = f"YUV4MPEG2 W{width} H{height} F5:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
    part = path.with_suffix(".part")
    part.write_bytes(head + cv2.cvtColor(picture, cv2.COLOR_RGB2YUV_I420).tobytes())
    part.replace(path)
