"""Changes several files of the data folder together or not at all, even if the process is killed.

The new files are written as drafts to a folder of their own. Then a plan is stored that says where
each goes, and whoever finds a plan carries it out. Storing the plan is the one step that decides.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from setref.errors import StorageError
from setref.store.atomic import draft_beside, flush_folder, patiently, write_atomically

PLAN = "pending"


class Batch:
    """The drafts of one change, and the moves that will put them in place."""

    def __init__(self, home: Path, folder: Path) -> None:
        self._home, self.folder = home, folder
        self._count = 0
        self.moves: list[tuple[str, str, bool]] = []
        """Each move's source and target within `home`, and whether it may replace a file."""

    def draft(self) -> Path:
        """Return a new path at which to write one of the files."""
        self._count += 1
        return self.folder / str(self._count)

    def move(self, draft: Path, target: Path, replacing: bool = False) -> None:
        """Plan to move a file to the target. Nothing moves before `commit`."""
        source, place = (path.relative_to(self._home).as_posix() for path in (draft, target))
        self.moves.append((source, place, replacing))

    def arriving(self) -> dict[Path, Path]:
        """Return a map from each target to the file that will be moved there."""
        return {self._home / target: self._home / draft for draft, target, _over in self.moves}

    def commit(self) -> StorageError | None:
        """Store the plan and carry it out. The caller holds the lock.

        Raise a `StorageError` only if nothing has changed. An error after the first move is
        returned instead, and the plan stays for the next command to finish.
        """
        with _writing(self._home):
            for folder in {target.parent for target in self.arriving()}:
                folder.mkdir(exist_ok=True)
        write_atomically(self._home / PLAN, [json.dumps(self.moves)])
        try:
            finish(self._home)
        except StorageError as error:
            with suppress(OSError):
                first_draft = self._home / self.moves[0][0]
                if first_draft.exists():  # Nothing has moved, so the plan can be dropped.
                    (self._home / PLAN).unlink()
                    raise
            return error
        return None


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """Turn an `OSError` in the block into a `StorageError` about the path."""
    try:
        yield
    except OSError as error:
        raise StorageError.of("cannot-write", path, error) from error


@contextmanager
def batch_in(home: Path) -> Iterator[Batch]:
    """Give a new batch, and remove its drafts afterwards unless a stored plan still needs them."""
    folder = draft_beside(home / PLAN)
    with _writing(home):
        folder.mkdir(parents=True)
    try:
        yield Batch(home, folder)
    finally:
        with suppress(OSError):
            plan = home / PLAN
            if not (plan.exists() and folder.name in plan.read_text(encoding="utf-8")):
                remove_drafts(folder)


def remove_drafts(folder: Path) -> None:
    for path in folder.iterdir():
        path.unlink()
    folder.rmdir()


def finish(home: Path) -> None:
    """Carry out what is left of the stored plan, and remove it. The caller holds the lock."""
    plan = target = home / PLAN
    try:
        moves = [(home / one, home / to, over) for one, to, over in json.loads(plan.read_bytes())]
        for draft, target, replacing in moves:
            if draft.exists():
                # A file that a syncing service has brought in the meantime is never overwritten.
                free = replacing or not target.exists()
                place = target if free else target.with_stem(f"{target.stem} (second)")
                place.parent.mkdir(exist_ok=True)
                patiently(partial(draft.replace, place))
        for folder in {target.parent for _draft, target, _replacing in moves}:
            flush_folder(folder)
        patiently(plan.unlink)
    except OSError as error:
        raise StorageError.of("cannot-write", target, error) from error
    except (ValueError, TypeError):
        raise StorageError("damaged", path=str(plan)) from None
    with suppress(OSError, IndexError):
        first_draft = moves[0][0]
        first_draft.parent.rmdir()
