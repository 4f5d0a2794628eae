"""The commands that show a game."""

from setref.cli import output
from setref.cli.params import GameOption, Json
from setref.cli.table import referee
from setref.records.documents import game_document
from setref.ui import entries, games


def status(game: GameOption = None, as_json: Json = False) -> None:
    found = referee(game).game()
    output.answer(as_json, lambda: game_document(found, entries=False), games.status(found))


def standings(game: GameOption = None, as_json: Json = False) -> None:
    found = referee(game).game()
    output.answer(as_json, lambda: game_document(found, entries=False), games.standings(found))


def log(game: GameOption = None, as_json: Json = False) -> None:
    found = referee(game).game()
    output.answer(as_json, lambda: game_document(found), entries.log(found))


def end(game: GameOption = None, as_json: Json = False) -> None:
    ended = referee(game).end()
    output.answer(as_json, lambda: game_document(ended), games.standings(ended))
