"""The JSON that the tournament commands print."""

from dataclasses import asdict

from setref.records.fields import Data
from setref.records.game_json import summary_document
from setref.tournaments.standings import Ladder


def ladder_document(ladder: Ladder) -> Data:
    return {
        "name": ladder.tournament.name,
        "rounds": [[summary_document(game) for game in games if game] for games in ladder.rounds],
        "standings": [asdict(rung) | {"points": float(rung.points)} for rung in ladder.standings],
        "over": ladder.tournament.over,
    }
