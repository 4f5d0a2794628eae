"""The menu, and the taps that end a game, start another or go back to the one before."""

from base64 import b64encode

from setref.club.honours import Honours
from setref.club.stats import by_figure, profile_of
from setref.notation.setups import NO_OPTIONS
from setref.rules.events import End
from setref.rules.game import Game
from setref.rules.house import Rules
from setref.rules.players import name_key
from setref.ui.page.picture import picture_of
from setref.web.people import people_in
from setref.web.table.corrections import can_redo
from setref.web.table.current import CurrentTable
from setref.web.table.fields import LastEntry, ThisGame, ThisGameOrNone, game_id
from setref.web.table.served import ServedTable
from setref.web.table.setups import (
    RULE_CHOICES,
    HouseRules,
    Players,
    seating_of,
    setup_of,
)
from setref.web.taps import TABLES, Link, Text, Texts, dialog, still_there, tap

_DIALOGS = "table/games.html"


@dialog(_DIALOGS, *TABLES)
def menu(served: ServedTable) -> dict[str, object]:
    return {"can_redo": bool(served.game and can_redo(served.game))}


@dialog(_DIALOGS, *TABLES)
def turn_tiles(served: ServedTable, game: ThisGame) -> dict[str, object]:
    return {}


@dialog(_DIALOGS, Link.TABLE)
def codes(served: CurrentTable) -> dict[str, object]:
    return {"site": served.site}


@dialog(_DIALOGS, Link.TABLE)
def our_records(served: CurrentTable, game: ThisGame) -> dict[str, object]:
    """Show the records of those who are seated, and their tallies against one another only."""
    index, seats = served.site.indexer.index, game.state.seats
    if not index:
        return {"rows": None}
    records = by_figure((it for key, it in index.records.items() if key in seats), "wins")
    rows = []
    for record in records:
        rivalries = profile_of(record, index.results).rivalries
        seat = list(seats).index(name_key(record.player))
        rows.append((record, seat, [it for it in rivalries if name_key(it.opponent) in seats]))
    return {"rows": rows}


@dialog(_DIALOGS, Link.TABLE)
def picture(served: CurrentTable, game: ThisGame) -> dict[str, object]:
    return picture_fields(game, served.honours())


def picture_fields(game: Game, honours: Honours | None) -> dict[str, object]:
    """Return a game's picture as the address of an SVG, and a name for the PNG made from it."""
    svg = picture_of(game, honours or Honours([], [], []))
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return {"source": source, "file": f"setref-{game.number}.png"}


@tap(*TABLES)
def end(served: ServedTable, last: LastEntry) -> None:
    served.playing.record(End())


@tap(Link.TABLE)
def rematch(served: CurrentTable, game: ThisGame) -> None:
    served.change_to(served.site.referee.holding(game).rematch(NO_OPTIONS).game, by_players=True)


@tap(Link.TABLE)
def go_back(served: CurrentTable, kept: Text) -> None:
    game = still_there(served.kept if kept == game_id(served.kept) else None)
    served.change_to(served.site.referee.resume(str(game.number)), by_players=True)


@dialog(_DIALOGS, Link.TABLE)
def setup(
    served: CurrentTable, game: ThisGameOrNone, known: Texts, player: Texts
) -> dict[str, object]:
    """Show the form for a new game. It starts with those who are seated, and knows nobody else."""
    rules, seated = (game.state.rules, game.state.present) if game else (Rules(), [])
    seating = seating_of(people_in(seated, rules), known if player else seated, player)
    return {"seating": seating, "rules": rules, "choices": RULE_CHOICES}


@tap(Link.TABLE)
def start(served: CurrentTable, game: ThisGameOrNone, players: Players, rules: HouseRules) -> None:
    served.change_to(served.site.referee.start(setup_of(players, rules)).game, by_players=True)
