"""Keeps a tournament's final in line with a change to one of the games before it."""

from collections.abc import Sequence

from setref.errors import StorageError
from setref.rules.events import Entry
from setref.rules.game import Game
from setref.store.batch import Batch
from setref.store.folder import Store, stored
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.reconcile import reseated
from setref.tournaments.register import Tournaments


def append_to_table(store: Store, game: Game, entries: Sequence[Entry]) -> None:
    """Store the last entries of a table's game, in one step with any reseating that they cause."""
    with store.batch() as batch:
        reseat_final(store, batch, game)
        if batch.moves:
            store.rewrite(batch, game)
        else:
            store.append(stored(game), entries)


def reseat_final(store: Store, batch: Batch, game: Game, deleted: bool = False) -> None:
    """Add to the batch the final's tables that get other players, as a game is changed or deleted.

    The caller holds the lock. A file that cannot be read does not hold up the game: if a table
    that missed its reseating is played, the final is disputed.
    """
    try:
        tournaments, key = Tournaments(store), game.header.setup.tournament
        before = tournaments.with_id(key) if tournaments.has_had_final(key) else None
        place = before.state.places.get(game.header.id) if before and before.in_final else None
        if not before or not place or place[0] == before.last:
            return
        changed = {game.header.id: None if deleted else game}
        after = Crosstable(before.tournament, lambda key: changed.get(key, before.find(key)))
        tables = [it for it in reseated(after) if it.header.id not in changed]
        tell_of_final(store, after.with_games(tables), tables)
    except StorageError:
        return
    for table in tables:
        store.rewrite(batch, table)


def tell_of_final(store: Store, crosstable: Crosstable, reseats: Sequence[Game]) -> None:
    """Add a notice for each table of the final among `reseats`, and one for a dispute."""
    for table in (crosstable.table_of(game.header.id) for game in reseats):
        if table and table.round in crosstable.final:
            store.warn("final-reseated", table=table.label, players=table.players)
    if dispute := crosstable.dispute:
        store.warn("final-disputed", **dispute.fields)
