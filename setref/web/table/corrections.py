"""The taps that put a game right: undo, the log and its entries, and the players' seats."""

from typing import Annotated

from setref.errors import RefusalError
from setref.notation.names import read_name
from setref.records.stamps import now
from setref.rules import events
from setref.rules.events import Adjust, Claim, Entry, Fix, Join, Leave, Redo, Void
from setref.rules.game import Game, Ruling
from setref.table.undoing import only_adds_cards
from setref.ui.page.render import entry_fields
from setref.web.table.fields import LastEntry, Player, ThisEntry, ThisGame
from setref.web.table.served import ServedTable, entry_id
from setref.web.taps import TABLES, Link, Picked, Text, Then, dialog, one_of, still_there, tap, then

_DIALOGS = "table/corrections.html"


@tap(*TABLES)
def undo(served: ServedTable, last: LastEntry) -> None:
    """Take back the last entry, unless someone has called since the page offered that."""
    table = served.playing
    still_there(table.undoable if isinstance(table.undoable, Ruling) else None)
    table.undo()


@tap(*TABLES)
def redo(served: ServedTable, last: LastEntry) -> None:
    served.playing.record(Redo())


def can_redo(game: Game) -> bool:
    try:
        return bool(game.add(Entry(now(), Redo())))
    except RefusalError:
        return False


@dialog(_DIALOGS, *TABLES)
def log(served: ServedTable, game: ThisGame) -> dict[str, object]:
    """List the entries, the latest first. Those that can be changed come with their id."""
    rows = []
    for ruling in (it for it in reversed(game.rulings) if not only_adds_cards(game, it)):
        final = ruling.void or isinstance(ruling.event, events.Undo | Redo | events.Rename)
        rows.append((entry_fields(ruling, codes=False), not final and entry_id(game, ruling.n)))
    return {"rows": rows}


@dialog(_DIALOGS, *TABLES)
def change(served: ServedTable, entry: ThisEntry) -> dict[str, object]:
    game, event = served.playing.game, entry.event
    holder = event.player if isinstance(event, events.Call | Adjust) else None
    return {
        "entry": entry_fields(entry),
        "entry_id": entry_id(game, entry.n),
        "others": [name for name in game.state.names if holder and name != holder],
        "verdict": entry.verdict,
    }


@dialog(_DIALOGS, *TABLES)
def other_cards(served: ServedTable, entry: ThisEntry) -> dict[str, object]:
    cards = entry.event.cards if isinstance(entry.event, Claim) else ()
    return {"number": entry.n, "entry_id": entry_id(served.playing.game, entry.n), "cards": cards}


@tap(*TABLES)
def give(served: ServedTable, entry: ThisEntry, player: Player) -> None:
    served.playing.record(Fix(entry.n, player))


@tap(*TABLES)
def make_right(served: ServedTable, entry: ThisEntry) -> None:
    served.playing.record(Fix(entry.n, point=True))


@tap(*TABLES)
def make_wrong(served: ServedTable, entry: ThisEntry) -> None:
    served.playing.record(Fix(entry.n, miss=True))


@tap(*TABLES)
def judge_again(served: ServedTable, entry: ThisEntry, picked: Picked) -> None:
    served.playing.record(Fix(entry.n, cards=picked))


@tap(*TABLES)
def strike(served: ServedTable, entry: ThisEntry) -> None:
    served.playing.record(Void(entry.n))


@dialog(_DIALOGS, *TABLES)
def seats(served: ServedTable, game: ThisGame) -> dict[str, object]:
    return {}


@tap(*TABLES)
def adjust(
    served: ServedTable,
    last: LastEntry,
    player: Player,
    points: Annotated[int, one_of({"1": 1, "-1": -1})],
) -> Then:
    served.playing.record(Adjust(player, points))
    return then("seats", game=last.header.id)


@tap(Link.TABLE)
def join(served: ServedTable, game: ThisGame, name: Text) -> None:
    served.playing.record(Join(read_name(name)))


@tap(Link.TABLE)
def leave(served: ServedTable, game: ThisGame, player: Player) -> None:
    served.playing.record(Leave(player))
