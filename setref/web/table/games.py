"""The menu, and the taps that end a game, start another or go back to the one before."""

from typing import Annotated

from setref import limits
from setref.errors import UnreadableError
from setref.notation.setups import NO_OPTIONS, PENALTIES, read_setup
from setref.notation.values import read_number
from setref.rules.cards import DECKS, Deck
from setref.rules.events import End, Setup
from setref.rules.house import Penalty, Rules
from setref.rules.modes import MODES
from setref.rules.modes.base import Mode
from setref.rules.players import name_key
from setref.ui.views.serving import certificate_warning
from setref.web.table.corrections import can_redo
from setref.web.table.fields import TABLES, LastEntry, ThisGame, ThisGameOrNone, game_id
from setref.web.table.served import CurrentTable, ServedTable
from setref.web.taps import Flag, Link, Text, Texts, dialog, one_of, still_there, tap

_DIALOGS = "table/games.html"
_LEAST_NAME_BOXES = 4


@dialog(_DIALOGS, *TABLES)
def menu(served: ServedTable) -> dict[str, object]:
    return {"can_redo": bool(served.game and can_redo(served.game))}


@dialog(_DIALOGS, Link.TABLE)
def codes(served: CurrentTable) -> dict[str, object]:
    site = served.site
    camera = site.url("camera", secure=True) if site.address.secure else None
    return {"board": site.url("board"), "camera": camera, "warning": certificate_warning()}


@tap(*TABLES)
def end(served: ServedTable, last: LastEntry) -> None:
    served.playing.record(End())


@tap(Link.TABLE)
def rematch(served: CurrentTable, game: ThisGame) -> None:
    served.change_to(served.site.referee.holding(game).rematch(NO_OPTIONS).game)


@tap(Link.TABLE)
def go_back(served: CurrentTable, kept: Text) -> None:
    game = still_there(served.kept if kept == game_id(served.kept) else None)
    served.change_to(served.site.referee.resume(str(game.number)))


@dialog(_DIALOGS, Link.TABLE)
def setup(served: CurrentTable, game: ThisGameOrNone, player: Texts) -> dict[str, object]:
    """Show the form for a new game. It is drawn again as names are typed, to list their handicaps.

    A handicap belongs to a name and not to a box, so it stays with the person.
    """
    rules = game.state.rules if game else Rules()
    typed = list(player or (game.state.present if game else ()))
    while typed and not typed[-1].strip():
        typed.pop()
    names = {name_key(name): name for name in (" ".join(it.split()) for it in typed) if name}
    starts = {name_key(name): points for name, points in rules.head_start}
    spared = set(map(name_key, rules.no_penalty))
    return {
        "boxes": typed + [""] * max(1, _LEAST_NAME_BOXES - len(typed)),
        "handicaps": [(name, starts.get(key), key in spared) for key, name in names.items()],
        "rules": rules,
        "choices": {"deck": DECKS, "mode": MODES, "penalty": PENALTIES},
    }


@tap(Link.TABLE)
def start(
    served: CurrentTable,
    game: ThisGameOrNone,
    player: Texts,
    deck: Annotated[Deck, one_of(DECKS)],
    mode: Annotated[Mode, one_of(MODES)],
    penalty: Annotated[Penalty, one_of(PENALTIES)],
    floor: Flag,
    first_to: Text,
    head_start_for: Texts,
    head_start: Texts,
    no_penalty: Texts,
) -> None:
    """Start a game. A rule that the chosen penalty leaves without effect is left out."""
    if not (names := [name for name in player if name.strip()]):
        raise UnreadableError("nobody-named")
    players = read_setup(names, NO_OPTIONS).players
    typed_starts = zip(head_start_for, head_start, strict=False)
    starts = [(it, read_number(n, -limits.POINTS, limits.POINTS)) for it, n in typed_starts if n]
    rules = Rules(
        deck,
        mode,
        penalty,
        floor=floor and penalty is Penalty.POINT,
        no_penalty=() if penalty is Penalty.NONE else tuple(no_penalty),
        first_to=read_number(first_to, 1, limits.POINTS) if first_to else None,
        head_start=tuple((name, points) for name, points in starts if points),
    ).among(players)
    seated = {name_key(name): name for name in players}
    rules = rules.renamed(lambda name: seated[name_key(name)])
    rules.check(players)
    served.change_to(served.site.referee.start(Setup(players, rules)).game)
