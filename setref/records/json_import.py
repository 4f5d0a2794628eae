"""Reads JSON exports back. Only the facts are believed, and all the rest is worked out again."""

import json
from collections.abc import Iterable, Iterator
from typing import TextIO

from setref import limits
from setref.errors import ImpossibleError, RefusalError, UnreadableError
from setref.records.codec import read_entry, read_header
from setref.records.fields import Data, field
from setref.records.game_json import game_document
from setref.rules.events import Entry, Header
from setref.rules.game import BrokenEntryError, Game, replay
from setref.rules.players import leaders, ranked

_MOST_BYTES = limits.IMPORT_MEGABYTES * limits.MEGABYTE
_CHUNK = 1 << 18
_FACTS = ("at", "recorded")
_GAME_KEYS = ("rules", "status", "table", "deck", "standings", "winners")


def read_game(document: object) -> Game:
    """Judge a game from a document's facts. Refuse an export whose results disagree with them."""
    header, facts = read_facts(document)
    setup = header.setup
    # A tournament's table keeps the tournament's rules when all but one of its players have left.
    setup.rules.check(() if setup.tournament and len(setup.players) == 1 else setup.players)
    game = replay(header, facts)
    assert isinstance(document, dict)
    if _is_game_file(document):
        return game
    entries = document["entries"]
    judged = game_document(game)
    for n, (given, expected) in enumerate(zip(entries, judged["entries"], strict=True), start=1):
        if error := _disagreement(given, expected, [key for key in expected if key not in _FACTS]):
            raise BrokenEntryError(n, error)
    # The first release's exports rank every seat, and name winners where nothing was played.
    rows = ranked(game.state.seats.values())
    winners = leaders(rows) if game.over else []
    in_first_release = {"standings": [row._asdict() for row in rows], "winners": winners}
    error = _disagreement(document, judged, _GAME_KEYS)
    if error and _disagreement(document, judged | in_first_release, _GAME_KEYS):
        raise error
    return game


def read_facts(document: object) -> tuple[Header, list[Entry]]:
    """Return the header and entries of an export, or of a game file from a data folder."""
    if _is_game_file(document):
        header = read_header(field(document, "game", dict).get("1"))
        table = field(document, "entries", dict)
        entries = [table.get(str(n)) for n in range(1, len(table) + 1)]
    else:
        header, entries = read_header(document), field(document, "entries", list)
    return header, [_entry(n, data) for n, data in enumerate(entries, start=1)]


def _is_game_file(document: object) -> bool:
    return isinstance(document, dict) and "game" in document and "format" not in document


def _entry(n: int, data: object) -> Entry:
    """Read entry number `n` as it was first recorded, before any correction."""
    try:
        at = field(data, "at", str)
        assert isinstance(data, dict)
        return read_entry(
            field(data, "recorded", dict) | {"at": at} if "recorded" in data else data
        )
    except RefusalError as error:
        raise BrokenEntryError(n, error) from None


def _disagreement(given: Data, expected: Data, keys: Iterable[str]) -> ImpossibleError | None:
    """Return an error that names the keys whose values differ, or None if all agree."""
    differing = [key for key in keys if given.get(key) != expected[key]]
    return ImpossibleError("disagrees", keys=differing) if differing else None


class Documents:
    """Iterates over the JSON objects in a file, holding only one in memory at a time.

    The objects may follow each other, as in JSON Lines, or stand in lists.
    """

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._text = ""

    def __iter__(self) -> Iterator[object]:
        if self._peek() not in ("{", "["):
            raise UnreadableError("not-json", lines=bool(self._peek()))
        while self._peek():
            if not self._skip("["):
                yield self._value()
            elif not self._skip("]"):
                yield self._value()
                while self._skip(","):
                    yield self._value()
                if not self._skip("]"):
                    raise UnreadableError("not-json")

    def _read(self) -> bool:
        """Read more of the file into the buffer, and return whether there was any."""
        try:
            more = self._file.read(max(_CHUNK, min(len(self._text), _MOST_BYTES // 4)))
        except UnicodeError:
            raise UnreadableError("not-unicode") from None
        self._text += more
        return bool(more)

    def _peek(self) -> str:
        """Return the next character that is not a space, or "" at the end of the file."""
        while True:
            self._text = self._text.lstrip(" \t\r\n\ufeff")
            if self._text or not self._read():
                return self._text[:1]

    def _skip(self, mark: str) -> bool:
        """Pass over the mark if it comes next, and return whether it did."""
        found = self._peek() == mark
        self._text = self._text.removeprefix(mark)
        return found

    def _value(self) -> object:
        """Decode the next object, reading on until it is complete."""
        if self._peek() != "{":
            raise UnreadableError("not-json")
        while True:
            try:
                value, end = json.JSONDecoder().raw_decode(self._text)
            except (ValueError, RecursionError):
                self._check_size(self._text)
                if not self._read():
                    raise UnreadableError("not-json") from None
            else:
                self._check_size(self._text[:end])
                self._text = self._text[end:]
                return value

    @staticmethod
    def _check_size(text: str) -> None:
        if len(text.encode()) > _MOST_BYTES:
            raise UnreadableError("file-too-big", limit=limits.IMPORT_MEGABYTES)
