"""The commands that record an entry."""

from typing import Annotated

import typer

from setref.cli.params import Cards, GameOption, Json, Player
from setref.cli.table import record, record_claim
from setref.errors import UnreadableError
from setref.marker import N_
from setref.notation import moves
from setref.notation.cards import join_arguments
from setref.rules.events import NoSet, Redo, Undo


def claim(
    player: Player, cards: Cards = None, game: GameOption = None, as_json: Json = False
) -> None:
    record_claim([player, *(cards or ())], game, as_json)


def point(player: Player, game: GameOption = None, as_json: Json = False) -> None:
    record(lambda state: moves.point(state, player), game, as_json, may_start=True)


def miss(player: Player, game: GameOption = None, as_json: Json = False) -> None:
    record(lambda state: moves.miss(state, player), game, as_json, may_start=True)


def no_set(game: GameOption = None, as_json: Json = False) -> None:
    record(lambda _: NoSet(), game, as_json)


def undo(game: GameOption = None, as_json: Json = False) -> None:
    record(lambda _: Undo(), game, as_json)


def redo(game: GameOption = None, as_json: Json = False) -> None:
    record(lambda _: Redo(), game, as_json)


def fix(
    entry: str,
    cards: Cards = None,
    player: Annotated[
        str | None, typer.Option("--player", metavar=N_("PLAYER"), help=N_("Whose entry it was."))
    ] = None,
    game: GameOption = None,
    as_json: Json = False,
) -> None:
    text = join_arguments(cards or ())
    record(lambda state: moves.fix(state, entry, player, text), game, as_json)


def void(entry: str, game: GameOption = None, as_json: Json = False) -> None:
    record(lambda _: moves.void(entry), game, as_json)


def adjust(
    player: Player,
    points: str,
    why: Annotated[
        str | None, typer.Option("--why", metavar=N_("TEXT"), help=N_("The reason, for the log."))
    ] = None,
    game: GameOption = None,
    as_json: Json = False,
) -> None:
    record(lambda state: moves.adjust(state, player, points, why), game, as_json)


def recount(
    table: str,
    deck: Annotated[str | None, typer.Argument()] = None,
    game: GameOption = None,
    as_json: Json = False,
) -> None:
    record(lambda _: moves.recount(table, deck), game, as_json)


def join(player: str, game: GameOption = None, as_json: Json = False) -> None:
    record(lambda _: moves.join(player), game, as_json)


def leave(player: Player, game: GameOption = None, as_json: Json = False) -> None:
    record(lambda state: moves.leave(state, player), game, as_json)


def rename(
    old: Player,
    new: str,
    everywhere: Annotated[bool, typer.Option("--all", help=N_("In every stored game."))] = False,
    game: GameOption = None,
    as_json: Json = False,
) -> None:
    if not everywhere:
        record(lambda state: moves.rename(state, old, new), game, as_json)
    elif game:
        raise UnreadableError("all-or-one")
    else:
        from setref.cli.club import rename_everywhere

        rename_everywhere(old, new, as_json)
