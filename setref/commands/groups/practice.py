"""The command that asks questions, or writes them on worksheets."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from random import randrange
from typing import Any

from setref.club.stats import habits_of
from setref.club.summaries import ClaimSummary, claims_in
from setref.commands import arguments as read
from setref.commands.arguments import DECK, JSON, OUTPUT
from setref.commands.definition import SHELL, Answer, Completes, Group, Option, takes
from setref.commands.typed_quiz import TypedQuiz
from setref.errors import UnreadableError
from setref.notation.names import find_name
from setref.notation.paths import typed_path
from setref.notation.values import local, read_choice, read_number
from setref.practice.examiner import Examiner, Lesson, puzzle_of
from setref.practice.leaning import Leaning, leaning_on
from setref.practice.questions import Question, QuestionKind
from setref.practice.quiz import Quiz
from setref.records.stamps import now
from setref.referee.referee import Referee
from setref.rules.cards import DECKS, Deck
from setref.rules.players import name_key
from setref.translatable import N_
from setref.ui.views import practice as practice_views
from setref.ui.views.practice import questions_document, sheets_document

GROUP = Group(N_("Learn"))

_MOST_QUESTIONS, _MOST_COPIES, _MOST_IN_A_FILE = 1_000, 500, 10_000
_SEEDS = 10**9
_KINDS = {kind.value: kind for kind in QuestionKind}

_KIND = Option("--kind", N_("One kind of question; without it, a mix."), choices=_KINDS)
_COUNT = Option("--count", N_("How many questions; 8."), "N")
_SEED = Option("--seed", N_("Ask the same whenever N is the same."), "N")
_PLAYER = Option(
    "--player",
    N_("Lean on what this player gets wrong in games."),
    N_("PLAYER"),
    read.text,
    completes=Completes.PLAYERS,
)
_DAILY = Option("--daily", N_("Today's puzzle, the same for everyone."))
_SHEET = OUTPUT._replace(summary=N_("Write a worksheet to print, as .html."))
_COPIES = Option("--copies", N_("So many worksheets, each different."), "N")


@GROUP.runs("practice", N_("Questions with the answers explained."))
@takes(_KIND, _COUNT, _SEED, DECK, _PLAYER, _DAILY, _SHEET, _COPIES, JSON, where=SHELL)
def practice(
    referee: Referee, daily: bool, output: str | None, seed: str | None, **given: str | None
) -> Answer[Any]:
    day = local(now()).date() if daily else None
    if day:
        _check_daily(seed=seed, **given)
    copies, player = given.pop("copies"), given.pop("player")
    if copies is not None and output is None:
        raise UnreadableError("copies-need-file")
    lesson = _lesson(**given)
    if player is not None:
        player, leaning = _leaning(referee, player, lesson.deck)
        lesson = lesson._replace(leaning=leaning)
    examiner = Examiner(
        lesson, randrange(_SEEDS) if seed is None else read_number(seed, 0, _SEEDS - 1)
    )
    puzzle: list[Question] = [puzzle_of(day, lesson.deck)] if day else []
    if output is not None:
        sheets = [puzzle] if puzzle else examiner.sheets(_copies(lesson, copies))
        return _write_worksheets(referee, output, sheets, lesson.deck, day)
    preface = practice_views.preface(day, player, lesson.leaning)
    questions = puzzle or examiner.questions()
    dialogue = TypedQuiz(Quiz(questions, lesson.deck), preface)
    document = questions_document(questions)
    return Answer(dialogue, lambda _it: document, lambda _it: [], then=referee.archive.report)


def _check_daily(**given: str | None) -> None:
    """Refuse any option that would make the daily puzzle differ from everyone else's."""
    for option, same in ((_COUNT, "1"), (_COPIES, "1"), (_SEED, None), (_PLAYER, None)):
        if given[option.key] not in (None, same):
            raise UnreadableError("not-with-daily", option=option.name)
    if (
        given["kind"] is not None
        and read_choice(given["kind"], "--kind", _KINDS) is not QuestionKind.FIND
    ):
        raise UnreadableError("not-with-daily", option=_KIND.name)


def _lesson(kind: str | None, count: str | None, deck: str | None) -> Lesson:
    lesson = Lesson()
    if kind is not None:
        lesson = lesson._replace(kind=read_choice(kind, "--kind", _KINDS))
    if count is not None:
        lesson = lesson._replace(length=read_number(count, 1, _MOST_QUESTIONS))
    if deck is not None:
        lesson = lesson._replace(deck=read_choice(deck, "--deck", DECKS))
    return lesson


def _leaning(referee: Referee, typed: str, deck: Deck) -> tuple[str, Leaning]:
    """Return the player's full name and their weak spots, from finished and unfinished games."""
    names: dict[str, str] = {}
    claims = defaultdict[str, list[ClaimSummary]](list)
    for game in referee.archive.games():
        names |= {key: seat.name for key, seat in game.state.seats.items()}
        for claim in claims_in(game):
            claims[claim.key].append(claim)
    player = find_name(typed, list(names.values()), "no-record")
    leaning = leaning_on(habits_of(claims[name_key(player)]), deck)
    if not any(leaning):
        referee.warn("nothing-to-lean-on", player=player)
    return player, leaning


def _copies(lesson: Lesson, copies: str | None) -> int:
    """Return the number of worksheets that was typed, or refuse more than a file takes."""
    count = 1 if copies is None else read_number(copies, 1, _MOST_COPIES)
    if count * lesson.length > _MOST_IN_A_FILE:
        raise UnreadableError("too-many-questions", limit=_MOST_IN_A_FILE)
    return count


def _write_worksheets(
    referee: Referee, file: str, sheets: Sequence[Sequence[Question]], deck: Deck, day: date | None
) -> Answer[Any]:
    from setref.commands.outputs.files import write_out
    from setref.commands.outputs.formats import format_for
    from setref.ui.page.worksheets import worksheets_page

    if format_for(path := typed_path(file)) != "html":
        raise UnreadableError("worksheet-ending", path=file)
    wrote = write_out(referee, path, "html", lambda _old: worksheets_page(sheets, deck, day))
    return wrote._replace(
        document=lambda done: sheets_document(sheets) | done,
        view=lambda done: [*wrote.view(done), practice_views.how_to_print()],
    )
