"""The file lock by which writers take turns."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from setref.errors import StorageError

_NO_LOCKS = (errno.ENOSYS, errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)


@contextmanager
def locked(path: Path, seconds: float) -> Iterator[None]:
    """Hold the lock on the path during the block, waiting up to so many seconds to get it.

    The lock has a descriptor of its own, since closing that frees it even if unlocking fails.
    """
    from filelock import lock_descriptor, unlock_descriptor

    with ExitStack() as undo:
        try:
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
            undo.callback(_quietly, os.close, descriptor)
            deadline = time.monotonic() + seconds
            while not lock_descriptor(descriptor, blocking=False):
                if time.monotonic() > deadline:
                    raise StorageError("busy", path=str(path))
                time.sleep(0.01)
            undo.callback(_quietly, unlock_descriptor, descriptor)
        except OSError as error:
            code = "no-locks" if error.errno in _NO_LOCKS else "cannot-write"
            raise StorageError.of(code, path.parent, error) from error
        yield


def _quietly(step: Callable[[int], None], descriptor: int) -> None:
    """Unlock or close, and ignore a failure: what was stored stands, and must be reported."""
    with suppress(OSError):
        step(descriptor)
