"""Records the piles that tables sent under format 5, where they waited in the host's notes."""

from setref.referee.referee import Referee
from setref.rules.events import Result
from setref.rules.players import name_key
from setref.tournaments.crosstable import TournamentTable
from setref.tournaments.host_notes import Piles, change_notes, read_notes
from setref.tournaments.register import Tournaments
from setref.tournaments.reports import is_settled, piles_in, result_for


def take_in_old_piles(referee: Referee) -> None:
    """Make each waiting report its table's result, in the order that they were sent.

    One for a table that the host has settled, or whose players have changed, is told in a notice.
    If this is interrupted, doing it again records nothing twice.
    """
    store = referee.store
    for path in (store.home / "rooms").glob("[!.]*.json"):
        notes = read_notes(store, path.stem)
        for piles in notes.piles:
            crosstable = Tournaments(store).with_id(path.stem)
            table = crosstable.table_of(piles.game) if crosstable else None
            if not (table and (game := table.game)) or _is_recorded(piles, table):
                continue
            entrants = [table.seats[name_key(name)].id for name in table.players]
            if entrants == piles.entrants and not is_settled(game, notes):
                referee.extend(game, [result_for(game, piles.scores, reported=True)])
            else:
                store.warn("piles-not-recorded", table=table.label, scores=piles.scores)
        if notes.piles:
            change_notes(store, path.stem, lambda latest: latest._replace(piles=()))


def _is_recorded(piles: Piles, table: TournamentTable) -> bool:
    assert table.game
    results = (it.event for it in table.game.rulings if isinstance(it.event, Result))
    given = [[points for _player, points in each.scores] for each in results]
    return piles.scores in given or (table.game.over and piles.scores == piles_in(table.game))
