"""The commands about many games."""

from contextlib import suppress
from typing import Annotated

import typer

from setref.cli import output
from setref.cli.params import GameOption, Json
from setref.cli.table import referee
from setref.club.documents import match_document, profile_document, record_document
from setref.club.results import results_of
from setref.errors import StorageError, UnreadableError
from setref.marker import N_
from setref.notation.names import find_name
from setref.notation.options import read_date, read_number
from setref.records.documents import game_document
from setref.referee.archive import Archive
from setref.rules.players import name_key
from setref.store.folder import Store
from setref.ui import club, progress
from setref.ui import games as game_views
from setref.ui.language import _
from setref.ui.phrases import say


def archive() -> Archive:
    return Archive(Store.default(), progress.track)


def games(as_json: Json = False) -> None:
    stored, current = archive(), None
    with suppress(StorageError):  # The list is what helps to choose a game again.
        current = stored.store.current()
    if as_json:
        listed = [game_document(game, entries=False) for game in stored.games()]
        output.show_json({"games": listed, "current": current})
    else:
        rows = [club.game_row(game, game.number == current) for game in stored.games()]
        output.show(rows or [say(_("There is no game yet. Start one: `new alice bob`"))])
    stored.report()


def resume(game: str, as_json: Json = False) -> None:
    found = referee(game or " ").resume()
    output.answer(as_json, lambda: game_document(found, entries=False), game_views.status(found))


def rematch(game: GameOption = None, as_json: Json = False) -> None:
    started = archive().rematch(referee(game))
    output.answer(
        as_json,
        lambda: game_document(started.game) | {"dealer": started.dealer},
        game_views.started(started),
    )


def match(game: GameOption = None, as_json: Json = False) -> None:
    found = archive().match(referee(game).game())
    output.answer(as_json, lambda: match_document(found), club.match(found))


def rename_everywhere(old: str, new: str, as_json: bool) -> None:
    numbers = archive().rename(old, new, referee())
    said = say(_("{old} is now {new}: {games}"), old=old, new=new, games=club.numbered(numbers))
    output.answer(as_json, lambda: {"old": old, "new": new, "games": numbers}, [said])


def stats(
    player: Annotated[str | None, typer.Argument()] = None,
    last: Annotated[
        str | None, typer.Option("--last", metavar="N", help=N_("Only the last N games."))
    ] = None,
    since: Annotated[
        str | None,
        typer.Option("--since", metavar=N_("DATE"), help=N_("Only games from this day on.")),
    ] = None,
    as_json: Json = False,
) -> None:
    from setref.club.stats import profile_of, records_of, select
    from setref.ui import stats as views

    count = None if last is None else read_number(last, 1, 10**9 - 1)
    start = None if since is None else read_date(since)
    stored = archive()
    results = results_of(stored.games(), details=player is not None)
    if player is None:
        records = list(records_of(select(results, start, count, None)).values())
        document = [record_document(record) for record in records]
        lines = views.records(records, output.screen().width)
    else:
        names = {name_key(row.player): row.player for each in results for row in each.standings}
        key = name_key(find_name(player, list(names.values()), "no-record"))
        chosen = select(results, start, count, key)
        if (record := records_of(chosen).get(key)) is None:
            raise UnreadableError("no-record", name=names[key])
        profile = profile_of(record, chosen)
        document, lines = [profile_document(profile)], views.profile(profile)
    output.answer(as_json, lambda: {"players": document}, lines)
    stored.report()
