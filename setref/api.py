"""What `setref` exports for other programs. Nothing here touches the data folder."""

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
    """The cards that English or Russian words, or codes, name."""
    return card_reader.read_cards(text, read_choice(deck, "deck", DECKS))


def look(picture: str | PathLike[str] | bytes) -> Sighting:
    """The cards in a picture, given by its path or its bytes. It needs the `camera` extra."""
    with camera_extra():
        from setref.vision.photo.reader import see_file

        return see_file(picture)


def judge(cards: _Cards, *, mode: str = "classic") -> Verdict:
    """Whether the cards are a SET. A wrong number of cards, or one of them twice, is refused."""
    return read_choice(mode, "mode", MODES).judge(_cards(cards))


def solve(cards: _Cards, *, mode: str = "classic") -> list[tuple[Card, ...]]:
    """Every SET among the cards, each in their order."""
    rule, table = read_choice(mode, "mode", MODES), _cards(cards)
    FULL.check(table)
    sets = (sorted(map(table.index, each)) for each in rule.find(table, None))
    return [tuple(table[place] for place in places) for places in sorted(sets)]


def _cards(given: object) -> tuple[Card, ...]:
    if isinstance(given, Sighting):
        return sure_cards(given)
    if isinstance(given, str):
        return read_cards(given)
    if not isinstance(given, Iterable):
        raise UnreadableError("not-a-card", text=repr(given))
    return tuple(_card(each, place) for place, each in enumerate(given, start=1))


def _card(given: Any, place: int) -> Card:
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
    games, _asides = run_file(lines, partial(_guessed, "The text"))
    if len(games) > 1:
        raise UnreadableError("several-games", count=len(games))
    return games[0]


def load(path: str | PathLike[str]) -> list[Game]:
    """The games of a JSON export, each judged again from its facts."""
    facts = facts_in(game_files(fspath(path)), _guessed)
    return [each for each in facts if isinstance(each, Game)]


def _guessed(source: str, encoding: str) -> None:
    warnings.warn(f"{source} is not Unicode, and was read as {encoding}.", UnicodeWarning, 2)


def export(game: Game) -> dict[str, Any]:
    """The game as `setref export` has it, ready for `json.dumps`."""
    return game_document(game)


def explain(error: RefusalError) -> str:
    """A refusal in words."""
    return Screen().text(explanation(error))
