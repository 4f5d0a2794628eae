"""The commands that list, resume, rank and watch the stored games."""

from contextlib import suppress
from typing import Any

from setref.club.stats import (
    COLUMNS,
    FIGURES,
    Profile,
    Record,
    by_figure,
    latest,
    profile_of,
    records_of,
)
from setref.club.summaries import summaries_of
from setref.commands import arguments as read
from setref.commands.arguments import COMMON, FILTERS, JSON, OUTPUT, SEPARATOR
from setref.commands.definition import (
    SHELL,
    SHOWING,
    Answer,
    Argument,
    Feed,
    Group,
    Option,
    Place,
    takes,
)
from setref.commands.inputs.setup import HOUSE
from setref.commands.outputs.files import write_table
from setref.errors import StorageError
from setref.notation.names import find_name
from setref.notation.setups import HouseOptions
from setref.notation.values import read_choice, read_number
from setref.records.export.sheets import Sheet
from setref.records.game_json import game_document, summary_document
from setref.referee.referee import Recorded, Referee, Started
from setref.referee.watch import Watch
from setref.rules.game import Game
from setref.rules.players import name_key
from setref.translatable import N_
from setref.ui.views import club as club_views
from setref.ui.views import game as game_views
from setref.ui.views import stats as stats_views
from setref.ui.views.club import listing, match_document, watched_document
from setref.ui.views.stats import profile_document, records_document

GROUP = Group(N_("A club"))

_WHO = Argument("who", N_("[PLAYER]"), read.name, required=False)
_LAST = Option("--last", N_("Only the last N games."), "N")
_SORT = Option(
    "--sort",
    N_("Rank by a figure: points, wins, average and so on."),
    N_("FIGURE"),
    choices=FIGURES,
)
_MOST_GAMES = 10**9 - 1
_MIN_GAMES = Option("--min-games", N_("Only players with at least N games."), "N")
_WATCH_ALL = Option("--all", N_("Also the game now, and each one started or deleted."))
_DELETED = Option("--deleted", N_("The deleted games instead."))


@GROUP.runs("games", N_("The stored games."))
@takes(*FILTERS, _DELETED, JSON, where=SHELL | Place.CONSOLE)
def games(referee: Referee, deleted: bool, **filters: Any) -> Answer[Any]:
    current, archive = None, referee.archive
    with suppress(StorageError):  # A lost bookmark must not hide the list of games.
        current = referee.store.current()
    narrowed = deleted or any(filters.values())
    return Answer(
        referee.archive.selected(deleted, **filters),
        lambda each: {"games": list(map(summary_document, each)), "current": current},
        lambda each: listing(each, current, archive.unreadable, narrowed),
        then=archive.report,
    )


@GROUP.runs("resume", N_("Make a game the current one."))
@takes(Argument("game", N_("GAME"), read.text), JSON, where=SHELL | Place.CONSOLE)
def resume(referee: Referee, game: str) -> Answer[Game]:
    resumed = referee.resume(game)
    return Answer(resumed, summary_document, game_views.status, game=resumed)


@GROUP.runs("rematch", N_("The next round, with the same seats and rules."))
@takes(*HOUSE, *COMMON)
def rematch(referee: Referee, **changes: Any) -> Answer[Started]:
    started = referee.rematch(HouseOptions(**changes))
    game, dealer = started.game, {"dealer": started.dealer}
    return Answer(started, lambda _it: game_document(game) | dealer, game_views.started, game=game)


@GROUP.runs("match", N_("The rounds and their totals."))
@takes(*COMMON, where=SHOWING)
def match(referee: Referee) -> Answer[Any]:
    return Answer(referee.archive.match(referee.game()), match_document, club_views.match)


@GROUP.runs("stats", N_("Records and ratings."))
@takes(
    _WHO, _SORT, _MIN_GAMES, _LAST, *FILTERS, OUTPUT, SEPARATOR, JSON, where=SHELL | Place.CONSOLE
)
def stats(
    referee: Referee, output: str | None, separator: str | None, **choice: Any
) -> Answer[Any]:
    records, profile = _records(referee, **choice)
    if output is not None or separator is not None:
        from setref.ui.page.profile import profile_page
        from setref.ui.page.render import board_page

        sheet = Sheet(
            "standings", COLUMNS, ([getattr(each, name) for name in COLUMNS] for each in records)
        )
        page = profile_page(profile) if profile else board_page(stats_views.board(records))
        document = profile_document(profile) if profile else records_document(records)
        return write_table(referee, output, separator, [sheet], page, document)
    if profile:
        return Answer(profile, profile_document, stats_views.profile, then=referee.archive.report)
    return Answer(records, records_document, stats_views.records, then=referee.archive.report)


def _records(
    referee: Referee,
    who: str | None,
    sort: str | None,
    min_games: str | None,
    last: str | None,
    **filters: Any,
) -> "tuple[list[Record], Profile | None]":
    """Return the ranked records, or one player's record and profile if `who` is given."""
    count = None if last is None else read_number(last, 1, _MOST_GAMES)
    least = 0 if min_games is None else read_number(min_games, 0, _MOST_GAMES)
    typed = "rating" if sort is None else sort
    figure = read_choice(typed, "--sort", {name: name for name in FIGURES})
    results = summaries_of(referee.archive.selected(**filters), details=who is not None)
    names = {name_key(row.player): row.player for each in results for row in each.standings}
    key = None if who is None else name_key(find_name(who, list(names.values()), "no-record"))
    chosen = latest(results, count, key)
    everyone = records_of(chosen)
    records = by_figure(
        (each for it, each in everyone.items() if each.games >= least or it == key), figure
    )
    own = [each for each in records if name_key(each.player) == key]
    return (own, profile_of(own[0], chosen)) if own else (records, None)


@GROUP.runs("watch", N_("Print each entry as any terminal stores it."))
@takes(_WATCH_ALL, *COMMON, where=SHELL)
def watch(referee: Referee, all_: bool) -> Answer[Feed]:
    game = referee.find()
    news = Watch(referee.store, game if referee.wanted else None)
    shown = (each for each in news if all_ or isinstance(each, Recorded))
    opening = club_views.watching(None if all_ else game)
    return Feed(shown, watched_document, club_views.watched, opening).answer()
