"""The JSON that `match` and `stats` print."""

from dataclasses import asdict
from typing import TYPE_CHECKING

from setref.club.matches import Match
from setref.records.documents import game_document
from setref.records.facts import Data, time_data

if TYPE_CHECKING:
    from setref.club.stats import Profile, Record


def match_document(match: Match) -> Data:
    return {
        "rounds": [
            game_document(game, entries=False) | {"dealer": dealer}
            for game, dealer in zip(match.rounds, match.dealers, strict=True)
        ],
        "standings": [standing._asdict() for standing in match.standings],
        "over": match.over,
        "winners": match.winners,
    }


def record_document(record: "Record") -> Data:
    return {
        "player": record.player,
        "games": record.games,
        "wins": record.wins,
        "sets": record.sets,
        "penalties": record.penalties,
        "accuracy": record.accuracy,
        "best_score": record.best_score,
        "rating": record.rating,
    }


def profile_document(profile: "Profile") -> Data:
    return record_document(profile.record) | {
        "mistakes": profile.mistakes,
        "kinds": [kind._asdict() for kind in profile.kinds],
        "opponents": [asdict(rivalry) for rivalry in profile.rivalries],
        "ratings": [{"at": time_data(at), "rating": value} for at, value in profile.record.ratings],
    }
