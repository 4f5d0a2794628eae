"""The command that records a whole game from its scores."""

import re
from datetime import datetime, timedelta
from typing import Any

from setref.commands import arguments as read
from setref.commands.arguments import COMMON, TOURNAMENT
from setref.commands.definition import (
    SHELL,
    Answer,
    Argument,
    Completes,
    Group,
    Option,
    Place,
    Words,
    takes,
)
from setref.commands.inputs.setup import NAME, warn_of_slips
from setref.errors import UnreadableError
from setref.notation.names import read_game_name
from setref.notation.scores import bare_scores, read_scores
from setref.notation.tokens import quote, unquote
from setref.notation.values import local
from setref.records.fields import as_stored
from setref.records.game_json import game_document
from setref.records.stamps import now
from setref.referee.referee import Referee
from setref.referee.results import Report
from setref.rules.doubts import doubts_about
from setref.translatable import N_
from setref.ui.views import club as club_views

GROUP = Group(N_("Scores from paper"))

_RESULT = (
    Option("--cards", N_("The numbers are the cards in each pile.")),
    Option("--date", N_("When it was played: 2026-12-20, yesterday."), N_("DATE"), read.text),
    NAME,
    Option("--here", N_("It is for the current game, not for a new one.")),
    Option("--friendly", N_("It is a game outside the tournament.")),
)
_AT_A_TABLE = [
    option._replace(where=SHELL | Place.CONSOLE)
    for option in (
        Option("--table", N_("Its table: 3, or 1.3 for round 1. No names are needed."), "N"),
        Option("--replace", N_("Replace the result that the table has.")),
        TOURNAMENT,
    )
]


def _scores(words: Words) -> tuple[str, list[str]]:
    """Read the names and scores as one text.

    A shell argument with spaces is one name if a score follows it, as in `"Mary Ann" 7`. Otherwise
    it holds names and scores itself, as in `"alice 7 bob 5"`.
    """
    rest = words.rest
    if words.place is SHELL:
        rest = [*map(unquote, rest)] if words.as_line else rest
        before_score = [bool(re.match(r"=|\W?\d+,?$", each)) for each in rest[1:]]
        pairs = zip(rest, [*before_score, False], strict=True)
        rest = [
            quote(word) if name and " " in word and "," not in word else word
            for word, name in pairs
        ]
    return " ".join(rest), []


@GROUP.runs("result", N_("Record a finished game from its scores."))
@takes(
    Argument(
        "scores",
        N_("PLAYER SCORE..."),
        _scores,
        many=True,
        dashes=True,
        completes=Completes.ENTRANTS,
    ),
    *_RESULT,
    *_AT_A_TABLE,
    *COMMON,
    line_first=True,
)
def result(
    referee: Referee,
    scores: str,
    cards: bool,
    date: str | None,
    name: str | None,
    here: bool,
    **where: Any,
) -> Answer[Any] | None:
    here = here or bool(referee.named and referee.wanted)
    name = None if name is None else read_game_name(name)
    given = [option.word() for option in _AT_A_TABLE if where[option.key]]
    if given and (here or where["friendly"]):
        raise UnreadableError("table-or-not", option=given[0])
    numbers = bare_scores(scores) if where["table"] else []
    named = {} if numbers else dict(read_scores(scores))
    report = Report(
        [*named], numbers or [*named.values()], cards, _played_at(date), name, here, **where
    )
    entered = referee.result(report)
    if not entered:
        return None
    game = entered.game
    if entered.new:
        warn_of_slips(referee, game, entered.current)
    referee.store.notices += doubts_about(game.state)
    held = game if entered.current else None
    return Answer(entered, lambda _it: game_document(game), club_views.entered, game=held)


def _played_at(date: str | None) -> datetime:
    """Return the time to store for a result.

    A past day gets the present time of day, so that results typed one after another keep their
    order.
    """
    time = now()
    if date is None:
        return time
    from setref.notation.dates import read_period

    start, end = read_period(date, local(time).date())
    if start > time:
        raise UnreadableError("future-date", date=start.date())
    if time < end:
        return time
    since_midnight = local(time) - local(time).replace(hour=0, minute=0, second=0, microsecond=0)
    last_second = end - timedelta(seconds=1)
    return as_stored(max(start, min(start + since_midnight, last_second)))
