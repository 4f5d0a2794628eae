"""Taking in games from other tables and laptops: all of them, or none."""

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
from setref.store.folder import Store, size_of
from setref.tournaments.facts import Tournament


class Merged(NamedTuple):
    """The numbers of the games that an import was about."""

    added: list[int]
    extended: list[int]
    unchanged: list[int]


def merge(
    archive: Archive, facts: Iterable[Game | Tournament], files: Sequence[Path], lead: str | None
) -> Merged:
    """Store the games that are new and extend those that have grown.

    If no game is current, the one with the id `lead` becomes so, or else the last one added.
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
            stamps[game_id] = store.stamp(numbers.get(game_id, 0))
            drafts[game_id] = _draft(store, batch, packed, numbers.get(game_id))
        locks.enter_context(store.lock())  # Tables have played on until now.
        free, tables = iter(store.free_numbers(len(arrivals))), []
        for game_id, draft in drafts.items():
            known = numbers.get(game_id)
            if known and store.stamp(known) != stamps[game_id]:
                draft = _draft(store, batch, arrivals[game_id], known)
            numbers[game_id] = number = known or next(free)
            if draft:
                batch.move(draft, store.path(number), replacing=bool(known))
                (merged.extended if known else merged.added).append(number)
                if '"table_of"' in arrivals[game_id]:
                    tables.append(game_file.load(draft, number))
            else:
                merged.unchanged.append(number)
        gone = merge_tournaments(archive, batch, copies, tables)
        lead_number = numbers.get(lead or "") or max(merged.added, default=0)
        marks = _bookmarks(store, batch, files, lead_number)
        if gone or marks != store.marks():
            store.discard(batch, gone, marks)
    strays = list(map(str, store.strays()))
    store.notices[:] = [
        each for each in store.notices if each.code != "stray-file" or each.fields["path"] in strays
    ]
    return merged


def _bookmarks(store: Store, batch: Batch, files: Sequence[Path], restored: int) -> Bookmarks:
    marks = store.marks_after(batch)
    if restored and not (marks.current and store.has(marks.current)):
        marks = marks._replace(current=restored)
    read = {path.resolve() for path in files}
    for path in store.strays():
        if path.resolve() in read:
            marks = marks._replace(merged=marks.merged | {path.name: size_of(path) or 0})
            store.warn("stray-merged", path=str(path))
    return marks


def _draft(store: Store, batch: Batch, packed: str, number: int | None) -> Path | None:
    copy = Copy.unpack(packed)
    if number:
        own = Copy.of(store.load(number))
        if (copy := own.joined(copy)) is own:
            return None
    return store.draft(batch, *copy)


def _longest_copies(facts: Iterable[Game | Tournament]) -> tuple[dict[str, str], list[Tournament]]:
    copies: dict[str, str] = {}
    tournaments = []
    for each in facts:
        if isinstance(each, Tournament):
            tournaments.append(each)
        else:
            copy, earlier = Copy.of(each), copies.get(each.header.id)
            copies[each.header.id] = (Copy.unpack(earlier).joined(copy) if earlier else copy).pack()
    return copies, tournaments
