"""A real Chromium. Where there is none its tests are skipped, except in CI."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None
)
PHONE, PROJECTOR = (320, 568), (1280, 720)

expect.set_options(timeout=30_000)


@contextmanager
def chromium(*options):
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed")
    options = ["--disable-quic", *options]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=options)


def opened(browser, url, size=PHONE, **settings):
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
    page.on("request", lambda it: it.url.startswith((url, "blob:")) or faults.append(it.url))
    page.goto(url)
    return page


def button(page, name):
    """The one that can be tapped now: in the dialog, if that is open."""
    within = page.locator("dialog[open], body:not(:has(dialog[open]))")
    return within.get_by_role("button", name=name, exact=True)


def overflowing(page, selector="html, main"):
    return page.locator(selector).evaluate_all(
        """all => all
            .filter(it => it.scrollWidth - it.clientWidth + it.scrollHeight - it.clientHeight > 1)
            .map(it => it.id || it.className || it.tagName)"""
    )


def tap(page, control):
    """The page takes two quick taps on one control for one, so its clock is moved on."""
    page.evaluate("() => { const now = performance.now() + 500; performance.now = () => now }")
    (button(page, control) if isinstance(control, str) else control).tap()
