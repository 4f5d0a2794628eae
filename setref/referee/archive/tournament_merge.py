"""Merges imported tournaments with the stored ones, and brings their tables into line.

Two copies of a tournament merge by pooling their steps. For example, two laptops share round 1. On
the first, the host renames Bob to Robert. On the second, Bob's table is played to its end. When the
first imports from the second, the pooled steps have the rename, and the table arrives with Bob's
entries. So that table gets a `rename` entry too, and his result counts for Robert.

In the same way, the name of an entrant whom either copy has forgotten is taken out of every table,
and a stored table is deleted if the pooled steps have undone its round.
"""

from collections import defaultdict
from collections.abc import Sequence

from setref.referee.archive.games import Archive
from setref.referee.finals import tell_of_final
from setref.rules.game import Game
from setref.store.batch import Batch
from setref.store.folder import stored
from setref.tournaments.conflicts import check_same_people, check_seated_once
from setref.tournaments.facts import Tournament
from setref.tournaments.reconcile import pooled, scrubbed, scrubbed_table, with_current_names
from setref.tournaments.register import Tournaments


def merge_tournaments(
    archive: Archive, batch: Batch, arrivals: Sequence[Tournament], tables: Sequence[Game]
) -> list[int]:
    """Add the merged tournaments and their changed tables to the batch, under the lock.

    `tables` are the tournament games that the import has added or extended. Return the numbers of
    the stored games whose rounds are now undone, for the caller to delete.
    """
    store, tournaments = archive.store, Tournaments(archive.store)
    copies: defaultdict[str | None, list[Tournament]] = defaultdict(list)
    for each in arrivals:
        copies[each.id].append(each)
    undone_tables: list[int] = []
    for key in dict.fromkeys([*copies, *(game.header.setup.tournament for game in tables)]):
        stored_copy = tournaments.with_id(key)
        if not (stored_copy or copies[key]):
            continue
        seated = stored_copy.tables() if stored_copy else ()
        stored_tables = [table.game for table in seated if table.game]
        imported_tables = [game for game in tables if game.header.setup.tournament == key]
        tournaments.take(imported_tables)
        if stored_copy:
            copies[key].append(stored_copy.tournament)
        check_same_people(copies[key], [*stored_tables, *imported_tables])
        pooled_copy = tournaments.crosstable(pooled(copies[key]))
        for game in {game.header.id: game for game in (*stored_tables, *imported_tables)}.values():
            after, table = scrubbed_table(game, pooled_copy), pooled_copy.table_of(game.header.id)
            if table and not table.unplayed:
                after = with_current_names(after, pooled_copy)
            if after is not game:
                tournaments.take([after])
                store.rewrite(batch, after)
            if not table and stored_copy and stored_copy.table_of(game.header.id):
                undone_tables.append(stored(game))
                if game.contenders:
                    store.warn("round-undone", number=game.number)
        if pooled_copy.tournament.forgotten:
            for game in (each for each in archive.deleted() if each.header.setup.tournament == key):
                if (after := scrubbed_table(game, pooled_copy)) is not game:
                    store.trash.rewrite(batch, after)
        merged, reseats = tournaments.save(batch, scrubbed(pooled_copy.tournament))
        if stored_copy or len({each.changed_at for each in copies[key]}) > 1:
            check_seated_once(stored_copy, merged, "conflicting-tables")
        tell_of_final(store, merged, reseats)
    return undone_tables
