"""The JSON that the tournament commands print."""

from collections.abc import Iterable

from setref.records.fields import Data, time_data
from setref.records.game_json import summary_document
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.season import Season
from setref.tournaments.standings import Tally, standings, winners


def tournament_document(crosstable: Crosstable, past: int | None = None) -> Data:
    """As it stands, or as it stood after a `past` round."""
    tallies, rounds = standings(crosstable, past), range(1, (past or crosstable.last) + 1)
    byes, by_opponents = any(it.byes for it in tallies), crosstable.tournament.tie_break != "score"

    def row(tally: Tally) -> Data:
        return {
            "rank": tally.rank,
            "player": tally.entrant.name,
            "points": float(tally.points),
            "score": tally.score,
            "games": tally.games,
            "wins": tally.wins,
            **({"byes": tally.byes} if byes else {}),
            **({"opponents": float(tally.opponents)} if by_opponents else {}),
        }

    return {
        "name": crosstable.tournament.name,
        "rounds": [
            [summary_document(it.game) for it in crosstable.round(n) if it.game] for n in rounds
        ],
        "standings": list(map(row, tallies)),
        "over": crosstable.state.over,
        "winners": [] if past else winners(crosstable, tallies),
        "final": [n for n in rounds if crosstable.state.rounds[n - 1].seeds],
        "open": [table.label for table in crosstable.tables() if table.open],
    }


def listing_document(tournaments: Iterable[Crosstable]) -> Data:
    def summary(crosstable: Crosstable) -> Data:
        tournament, state = crosstable.tournament, crosstable.state
        return {
            "name": tournament.name,
            "started_at": time_data(tournament.started_at),
            "ended_at": state.ended_at and time_data(state.ended_at),
            "players": len(state.entrants),
            "rounds": crosstable.last,
            "over": state.over,
            "winners": winners(crosstable, standings(crosstable)),
        }

    return {"tournaments": list(map(summary, tournaments))}


def season_document(season: Season) -> Data:
    rows = [row._asdict() | {"points": float(row.points)} for row in season.standings]
    return listing_document(season.tournaments) | {"standings": rows}
