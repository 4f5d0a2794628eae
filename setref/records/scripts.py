"""Games written as lines, as they would have been typed with no slip to correct."""

from collections.abc import Iterable, Iterator, Sequence

from setref.errors import RefusalError
from setref.notation.codes import code_of
from setref.notation.lines import read_line
from setref.notation.names import find_player
from setref.notation.tokens import quote
from setref.records.facts import rules_data, time_data
from setref.rules.events import (
    Adjust,
    Claim,
    Correction,
    Event,
    Join,
    PlayerEvent,
    Recount,
)
from setref.rules.game import Game
from setref.rules.state import State


def script_text(games: Iterable[Game]) -> Iterator[str]:
    for game in games:
        yield "".join(f"{line}\n" for line in _lines(game)) + "\n"


def _lines(game: Game) -> Iterator[str]:
    yield f"# {time_data(game.header.started_at)}"
    yield from _opening(game)
    state = game.opening
    for ruling in game.rulings:
        event = ruling.event
        idle = state.ending and not isinstance(event, Adjust)
        if not (ruling.void or idle or isinstance(event, Correction)):
            if _needs_seat(event, state):
                yield _line(Join(ruling.state.names[-1]))
            yield _line(event)
        state = ruling.state


def _opening(game: Game) -> Iterator[str]:
    """The `new` line, and a `join` for each player whom it cannot hold."""
    spared = game.opening.rules.no_penalty
    players, late = game.opening.names, []
    while not _is_readable(_new(game, players), game.opening) and set(players) - set(spared):
        late.append(next(name for name in reversed(players) if name not in spared))
        players.remove(late[-1])
    yield _new(game, players)
    yield from (_line(Join(name)) for name in reversed(late))


def _is_readable(line: str, state: State) -> bool:
    try:
        read_line(line, state)
    except RefusalError:
        return False
    return True


def _new(game: Game, players: Sequence[str]) -> str:
    words = ["new", ", ".join(map(quote, players))]
    for key, value in ({"name": game.header.setup.name} | rules_data(game.opening.rules)).items():
        option = "--" + key.replace("_", "-")
        if value is True:
            words.append(option)
        elif value:
            values = value if isinstance(value, list) else [value]
            words += [f"{option} {quote(str(each))}" for each in values]
    return " ".join(filter(None, words))


def _needs_seat(event: Event, state: State) -> bool:
    """At open seats, a newcomer whose name is close to a seated one has to join first."""
    if isinstance(event, PlayerEvent) and not isinstance(event, Join):
        try:
            find_player(event.player, state)
        except RefusalError:
            return True
    return False


def _line(event: Event) -> str:
    match event:
        case Claim(player, cards):
            return f"{quote(player)}: {' '.join(map(code_of, cards))}"
        case Adjust(player, points, why):
            return f"adjust {quote(player)} {points:+}" + (f" --why {quote(why)}" if why else "")
        case Recount(table, deck):
            return f"recount {table}" + ("" if deck is None else f" {deck}")
        case PlayerEvent(player):
            return f"{event.kind} {quote(player)}"
    return event.kind
