"""Looks at one screen at every size: with axe-core, for overflow, and for its main action."""

import asyncio
import threading
import time
from pathlib import Path

from setref.referee.referee import Referee
from setref.vision.tracking.news import View
from setref.web.home.page import add_home
from setref.web.http import server
from setref.web.http.hub import Hub
from setref.web.http.network import listen
from setref.web.secrets import Secrets
from setref.web.site import Site
from setref.web.table.pages import add_table
from tests.browser import PHONE, PROJECTOR, answered, opened
from tests.played import Camera

SIZES = (PHONE, (390, 844), PROJECTOR)
LARGE_TEXT = "150%"
LAYOUT_FAULTS = """() => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const isOutOfView = (it) => {
        const box = it.getBoundingClientRect();
        const middle = box.left + box.width / 2;
        return box.width && [box.top + 4, box.bottom - 4].some(
            (y) => !it.contains(document.elementFromPoint(middle, y)));
    };
    const needed = ".main, .right, [data-close], #stage button, #controls > *";
    const hidden = [...root.querySelectorAll(needed)].filter(
        (it) => !it.closest("#tables, .list") && isOutOfView(it));
    const boxes = [document.documentElement, root, ...root.querySelectorAll("button, .story")];
    const tooWide = boxes.filter((it) => it.scrollWidth > it.clientWidth + 1)
        .filter((it) => !it.matches(".player, .whose, .slot, .unsure"));
    const name = (it) => it.textContent.trim().slice(0, 30);
    return [
        ...hidden.map((it) => `out of view: ${name(it)}`),
        ...tooWide.map((it) => `too wide: ${it.tagName} ${name(it)}`),
    ];
}"""
AXE_FAULTS = """async (only) => (await axe.run(only ? { runOnly: only } : {})).violations.map(
    (it) => `${it.id}: ${it.nodes.map((node) => node.target).slice(0, 3).join(", ")}`)"""
NEXT_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Inspector:
    """A server in this process, with a camera to be played, and devices in one language.

    axe-core looks at English on a phone and Russian on a projector, and at both in the dark.
    """

    def __init__(self, browser, language, axe, folder):
        self.browser, self.language, self.screens, self.faults = browser, language, 0, []
        self._axe, self._folder = axe, folder and Path(folder)
        self.camera = Camera(time.time)
        self.camera.view = View()
        listener = listen("127.0.0.1", 0, False)
        address = listener.address()._replace(hosts=["setref.test"], secure=True)
        self.site = Site(Referee(), Secrets(b"key"), address, 5, lambda _news: None)
        add_home(add_table(self.site, None, self.camera))
        self.site.indexer.keep_refreshing()
        serving = server.serve(Hub(self.site), listener, None, self.faults.append)
        threading.Thread(target=asyncio.run, args=[serving], daemon=True).start()

    def open(self, url):
        settings = {"locale": self.language, "reduced_motion": "reduce"}
        page = opened(self.browser, url, script=self._axe, **settings)
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: self.faults.append(f"script: {error}"))
        return page

    def look(self, page, name):
        answered(page)
        self.screens += 1
        for width, height in SIZES:
            where = f"{name} {self.language} {width}"
            page.set_viewport_size({"width": width, "height": height})
            self._note(page, where, LAYOUT_FAULTS)
            if self._folder:
                page.screenshot(path=self._folder / f"{self.screens:02} {where}.png")
            if (width, height) == (PHONE if self.language == "en" else PROJECTOR):
                self._note(page, where, AXE_FAULTS)
                page.emulate_media(color_scheme="dark")
                self._note(page, f"{where} dark", AXE_FAULTS, ["color-contrast"])
                if self._folder:
                    page.screenshot(path=self._folder / f"{self.screens:02} {where} dark.png")
                page.emulate_media(color_scheme="light")
        page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
        page.evaluate("size => document.documentElement.style.fontSize = size", LARGE_TEXT)
        self._note(page, f"{name} {self.language} large", LAYOUT_FAULTS)
        if self._folder:
            page.screenshot(
                path=self._folder / f"{self.screens:02} {name} {self.language} large.png"
            )
        page.evaluate("document.documentElement.style.fontSize = ''")

    def _note(self, page, where, script, argument=None):
        page.evaluate(NEXT_FRAMES)
        self.faults += [f"{where}: {fault}" for fault in page.evaluate(script, argument)]
