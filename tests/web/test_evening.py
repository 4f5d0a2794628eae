"""Whole games through the pages, in Chromium with a phone's size and touch."""

import re

import cv2
from playwright.sync_api import expect

from tests.browser import PROJECTOR, chromium, opened, overflowing, tap
from tests.command import EXAMPLES, WRONG
from tests.dealer import Dealer
from tests.vision.films.games import Game, stills
from tests.vision.films.stream import until
from tests.web.served import Served

HOSTILE = "<img src=x onerror=alert(1)>"
VOICE = "() => { window.said = []; speechSynthesis.speak = it => said.push(it.text) }"


def buzzer(page, name):
    return page.get_by_role("button", name=re.compile(f"^{re.escape(name)} "))


def pick(page, *cards):
    for place, card in enumerate(cards):
        for name, letter in zip(("number", "color", "shape", "shading"), card, strict=True):
            page.locator(f"[name={name}{place}][value='{letter}']").check()


def test_a_game_with_no_camera_takes_two_taps_a_set_and_no_keyboard(setref):
    with Served() as served, chromium() as browser:
        phone = opened(browser, served.urls["table"])
        board = opened(browser, served.urls["board"], PROJECTOR)
        board.evaluate(VOICE)
        board.get_by_role("switch").click()
        tap(phone, "New game")
        phone.get_by_label("Player 1", exact=True).fill("alice")
        phone.get_by_label("Player 2", exact=True).fill(HOSTILE)
        phone.get_by_text("House rules").tap()
        phone.get_by_label("Deck").select_option("easy")
        tap(phone, "Start")

        scores = {"alice": 0, HOSTILE: 0}
        dealer = Dealer(3, tuple(scores), deck="easy")
        for n, step in enumerate(dealer.play(0.2), start=1):
            if step.player:
                right = dealer.right(step.cards)
                scores[step.player] += 1 if right else -1
                tap(phone, buzzer(phone, step.player))
                expect(board.locator("#stage")).to_contain_text(f"{step.player} calls SET!")
                tap(phone, "Right" if right else "Wrong")
            else:
                tap(phone, "No SET")
            expect(phone.locator(f"[data-entry$=' {n}']")).to_be_attached()
        tap(phone, "No SET")
        expect(board.locator("#stage")).to_contain_text("GAME OVER")
        assert setref.scores() == scores
        assert board.locator(".standings bdi").all_inner_texts() == list(setref.scores())
        assert len(board.evaluate("said")) == n + 2

        tap(phone, "Rematch")
        expect(board.locator("#top")).to_contain_text("Game 2")
        assert phone.faults == board.faults == overflowing(phone) == overflowing(board) == []


def test_calls_are_judged_and_mended_and_a_lost_tap_stays_lost(table):
    with chromium() as browser:
        with Served() as served:
            phone = opened(browser, served.urls["table"])
            stage = phone.locator("#stage")
            expect(phone.locator("main[inert]")).to_have_count(0)
            phone.keyboard.press("p")
            tap(phone, "Pick cards")
            pick(phone, *WRONG)
            tap(phone, "Judge")
            expect(stage).to_contain_text("color: green, green, purple")
            assert stage.locator(".card").count() == 3
            for name in ("Log", "Correct", "Give it to alice"):
                tap(phone, name)
            expect(buzzer(phone, "alice")).to_contain_text("-1")

            with phone.expect_file_chooser() as chooser:
                tap(phone, "Is there a SET?")
            chooser.value.set_files(EXAMPLES / "drawn-table.jpg")
            tap(phone, "Tell more")
            expect(phone.locator("dialog")).to_contain_text("3 SETs")
            assert phone.locator("polygon.found").count() == 0
            for marked in (1, 3):
                tap(phone, "Tell more")
                expect(phone.locator("polygon.found")).to_have_count(marked)
            tap(phone, phone.locator("polygon.found").first)
            tap(phone, "It is no card")
            expect(phone.locator("polygon")).to_have_count(11)
            tap(phone, "Close")
        expect(phone.get_by_text("No connection")).to_be_visible()
        phone.keyboard.press("q")
        table.ok("point", "bob")
        with Served(port=served.port):
            expect(phone.get_by_text("No connection")).to_be_hidden()
            expect(buzzer(phone, "bob")).to_contain_text("1")
            assert "calls" not in stage.inner_text()
        assert phone.faults == []
    assert table.scores() == {"alice": -1, "bob": 1}


def test_eight_long_names_fit_a_small_phone_in_russian(setref):
    names = [f"Александра Константиновна Преображенск{n}" for n in range(8)]
    setref.ok("new", *names, "--penalty", "lockout")
    setref.ok("claim", names[0], *WRONG)
    with Served(SETREF_LANG="ru") as served, chromium() as browser:
        for name, size in (("table", (320, 568)), ("table", (568, 320)), ("board", PROJECTOR)):
            page = opened(browser, served.urls[name], size)
            expect(page.locator(".player.locked")).to_contain_text("пропускает")
            assert overflowing(page, "html, main, #players, #controls, .face") == []


def test_a_drawn_game_under_a_phone_takes_one_tap_a_set(setref, tmp_path):
    """The fake device plays a file from its start, so each new table comes after a pause."""
    film, (first, *steps) = tmp_path / "film.y4m", stills(Game(1, deck="easy"))
    _write_film(film, first.picture)
    fake = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={film}"]
    with Served("alice", "bob", "--deck", "easy") as served, chromium(*fake) as browser:
        phone = opened(browser, served.urls["table"])
        board = opened(browser, served.urls["board"], PROJECTOR)
        camera = opened(browser, served.urls["camera"], permissions=["camera"])
        expect(camera.locator("polygon.found")).to_have_count(len(first.table))
        until(lambda: "dialog" in served.client("table").tap("hint"))  # The view has settled.
        scores = {"alice": 0, "bob": 0}
        for n, (step, _table, picture) in enumerate(steps, start=1):
            if step.player and n % 2:
                tap(phone, buzzer(phone, step.player))
            _write_film(film, picture)
            camera.evaluate(_PAUSE)
            if not step.player:
                tap(phone, "No SET")
            elif not n % 2:
                expect(phone.get_by_text("Whose?")).to_be_visible()
                tap(phone, buzzer(phone, step.player))
            expect(board.locator(f"[data-entry$=' {n}']")).to_be_attached()
            scores[step.player] += 1
        expect(board.locator("#stage")).to_contain_text("GAME OVER")
        assert phone.faults == board.faults == camera.faults == []
    lines = setref.ok("export", "--format", "lines").strip().splitlines()[2:]
    assert [set(each.split()[1:]) for each in lines] == [set(each.step.cards) for each in steps]
    assert setref.scores() == scores


_PAUSE = """async () => {
    document.querySelector("video").srcObject.getTracks()[0].stop();
    await new Promise(done => setTimeout(done, 100));
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def _write_film(path, picture):
    height, width = picture.shape[:2]
    head = f"YUV4MPEG2 W{width} H{height} F5:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
    part = path.with_suffix(".part")
    part.write_bytes(head + cv2.cvtColor(picture, cv2.COLOR_RGB2YUV_I420).tobytes())
    part.replace(path)
