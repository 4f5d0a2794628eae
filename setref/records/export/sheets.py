"""Turns games into the rows of a spreadsheet, for both CSV and xlsx."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from typing import NamedTuple

from setref.notation.cards.codes import code_of
from setref.notation.values import local
from setref.rules import events
from setref.rules.game import Game

Cell = str | int | float | date | datetime | None
Cells = Sequence[Cell]


class Sheet(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Iterable[Cells]


RESULT_COLUMNS = """
    game id name started_at ended_at status round deck mode rank player score sets penalties winner
    date
""".split()
ENTRY_COLUMNS = "game n at kind player cards valid points void note".split()


def result_rows(game: Game) -> Iterator[Cells]:
    """Yield a row of `RESULT_COLUMNS` for each player."""
    header, rules, winners = game.header, game.state.rules, game.winners
    about: list[Cell] = [game.number, header.id, header.setup.name or ""]
    about += [header.started_at, game.ended_at, game.status.value]
    about += [header.setup.round, rules.deck.name, rules.mode.name]
    day = local(game.dated).date()
    for standing in game.standings:
        yield [*about, *standing, int(standing.player in winners), day]


def entry_rows(game: Game) -> Iterator[Cells]:
    """Yield a row of `ENTRY_COLUMNS` for each entry as it stands. A result has one per player."""
    for ruling in game.rulings:
        event, verdict = ruling.event, ruling.verdict
        facts = vars(event)
        cards = " ".join(map(code_of, facts.get("cards", ())))
        note = (
            f"{event.old} -> {event.new}"
            if isinstance(event, events.Rename)
            else facts.get("why") or ruling.target
        )
        for player, points in facts.get("scores") or [(facts.get("player"), ruling.points)]:
            about: Cells = [game.number, ruling.n, ruling.entry.at, event.kind, player, cards]
            valid = int(verdict.valid) if verdict else None
            yield [*about, valid, 0 if ruling.void else points, int(ruling.void), note]
