"""Several files that arrive in the data folder together or not at all, even after a kill.

They are written to a folder of their own. Then a plan is stored that says where each goes, and
whoever finds a plan carries it out. Storing the plan is the one step that decides.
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
    def __init__(self, home: Path, folder: Path) -> None:
        self._home, self.folder = home, folder
        self._count = 0
        self.moves: list[tuple[str, str, bool]] = []

    def draft(self) -> Path:
        """A place to write one of the files."""
        self._count += 1
        return self.folder / str(self._count)

    def move(self, draft: Path, target: Path, replacing: bool = False) -> None:
        names = (path.relative_to(self._home).as_posix() for path in (draft, target))
        self.moves.append((next(names), next(names), replacing))

    def arriving(self) -> dict[Path, Path]:
        """By its place, each file that is to go there."""
        return {self._home / target: self._home / draft for draft, target, _over in self.moves}

    def commit(self) -> StorageError | None:
        """Under the lock. It raises only if nothing has changed, and else gives what it met."""
        with _writing(self._home):
            for folder in {target.parent for target in self.arriving()}:
                folder.mkdir(exist_ok=True)
        write_atomically(self._home / PLAN, [json.dumps(self.moves)])
        try:
            finish(self._home)
        except StorageError as error:
            with suppress(OSError):
                if (self._home / self.moves[0][0]).exists():
                    (self._home / PLAN).unlink()
                    raise
            return error
        return None


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError.of("cannot-write", path, error) from error


@contextmanager
def batch_in(home: Path) -> Iterator[Batch]:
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
    """Under the lock, carry out what is left of the plan."""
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
        moves[0][0].parent.rmdir()
