"""Renames a player in every game and tournament, in one step."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain

from setref.errors import ImpossibleError, RefusalError
from setref.notation.names import read_name
from setref.records.stamps import now
from setref.referee.archive.games import Archive
from setref.rules.events import Entry, Rename
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.store.folder import stored
from setref.tournaments import format4
from setref.tournaments.crosstable import is_unplayed
from setref.tournaments.facts import Renamed, Tournament, Unified
from setref.tournaments.register import Tournaments


def rename_everywhere(archive: Archive, old: str, new: str, merge: bool) -> list[int]:
    """Rename a player everywhere, and return the numbers of the games that changed.

    Each game with that player gets a `rename` entry, and so does a deleted game, though it is not
    listed. A tournament's unplayed table gets none: it takes its names from the tournament.
    """
    store, old, new, at = archive.store, read_name(old), read_name(new), now()

    def renamed(game: Game) -> Game | None:
        seat = game.state.seats.get(name_key(old))
        if seat is None or seat.name == new:
            return None
        joins = merge and game.state.seats.get(name_key(new), seat) is not seat
        try:
            return game.add(Entry(at, Rename(seat.name, new, joins)))
        except RefusalError as error:
            raise ImpossibleError("in-game", number=game.number, cause=error) from None

    with store.lock("archive"), ExitStack() as locks, store.batch() as batch:
        numbers = [stored(game) for game in archive.games() if renamed(game)]
        archive.report()
        deleted = [stored(it) for it in archive.deleted() if name_key(old) in it.state.seats]
        locks.enter_context(store.lock())  # Play is held up only from here on.
        tournaments, done, following = Tournaments(store), [], set[str]()
        for tournament in list(_renamed_in(tournaments, old, new, merge)):
            after, tables = tournaments.save(batch, tournament)
            following.update(chain(*(round_.tables for round_ in after.state.rounds)))
            done += [stored(game) for game in tables]
        for number in archive.progress(numbers):
            game = store.load(number)
            follows = game.header.id in following and is_unplayed(game.header, game.entries)
            if not follows and (changed := renamed(game)):
                store.rewrite(batch, changed)
                done.append(number)
        for game in map(store.trash.load, deleted):
            follows = game.header.id in following and is_unplayed(game.header, game.entries)
            clashes = name_key(new) in game.state.seats.keys() - {name_key(old)} and not merge
            if not (follows or clashes) and (changed := renamed(game)):
                store.trash.rewrite(batch, changed)
        if not batch.moves:
            raise ImpossibleError("nobody-to-rename", name=old)
    return sorted(done)


def _renamed_in(tournaments: Tournaments, old: str, new: str, merge: bool) -> Iterator[Tournament]:
    """Yield each tournament that has the player, with a step that renames or merges them."""
    for crosstable in tournaments.all:
        entrant = crosstable.state.by_name.get(name_key(old))
        holder = crosstable.state.by_name.get(name_key(new), entrant)
        if not entrant or not holder or entrant.name == new:
            continue
        if holder is entrant:
            yield crosstable.tournament.after(Renamed(entrant.id, entrant.name, new))
        elif merge:
            yield format4.with_seats(crosstable).after(Unified(entrant.id, holder.id))
        else:
            raise ImpossibleError("name-taken", player=new)
