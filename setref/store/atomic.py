"""Writing a file so that it is either as it was or as it should be, whatever happens."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from setref.errors import StorageError


def write_atomically(path: Path, pieces: Iterable[str]) -> None:
    """Write beside the file, flush to the disk, and then take its place."""
    try:
        mode = path.stat().st_mode if path.exists() else None
        if mode is None or stat.S_ISREG(mode):
            _replace(path.resolve(), pieces, mode)
        else:  # A device or a pipe must stay what it is.
            with path.open("w", encoding="utf-8", newline="") as file:
                file.writelines(pieces)
    except OSError as error:
        raise StorageError.of("cannot-write", path, error) from error


def _replace(path: Path, pieces: Iterable[str], mode: int | None) -> None:
    draft = path.with_name(f".setref-{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            if mode is not None:
                with suppress(OSError):  # Some file systems keep no permissions.
                    draft.chmod(stat.S_IMODE(mode))
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    # The file is in place by now, so a folder that cannot be flushed is no failure to report.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
