"""Taking a player's name out of every file in the data folder, in one step."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from setref import limits
from setref.notation.names import read_name, spelled_as
from setref.referee.archive.games import Archive
from setref.rules.anonymity import aliases_in, names_in, scrubbed, without
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.store import gamefile
from setref.store.batch import Batch, remove_drafts
from setref.store.folder import Store
from setref.tournaments.tournamentfile import filed_in


class Forgotten(NamedTuple):
    player: str
    alias: str
    games: list[int]
    """Deleted ones too."""
    tournaments: list[str]
    spellings: list[str]
    """The other names that the player has had."""
    done: bool


def forget(archive: Archive, typed: str, for_real: bool) -> Forgotten:
    """The name must be whole. A damaged file stops it, since it may hold the name."""
    store = archive.store
    with store.lock("archive"), store.lock(), store.batch() as batch:
        player, alias = _who(archive, read_name(typed))
        key, numbers, spellings = name_key(player), [], dict[str, str]()
        for path, game in _files(archive):
            aliases = aliases_in(game, key, alias)
            header, entries = without(game.header, game.entries, aliases)
            if header != game.header or entries != game.entries:
                numbers += [game.number] if game.number else []
                written = names_in(game.header, (entry.event for entry in game.entries))
                spellings |= {name_key(each): each for each in written if name_key(each) in aliases}
                if for_real:
                    batch.move(store.draft(batch, header, entries), path, replacing=True)
        tournaments = _in_tournaments(store, batch if for_real else None, key, alias)
        if for_real:
            _clear_the_rest(store, batch, dict.fromkeys([key, *spellings], alias))
    spellings.pop(key, None)
    return Forgotten(
        player, alias, sorted(numbers), tournaments, list(spellings.values()), for_real
    )


def _files(archive: Archive) -> Iterator[tuple[Path, Game]]:
    for shelf in (archive.store, archive.store.trash):
        for number in archive.progress(shelf.numbers()):
            yield shelf.path(number), shelf.load(number)
        for path in shelf.strays(merged_too=True):
            yield path, gamefile.load(path, 0)


def _who(archive: Archive, typed: str) -> tuple[str, str]:
    """The name as it is written, and a neutral one that other laptops will come to as well."""
    firsts: dict[str, tuple[object, str, str]] = {}
    for _path, game in _files(archive):
        for place, name in enumerate(names_in(game.header, (each.event for each in game.entries))):
            here = game.header.started_at.isoformat(), f"{game.header.id} {place}", name
            firsts[name_key(name)] = min(firsts.get(name_key(name), here), here)
    found = spelled_as(typed, [name for _time, _place, name in firsts.values()])
    player = found[0] if len(found) == 1 else typed
    number = crc32(firsts.get(name_key(player), (0, ""))[1].encode()) % 9000 + 1000
    while f"player {number}" in firsts:
        number += 1
    return player, f"Player {number}"


def _in_tournaments(store: Store, batch: Batch | None, key: str, alias: str) -> list[str]:
    names = []
    for filed in filed_in(store.home):
        was = filed.tournament
        after = was.renamed(lambda name: alias if name_key(name) == key else name)
        title = scrubbed(was.name, {key: alias})[: limits.TOURNAMENT_NAME_CHARACTERS].strip()
        if (after := after._replace(name=title)) != was.renamed(str):
            names.append(title)
            if batch:
                forgotten = tuple(sorted({*was.forgotten, alias}))
                filed._replace(tournament=after._replace(forgotten=forgotten)).write(batch)
    return names


def _clear_the_rest(store: Store, batch: Batch, aliases: dict[str, str]) -> None:
    """The names of games in the bookmarks, and what a kill has left half written."""
    marks = store.marks()
    names = {name_key(scrubbed(name, aliases)): number for name, number in marks.names.items()}
    merged = {name: size for name, size in marks.merged.items() if scrubbed(name, aliases) == name}
    store.bookmark(batch, marks._replace(names=names, merged=merged))
    for path in [*store.home.glob(".setref-*.tmp"), *store.home.glob("*/.setref-*.tmp")]:
        with suppress(OSError):
            if path != batch.folder:
                (remove_drafts if path.is_dir() else Path.unlink)(path)
