"""The JSON that `match` and `stats` print."""

from dataclasses import asdict

from setref.club.matches import Match
from setref.club.stats import COLUMNS, Profile, Record, SolitaireRecord
from setref.records.fields import Data, time_data
from setref.records.game_json import game_document, recording_document, summary_document
from setref.referee.referee import Recorded
from setref.referee.watch import Turnover


def match_document(match: Match) -> Data:
    rounds = zip(match.rounds, match.dealers, strict=True)
    return {
        "rounds": [summary_document(game) | {"dealer": dealer} for game, dealer in rounds],
        "standings": [standing._asdict() for standing in match.standings],
        "over": match.over,
        "winners": match.winners,
    }


def records_document(records: list[Record]) -> Data:
    return {"players": list(map(_record, records))}


def _record(record: Record) -> Data:
    return {name: getattr(record, name) for name in COLUMNS}


def profile_document(profile: Profile) -> Data:
    player = _record(profile.record) | {
        "mistakes": profile.habits.mistakes,
        "kinds": [kind._asdict() for kind in profile.habits.kinds],
        "opponents": [asdict(rivalry) for rivalry in profile.rivalries],
        "ratings": [{"at": time_data(at), "rating": value} for at, value in profile.record.ratings],
        "solitaire": list(map(_solitaire, profile.solitaire)),
    }
    return {"players": [player]}


def watched_document(news: Recorded | Turnover) -> Data:
    if isinstance(news, Recorded):
        return recording_document(news.game)
    game = news.game and game_document(news.game)
    return {"entry": None, "game": game, "deleted": list(news.deleted)}


def _solitaire(record: SolitaireRecord) -> Data:
    deck, mode, games, best, latest = record
    seconds = {"best_seconds": best.total_seconds(), "latest_seconds": latest.total_seconds()}
    return {"deck": deck, "mode": mode, "games": games, **seconds}
