"""What the table's page does with a take that the camera does not find a sure SET."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser import chromium, opened, overflowing, tap
from tests.command import SET, WRONG
from tests.terminal import Terminal
from tests.vision.films.stage import Laid, Moment, Stage, jpeg_of, slot
from tests.vision.films.stream import until
from tests.web.served import Served

OTHERS = ("1pst", "2roe", "3got", "1rde", "2pst", "3rsf")
MENDED = {
    f"{name}{place}": letter
    for place, code in enumerate(("1gdf", "2gdf", "3gdf"))
    for name, letter in zip(("number", "color", "shape", "shading"), code, strict=True)
}
_VALUES = "all => all.map(it => it.value)"


def show(served, codes, awaited):
    """The camera sees these cards, with None for a gap, until something has come of it."""
    stage = Stage(1)
    stage.tremor = 0
    cards = tuple(Laid(code, slot(number)) for number, code in enumerate(codes) if code)
    camera, frame = served.client("camera"), jpeg_of(stage.frame(Moment(cards)))

    def shown():
        camera.request("/upload/frame", frame)
        time.sleep(0.2)
        return awaited()

    until(shown)


def deal(served):
    """A hint waits for the view to settle."""
    show(served, (*SET, *WRONG, *OTHERS), lambda: "dialog" in served.client("table").tap("hint"))


@pytest.mark.parametrize(
    ("name", "fields", "score"), [("confirm", {}, -1), ("claim", MENDED | {"seat": 1}, 1)]
)
def test_a_wrong_take_waits_for_a_tap(table, name, fields, score):
    with Served() as served:
        phone = served.client("table")
        deal(served)
        show(served, (*SET, *[None] * 3, *OTHERS), lambda: "Whose?" in phone.text())
        phone.tap("call", 1)
        assert "two alike, one different" in phone.text()
        assert table.scores() == {"alice": 0, "bob": 0}
        assert phone.tap(name, **fields) == {"dialog": None}
        assert "Drop" not in phone.text()
    assert table.scores() == {"alice": 0, "bob": score}


def test_an_unsure_take_is_marked_and_waits_until_it_is_checked(table):
    """A card that is seen twice is unsure."""
    with Served() as served, chromium() as browser:
        phone = opened(browser, served.urls["table"])
        stage, camera = phone.locator("#stage"), served.client("camera")
        deal(served)
        show(served, (*SET, *WRONG, *OTHERS, SET[1]), lambda: camera.text().count("<polygon") == 13)
        show(served, (None, SET[1], None, *WRONG, *OTHERS), lambda: "Whose?" in stage.inner_text())
        expect(stage).to_contain_text("UNSURE")
        expect(stage.locator(".unsure")).to_have_count(1)
        tap(phone, phone.locator("#seat-1"))
        expect(stage).to_contain_text("As read, this is a SET.")
        tap(phone, "Mend")
        expect(phone.get_by_text("Check each card marked ?.")).to_be_visible()
        assert phone.locator("fieldset:has(legend b) :checked").evaluate_all(_VALUES) == [*SET[1]]
        assert table.scores() == {"alice": 0, "bob": 0}
        tap(phone, "Confirm")
        expect(stage).not_to_contain_text("UNSURE")
        assert phone.faults == overflowing(phone) == []
    assert table.scores() == {"alice": 0, "bob": 1}


def test_stopping_the_server_gives_the_command_that_carries_on(table):
    with Terminal(*"serve --host 127.0.0.1 --port 0 --clock 8".split(), rows=60) as terminal:
        terminal.wait("Ctrl-C")
        terminal.type("\x03")
        assert terminal.exit_code() == 0
    assert "setref serve --clock 8 --host 127.0.0.1 --port 0" in terminal.text
