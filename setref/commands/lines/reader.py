"""Reads one line of the console or of a game file into an order."""

from setref import limits
from setref.commands.arguments import split_photo
from setref.commands.binder import Order, Values, order_of
from setref.commands.catalogue import command_of, find_command, named, spelling
from setref.commands.definition import Command, Place
from setref.commands.lines.shorthand import NameAlone, could_be_player, read_shorthand
from setref.commands.synonyms import usual_word
from setref.errors import UnreadableError
from setref.languages import all_tables
from setref.languages.tables.commands import CommandWords
from setref.notation.names import spelled_as
from setref.notation.tokens import at_colon, name_in, tokens_of
from setref.rules.events import Event
from setref.rules.state import State

_SHORT_FORM = Command("", "", move=lambda _state, event: event)
"""The nameless command behind a short form such as `a+`. It records the event given."""


def read_line(
    line: str, state: State, place: Place = Place.CONSOLE, caller: str | None = None
) -> Order | NameAlone | None:
    """Return what a line means in this game, or None if it is empty or only a comment.

    `caller` is the player who has called SET. Cards or a sign with no name are theirs.
    """
    if len(line) > limits.LINE_CHARACTERS:
        raise UnreadableError("too-long", limit=limits.LINE_CHARACTERS)
    tokens = tokens_of(line)
    if not tokens:
        return None
    prefixed = tokens[0] == "setref" and find_command(tokens[1:])[0] is not None
    tokens = tokens[prefixed:]
    command, size = find_command(tokens)
    if command and size == 2 and not prefixed and _means_player(tokens, size, state):
        command, size = command_of(tokens[0]), 1
    if command is None or (not prefixed and _means_player(tokens, size, state)):
        return _photo_claim(tokens, state, place, caller) or _short_form(tokens, state, caller)
    if not command.where & (place | Place.SKIMMED):
        raise UnreadableError(
            "shell-only", command=" ".join(tokens[:size]), suggestion=usual_word(tokens[0])
        )
    return order_of(command, tokens[size:], place, as_line=True)


def order_to_record(event: Event) -> Order:
    return Order.of(_SHORT_FORM, event=event)


def _means_player(tokens: list[str], size: int, state: State) -> bool:
    """Return whether the first `size` words, though they name a command, mean a player here."""
    if size == 1 and at_colon(" ".join(tokens[1:]))[:2] == ("", ":"):
        return True
    word = spelling("-".join(tokens[:size]))
    reserved = any(word in words.reserved.split() for words in all_tables(CommandWords))
    return not reserved and could_be_player(tokens, state)


def _photo_claim(tokens: list[str], state: State, place: Place, caller: str | None) -> Order | None:
    """Return the claim in a line that is a name and a picture, or the caller's picture alone."""
    if spelled_as(name_in(" ".join(tokens)), state.names):
        return None
    before, photo = split_photo(tokens, place)
    player = name_in(" ".join(before)) or caller or ""
    return Order.of(named("claim"), player=player, cards=photo) if photo else None


def _short_form(tokens: list[str], seen: State, caller: str | None) -> Order | NameAlone:
    """Read a line that has no command. Its order reads it again if the state has changed."""
    meaning = read_shorthand(tokens, seen, caller)

    def bind(state: State) -> Values:
        event = meaning if state is seen else read_shorthand(tokens, state, caller)
        if isinstance(event, NameAlone):
            raise UnreadableError("name-alone", player=event.player)
        return {"event": event}

    return meaning if isinstance(meaning, NameAlone) else Order(_SHORT_FORM, bind)
