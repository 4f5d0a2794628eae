"""The limits on who may ask how much. Past one, a request is refused at once."""

import time
from collections import OrderedDict
from contextlib import suppress
from importlib import import_module

MOST_CONNECTIONS = 1_000
"""Each of the two ports takes this many connections."""
MOST_FORM_BYTES = 64_000
MOST_UPLOADS = 6
"""This many files may be on their way at one time."""
REQUESTS_A_SECOND, BURST = 100, 500
"""One address may ask this often, after a burst of so many requests."""
_MOST_ADDRESSES = 10_000
_SPARE_FILES = 200

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' blob: data:; media-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Allowance:
    """Each address earns requests at a steady rate, and may save up a burst."""

    def __init__(self) -> None:
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self.uploads: set[object] = set()

    def spend(self, address: str) -> bool:
        now = time.monotonic()
        left, then = self._left.pop(address, (BURST, now))
        left = min(BURST, left + (now - then) * REQUESTS_A_SECOND)
        self._left[address] = (left - 1 if left >= 1 else left), now
        if len(self._left) > _MOST_ADDRESSES:
            self._left.popitem(last=False)
        return left >= 1


def make_room_for_connections() -> None:
    """Raise the limit on open files, which starts at 256 on macOS and at 1,024 on Linux."""
    with suppress(ImportError, ValueError, OSError):
        resource = import_module("resource")
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (max(soft, 2 * MOST_CONNECTIONS + _SPARE_FILES), hard)
        )
