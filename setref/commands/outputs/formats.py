"""The formats that games are exported in."""

from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from setref.records.export import csv
from setref.records.fields import Data
from setref.records.game_json import game_document, json_text
from setref.rules.game import Game
from setref.tournaments.codec import FORMAT, tournament_data
from setref.tournaments.facts import Tournament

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


class Carried(NamedTuple):
    """The tournaments of an export. Each goes with the first of its tables."""

    known: Sequence[Tournament]
    all_go: bool
    """Whether one that has no table there goes as a document of its own."""


def content(
    games: Iterable[Game], form: str, separator: str, tournaments: Carried | None
) -> Iterable[str | bytes]:
    """One game is exported with no `tournaments`."""
    if form == "csv":
        return csv.write(games, separator)
    if form in _WRITERS:
        pieces: Iterable[str | bytes] = import_module(f"setref.{_WRITERS[form]}").write(games)
        return pieces
    if tournaments is None:
        indent = 2 if form == "json" else None
        return (json_text(game_document(game), indent) + "\n" for game in games)
    texts = map(json_text, _documents(games, tournaments))
    return _listed(texts) if form == "json" else (text + "\n" for text in texts)


def _documents(games: Iterable[Game], tournaments: Carried) -> Iterator[Data]:
    waiting = {each.id: each for each in tournaments.known}
    for game in games:
        document = game_document(game)
        if tournament := waiting.pop(game.header.setup.tournament or "", None):
            document["tournament"] = tournament_data(tournament)
        yield document
    for tournament in waiting.values() if tournaments.all_go else ():
        data = tournament_data(tournament)
        yield {"format": FORMAT, "version": data["version"], "tournament": data}


def _listed(texts: Iterable[str]) -> Iterator[str]:
    yield "["
    for index, text in enumerate(texts):
        yield f",\n{text}" if index else f"\n{text}"
    yield "\n]\n"


def format_for(path: Path | None) -> str | None:
    """None for an ending that is not known."""
    ending = path.suffix.lower() if path else ""
    return next(
        (name for name, each in FORMATS.items() if ending in each),
        None if ending else "json",
    )
