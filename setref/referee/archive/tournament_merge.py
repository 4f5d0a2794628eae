"""The part of an import that is about tournaments: their steps, and what those mean for tables."""

from collections import defaultdict
from collections.abc import Sequence

from setref.referee.archive.games import Archive
from setref.rules.game import Game
from setref.store.batch import Batch
from setref.store.folder import stored
from setref.tournaments.facts import Tournament
from setref.tournaments.reconcile import pooled, scrubbed, scrubbed_table, with_current_names
from setref.tournaments.register import Tournaments


def merge_tournaments(
    archive: Archive, batch: Batch, arrivals: Sequence[Tournament], tables: Sequence[Game]
) -> list[int]:
    """Under the lock, with the `tables` that have come. Gives the games of rounds now undone."""
    store, tournaments = archive.store, Tournaments(archive.store)
    copies: defaultdict[str | None, list[Tournament]] = defaultdict(list)
    for each in arrivals:
        copies[each.id].append(each)
    gone: list[int] = []
    for key in dict.fromkeys([*copies, *(game.header.setup.tournament for game in tables)]):
        own = tournaments.with_id(key)
        if not (own or copies[key]):
            continue
        had = [table.game for table in own.tables() if table.game] if own else []
        come = [game for game in tables if game.header.setup.tournament == key]
        tournaments.take(come)
        both = tournaments.crosstable(pooled([*copies[key], *([own.tournament] if own else [])]))
        for game in {game.header.id: game for game in (*had, *come)}.values():
            after, table = scrubbed_table(game, both), both.table_of(game.header.id)
            if table and not table.unplayed:
                after = with_current_names(after, both)
            if after is not game:
                tournaments.take([after])
                store.rewrite(batch, after)
            if not table and own and own.table_of(game.header.id):
                gone.append(stored(game))
                if game.contenders:
                    store.warn("round-undone", number=game.number)
        if both.tournament.forgotten:
            for game in (each for each in archive.deleted() if each.header.setup.tournament == key):
                if (after := scrubbed_table(game, both)) is not game:
                    store.trash.rewrite(batch, after)
        tournaments.save(batch, scrubbed(both.tournament))
    return gone
