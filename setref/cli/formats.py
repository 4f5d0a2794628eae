"""The formats that games are exported in."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from setref.cli.output import json_text
from setref.records.bgstats import links
from setref.records.documents import game_document
from setref.records.scripts import script_text
from setref.records.sheets import csv_text
from setref.rules.game import Game

Writer = Callable[[Iterable[Game]], Iterable[str]]


class Format(NamedTuple):
    write: Writer
    endings: tuple[str, ...] = ()
    write_all: Writer | None = None
    """For `--all`, where that is not simply more of the same."""


def _json(games: Iterable[Game]) -> Iterator[str]:
    return (json_text(game_document(game), indent=2) + "\n" for game in games)


def _json_lines(games: Iterable[Game]) -> Iterator[str]:
    return (json_text(game_document(game)) + "\n" for game in games)


def _json_list(games: Iterable[Game]) -> Iterator[str]:
    yield "["
    for index, game in enumerate(games):
        yield ("," if index else "") + "\n" + json_text(game_document(game))
    yield "\n]\n"


def _html(games: Iterable[Game]) -> Iterator[str]:
    from setref.ui.page.render import page_text

    return page_text(games)


FORMATS = {
    "json": Format(_json, (".json",), _json_list),
    "jsonl": Format(_json_lines, (".jsonl", ".ndjson")),
    "csv": Format(csv_text, (".csv",)),
    "lines": Format(script_text, (".txt", ".lines", ".set", ".setref")),
    "html": Format(_html, (".html", ".htm")),
    "bgstats": Format(links, (".bgstats",)),
}


def format_for(path: Path | None) -> str:
    ending = path.suffix.lower() if path else None
    return next((name for name, each in FORMATS.items() if ending in each.endings), "json")
