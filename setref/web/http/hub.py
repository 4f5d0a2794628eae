"""Stands between the event loop and a site: it passes taps in, and each page's changes out.

One thread does all the work on the site, so taps go one at a time and none holds up the loop. That
thread never waits for the data folder's lock. A tap that finds the lock held waits its turn here,
while pages are served and other taps are taken.
"""

import asyncio
import json
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any, NamedTuple, TypeVar

from setref.errors import ImpossibleError, SetrefError
from setref.store.folder import LOCK_SECONDS
from setref.ui.language import speaking, spoken
from setref.web.http.shares import Shares
from setref.web.page import Page, Reply, Subject
from setref.web.site import Site, refused
from setref.web.taps import Form, Then

T = TypeVar("T")
Send = Callable[[str, bool], None]
"""A function that sends one event to one open page. It is told whether that is a mere beat."""

_POLL_SECONDS = 0.1
_RETRY_SECONDS = 0.02
_BEAT_SECONDS = 1.5
"""A page that has heard nothing for two and a half of these says that the connection is lost."""
_LATE_SECONDS = 3
"""A tap that took longer than this to come was made while the connection was down."""
_MOST_REPLIES = 500


class _Edition(NamedTuple):
    """A page in one language."""

    page: Page[Subject]
    language: str


class Hub:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.visitors: set[str] = set()
        """The addresses from which a page has been opened."""
        self._worker, self._lock_queue = ThreadPoolExecutor(1), asyncio.Lock()
        self._started_at = site.clock()
        self._watchers: dict[Send, _Edition] = {}
        """Who has which page open."""
        self._sent: dict[Send, str] = {}
        """The regions that each of them was last sent."""
        self._drawn: dict[_Edition, tuple[object, str]] = {}
        """Each edition's version when it was last drawn, and its regions as JSON."""
        self._replies: dict[tuple[Page[Subject], str], asyncio.Task[Reply]] = {}
        self._reply_shares = Shares(_MOST_REPLIES)
        site.referee.store.waits_for_lock = False

    async def run(self) -> None:
        """Keep the open pages current until the task is cancelled."""
        beaten_at = self.site.clock()
        with self._worker:
            while True:
                await asyncio.sleep(_POLL_SECONDS)
                await self.work(self.site.poll)
                if abs(self.site.clock() - beaten_at) > _BEAT_SECONDS:
                    beaten_at = self.site.clock()
                    for send in list(self._watchers):
                        send(json.dumps({"now": beaten_at}), True)

    async def html(self, page: Page[Subject]) -> str:
        await self.work(page.subject.poll)
        return await self.work(page.html)

    async def document(self, page: Page[Subject], name: str, form: Form) -> tuple[str, bytes]:
        """Return a document's name and content. Raise a `SetrefError` if there is none to give."""
        await self.work(page.subject.poll)
        made = await self.work(lambda: page.document(name, form))
        pieces = (it.encode() if isinstance(it, str) else it for it in made.pieces)
        return made.name, await asyncio.to_thread(b"".join, pieces)

    async def join(self, page: Page[Subject], send: Send) -> None:
        self._watchers[send] = _Edition(page, spoken())
        self._count_phones(page)
        await self.work(page.subject.poll)

    def part(self, page: Page[Subject], send: Send) -> None:
        del self._watchers[send]
        self._sent.pop(send, None)
        self._count_phones(page)

    def _count_phones(self, page: Page[Subject]) -> None:
        page.opened_by(sum(it.page is page for it in self._watchers.values()))

    async def tap(self, page: Page[Subject], name: str, form: Form, tap_id: str) -> Reply:
        """Carry out a tap. `sent` in its form is the time of the touch, by the site's clock."""
        return await self._once(page, tap_id, lambda: self._in_time(page, Then(name, form)))

    async def upload(self, page: Page[Subject], name: str, form: Form, content: bytes) -> Reply:
        try:
            request = await asyncio.to_thread(page.taps[name].run, page.subject, form, content)
        except SetrefError as error:
            return await self._refuse(error)
        return await self._answer(page, request) if request else {}

    async def _once(
        self, page: Page[Subject], tap_id: str, start: Callable[[], Coroutine[Any, Any, Reply]]
    ) -> Reply:
        """Carry out a tap only once. One that is sent again gets the reply that it missed."""
        if not tap_id:
            return await start()
        if not (reply := self._replies.get(key := (page, tap_id))):
            self._replies[key] = reply = asyncio.create_task(start())
            self._reply_shares.take(key, page, partial(self._replies.pop, key))
        return await reply

    async def _in_time(self, page: Page[Subject], request: Then) -> Reply:
        try:
            sent = float(request.form["sent"][-1])
        except (KeyError, ValueError):
            sent = 0
        opens_dialog = request.tap in page.taps and page.taps[request.tap].template
        if not opens_dialog and not abs(self.site.clock() - sent) < _LATE_SECONDS:
            restarted = 0 < sent < self._started_at
            return await self._refuse(
                ImpossibleError("tap-before-restart" if restarted else "tap-too-late")
            )
        return await self._answer(page, request)

    async def _answer(self, page: Page[Subject], request: Then) -> Reply:
        """Carry out a tap, and try it again in its turn for as long as the lock is held."""

        async def attempt() -> Reply:
            return await self.work(lambda: self.site.answer(page, request))

        gives_up_at = self.site.clock() + LOCK_SECONDS
        if (reply := await attempt()).get("code") == "busy":
            async with self._lock_queue:
                while reply.get("code") == "busy" and self.site.clock() < gives_up_at:
                    await asyncio.sleep(_RETRY_SECONDS)
                    reply = await attempt()
        return reply

    async def _refuse(self, error: SetrefError) -> Reply:
        return await self.work(lambda: refused(error))

    async def work(self, job: Callable[[], T]) -> T:
        """Run a job on the site's thread, and then send each open page that has changed."""
        watched = set(self._watchers.values())

        def run() -> tuple[T, dict[_Edition, str]]:
            return job(), {edition: self._regions_of(edition) for edition in watched}

        outcome, drawn = await asyncio.wrap_future(self._worker.submit(copy_context().run, run))
        for send, edition in list(self._watchers.items()):
            if (regions := drawn.get(edition)) and regions is not self._sent.get(send):
                self._sent[send] = regions
                send(f'{{"now": {self.site.clock()}, "regions": {regions}}}', False)
        return outcome

    def _regions_of(self, edition: _Edition) -> str:
        site, page = self.site, edition.page
        with speaking(edition.language):
            version = page.version(), site.address, site.secrets, site.cards_are_stale
            if edition not in self._drawn or self._drawn[edition][0] != version:
                self._drawn[edition] = version, json.dumps(page.regions())
        return self._drawn[edition][1]
