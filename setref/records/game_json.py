"""The JSON that setref prints about games. `game.schema.json` describes a game."""

import json

from setref.records.codec import event_data, header_data, rules_data
from setref.records.fields import Data, time_data
from setref.rules.game import Game, Ruling


def game_document(game: Game) -> Data:
    """Return the whole game as a JSON document, with its entries."""
    return summary_document(game) | {"entries": list(map(entry_document, game.rulings))}


def summary_document(game: Game) -> Data:
    """Return the game as a JSON document without its entries."""
    state, ended_at = game.state, game.ended_at
    return header_data(game.header) | {
        "number": game.number,
        "ended_at": ended_at and time_data(ended_at),
        "seconds": int(game.duration.total_seconds()),
        "status": game.status.value,
        "ending": state.ending and state.ending.value,
        "rules": rules_data(state.rules),
        "table": state.table_count,
        "deck": state.deck_count,
        "standings": [standing._asdict() for standing in game.standings],
        "adjustments": {seat.name: seat.adjusted for seat in state.seats.values() if seat.adjusted},
        "winners": game.winners,
    }


def entry_document(ruling: Ruling) -> Data:
    """Return an entry as it stands after corrections, as a JSON document.

    If that differs from what was typed, the key `recorded` holds the original.
    """
    verdict, recorded = ruling.verdict, event_data(ruling.entry.event)
    document: Data = {
        "n": ruling.n,
        "at": time_data(ruling.entry.at),
        "kind": ruling.event.kind,
        "player": None,
        "cards": [],
        **event_data(ruling.event),
        "valid": verdict.valid if verdict else None,
        "failing": [name.value for name in verdict.failing] if verdict else [],
        "points": ruling.points,
        "deal": ruling.deal,
        "table": ruling.state.table_count,
        "deck": ruling.state.deck_count,
        "void": ruling.void,
    }
    if ruling.target:
        document["target"] = ruling.target
    if any(document[key] != value for key, value in recorded.items()):
        document["recorded"] = recorded
    return document


def recording_document(game: Game) -> Data:
    """Return the document that a command prints when it has recorded an entry."""
    return {"entry": entry_document(game.rulings[-1]), "game": game_document(game)}


def json_text(document: object, indent: int | None = None) -> str:
    return json.dumps(document, ensure_ascii=False, indent=indent)
