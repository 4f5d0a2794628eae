"""The limits on who may ask how much. No link can use up what another needs."""

import asyncio
import sys
import time
from collections import OrderedDict, defaultdict
from contextlib import suppress
from importlib import import_module

from setref.limits import MEGABYTE
from setref.web.http.shares import Shares

MOST_HEADER_BYTES = 16_000
MOST_UPLOADED_BYTES = 110 * MEGABYTE
"""The files that are on their way, or being read, may take this much in all."""
REQUESTS_A_SECOND, BURST = 100, 500
"""One address may ask for one link this often, after a burst of so many requests."""
_MOST_ADDRESSES = 10_000
_SPARE_FILES = 500

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' blob: data:; media-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
DOCUMENT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
)
"""A page to print has its styles within it, and no script."""


class Allowance:
    """Each asker earns requests at a steady rate, and may save up a burst."""

    def __init__(self) -> None:
        self._left: OrderedDict[object, tuple[float, float]] = OrderedDict()

    def spend(self, asker: object) -> bool:
        now = time.monotonic()
        left, then = self._left.pop(asker, (BURST, now))
        left = min(BURST, left + (now - then) * REQUESTS_A_SECOND)
        self._left[asker] = (left - 1 if left >= 1 else left), now
        if len(self._left) > _MOST_ADDRESSES:
            self._left.popitem(last=False)
        return left >= 1


class Guards:
    """What the requests to both ports share."""

    def __init__(self) -> None:
        self.requests = Allowance()
        self.connections = Shares(most_connections())
        """Each belongs to the link that it asked for, and until then to its address."""
        self.uploads = Shares(MOST_UPLOADED_BYTES)
        self.turns: defaultdict[object, asyncio.Lock] = defaultdict(asyncio.Lock)
        """A link's files are read one at a time, so another link's waits for at most one."""


def most_connections() -> int:
    """On Windows tornado waits with `select`, and hangs for good past 512 sockets."""
    return 450 if sys.platform == "win32" else 1_000


def make_room_for_connections() -> None:
    """Raise the limit on open files, which starts at 256 on macOS and at 1,024 on Linux."""
    with suppress(ImportError, ValueError, OSError):
        resource = import_module("resource")
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (max(soft, most_connections() + _SPARE_FILES), hard)
        )
