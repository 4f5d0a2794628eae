"""The line language, which the console and `replay` files share."""

import re
from enum import StrEnum
from typing import NamedTuple

from setref import limits
from setref.errors import UnreadableError
from setref.notation import moves
from setref.notation.commands import SHELL_ONLY, command_of
from setref.notation.options import MINUS_SIGNS
from setref.notation.questions import Question
from setref.notation.setups import HouseOptions, read_setup
from setref.notation.shorthand import Call, read_shorthand, split_player
from setref.notation.tokens import Takes, at_colon, name_in, split_options, tokens_of, unquote
from setref.rules.events import End, Event, NoSet, Redo, Setup, Undo
from setref.rules.players import name_key
from setref.rules.state import State


class Request(StrEnum):
    """A command that takes nothing and is no entry of the game."""

    STATUS = "status"
    STANDINGS = "standings"
    LOG = "log"
    MATCH = "match"
    REMATCH = "rematch"
    HELP = "help"
    QUIT = "quit"


class Resume(NamedTuple):
    game: str


Meaning = Event | Setup | Resume | Question | Request | Call | None

_BARE: dict[str, Meaning] = {
    **{event.kind: event for event in (NoSet(), End(), Undo(), Redo())},
    **{request.value: request for request in Request},
}
_SETTING = {"mode": Takes.WORD, "deck": Takes.WORD, "after": Takes.TEXT}
_OPTIONS = {
    "new": {
        **dict.fromkeys(["deck", "mode", "penalty", "first-to"], Takes.WORD),
        **dict.fromkeys(["name", "no-penalty"], Takes.TEXT),
        "floor": Takes.NOTHING,
    },
    "fix": {"player": Takes.WORD},
    "adjust": {"why": Takes.TEXT},
    "hint": {**_SETTING, "level": Takes.WORD},
    **dict.fromkeys(["check", "solve", "audit"], _SETTING),
}


def read_line(line: str, state: State, caller: str | None = None) -> Meaning:
    """What a line means in this game. Cards or a sign alone are the `caller`'s."""
    if len(line) > limits.LINE_CHARACTERS:
        raise UnreadableError("too-long", limit=limits.LINE_CHARACTERS)
    tokens = tokens_of(line)
    if tokens[1:] and tokens[0] == "setref" and command_of(tokens[1]):
        del tokens[0]
    if not tokens:
        return None
    if command := command_of("-".join(tokens[:2])):  # "no set" is a command too.
        return _command(command, tokens[2:], state)
    if (command := command_of(tokens[0])) and not _starts_with_colon(tokens[1:]):
        return _command(command, tokens[1:], state)
    return read_shorthand(tokens, state, caller)


def _starts_with_colon(tokens: list[str]) -> bool:
    return at_colon(" ".join(tokens))[:2] == ("", ":")


def _command(command: str, tokens: list[str], state: State) -> Meaning:
    if command in SHELL_ONLY:
        raise UnreadableError("shell-only", command=command)
    words, given = split_options(tokens, _OPTIONS.get(command, {}))
    options = {name: values[-1] for name, values in given.items()}
    text = " ".join(words)
    if command in _BARE and (not words or command == "help"):
        return _BARE[command]
    match command:
        case "new":
            return _new(words, given)
        case "resume" if words:
            return Resume(unquote(text))
        case "check" | "solve" | "hint" | "audit":
            return Question(command, text, **options)
    if event := _event(command, words, options, state):
        return event
    raise UnreadableError("usage", command=command)


def _event(command: str, words: list[str], options: dict[str, str], state: State) -> Event | None:
    name = name_in(" ".join(words))
    match command, words:
        case "claim", [_, *_]:
            return moves.claim(state, *split_player(words, state))
        case "point", [_, *_]:
            return moves.point(state, name)
        case "miss", [_, *_]:
            return moves.miss(state, name)
        case "join", [_, *_]:
            return moves.join(name)
        case "leave", [_, *_]:
            return moves.leave(state, name)
        case "fix", [entry, *rest]:
            return _fix(entry, rest, options.get("player"), state)
        case "void", [entry]:
            return moves.void(entry)
        case "adjust", [_, _, *_]:
            signed = 2 if len(words) > 2 and words[-2] in "+" + MINUS_SIGNS else 1
            player = name_in(" ".join(words[:-signed]))
            return moves.adjust(state, player, "".join(words[-signed:]), options.get("why"))
        case "recount", [table] | [table, _]:
            return moves.recount(table, words[1] if words[1:] else None)
        case "rename", [_, _, *_]:
            old, new = split_player(words, state)
            if not re.match(r"(to|в|на) ", new.strip(), re.IGNORECASE):
                return moves.rename(state, old, unquote(new))
    return None


def _fix(entry: str, rest: list[str], player: str | None, state: State) -> Event:
    cards = " ".join(rest)
    if player is not None and name_key(player) not in state.seats and not state.open_seats:
        player, cards = split_player([player, *rest], state)  # "--player Mary Ann", unquoted.
    return moves.fix(state, entry, player, cards)


def _new(words: list[str], given: dict[str, list[str]]) -> Setup:
    """With a comma in the line only commas part the names, else spaces do."""
    text = " ".join(words)
    names = text.split(",") if "," in text else words
    last = {name.replace("-", "_"): values[-1] for name, values in given.items()}
    options = HouseOptions(
        name=last.get("name"),
        deck=last.get("deck"),
        mode=last.get("mode"),
        penalty=last.get("penalty"),
        floor="floor" in given,
        no_penalty=given.get("no-penalty", ()),
        first_to=last.get("first_to"),
    )
    return read_setup([unquote(name) for name in names], options)
