"""Reads the lines that have no command: a claim, a sign such as `a+`, or a name alone."""

import re
from typing import NamedTuple

from setref.commands.catalogue import command_of, nearest_command
from setref.commands.synonyms import usual_word
from setref.errors import UnreadableError
from setref.notation.cards.reader import read_cards
from setref.notation.claims import cards_in, player_and_cards
from setref.notation.names import find_name, find_player, matching
from setref.notation.tokens import at_colon, name_in
from setref.notation.values import MINUS_SIGNS
from setref.rules.events import Claim, Event, Miss, NoSet, Point
from setref.rules.players import name_key
from setref.rules.state import State

_SIGN = rf"(.*?)\s*(?:([+＋])|[{MINUS_SIGNS}])\s*(\d*)"
_ABOUT_A_PLAYER = ("point", "miss", "leave", "join")


class NameAlone(NamedTuple):
    """A line that is only a name: this player has called SET, and the cards are yet to come."""

    player: str


def read_shorthand(tokens: list[str], state: State, caller: str | None) -> Event | NameAlone:
    """Return the event or the call that a line without a command means.

    Cards or a sign with no name belong to `caller`, the player who has called SET.
    """
    text = " ".join(tokens)
    if seat := state.seats.get(name_key(name_in(text))):
        return NameAlone(seat.name)
    player, cards = player_and_cards(tokens, state)
    seated = matching(player, state.names)
    named = at_colon(text)[1] and ":" not in cards
    if _starts_with_article(text, cards, state):
        if seated or not caller:
            raise UnreadableError("no-player")
        return _claim(state, caller, text)
    may_lack_a_name = not named and (caller or not seated or not cards)
    # In "a 1rof 2gst 3pde" the cards are the same with or without "a", so it is a player.
    if may_lack_a_name and cards_in(text, state) not in ((), cards_in(cards, state)):
        if not caller:
            raise UnreadableError("no-player")
        return _claim(state, caller, text)
    if event := _read_sign(text, cards, state, caller):
        return event
    if not seated and not named:
        if caller and text[0].isdigit():
            return _claim(state, caller, text)
        if not (cards and state.open_seats):
            _refuse_card_or_mistyped_command(tokens[0], state)
            if cards and (usual := usual_word(tokens[0])):
                raise UnreadableError("unknown-command", word=tokens[0], suggestion=usual)
    if not cards:
        if not seated and (usual := usual_word(text)):
            raise UnreadableError("unknown-line", name=text, suggestion=usual)
        return NameAlone(find_name(player, state.names, "unknown-line"))
    if len(seated) == 1 and (command := command_of(cards)) and command.name in _ABOUT_A_PLAYER:
        raise UnreadableError("command-first", suggestion=f"{command.word()} {seated[0]}")
    return _claim(state, player, cards)


def could_be_player(tokens: list[str], state: State) -> bool:
    """Return whether the line may begin with a player's name.

    That is the start of a seated name. Where new names join as they score, it is a seated name's
    whole first word, or any word that a sign or cards follow.
    """
    if not state.open_seats:
        return bool(matching(tokens[0], state.names))
    rest = " ".join(tokens[1:])
    seated = any(key.split()[0] == name_key(tokens[0]) for key in state.seats)
    return seated or bool(re.fullmatch(rf"[{MINUS_SIGNS}+＋] ?1?", rest) or cards_in(rest, state))


def _starts_with_article(text: str, cards: str, state: State) -> bool:
    """Return whether the line begins with the article of `a red solid oval` or `a pair`."""
    words = text.casefold().split()
    if len(words) < 2 or words[0] not in ("a", "an") or not cards_in(text, state):
        return False
    return words[1] in ("pair", "couple", "trio", "lone") or not cards_in(cards, state)


def _claim(state: State, player: str, cards: str) -> Claim:
    return Claim(find_player(player, state), read_cards(cards, state.rules.deck))


def _read_sign(text: str, cards: str, state: State, caller: str | None) -> Event | None:
    """Read `a+`, `bob -1` or `+3`. Return None for any other line.

    A claim whose last card is `red-oval-open-1` also ends in `-1`, but is not a sign.
    """
    found = re.fullmatch(_SIGN, text)
    if not found:
        return None
    player, plus, amount = name_in(found[1]), found[2], found[3]
    seated = matching(player, state.names)
    if not player and plus and amount == "3":
        return NoSet()
    if amount in ("", "1") and (seated or not cards_in(cards, state)):
        return (Point if plus else Miss)(find_player(player or caller or "", state))
    if seated:
        points = int(amount[:9]) * (1 if plus else -1)
        raise UnreadableError("bad-sign", text=text, player=player or seated[0], points=points)
    return None


def _refuse_card_or_mistyped_command(word: str, state: State) -> None:
    """Raise a more helpful error if a first word that is no player is a card or a typo."""
    if cards_in(word, state):
        raise UnreadableError("no-player")
    if not usual_word(word) and (command := nearest_command(word, 0.75)):
        raise UnreadableError("unknown-command", word=word, suggestion=command)
