"""The commands that start games: `new` and `play`."""

from typing import Annotated

import typer

from setref.cli import output, params
from setref.cli.params import DeckOption, GameOption, Json, ModeOption
from setref.cli.table import referee
from setref.marker import N_
from setref.notation.options import read_number
from setref.notation.setups import PENALTIES, HouseOptions, read_setup
from setref.records.documents import game_document
from setref.ui import games

_MOST_CLOCK_SECONDS = 600

Players = Annotated[list[str] | None, typer.Argument()]
Name = Annotated[
    str | None, typer.Option("--name", metavar=N_("NAME"), help=N_("A name to pick the game by."))
]
PenaltyOption = Annotated[
    str | None, params.choice("--penalty", list(PENALTIES), N_("What a wrong call costs."))
]
Floor = Annotated[bool, typer.Option("--floor", help=N_("No penalty takes a score below zero."))]
NoPenalty = Annotated[
    list[str] | None,
    typer.Option(
        "--no-penalty", metavar=N_("PLAYER"), help=N_("Never penalise this player; repeatable.")
    ),
]
FirstTo = Annotated[
    str | None,
    typer.Option("--first-to", metavar="N", help=N_("Finish when a score reaches N.")),
]
Clock = Annotated[
    str,
    typer.Option("--clock", metavar="N", help=N_("Seconds to show the cards after a call; 5.")),
]


def new(
    players: Players = None,
    name: Name = None,
    deck: DeckOption = None,
    mode: ModeOption = None,
    penalty: PenaltyOption = None,
    floor: Floor = False,
    no_penalty: NoPenalty = None,
    first_to: FirstTo = None,
    as_json: Json = False,
) -> None:
    options = HouseOptions(name, deck, mode, penalty, floor, no_penalty or (), first_to)
    started = referee().start(read_setup(players or (), options))
    output.answer(as_json, lambda: game_document(started.game), games.started(started))


def play(
    players: Players = None,
    name: Name = None,
    deck: DeckOption = None,
    mode: ModeOption = None,
    penalty: PenaltyOption = None,
    floor: Floor = False,
    no_penalty: NoPenalty = None,
    first_to: FirstTo = None,
    clock: Clock = "5",
    game: GameOption = None,
) -> None:
    from setref.cli.sitting import sit

    seconds = read_number(clock, 1, _MOST_CLOCK_SECONDS)
    options = HouseOptions(name, deck, mode, penalty, floor, no_penalty or (), first_to)
    setup = read_setup(players or (), options)
    table = referee(game)
    current = None if players or options != HouseOptions() else table.find()
    sit(table, current or table.start(setup), seconds)
