"""Writes games as links that add a play to the BG Stats app."""

import json
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from setref.rules.game import Game
from setref.rules.players import name_key

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
_GAME = {"name": "SET", "sourceGameId": "set", "bggId": 1198}
_SCORING = {"highestWins": True, "noPoints": False}


def write(games: Iterable[Game]) -> Iterator[str]:
    """Yield a line with one link for each game."""
    for game in games:
        winners = game.winners
        play = {
            "sourceName": "setref",
            "sourcePlayId": game.header.id,
            "playDate": f"{game.header.started_at:%Y-%m-%d %H:%M:%S}",
            "durationMin": round(game.duration.total_seconds() / 60),
            "game": _GAME | _SCORING,
            "players": [
                {
                    "name": standing.player,
                    "sourcePlayerId": name_key(standing.player),
                    "score": standing.score,
                    "rank": standing.rank,
                    "winner": standing.player in winners,
                    "startPlayer": False,  # SET has no turns.
                }
                for standing in game.standings
            ],
        }
        data = json.dumps(play, ensure_ascii=False, separators=(",", ":"))
        yield f"{_ADDRESS}{quote(data, safe='')}\n"
