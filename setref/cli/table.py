"""The referee that commands work with, and the recording of an entry. Neither needs typer."""

import os
from collections.abc import Sequence

from setref.cli import output
from setref.notation import moves
from setref.records.documents import recording_document
from setref.referee.table import Move, Referee
from setref.store.folder import Store
from setref.ui import rulings


def referee(game: str | None = None) -> Referee:
    return Referee(Store.default(), game or os.environ.get("SETREF_GAME") or None)


def record(move: Move, game: str | None, as_json: bool, may_start: bool = False) -> None:
    recorded = referee(game).record(move, may_start)
    output.answer(as_json, lambda: recording_document(recorded.game), rulings.ruling(recorded))


def record_claim(arguments: Sequence[str], game: str | None, as_json: bool) -> None:
    record(lambda state: moves.claim_of_arguments(state, arguments), game, as_json, may_start=True)
