"""What phones need of a page: it stays awake, makes its sounds, and works with little allowed."""

import pytest
from playwright.sync_api import expect

from tests.browser import INSECURE, PROJECTOR, button, chromium, opened, settled, tap
from tests.web.served import Served

WATCH_SOUND = """
    window.tones = 0;
    window.said = [];
    navigator.audioSession = {};
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at) };
    speechSynthesis.speak = it => said.push(it.text);
    // As in WebKit, sound is allowed only once a finger has lifted.
    let state = "suspended";
    addEventListener("touchend", () => { state = "running" }, true);
    Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
    AudioContext.prototype.resume = async () => {};
"""
BARE = """
    Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } });
    delete window.speechSynthesis;
    delete window.SpeechSynthesisUtterance;
    delete window.AudioContext;
    delete AbortSignal.timeout;
"""
SLEEP = """() => {
    const now = Date.now;
    Date.now = () => now() + 30000;
    for (const value of [true, false]) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }
}"""


@pytest.fixture
def visit(table):
    with Served(*INSECURE) as served, chromium() as browser:
        yield lambda *size, script=None: opened(browser, served.urls["table"], *size, script=script)


def test_a_phone_stays_awake_and_is_heard_from_the_first_call(visit):
    phone = visit(script=WATCH_SOUND)
    finger = phone.context.new_cdp_session(phone)
    box = settled(phone, "alice").bounding_box()
    point = {"x": box["x"] + 20, "y": box["y"] + 20}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [point]})
    expect(phone.locator("#stage")).to_contain_text("alice calls SET!")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tap(phone, "Menu", phone.get_by_role("switch", name="Speak"))
    assert phone.evaluate("[tones, navigator.audioSession.type]") == [2, "playback"]
    expect(phone.locator("#awake")).to_have_js_property("paused", False)
    assert phone.evaluate("[awake.loop, awake.clientWidth, awake.videoWidth > 0]") == [
        False,
        320,
        True,
    ]

    phone.reload()
    tap(phone, "Right")
    expect(phone.locator("#stage")).to_contain_text("SET alice +1")
    assert phone.evaluate("said.filter(Boolean)") == ["SET alice +1. Deal 3."]
    for advice in ("Auto-Lock", ""):
        phone.evaluate(SLEEP)
        assert bool(advice) == ("Auto-Lock" in phone.locator("body > .toast").inner_text())
        tap(phone, "Log", "Close")
    assert phone.faults == []


def test_a_page_works_with_no_storage_voice_or_sound_and_by_any_keyboard(visit, table):
    laptop = visit(PROJECTOR, script=BARE)
    keys = {"AZERTY": ("q", "KeyA"), "Russian": ("й", "KeyQ")}
    for key, code in keys.values():
        settled(laptop, "alice")
        for pressed in (("a", "KeyQ"), (key, code)):  # On AZERTY, A lies where QWERTY has Q.
            expect(laptop.locator(".calling")).to_have_count(0)
            event = dict(zip(("key", "code"), pressed, strict=True))
            laptop.locator("body").dispatch_event("keydown", event)
            settled(laptop, "Menu")
        settled(laptop, "Right").click()
    settled(laptop, "Menu").click()
    expect(button(laptop, "Close")).to_be_visible()
    expect(laptop.get_by_role("switch", name="Speak")).to_be_hidden()
    assert (table.scores(), laptop.faults) == ({"alice": 2, "bob": 0}, [])

    expect(laptop.get_by_text("too old")).to_be_hidden()
    old = visit(script="delete window.HTMLDialogElement")
    expect(old.get_by_text("too old")).to_be_visible()
