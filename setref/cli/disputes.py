"""The commands that answer a question about cards."""

from typing import Annotated

import typer

from setref.cli import output
from setref.cli.params import Cards, DeckOption, GameOption, Json, ModeOption
from setref.cli.table import referee
from setref.marker import N_
from setref.notation.cards import join_arguments
from setref.notation.questions import Question, answer
from setref.records.answers import answer_document
from setref.rules.disputes import Audit, Check
from setref.rules.state import State
from setref.ui import answers

After = Annotated[
    str | None,
    typer.Option("--after", metavar=N_("CARDS"), help=N_("In a chain, the SET before.")),
]
Level = Annotated[
    str | None,
    typer.Option(
        "--level", metavar="1-4", help=N_("Whether there is a SET; how many; one card; the SET.")
    ),
]


def check(
    cards: Cards = None,
    mode: ModeOption = None,
    deck: DeckOption = None,
    after: After = None,
    as_json: Json = False,
) -> int:
    return _ask(Question("check", join_arguments(cards or ()), mode, deck, after), None, as_json)


def solve(
    cards: Cards = None,
    mode: ModeOption = None,
    deck: DeckOption = None,
    after: After = None,
    game: GameOption = None,
    as_json: Json = False,
) -> int:
    question = Question("solve", join_arguments(cards or ()), mode, deck, after)
    return _ask(question, _state(question, game), as_json)


def hint(
    cards: Cards = None,
    level: Level = None,
    mode: ModeOption = None,
    deck: DeckOption = None,
    after: After = None,
    game: GameOption = None,
    as_json: Json = False,
) -> int:
    question = Question("hint", join_arguments(cards or ()), mode, deck, after, level)
    return _ask(question, _state(question, game), as_json)


def audit(
    cards: Cards = None,
    mode: ModeOption = None,
    deck: DeckOption = None,
    game: GameOption = None,
    as_json: Json = False,
) -> int:
    question = Question("audit", join_arguments(cards or ()), mode, deck)
    return _ask(question, _state(question, game), as_json)


def _state(question: Question, wanted: str | None) -> State | None:
    """The game that a question is about. One that is over has no say on a fresh table."""
    game = referee(wanted).find()
    fresh_table = question.cards and question.topic != "audit" and not wanted
    return None if game is None or (game.over and fresh_table) else game.state


def _ask(question: Question, state: State | None, as_json: bool) -> int:
    given = answer(question, state)
    output.answer(as_json, lambda: answer_document(given), answers.answer(given))
    if isinstance(given, Check):
        return int(not given.verdict.valid)
    return int(isinstance(given, Audit) and bool(given.failing))
