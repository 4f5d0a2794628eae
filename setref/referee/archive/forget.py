"""Takes a player's name out of every file in the data folder, in one step."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from setref.notation.mentions import without_mentions
from setref.notation.names import read_name, spelled_as
from setref.records.anonymity import aliases_in, names_in, without
from setref.referee.archive.games import Archive
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.store import game_file
from setref.store.batch import Batch, remove_drafts
from setref.store.folder import Store
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.facts import Anonymised, Tournament
from setref.tournaments.files import Filed, filed_in
from setref.tournaments.reconcile import retitled, scrubbed, scrubbed_table
from setref.tournaments.state import TournamentState


class Forgotten(NamedTuple):
    """What `forget` has changed, or would change if `done` is False."""

    player: str
    alias: str
    games: list[int]
    """The numbers of the games that had the name, including deleted ones."""
    tournaments: list[str]
    spellings: list[str]
    """The other names that the player has had."""
    done: bool


def forget(archive: Archive, typed: str, for_real: bool) -> Forgotten:
    """Replace a player's name by a neutral one everywhere. Without `for_real`, only report.

    The name must be typed in full. A damaged file stops the work, since it may hold the name.
    """
    store = archive.store
    with store.lock("archive"), store.lock(), store.batch() as batch:
        filed = list(filed_in(store.home))
        player, alias, others = _identify(archive, filed, read_name(typed))
        key, numbers, titles = name_key(player), [], []
        spellings: dict[str, str] = {}
        crosstables = {}
        seated = [game for _path, game in _all_game_files(archive) if _is_at_table(key, game)]
        for each in filed:
            marked = _with_anonymised_step(each.tournament, seated, key, alias)
            crosstables[marked.id] = crosstable = Crosstable(marked, lambda _id: None)
            after = retitled(scrubbed(marked), {key: alias}, crosstable.state)
            if after != each.tournament:
                titles.append(after.name)
                known = (it for it in crosstable.state.everyone if it.name == alias)
                spellings |= {name_key(name): name for it in known for name in it.spellings}
                forgotten = tuple(sorted({*after.forgotten, alias}))
                if for_real:
                    each._replace(tournament=after._replace(forgotten=forgotten)).write(batch)
        for path, game in _all_game_files(archive):
            table_of = crosstables.get(game.header.setup.tournament or "")
            changed = scrubbed_table(game, table_of) if table_of else game
            changed = without(changed, aliases_in(changed, key, alias), others)
            if changed is not game:
                numbers += [game.number] if game.number else []
                spellings |= {name_key(it): it for it in _names(game) - _names(changed)}
                if for_real:
                    draft = store.draft(batch, changed.header, changed.entries)
                    batch.move(draft, path, replacing=True)
        if for_real:
            _clear_the_rest(store, batch, dict.fromkeys([key, *spellings], alias))
    spellings.pop(key, None)
    return Forgotten(player, alias, sorted(numbers), titles, sorted(spellings.values()), for_real)


def _is_at_table(key: str, game: Game) -> bool:
    return bool(game.header.setup.tournament) and key in game.state.seats


def _names(game: Game) -> set[str]:
    return set(names_in(game.header, (entry.event for entry in game.entries)))


def _all_game_files(archive: Archive) -> Iterator[tuple[Path, Game]]:
    """Yield the path and game of every game file, including deleted and stray ones."""
    for shelf in (archive.store, archive.store.trash):
        for number in archive.progress(shelf.numbers()):
            yield shelf.path(number), shelf.load(number)
        for path in shelf.strays(merged_too=True):
            yield path, game_file.load(path, 0)


def _identify(archive: Archive, filed: Sequence[Filed], typed: str) -> tuple[str, str, set[str]]:
    """Return the player's name as it is stored, their alias, and the keys of all other names.

    The alias comes from the place where the name first appears, so that another laptop with the
    same games arrives at the same alias.
    """
    # By name key, the time, the place and the spelling with which each name first appears.
    firsts: dict[str, tuple[str, str, str]] = {}

    def note(time: datetime, place: str, name: str) -> None:
        here = time.isoformat(), place, name
        firsts[name_key(name)] = min(firsts.get(name_key(name), here), here)

    for tournament in (each.tournament for each in filed):
        for entrant in TournamentState(tournament).everyone:
            for name in [entrant.name, *entrant.spellings]:
                note(tournament.started_at, f"{tournament.id} {entrant.id}", name)
    for _path, game in _all_game_files(archive):
        for place, name in enumerate(names_in(game.header, (each.event for each in game.entries))):
            note(game.header.started_at, f"{game.header.id} {place}", name)
    found = spelled_as(typed, [name for _time, _place, name in firsts.values()])
    player = found[0] if len(found) == 1 else typed
    _time, first_place, _name = firsts.get(name_key(player), ("", "", ""))
    number = crc32(first_place.encode()) % 9000 + 1000
    while f"player {number}" in firsts:
        number += 1
    return player, f"Player {number}", firsts.keys() - {name_key(player)}


def _with_anonymised_step(
    tournament: Tournament, seated: Sequence[Game], key: str, alias: str
) -> Tournament:
    """Return the tournament with a step that gives the player's entrant the alias.

    That is the entrant who has the name, or else any who had it, or else the one who has it at a
    table.
    """
    crosstable = Crosstable(tournament, lambda _id: None)
    everyone = crosstable.state.everyone
    named = [it for it in everyone if name_key(it.name) == key]
    named = named or [it for it in everyone if key in map(name_key, it.spellings)]
    if not named:
        tables = (game for game in seated if game.header.setup.tournament == tournament.id)
        seats = (crosstable.seats_at(game).get(key) for game in tables)
        named = [entrant for entrant in seats if entrant and entrant.id][:1]
    for n, entrant in enumerate(named, start=1):
        tournament = tournament.after(Anonymised(entrant.id, alias if n == 1 else f"{alias}-{n}"))
    return tournament


def _clear_the_rest(store: Store, batch: Batch, aliases: dict[str, str]) -> None:
    """Take the names out of the bookmarks, and remove drafts that a killed process left."""
    marks = store.marks_after(batch)
    names = {
        name_key(without_mentions(name, aliases)): number for name, number in marks.names.items()
    }
    merged = {it: size for it, size in marks.merged.items() if without_mentions(it, aliases) == it}
    store.bookmark(batch, marks._replace(names=names, merged=merged))
    for path in [*store.home.glob(".setref-*.tmp"), *store.home.glob("*/.setref-*.tmp")]:
        with suppress(OSError):
            if path != batch.folder:
                (remove_drafts if path.is_dir() else Path.unlink)(path)
