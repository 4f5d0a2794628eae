"""The camera's page: a phone over the table hands its frames to the tracker. None is stored."""

import asyncio
import time

from setref.commands.inputs.cameras import open_camera
from setref.errors import ImpossibleError, UnreadableError
from setref.limits import MEGABYTE
from setref.rules.house import Rules
from setref.vision.capture.source import HANDED
from setref.vision.tracking.news import View
from setref.web.game_page import GamePage
from setref.web.hints import Outlined, points_of
from setref.web.live_table import LiveTable
from setref.web.pages import Form

_TURN_SECONDS = 3
"""After so long without a frame, another phone may become the camera."""


class CameraPage(GamePage):
    template = "camera_page.html"
    script = "camera.js"
    most_upload_bytes = 3 * MEGABYTE

    def __init__(self, live: LiveTable) -> None:
        super().__init__(live)
        self._has_its_own = live.camera is not None
        self._opening = asyncio.Lock()
        self._sender, self._sent_at = "", -float("inf")

    def version(self) -> object:
        return super().version(), self._view

    @property
    def outlines(self) -> list[Outlined]:
        seen = (each for row in self._view.rows for each in row)
        return [Outlined(card, sure, points_of(corners)) for card, sure, corners in seen]

    async def upload(self, name: str, form: Form, content: bytes) -> None:
        if name != "frame":
            raise UnreadableError("not-for-this-page")
        live, sender = self.live, form.text("sender")
        taken = sender != self._sender and time.monotonic() < self._sent_at + _TURN_SECONDS
        if taken or self._has_its_own:
            raise ImpossibleError("has-a-camera")
        self._sender, self._sent_at = sender, time.monotonic()
        async with self._opening:
            if not (camera := live.camera):
                rules = live.game.state.rules if live.game else Rules()
                live.attach(camera := await asyncio.to_thread(open_camera, HANDED, rules))
        await asyncio.to_thread(camera.show, content)

    @property
    def _view(self) -> View:
        return self.live.camera.view if self.live.camera and not self._has_its_own else View()
