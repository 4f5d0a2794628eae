"""The functions and types that `setref` exports. None of them touches the data folder."""

import warnings
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from os import PathLike, fspath
from typing import Any

from setref.commands.inputs.files import facts_in, game_files
from setref.commands.inputs.photos import camera_extra, sure_cards
from setref.commands.lines.replay_file import run_file
from setref.errors import RefusalError, UnreadableError
from setref.notation.cards import reader as card_reader
from setref.notation.values import read_choice
from setref.records.game_json import game_document
from setref.rules.cards import ATTRIBUTES, CARDS, DECKS, FULL, Card
from setref.rules.game import Game
from setref.rules.modes import MODES
from setref.rules.modes.base import Verdict
from setref.rules.players import Standing
from setref.ui.layout import Screen
from setref.ui.refusals import explanation
from setref.vision.sighting import SeenCard, Sighting

__all__ = ["Card", "Game", "RefusalError", "SeenCard", "Sighting", "Standing", "Verdict"]
__all__ += ["explain", "export", "judge", "load", "look", "read_cards", "replay", "solve"]

_Cards = str | Sighting | Iterable[Card | SeenCard | str | Mapping[str, Any]]


def read_cards(text: str, *, deck: str = "full") -> tuple[Card, ...]:
    """Return the cards that the text names, in the words of any known language or as codes."""
    return card_reader.read_cards(text, read_choice(deck, "deck", DECKS))


def look(picture: str | PathLike[str] | bytes) -> Sighting:
    """Return the cards in a picture, given by its path or bytes. This needs the `camera` extra."""
    with camera_extra():
        from setref.vision.photo.reader import see_file

        return see_file(picture)


def judge(cards: _Cards, *, mode: str = "classic") -> Verdict:
    """Judge whether the cards are a SET.

    Raise a `RefusalError` if the number of cards is wrong, or a card is given twice.
    """
    return read_choice(mode, "mode", MODES).judge(_cards(cards))


def solve(cards: _Cards, *, mode: str = "classic") -> list[tuple[Card, ...]]:
    """Return every SET among the cards, each with its cards in the order they were given."""
    rule, table = read_choice(mode, "mode", MODES), _cards(cards)
    FULL.check(table)
    sets = (sorted(map(table.index, each)) for each in rule.find(table, None))
    return [tuple(table[place] for place in places) for places in sorted(sets)]


def _cards(given: object) -> tuple[Card, ...]:
    """Return the cards that a caller gave as text, as a sighting, or one by one."""
    if isinstance(given, Sighting):
        return sure_cards(given)
    if isinstance(given, str):
        return read_cards(given)
    if not isinstance(given, Iterable):
        raise UnreadableError("not-a-card", text=repr(given))
    return tuple(_card(each, place) for place, each in enumerate(given, start=1))


def _card(given: Any, place: int) -> Card:
    """Return the one card that `given` stands for. Its `place`, from 1, is for the error."""
    match given:
        case SeenCard(sure=False) | {"sure": False}:
            raise UnreadableError("unsure-card", places=[place])
        case SeenCard(card):
            return card
        case str() if len(named := read_cards(given)) == 1:
            return named[0]
    with suppress(KeyError, TypeError):
        values = (given[name] for name in ATTRIBUTES) if isinstance(given, Mapping) else given
        return CARDS[tuple(values)]
    raise UnreadableError("not-a-card", text=repr(given))


def replay(lines: str | bytes) -> Game:
    """Judge one game written in the line language. Bytes are decoded as a file would be."""
    games, _asides = run_file(lines, partial(_warn_of_guessed_encoding, "The text"))
    if len(games) > 1:
        raise UnreadableError("several-games", count=len(games))
    return games[0]


def load(path: str | PathLike[str]) -> list[Game]:
    """Return the games of a JSON export, each judged again from its facts."""
    facts = facts_in(game_files(fspath(path)), _warn_of_guessed_encoding)
    return [each for each in facts if isinstance(each, Game)]


def _warn_of_guessed_encoding(source: str, encoding: str) -> None:
    warnings.warn(f"{source} is not Unicode, and was read as {encoding}.", UnicodeWarning, 2)


def export(game: Game) -> dict[str, Any]:
    """Return the game as `setref export` writes it, ready for `json.dumps`."""
    return game_document(game)


def explain(error: RefusalError) -> str:
    """Return the message that explains a refusal to the user."""
    return Screen().text(explanation(error))
