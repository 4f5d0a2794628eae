"""A phone over the table as its camera. Its frames go to the tracker, and none is stored."""

import threading
import time

from setref.errors import ImpossibleError
from setref.limits import MEGABYTE
from setref.rules.house import Rules
from setref.vision.capture.camera import Camera
from setref.vision.capture.source import HANDED
from setref.vision.tracking.news import News, View
from setref.vision.tracking.turn import Turn
from setref.web.table.served import ServedTable
from setref.web.taps import Link, Text, upload

_TAKE_OVER_SECONDS = 3
"""After this long without a frame, another phone may become the camera."""
_MOST_FRAME_BYTES = 3 * MEGABYTE


class PhoneCamera:
    """A table's camera that sees nothing, and costs nothing, until a phone sends a frame."""

    def __init__(self) -> None:
        self.turn = Turn(Rules().mode, Rules().deck)
        self._camera: Camera | None = None
        self._showing = threading.Lock()
        self._sender, self._sent_at = "", -float("inf")

    @property
    def view(self) -> View:
        return self._camera.view if self._camera else View()

    def news(self) -> list[News]:
        return self._camera.news() if self._camera else []

    def show(self, sender: str, jpeg: bytes) -> None:
        """Pass a frame to the tracker, unless another phone is the camera."""
        with self._showing:
            if sender != self._sender and time.monotonic() < self._sent_at + _TAKE_OVER_SECONDS:
                raise ImpossibleError("has-a-camera")
            self._camera = self._camera or Camera(HANDED, self.turn)
            self._sender, self._sent_at = sender, time.monotonic()
            self._camera.turn = self.turn
            self._camera.show(jpeg)

    def close(self) -> None:
        if self._camera:
            self._camera.close()


@upload(_MOST_FRAME_BYTES, Link.CAMERA)
def frame(served: ServedTable, content: bytes, sender: Text) -> None:
    if not isinstance(served.camera, PhoneCamera):
        raise ImpossibleError("has-a-camera")
    served.camera.show(sender, content)
