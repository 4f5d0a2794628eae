"""The commands that run a tournament."""

from collections.abc import Callable, Iterable
from secrets import randbelow
from typing import Any
from uuid import uuid4

from setref import limits
from setref.commands import arguments as read
from setref.commands.arguments import JSON, OUTPUT, PLAYER, SEPARATOR
from setref.commands.definition import (
    SHELL,
    Answer,
    Argument,
    Completes,
    Group,
    Option,
    Place,
    takes,
)
from setref.commands.inputs.setup import NAME, PLAYERS, ROSTER, RULES, read_start
from setref.commands.outputs.output_files import write_table
from setref.errors import UnreadableError
from setref.notation.names import read_text
from setref.notation.values import read_choice, read_number
from setref.records.stamps import now
from setref.referee.referee import Referee
from setref.tournaments.facts import SEATINGS, Tournament
from setref.tournaments.organiser import Organiser
from setref.tournaments.standings import Ladder
from setref.translatable import N_
from setref.ui.json.tournament_json import ladder_document
from setref.ui.text import Block
from setref.ui.views import tournament_views

GROUP = Group(N_("A tournament"))

_HERE = SHELL | Place.CONSOLE
_SEATINGS = {name: name for name in SEATINGS}
_TITLE = Argument("title", NAME.label, read.word)
_PLAN = (
    Option("--table-size --мест", N_("The most players at a table; 4."), "N"),
    Option(
        "--seating --рассадка", N_("Meet everyone, or those with like points."), choices=_SEATINGS
    ),
    Option("--seed --жребий", N_("Seat the same way whenever N is the same."), "N"),
)
_WHICH = (
    Option(
        "--tournament --турнир", N_("Act on the tournament of this name."), NAME.label, read.text
    ),
    JSON,
)
_FORCE = Option("--force --не-ждать", N_("Count the tables that are still out as not played."))


@GROUP.runs(N_("Seat round 1."), en="tournament_start", ru="турнир_начать")
@takes(_TITLE, PLAYERS, *ROSTER, *_PLAN, *RULES, JSON, where=_HERE)
def start(
    referee: Referee,
    title: str,
    table_size: str | None,
    seating: str | None,
    seed: str | None,
    **rest: Any,
) -> Answer[Ladder]:

    if not (name := read_text(title, limits.TOURNAMENT_NAME_CHARACTERS)):
        raise UnreadableError("usage", syntax=start.syntax())
    setup, time = read_start(referee, most=limits.TOURNAMENT_PLAYERS, **rest), now()
    size = 4 if table_size is None else read_number(table_size, 2, limits.PLAYERS)
    way = read_choice("mix" if seating is None else seating, "--seating", _SEATINGS)
    chance = randbelow(10**9) if seed is None else read_number(seed, 0, 10**9 - 1)
    plan = Tournament(str(uuid4()), name, time, time, size, way, chance, setup.rules, setup.players)
    ladder = _organiser(referee, None).start(plan)
    if rest["players"] and rest["from_"]:
        referee.warn("beside-roster", names=rest["players"])
    return _answer(ladder, tournament_views.seated)


@GROUP.runs(N_("Seat the next round."), en="tournament_next", ru="турнир_дальше")
@takes(_FORCE, *_WHICH, where=_HERE)
def next_round(referee: Referee, force: bool, tournament: str | None) -> Answer[Ladder]:

    return _answer(_organiser(referee, tournament).next_round(force), tournament_views.seated)


@GROUP.runs(N_("Standings, and this round's tables."), en="tournament_show", ru="турнир_показать")
@takes(OUTPUT, SEPARATOR, *_WHICH, where=_HERE)
def show(
    referee: Referee, output: str | None, separator: str | None, tournament: str | None
) -> Answer[Ladder]:

    ladder = _organiser(referee, tournament).ladder()
    answer = _answer(ladder, tournament_views.shown)
    if output is None and separator is None:
        return answer

    sheets, board = tournament_views.sheets(ladder), tournament_views.board(ladder)
    wrote = write_table(
        referee, output, separator, sheets, board, document := answer.document(ladder)
    )
    assert isinstance(document, dict)
    return Answer(ladder, lambda _it: document | wrote.data, lambda _it: wrote.view(wrote.data))


@GROUP.runs(N_("Take in a latecomer."), en="tournament_join", ru="турнир_добавить турнир_посадить")
@takes(PLAYER._replace(completes=None), *_WHICH, where=_HERE)
def join(referee: Referee, player: str, tournament: str | None) -> Answer[Ladder]:
    organiser = _organiser(referee, tournament)
    return _moved(organiser, organiser.join(player))


@GROUP.runs(
    N_("A player leaves, and keeps the points won."),
    en="tournament_leave",
    ru="турнир_убрать турнир_ушёл турнир_ушла",
)
@takes(PLAYER._replace(completes=Completes.ENTRANTS), *_WHICH, where=_HERE)
def leave(referee: Referee, player: str, tournament: str | None) -> Answer[Ladder]:
    organiser = _organiser(referee, tournament)
    return _moved(organiser, organiser.leave(player))


@GROUP.runs(
    N_("End it, with final standings."), en="tournament_end", ru="турнир_конец турнир_закончить"
)
@takes(*_WHICH, where=_HERE)
def end(referee: Referee, tournament: str | None) -> Answer[Ladder]:

    return _answer(_organiser(referee, tournament).end(), tournament_views.shown)


def _organiser(referee: Referee, wanted: str | None) -> Organiser:

    return Organiser(referee.store, wanted)


def _moved(organiser: Organiser, player: str) -> Answer[Ladder]:

    return _answer(organiser.ladder(), lambda ladder: tournament_views.moved(ladder, player))


def _answer(ladder: Ladder, view: Callable[[Ladder], Iterable[Block]]) -> Answer[Ladder]:

    return Answer(ladder, ladder_document, view)
