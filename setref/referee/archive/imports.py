"""Reads the games and tournaments in a file that is imported."""

from collections.abc import Iterator
from typing import TextIO

from setref.errors import RefusalError, UnreadableError
from setref.records.fields import field
from setref.records.json_import import Documents, read_game
from setref.rules.game import Game
from setref.tournaments.codec import FORMAT, read_tournament
from setref.tournaments.facts import Tournament


def read_games(file: TextIO) -> Iterator[Game | Tournament]:
    """Yield the games and tournaments in a JSON file, one at a time.

    The file may hold one document, a list of them, or one on each line.
    """
    for place, document in enumerate(Documents(file), start=1):
        try:
            found = list(_facts_of(document))
        except RefusalError as error:
            known = document.get("id") if isinstance(document, dict) else None
            label = known if isinstance(known, str) else "?"
            raise UnreadableError("bad-game", place=place, id=label, cause=error) from None
        yield from found


def _facts_of(document: object) -> Iterator[Game | Tournament]:
    """Yield what one document holds: a game, a tournament, or a table with its tournament."""
    carried = document.get("tournament") if isinstance(document, dict) else None
    if isinstance(document, dict) and document.keys() == {"tournament", "file"}:
        yield read_tournament(field(document, "tournament", dict).get("1"))
        return
    if not (isinstance(document, dict) and document.get("format") == FORMAT):
        yield read_game(document)
    if carried is not None:
        yield read_tournament(carried)
