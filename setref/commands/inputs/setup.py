"""Reads the players and house rules for `new`, `play`, `rematch` and a tournament."""

from typing import Any

from setref import limits
from setref.commands import arguments as read
from setref.commands.arguments import DECK, MODE
from setref.commands.definition import (
    SHELL,
    Argument,
    Option,
    Place,
    Words,
)
from setref.errors import Notice, UnreadableError
from setref.notation.names import lookalike
from setref.notation.setups import PENALTIES, HouseOptions, read_setup
from setref.notation.tokens import listed_names
from setref.notation.values import read_number
from setref.referee.referee import Referee
from setref.rules.events import Setup
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.store.folder import stored
from setref.translatable import N_
from setref.ui.phrases import game_option


def _names(words: Words) -> tuple[list[str], list[str]]:
    return listed_names(words.rest) if words.as_line else words.rest, []


PLAYERS = Argument("players", N_("[PLAYER...]"), _names, required=False, many=True)
NAME = Option("--name", N_("A name to pick the game by."), N_("NAME"), read.text)
RULES = (
    DECK,
    MODE,
    Option("--penalty", N_("What a wrong call costs."), choices=PENALTIES),
    Option("--floor", N_("No penalty takes a score below zero.")),
    Option(
        "--no-penalty",
        N_("Never penalise this player; repeatable."),
        N_("PLAYER"),
        read.text,
        repeatable=True,
    ),
    Option("--first-to", N_("Finish when a score reaches N."), "N"),
    Option(
        "--head-start",
        N_("Start this player on N points; repeatable."),
        N_("PLAYER=N"),
        read.text,
        repeatable=True,
    ),
)
HOUSE = (NAME, *RULES)
_LAST_ROW = 1_048_576
_ROSTER_PLACES = SHELL | Place.CONSOLE
ROSTER = (
    Option(
        "--from",
        N_("Read the names from a list or a spreadsheet."),
        N_("FILE"),
        read.text,
        where=_ROSTER_PLACES,
    ),
    Option(
        "--column",
        N_("The column of the names: a heading, a number or a letter."),
        N_("COLUMN"),
        read.text,
        where=_ROSTER_PLACES,
    ),
    Option(
        "--heading",
        N_("The row of that file's heading; 0 if it has none."),
        N_("ROW"),
        where=_ROSTER_PLACES,
    ),
    Option(
        "--encoding",
        N_("The encoding of that file, if it is read wrongly."),
        N_("NAME"),
        where=_ROSTER_PLACES,
    ),
)


def read_start(
    referee: Referee,
    players: list[str],
    from_: str | None,
    column: str | None,
    heading: str | None,
    encoding: str | None,
    most: int = limits.PLAYERS,
    **house: Any,
) -> Setup:
    """Return a new game's setup. The typed players are seated before those of a roster."""
    if from_ is None and (column or heading or encoding):
        raise UnreadableError("roster-unused")
    listed, notices = ([], []) if from_ is None else _roster(from_, column, heading, encoding)
    setup = read_setup([*players, *listed], HouseOptions(**house), most)
    for notice in notices:  # They were held back in case the names were refused.
        referee.warn(notice.code, **notice.fields)
    for name in players:
        if name.lower().endswith((".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")):
            referee.warn("file-as-player", name=name)
    surname_first = [name.split(", ") for name in players if name.count(",") == 1]
    if len(surname_first) > 1 and all(len(parts) == 2 and all(parts) for parts in surname_first):
        names = [f'"{first} {last}"' for last, first in surname_first]
        referee.warn("commas-in-names", count=len(setup.players), names=" ".join(names))
    return setup


def _roster(
    file: str, column: str | None, heading: str | None, encoding: str | None
) -> tuple[list[str], list[Notice]]:
    """Return the names in a roster file, and the notices that reading it gave."""
    from setref.commands.inputs.files import opened
    from setref.roster.reader import read_roster

    with opened(file) as source:
        data = source.read(limits.ROSTER_MEGABYTES * limits.MEGABYTE + 1)
    row = None if heading is None else read_number(heading, 0, _LAST_ROW)
    notices: list[Notice] = []

    def warn(code: str, **fields: object) -> None:
        notices.append(Notice(code, **fields))

    return read_roster(data, warn, column, encoding, row), notices


def warn_of_slips(referee: Referee, game: Game, current: bool = True) -> None:
    """Warn of each new name that looks like a misspelling of a recent player's."""
    names = game.state.names
    known = referee.archive.recent_names(before=stored(game)) if names else []
    absent = [each for each in known if name_key(each) not in game.state.seats]
    for name in names:
        if name_key(name) not in map(name_key, known) and (close := lookalike(name, absent)):
            referee.warn(
                "name-close",
                name=name,
                player=close,
                game=game_option(None if current else game.number),
            )
