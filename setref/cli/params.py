"""Arguments and options that several commands share.

Values stay text here: `setref.notation` reads them, as it does for lines.
"""

from contextlib import suppress
from typing import Annotated

import typer

from setref.cli.table import referee
from setref.errors import SetrefError
from setref.marker import N_
from setref.notation.names import matching
from setref.rules.cards import DECKS
from setref.rules.modes import MODES


def _players(incomplete: str) -> list[str]:
    with suppress(SetrefError):
        return matching(incomplete, referee().game().state.names)
    return []


def choice(name: str, choices: list[str], purpose: str) -> object:
    """An option that takes one of a few words."""
    return typer.Option(
        name, metavar="|".join(choices), help=purpose, autocompletion=lambda: choices
    )


Json = Annotated[bool, typer.Option("--json", help=N_("Print one JSON document."))]
GameOption = Annotated[
    str | None,
    typer.Option(
        "--game", metavar=N_("GAME"), help=N_("Act on the game with this number or name.")
    ),
]
Player = Annotated[str, typer.Argument(autocompletion=_players)]
Cards = Annotated[list[str] | None, typer.Argument()]
DeckOption = Annotated[
    str | None, choice("--deck", list(DECKS), N_("All 81 cards, or the 27 solid ones."))
]
ModeOption = Annotated[str | None, choice("--mode", list(MODES), N_("What counts as a SET."))]
