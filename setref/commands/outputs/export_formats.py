"""The formats that games are exported in."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path

from setref.records.export import csv
from setref.records.fields import Data
from setref.records.game_json import game_document, json_text
from setref.rules.game import Game
from setref.tournaments.tournament_codec import tournament_data
from setref.tournaments.tournamentfile import filed_in

FORMATS = {
    "json": (".json",),
    "jsonl": (".jsonl", ".ndjson"),
    "csv": (".csv",),
    "xlsx": (".xlsx",),
    "lines": (".txt", ".lines", ".set", ".setref"),
    "html": (".html", ".htm"),
    "bgstats": (".bgstats",),
}
"""The endings of each."""

_WRITERS = {
    "xlsx": "records.export.xlsx",
    "lines": "records.export.lines",
    "html": "ui.page.render",
    "bgstats": "records.export.bgstats",
}
"""The module whose `write` takes the games and no more. It is loaded only if it is asked for."""


def content(
    games: Iterable[Game], form: str, many: bool, separator: str, home: Path
) -> Iterable[str | bytes]:
    if form == "csv":
        return csv.write(games, separator)
    if form in _WRITERS:
        pieces: Iterable[str | bytes] = import_module(f"setref.{_WRITERS[form]}").write(games)
        return pieces

    filed = filed_in(home) if many else ()
    return _json(
        games, form, many, {each.tournament.id: tournament_data(each.tournament) for each in filed}
    )


def _json(games: Iterable[Game], form: str, many: bool, tournaments: Data) -> Iterator[str]:
    """The first table of each tournament carries the facts of that tournament, given by id."""
    listed = many and form == "json"
    indent = 2 if form == "json" and not many else None
    if listed:
        yield "["
    for index, game in enumerate(games):
        document = game_document(game)
        if tournament := tournaments.pop(game.header.setup.tournament or "", None):
            document["tournament"] = tournament
        text = json_text(document, indent)
        yield f"{',' if index else ''}\n{text}" if listed else f"{text}\n"
    if listed:
        yield "\n]\n"


def format_for(path: Path | None) -> str | None:
    """None for an ending that is not known."""
    ending = path.suffix.lower() if path else ""
    return next(
        (name for name, each in FORMATS.items() if ending in each),
        None if ending else "json",
    )
