"""Keeps an unsettled race in a file, so that a call and the waiting takes outlive a restart.

None of it counts in a result. The file has seat numbers and no names, is never exported, and is
there only while something waits.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from setref.notation.cards.codes import CARD_OF_CODE, code_of
from setref.rules.game import Game
from setref.store.folder import Store
from setref.table.matching import Call, Owed
from setref.table.offers import Offer
from setref.table.race import Race

_CARD_FIELDS = ("as_seen", "cards", "unsure")


def save(store: Store, race: Race) -> None:
    """Write the race, or remove its file if nothing waits. Play goes on if that fails."""
    path, names = _path(store, race.game), race.game.state.names

    def data_of(thing: Call | Offer) -> dict[str, Any]:
        data: dict[str, Any] = thing._asdict() | {
            "player": thing.player and names.index(thing.player)
        }
        return data | {key: list(map(code_of, data[key])) for key in _CARD_FIELDS if key in data}

    with suppress(OSError):
        if not (race.call or race.waiting or race.owed):
            return path.unlink(missing_ok=True)
        data = {
            "entries": len(race.game.rulings),
            "call": race.call and data_of(race.call),
            "offers": list(map(data_of, race.offers)),
            "owed": race.owed,
        }
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(data))
    return None


def restored(store: Store, game: Game) -> Race:
    """Return the race that was saved for a game, carried on through the entries made since."""

    def fields_in(data: dict[str, Any]) -> dict[str, Any]:
        cards = {
            key: tuple(map(CARD_OF_CODE.__getitem__, data[key]))
            for key in data.keys() & _CARD_FIELDS
        }
        seat = data["player"]
        return data | cards | {"player": None if seat is None else game.state.names[seat]}

    with suppress(OSError, ValueError, LookupError, TypeError):
        data = json.loads(_path(store, game).read_text())
        if data["entries"] <= len(game.rulings):
            return Race(
                game._replace(rulings=game.rulings[: data["entries"]]),
                data["call"] and Call(**fields_in(data["call"])),
                tuple(Offer(**fields_in(each)) for each in data["offers"]),
                tuple(Owed(*each) for each in data["owed"]),
            ).following(game, None)
    return Race(game)


def _path(store: Store, game: Game) -> Path:
    return store.home / "live" / f"{game.header.id}.json"
