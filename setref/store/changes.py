"""Notices that files of the data folder have changed, without reading them."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path

SETTLING_SECONDS = 3
"""The files of a folder are looked at for this long after the folder has changed.

Some disks keep a folder's time only to two seconds, so a second change may not show in it.
"""


class Changes:
    """Tells which of some files have been written, made or removed since it last looked.

    `files` lists them anew at each look. If they are many, name the `folders` that hold them: the
    files are then left alone for as long as those folders stay the same.
    """

    def __init__(self, files: Callable[[], Iterable[Path]], folders: Sequence[Path] = ()) -> None:
        self._files, self._folders = files, folders
        self._stamps: dict[Path, object] = {}
        self._folder_stamps: list[object] = []
        self._settled_at = 0.0

    def since_last_look(self) -> list[Path]:
        """Return the changed files. A file that is listed for the first time counts as changed.

        Read them after this call, and not before it, so that no change can be missed.
        """
        if (stamps := list(map(stamp_of, self._folders))) != self._folder_stamps:
            self._folder_stamps, self._settled_at = stamps, time.monotonic() + SETTLING_SECONDS
        elif self._folders and time.monotonic() > self._settled_at:
            return []
        before, self._stamps = self._stamps, {path: stamp_of(path) for path in self._files()}
        unlisted = [path for path in before if path not in self._stamps]
        return unlisted + [it for it, stamp in self._stamps.items() if before.get(it, 0) != stamp]


def stamp_of(path: Path) -> object:
    """Return a value that changes whenever the file does, or None if it cannot be reached."""
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns
    return None
