"""A real Chromium. Where there is none its tests are skipped, except in CI."""

import os
import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
INSECURE = ("--address", "setref.test")
"""The options of `serve` by which pages are met as phones meet them: 127.0.0.1 counts as secure."""
PHONE, PROJECTOR = (320, 568), (1280, 720)

expect.set_options(timeout=30_000)


@contextmanager
def chromium(*options):
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed")
    resolving = "--host-resolver-rules=MAP setref.test 127.0.0.1, MAP * ~NOTFOUND"
    options = ["--disable-quic", "--no-proxy-server", resolving, *options]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=options)


def opened(browser, url, size=PHONE, script=None, **settings):
    """A page of a device of its own. `page.faults` gathers its errors and foreign requests."""
    touch = size != PROJECTOR
    context = browser.new_context(
        viewport=dict(zip(("width", "height"), size, strict=True)),
        has_touch=touch,
        is_mobile=touch,
        ignore_https_errors=True,
        **settings,
    )
    page = context.new_page()
    page.faults = faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda it: "Content Security" in it.text and faults.append(it.text))
    page.on(
        "request", lambda it: it.url.startswith((url, "data:", "blob:")) or faults.append(it.url)
    )
    if script:
        page.add_init_script(script)
    page.goto(url)
    assert not (url.startswith("http:") and page.evaluate("isSecureContext"))
    return page


def button(page, name):
    """Return the button whose label is or begins with these words, in the dialog if it is open."""
    within = page.locator("dialog[open], body:not(:has(dialog[open]))")
    return within.get_by_role("button", name=re.compile(f"^{re.escape(name)}( |$)")).first


def overflowing(page, selector="html, main"):
    return page.locator(selector).evaluate_all(
        """all => all
            .filter(it => it.scrollWidth - it.clientWidth + it.scrollHeight - it.clientHeight > 1)
            .map(it => it.id || it.className || it.tagName)"""
    )


def answered(page):
    expect(page.locator("[aria-busy], main[inert]")).to_have_count(0)


def settled(page, control):
    """Wait for a control, and move the page's clock on, since it ignores a touch on a new one."""
    control = button(page, control) if isinstance(control, str) else control
    expect(control).to_be_enabled()
    answered(page)
    page.evaluate("() => { const now = performance.now() + 1000; performance.now = () => now }")
    return control


def tap(page, *controls):
    for control in controls:
        settled(page, control).tap()
