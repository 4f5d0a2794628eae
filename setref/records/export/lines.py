"""Writes games in the line language, as they would have been typed with no slip to correct."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from itertools import count, islice

from setref import limits
from setref.errors import RefusalError
from setref.notation.cards.codes import code_of
from setref.notation.names import find_player, matching
from setref.notation.setups import HouseOptions, read_setup
from setref.notation.tokens import quote
from setref.notation.values import local
from setref.records.codec import rules_data
from setref.records.fields import time_data
from setref.rules.events import (
    Adjust,
    Claim,
    Correction,
    Event,
    Join,
    Leave,
    PlayerEvent,
    Rename,
    Result,
)
from setref.rules.game import Game, Ruling
from setref.rules.house import Penalty, Rules
from setref.rules.players import name_key
from setref.rules.state import State


def write(games: Iterable[Game]) -> Iterator[str]:
    """Yield the text of each game, followed by an empty line."""
    for game in games:
        yield "".join(f"{line}\n" for line in _lines(game)) + "\n"


def _lines(game: Game) -> Iterator[str]:
    yield f"# {time_data(game.header.started_at)}"
    yield from _opening_lines(game)
    state = game.opening
    for ruling in game.rulings:
        event = ruling.event
        idle = state.ending and not isinstance(event, Adjust)
        if not (ruling.void or idle or isinstance(event, Correction)):
            if isinstance(event, Result):
                yield from _result_lines(event, ruling, state)
            elif not _needs_seat(event, state):
                yield _line(event)
            elif isinstance(event, Adjust) and state.ending:
                # Nobody can join a game that is over, so a stand-in is adjusted and renamed.
                (alias,) = _stand_in_names(game, 1)
                yield _line(replace(event, player=alias))
                yield _line(Rename(alias, event.player))
            else:
                yield from map(_line, [Join(ruling.state.names[-1]), event])
        state = ruling.state


def _result_lines(result: Result, ruling: Ruling, before: State) -> Iterator[str]:
    """Yield the lines for a result, after a `join` for each player who lacks a seat.

    The line has `--here`, since the game's earlier entries could send the result to a new game.
    """
    totals: Counter[str] = Counter()
    for player, score in result.scores:
        totals[ruling.state.seats[name_key(player)].name] += score
    yield from (_line(Join(name)) for name in totals if name_key(name) not in before.seats)
    scores = ", ".join(f"{quote(name)}={score}" for name, score in totals.items())
    shadowed = matching("result", before.names + list(totals))
    day = local(ruling.entry.at).date()
    yield f"{'setref ' if shadowed else ''}result {scores} --here --date {day}"


def _opening_lines(game: Game) -> list[str]:
    """Return the `new` line, and any lines that seat the players whom it cannot name.

    Such players join after it. If that fails too, `new` seats stand-ins, which are then renamed.
    """
    players, rules = game.opening.names, _without_idle_rules(game.opening.rules)
    for seated, late in ((players, []), ([], players)):
        with suppress(RefusalError):
            read_setup(seated, HouseOptions())
            rules.check(seated)
            if len(new := _new_line(game, seated, rules)) <= limits.LINE_CHARACTERS:
                return [new, *(_line(Join(name)) for name in late)]
    players = players or game.state.names
    aliases = dict(zip(map(name_key, players), _stand_in_names(game, len(players)), strict=True))
    rules = rules.among(players).renamed(lambda name: aliases[name_key(name)])
    new = _new_line(game, list(aliases.values()), rules)
    return [new, *map(_line, map(Rename, aliases.values(), players))]


def _without_idle_rules(rules: Rules) -> Rules:
    """Drop the rules that have no effect: `new` refuses them, but old games may have them."""
    return rules._replace(
        floor=rules.floor and rules.penalty is Penalty.POINT,
        no_penalty=() if rules.penalty is Penalty.NONE else rules.no_penalty,
        first_to=rules.first_to if (rules.first_to or 0) <= rules.most_sets else None,
    )


def _stand_in_names(game: Game, wanted: int) -> list[str]:
    """Return short names, such as "x1", that cannot be taken for any player's."""
    names = (f"x{n}" for n in count(1))
    return list(islice((name for name in names if not _is_close(name, game.state)), wanted))


def _new_line(game: Game, players: Sequence[str], rules: Rules) -> str:
    words = ["new", ", ".join(map(quote, players))]
    for key, value in ({"name": game.header.setup.name} | rules_data(rules)).items():
        option = "--" + key.replace("_", "-")
        if value is True:
            words.append(option)
        elif isinstance(value, dict):
            words.append(f"{option} {quote(','.join(f'{name}={n}' for name, n in value.items()))}")
        elif value:
            values = ",".join(value) if isinstance(value, list) else str(value)
            words.append(f"{option} {quote(values)}")
    return " ".join(filter(None, words))


def _needs_seat(event: Event, state: State) -> bool:
    """Return whether the event's player is a newcomer who needs a `join` line first.

    That is so if they are leaving, or if their name could be taken for a seated player's.
    """
    if not isinstance(event, PlayerEvent) or isinstance(event, Join):
        return False
    newcomer = name_key(event.player) not in state.seats
    return newcomer and (isinstance(event, Leave) or _is_close(event.player, state))


def _is_close(name: str, state: State) -> bool:
    """Return whether the name, if typed, would be taken for a seated player's or be refused."""
    with suppress(RefusalError):
        return name_key(find_player(name, state._replace(open_seats=True))) in state.seats
    return True


def _line(event: Event) -> str:
    """Return the line that records the event.

    It is the command followed by the event's fields in order. Keyword-only fields are options.
    """
    if isinstance(event, Claim):
        return f"{quote(event.player)}: {' '.join(map(code_of, event.cards))}"
    words = [event.kind]
    for each in fields(event) if is_dataclass(event) else ():
        if (value := getattr(event, each.name)) is not None and value is not False:
            if each.kw_only is True:
                words.append(f"--{each.name}")
            words.append(quote(value) if isinstance(value, str) else str(value))
    return " ".join(words)
