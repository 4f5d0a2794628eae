"""Reading uploaded photos, one at a time and beside the server's own thread. None is stored."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from importlib.util import find_spec

from setref.commands.inputs.photos import camera_extra
from setref.errors import UnreadableError
from setref.limits import MEGABYTE
from setref.vision.sighting import Sighting

MOST_PHOTO_BYTES = 50 * MEGABYTE
_READER = "setref.vision.photo.reader"


class PhotoDesk:
    def __init__(self) -> None:
        self.available = find_spec("cv2") is not None
        self._thread = ThreadPoolExecutor(1)

    def prepare(self) -> None:
        """Load the image libraries now, so that the first photo does not wait for them."""
        if self.available:
            self._thread.submit(import_module, _READER)

    async def read(self, content: bytes) -> Sighting:
        sighting = await asyncio.wrap_future(self._thread.submit(_see, content))
        if not sighting.cards:
            raise UnreadableError("no-cards-seen")
        return sighting


def _see(content: bytes) -> Sighting:
    with camera_extra():
        sighting: Sighting = import_module(_READER).see_file(content)
    return sighting
