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
    "svg": (".svg",),
    "bgstats": (".bgstats",),
}
"""The file endings of each format."""
NEVER_JSON = frozenset(
    """
    .png .jpg .jpeg .jfif .gif .webp .bmp .tif .tiff .heic .heif .avif .jxl .ico .svg .svgz .psd
    .pdf .ps .eps .xps .epub .doc .docx .odt .rtf .pages .ppt .pptx .odp .odg .key
    .xls .xlsm .xlsb .ods .numbers
    """.split()
)
"""The endings of pictures and documents, whose programs would call a file of JSON damaged."""

_WRITERS = {
    "xlsx": "records.export.xlsx",
    "lines": "records.export.lines",
    "html": "ui.page.render",
    "bgstats": "records.export.bgstats",
}
"""The formats whose module has a `write(games)`. Each module is imported only when it is used."""


class ExportedTournaments(NamedTuple):
    """The tournaments in an export. Each is written inside the first of its games."""

    known: Sequence[Tournament]
    include_empty: bool
    """Whether a tournament with no game in the export is written as a document of its own."""


def content(
    games: Iterable[Game], form: str, separator: str, tournaments: ExportedTournaments | None
) -> Iterable[str | bytes]:
    """Return the pieces of an export other than a picture.

    In JSON, `tournaments` is None for a single game.
    """
    if form == "csv":
        return csv.write(games, separator)
    if form in _WRITERS:
        pieces: Iterable[str | bytes] = import_module(f"setref.{_WRITERS[form]}").write(games)
        return pieces
    if tournaments is None:
        indent = 2 if form == "json" else None
        return (json_text(game_document(game), indent) + "\n" for game in games)
    texts = map(json_text, _documents(games, tournaments))
    return _json_array(texts) if form == "json" else (text + "\n" for text in texts)


def pictures(games: Iterable[Game], history: Iterable[Game]) -> Iterator[str]:
    """Yield each game's picture, with the honours that it has among the games of `history`."""
    from setref.club.honours import honours_of
    from setref.club.summaries import summaries_of
    from setref.ui.page.picture import picture_of

    results = summaries_of(history)
    for game in games:
        yield picture_of(game, honours_of(game, results))


def _documents(games: Iterable[Game], tournaments: ExportedTournaments) -> Iterator[Data]:
    """Yield each game's document, with every tournament included at most once."""
    waiting = {each.id: each for each in tournaments.known}
    for game in games:
        document = game_document(game)
        if tournament := waiting.pop(game.header.setup.tournament or "", None):
            document["tournament"] = tournament_data(tournament)
        yield document
    for tournament in waiting.values() if tournaments.include_empty else ():
        data = tournament_data(tournament)
        yield {"format": FORMAT, "version": data["version"], "tournament": data}


def _json_array(texts: Iterable[str]) -> Iterator[str]:
    """Yield JSON texts as one JSON array, an item to a line."""
    yield "["
    for index, text in enumerate(texts):
        yield f",\n{text}" if index else f"\n{text}"
    yield "\n]\n"


def format_for(path: Path | None) -> str | None:
    """Return the format for a path: JSON if it has no ending, None if its ending is unknown."""
    ending = path.suffix.lower() if path else ""
    if not ending:
        return "json"
    return next((name for name, endings in FORMATS.items() if ending in endings), None)
