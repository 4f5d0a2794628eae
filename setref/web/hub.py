"""Keeping every open page current: each is sent its regions whenever they have changed."""

import asyncio
import json
import time
from collections.abc import Callable

from setref.web.pages import Page
from setref.web.rooms import Room

_POLL_SECONDS = 0.1
_BEAT_SECONDS = 1.5
"""A page that has heard nothing for two and a half of these says that the connection is lost."""

Send = Callable[[str], None]


class Hub:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.visitors: set[str] = set()
        """The addresses from which a page has been opened."""
        self._watchers: dict[Page, set[Send]] = {}
        self._versions: dict[Page, object] = {}

    def join(self, page: Page, send: Send) -> None:
        self.refresh()
        self._versions[page] = page.version()
        self._watchers.setdefault(page, set()).add(send)
        send(_state(page))

    def part(self, page: Page, send: Send) -> None:
        self._watchers.get(page, set()).discard(send)

    def refresh(self) -> None:
        self.room.poll()
        for page, watchers in self._watchers.items():
            if watchers and (version := page.version()) != self._versions[page]:
                self._versions[page], state = version, _state(page)
                for send in list(watchers):
                    send(state)

    async def run(self) -> None:
        beaten = time.monotonic()
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            self.refresh()
            if time.monotonic() - beaten > _BEAT_SECONDS:
                beaten, beat = time.monotonic(), json.dumps({"now": time.time()})
                for send in [each for watchers in self._watchers.values() for each in watchers]:
                    send(beat)


def _state(page: Page) -> str:
    return json.dumps({"now": time.time(), "seen": page.seen(), "regions": page.regions()})
