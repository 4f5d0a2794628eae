"""The commands that run a tournament."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from setref import limits
from setref.club.filters import period
from setref.commands import arguments as read
from setref.commands.arguments import FILTERS, JSON, OUTPUT, PLAYER, SEPARATOR, TOURNAMENT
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
from setref.commands.inputs.setup import NAME, PLAYERS, ROSTER, RULES, read_start
from setref.commands.outputs.files import write_table
from setref.commands.outputs.formats import format_for
from setref.errors import ImpossibleError, UnreadableError
from setref.notation.names import read_text
from setref.notation.paths import typed_path
from setref.notation.tokens import listed_names
from setref.notation.values import read_choice, read_number
from setref.records.stamps import now
from setref.referee.old_piles import take_in_old_piles
from setref.referee.referee import Referee
from setref.store.folder import Store
from setref.tournaments import finals, reseating
from setref.tournaments.codec import kind_of
from setref.tournaments.crosstable import Crosstable
from setref.tournaments.facts import SEATINGS, TIE_BREAKS, Action
from setref.tournaments.host_notes import MOST_MINUTES, RoundClock, change_notes, read_notes
from setref.tournaments.organiser import SEEDS, USUAL_TABLE_SIZE, Change, Organiser, planned
from setref.tournaments.register import Tournaments
from setref.tournaments.season import season_of
from setref.tournaments.table_finder import round_called
from setref.translatable import N_
from setref.ui.views import tournament as tournament_views
from setref.ui.views import tournament_boards as boards
from setref.ui.views.tournament import listing_document, season_document, tournament_document

GROUP = Group(N_("A tournament"))

_SHELL_OR_CONSOLE = SHELL | Place.CONSOLE
_TITLE = Argument("title", NAME.label, read.word)
_SEATING = Option("--seating", N_("Meet everyone, or those with like points."), choices=SEATINGS)
_TIE_BREAK = Option(
    "--tie-break",
    N_("What decides first between equal place points."),
    choices=TIE_BREAKS,
)
_PLAN = (
    Option("--table-size", N_("The most players at a table; 4."), "N"),
    _SEATING,
    _TIE_BREAK,
    Option("--seed", N_("Seat the same way whenever N is the same."), "N"),
)
_MINUTES = Option("--minutes", N_("The time of this round and the later ones; 0 for none."), "N")
_COMMON = (TOURNAMENT, JSON)
_FORCE = Option("--force", N_("Count the tables that are still out as not played."))
_ANYWAY = Option("--force", N_("Even if its tables have entries."), sense="anyway")
_CHOOSE = Option(
    "--choose",
    N_("Settle a tie for this player; repeatable."),
    N_("PLAYER"),
    read.text,
    repeatable=True,
    completes=Completes.ENTRANTS,
)
_LET_STAND = Option("--let-stand", N_("Keep a final that a correction has put in dispute."))
_ROUND = Option("--round", N_("As it stood after round N, with that round's tables."), "N")
_SLIPS = Option(
    "--slips", N_("With -o FILE.html, a score slip to print for each table."), where=SHELL
)
_CERTIFICATES = Option(
    "--certificates", N_("With -o FILE.html, a certificate to print for each player."), where=SHELL
)
_BEST = Option("--best", N_("Count only each player's best N tournaments."), "N")
_PERIOD = (
    FILTERS[0]._replace(summary=N_("Only tournaments started from this day on.")),
    FILTERS[1]._replace(summary=N_("Only tournaments started up to and on this day.")),
)
_ENTRANT = PLAYER._replace(completes=Completes.ENTRANTS)


def _names(words: Words) -> read.Taken:
    """Read one name, or several with the commas that part them."""
    if words.as_line and "," in "".join(words.rest):
        return ",".join(listed_names(words.rest)), []
    return read.name(words)


@GROUP.runs("tournament start", N_("Seat round 1."))
@takes(_TITLE, PLAYERS, *ROSTER, *_PLAN, _MINUTES, *RULES, JSON, where=_SHELL_OR_CONSOLE)
def start(
    referee: Referee,
    title: str,
    table_size: str | None,
    seating: str | None,
    tie_break: str | None,
    seed: str | None,
    minutes: str | None,
    **rest: Any,
) -> Answer[Crosstable]:
    if not (name := read_text(title, limits.TOURNAMENT_NAME_CHARACTERS)):
        raise UnreadableError("usage", syntax=start.syntax())
    setup = read_start(referee, most=limits.TOURNAMENT_PLAYERS, **rest)
    tournament = planned(
        name,
        setup,
        USUAL_TABLE_SIZE if table_size is None else read_number(table_size, 2, limits.PLAYERS),
        _choice(seating, _SEATING),
        _choice(tie_break, _TIE_BREAK),
        None if seed is None else read_number(seed, 0, SEEDS - 1),
    )
    answer = _seat_round(referee, minutes, lambda: Organiser(_store(referee)).start(tournament))
    if rest["players"] and rest["from_"]:
        referee.warn("beside-roster", names=rest["players"])
    return answer


@GROUP.runs("tournament next", N_("Seat the next round."))
@takes(_FORCE, _CHOOSE, _LET_STAND, _MINUTES, *_COMMON, where=_SHELL_OR_CONSOLE)
def next_round(
    referee: Referee,
    force: bool,
    choose: list[str] | None,
    let_stand: bool,
    minutes: str | None,
    tournament: str | None,
) -> Answer[Crosstable]:
    organiser = Organiser(_store(referee), tournament)
    return _seat_round(
        referee, minutes, lambda: organiser.next_round(force, choose or (), let_stand)
    )


@GROUP.runs("tournament final", N_("Seat the best N in a final."))
@takes(
    Argument("count", "N", read.word), _FORCE, _CHOOSE, _MINUTES, *_COMMON, where=_SHELL_OR_CONSOLE
)
def final(
    referee: Referee,
    count: str,
    force: bool,
    choose: list[str] | None,
    minutes: str | None,
    tournament: str | None,
) -> Answer[Crosstable]:
    finalists = read_number(count, 2, limits.TOURNAMENT_PLAYERS)
    organiser = Organiser(_store(referee), tournament)
    return _seat_round(referee, minutes, lambda: organiser.final(finalists, force, choose or ()))


@GROUP.runs("tournament show", N_("Standings, and this round's tables."))
@takes(_ROUND, _SLIPS, _CERTIFICATES, OUTPUT, SEPARATOR, *_COMMON, where=_SHELL_OR_CONSOLE)
def show(
    referee: Referee,
    round_: str | None,
    slips: bool,
    certificates: bool,
    output: str | None,
    separator: str | None,
    tournament: str | None,
) -> Answer[Any]:
    if certificates and (slips or round_ is not None):
        raise UnreadableError("certificates-alone")
    crosstable, past = Tournaments(_store(referee)).find(tournament), None
    if round_ is not None:
        past = round_called(crosstable, read_number(round_, 1, limits.TOURNAMENT_ROUNDS))
    elif crosstable.state.over:
        _report_how_it_was_won(referee, crosstable)
    document = partial(tournament_document, past=past)
    answer = Answer(crosstable, document, partial(tournament_views.shown, past=past))
    if output is None and separator is None and not slips and not certificates:
        return answer
    from setref.ui.page.certificates import certificates_of, certificates_page
    from setref.ui.page.render import board_page
    from setref.ui.page.slips import slips_page

    if (slips or certificates) and format_for(typed_path(output or "-")) != "html":
        raise UnreadableError("slips-need-page" if slips else "certificates-need-page")
    data = document(crosstable)
    if slips:
        page = slips_page(crosstable, past or crosstable.last, named=tournament is not None)
    elif certificates:
        page = certificates_page(crosstable)
        data["certificates"] = [each._asdict() for each in certificates_of(crosstable)]
    else:
        page = board_page(boards.board(crosstable, past))
    return write_table(referee, output, separator, boards.sheets(crosstable, past), page, data)


@GROUP.runs("tournament join", N_("Take in latecomers, parted by commas."))
@takes(PLAYER._replace(take=_names, completes=None), *_COMMON, where=_SHELL_OR_CONSOLE)
def join(referee: Referee, player: str, tournament: str | None) -> Answer[Change]:
    return _reseat(referee, tournament, lambda it: reseating.joining(it, player))


@GROUP.runs("tournament leave", N_("A player leaves, and keeps the points won."))
@takes(_ENTRANT, _CHOOSE, *_COMMON, where=_SHELL_OR_CONSOLE)
def leave(
    referee: Referee, player: str, choose: list[str] | None, tournament: str | None
) -> Answer[Change]:
    return _reseat(referee, tournament, lambda it: reseating.leaving(it, player, choose or ()))


@GROUP.runs("tournament move", N_("Seat a player at another table."))
@takes(
    _ENTRANT._replace(take=read.name_before_number),
    Argument("table", N_("TABLE"), read.word),
    *_COMMON,
    where=_SHELL_OR_CONSOLE,
)
def move(referee: Referee, player: str, table: str, tournament: str | None) -> Answer[Change]:
    return _reseat(referee, tournament, lambda it: reseating.moving(it, player, table))


@GROUP.runs("tournament undo", N_("Take back the tournament's last step."))
@takes(_ANYWAY, *_COMMON, where=_SHELL_OR_CONSOLE)
def undo(referee: Referee, force: bool, tournament: str | None) -> Answer[Change]:
    change = Organiser(_store(referee), tournament).undo(force)
    more = {"undone": kind_of(change.action)}
    return Answer(change, lambda it: tournament_document(it.after) | more, tournament_views.undone)


@GROUP.runs("tournament end", N_("End it, with final standings."))
@takes(_CHOOSE, _LET_STAND, *_COMMON, where=_SHELL_OR_CONSOLE)
def end(
    referee: Referee, choose: list[str] | None, let_stand: bool, tournament: str | None
) -> Answer[Crosstable]:
    crosstable = Organiser(_store(referee), tournament).end(choose or (), let_stand)
    _warn_of_reopened(referee, crosstable)
    _report_how_it_was_won(referee, crosstable)
    return Answer(crosstable, tournament_document, tournament_views.shown)


@GROUP.runs("tournament list", N_("All of them, with their winners."))
@takes(JSON, where=_SHELL_OR_CONSOLE)
def listing(referee: Referee) -> Answer[list[Crosstable]]:
    return Answer(Tournaments(_store(referee)).all, listing_document, tournament_views.listing)


@GROUP.runs("tournament season", N_("Add up several tournaments."))
@takes(*_PERIOD, _BEST, OUTPUT, SEPARATOR, JSON, where=_SHELL_OR_CONSOLE)
def season(
    referee: Referee, best: str | None, output: str | None, separator: str | None, **days: Any
) -> Answer[Any]:
    is_within = period(now(), **days)
    held = [it for it in Tournaments(_store(referee)).all if is_within(it.tournament.started_at)]
    total = season_of(held, None if best is None else read_number(best, 1, 10**9 - 1))
    if output is None and separator is None:
        return Answer(total, season_document, boards.season_view)
    from setref.ui.page.render import board_page

    sheets, page = [boards.season_sheet(total)], board_page(boards.season_board(total))
    return write_table(referee, output, separator, sheets, page, season_document(total))


def _store(referee: Referee) -> Store:
    """Return the data folder, with all that its tables have reported."""
    take_in_old_piles(referee)
    return referee.store


def _choice(text: str | None, option: Option) -> str:
    """Return the value typed for an option, or its first choice if none was typed."""
    choices = {name: name for name in option.choices}
    return next(iter(choices)) if text is None else read_choice(text, option.name, choices)


def _seat_round(
    referee: Referee, typed_minutes: str | None, step: Callable[[], Crosstable]
) -> Answer[Crosstable]:
    """Take a step that seats a round, and set the round's clock if minutes were typed."""
    clock = (
        None
        if typed_minutes is None
        else RoundClock.of(read_number(typed_minutes, 0, MOST_MINUTES))
    )
    crosstable = step()
    key = crosstable.tournament.id
    if clock:
        change_notes(referee.store, key, lambda notes: notes.with_clock(crosstable, clock))
    minutes = read_notes(referee.store, key).clock(crosstable).minutes
    _warn_of_reopened(referee, crosstable)
    more = {"minutes": minutes} if minutes else {}
    view = partial(tournament_views.seated, minutes=minutes)
    return Answer(crosstable, lambda it: tournament_document(it) | more, view)


def _reseat(
    referee: Referee, wanted: str | None, step: Callable[[Crosstable], list[Action]]
) -> Answer[Change]:
    """Apply a change of seats to the tournament named `wanted`, or to the current one."""
    change = Organiser(_store(referee), wanted).reseat(step)
    return Answer(change, lambda it: tournament_document(it.after), tournament_views.reseated)


def _warn_of_reopened(referee: Referee, crosstable: Crosstable) -> None:
    for table in crosstable.reopened:
        referee.warn("table-reopened", table=table.label, players=table.players)


def _report_how_it_was_won(referee: Referee, crosstable: Crosstable) -> None:
    """Add a notice if the champion was found without the last game, and for each broken tie."""
    if crosstable.dispute:
        return
    if crosstable.in_final and not finals.is_played(crosstable):
        referee.warn("final-unplayed")
    with suppress(ImpossibleError):  # A correction since the end can leave the win shared.
        referee.store.notices += finals.champion(crosstable, crosstable.state.chosen).ties
