"""Recognises a refused line that was typed in the wrong keyboard layout.

The corrected line is only suggested, and never run.
"""

from collections.abc import Callable
from contextlib import suppress

from setref import limits
from setref.commands.binder import Order
from setref.commands.catalogue import command_of, family, find_command
from setref.commands.definition import Place
from setref.commands.lines.reader import read_line
from setref.errors import SetrefError, UnreadableError
from setref.notation.cards.reader import read_cards
from setref.notation.cards.words import names_a_value
from setref.notation.claims import cards_in
from setref.notation.letters import layout_switches
from setref.notation.names import matching
from setref.notation.values import MINUS_SIGNS
from setref.rules.events import Claim, Miss, Point
from setref.rules.players import name_key
from setref.rules.state import State


def suggest_layout(
    error: SetrefError, line: str, state: State, caller: str | None = None
) -> str | None:
    """Return the line in the layout where it makes sense, if any, and add it to the error."""
    if not isinstance(error, UnreadableError) or len(line) > limits.LINE_CHARACTERS:
        return None
    words = line.split()
    for switch in layout_switches():
        for candidate in _retypings(words, switch, state):
            if candidate != words and _makes_sense(candidate, state, caller, words[0]):
                error.fields["relaid"] = " ".join(candidate)
                return " ".join(candidate)
    return None


def _retypings(
    words: list[str], other_layout: Callable[[str], str], state: State
) -> list[list[str]]:
    """Return the lines that the words may have been meant for, the least changed first."""
    mended = [
        other_layout(it) if not _is_known(it, state) and _is_known(other_layout(it), state) else it
        for it in words
    ]
    first = [*map(other_layout, words[:1])]
    # Retype only the unknown words. If the first word is known in the other layout, also try
    # retyping it with them, and then retyping every word.
    more = (
        [first + mended[1:], [*map(other_layout, words)]]
        if first and _is_known(first[0], state)
        else []
    )
    return [mended, *more]


def _is_known(word: str, state: State) -> bool:
    """Return whether a word is a command, a player's name, a number or a part of a card."""
    name = word.rstrip(MINUS_SIGNS + "+:1")
    parts = [part for each in state.names for part in each.split()]
    if command_of(word) or family(word) or (name and matching(name, parts)):
        return True
    if any(map(str.isdigit, word)):
        return bool(cards_in(word, state)) or not any(map(str.isalpha, word))
    return names_a_value(word)


def _makes_sense(words: list[str], state: State, caller: str | None, typed: str) -> bool:
    """Return whether the retyped words can be read. `typed` is the first word as it was typed."""
    command, _size = find_command(words)
    if command and not command.where & Place.CONSOLE:
        return typed != words[0]  # For a shell-only command, only the name can be checked.
    with suppress(SetrefError):
        order = read_line(" ".join(words), state, caller=caller)
        if isinstance(order, Order) and order.command.move:
            event = order.event(state)
            if isinstance(event, Claim):
                state.rules.mode.judge(event.cards, state.rules.deck)
            # Where new names join as they score, any gibberish would pass for a player.
            stranger = isinstance(event, Point | Miss) and name_key(event.player) not in state.seats
            return not stranger or command is not None
        if isinstance(order, Order) and isinstance(cards := order.values(state).get("cards"), str):
            read_cards(cards, state.rules.deck)
        return order is not None
    return False
