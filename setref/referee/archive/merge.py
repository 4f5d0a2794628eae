"""Merges imported games and tournaments into the data folder: all of them, or none.

Games are matched by id, never by number. For example, the folder holds game A as number 1 with 10
entries, and game B as number 2 with 8. A file from another laptop is imported:

    A, with those 10 entries and 4 more    extended: number 1 now has 14
    B, with its first 5 entries            unchanged
    C, which the folder lacks              added as number 3

Had the two copies of A differed at entry 7, nothing would be imported, not even C. The module
`copies` compares two copies of a game, and `tournament_merge` deals with tournaments.

The new files are drafted without the lock on the games, so that tables can play on meanwhile. Then
the lock is taken, and any game that has changed since is drafted again.
"""

from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from setref.referee.archive.copies import Copy
from setref.referee.archive.games import Archive
from setref.referee.archive.tournament_merge import merge_tournaments
from setref.rules.game import Game
from setref.store import game_file
from setref.store.batch import Batch
from setref.store.bookmarks import Bookmarks
from setref.store.changes import stamp_of
from setref.store.folder import Store, size_of
from setref.tournaments.facts import Tournament


class Merged(NamedTuple):
    """The numbers of the imported games, by what the import did with them."""

    added: list[int]
    extended: list[int]
    unchanged: list[int]


def merge(
    archive: Archive, facts: Iterable[Game | Tournament], files: Sequence[Path], lead: str | None
) -> Merged:
    """Store the games that are new, and extend those that have grown.

    If no game is current, the one with the id `lead` becomes so, or else the last one added.
    `files` are the files that the facts came from.
    """
    store, merged = archive.store, Merged([], [], [])
    arrivals, copies = _longest_copies(archive.progress(facts))
    with store.lock("archive"), ExitStack() as locks, store.batch() as batch:
        numbers = {header.id: number for number, header in archive.headers()}
        archive.report()
        for game_id, number in archive.deleted_ids().items():
            if arrivals.pop(game_id or "", None):
                store.warn("stays-deleted", number=number)
        stamps, drafts = {}, {}
        for game_id, packed in archive.progress(arrivals.items()):
            stamps[game_id] = stamp_of(store.path(numbers.get(game_id, 0)))
            drafts[game_id] = _draft_if_changed(store, batch, packed, numbers.get(game_id))
        locks.enter_context(store.lock())  # Play is held up only from here on.
        free, tables = iter(store.free_numbers(len(arrivals))), []
        for game_id, draft in drafts.items():
            known = numbers.get(game_id)
            if known and stamp_of(store.path(known)) != stamps[game_id]:
                draft = _draft_if_changed(store, batch, arrivals[game_id], known)
            numbers[game_id] = number = known or next(free)
            if draft:
                batch.move(draft, store.path(number), replacing=bool(known))
                (merged.extended if known else merged.added).append(number)
                if '"table_of"' in arrivals[game_id]:  # The game is a tournament's table.
                    tables.append(game_file.load(draft, number))
            else:
                merged.unchanged.append(number)
        gone = merge_tournaments(archive, batch, copies, tables)
        lead_number = numbers.get(lead or "") or max(merged.added, default=0)
        marks = _bookmarks_after(store, batch, files, lead_number)
        if gone or marks != store.marks():
            store.discard(batch, gone, marks)
    strays = list(map(str, store.strays()))
    store.notices[:] = [
        each for each in store.notices if each.code != "stray-file" or each.fields["path"] in strays
    ]
    return merged


def _bookmarks_after(store: Store, batch: Batch, files: Sequence[Path], restored: int) -> Bookmarks:
    """Return the bookmarks as they must be after the import.

    Game number `restored` becomes current if none is, and the stray files that were read are noted.
    """
    marks = store.marks_after(batch)
    if restored and not (marks.current and store.has(marks.current)):
        marks = marks._replace(current=restored)
    read = {path.resolve() for path in files}
    for path in store.strays():
        if path.resolve() in read:
            marks = marks._replace(merged=marks.merged | {path.name: size_of(path) or 0})
            store.warn("stray-merged", path=str(path))
    return marks


def _draft_if_changed(store: Store, batch: Batch, packed: str, number: int | None) -> Path | None:
    """Draft an imported game, joined with its stored copy `number` if there is one.

    Return None if the import adds nothing to the stored copy.
    """
    copy = Copy.unpack(packed)
    if number:
        own = Copy.of(store.load(number))
        if (copy := own.joined(copy)) is own:
            return None
    return store.draft(batch, *copy)


def _longest_copies(facts: Iterable[Game | Tournament]) -> tuple[dict[str, str], list[Tournament]]:
    """Return the packed games by id, with copies of one game joined, and the tournaments."""
    copies: dict[str, str] = {}
    tournaments = []
    for each in facts:
        if isinstance(each, Tournament):
            tournaments.append(each)
        else:
            copy, earlier = Copy.of(each), copies.get(each.header.id)
            copies[each.header.id] = (Copy.unpack(earlier).joined(copy) if earlier else copy).pack()
    return copies, tournaments
