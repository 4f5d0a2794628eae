"""Finding where the player's name ends and the cards begin, in a claim that is typed as a line."""

from setref.errors import RefusalError
from setref.notation.cards.reader import read_cards
from setref.notation.names import matching
from setref.notation.tokens import at_colon, split_player, words_in
from setref.rules.cards import Card
from setref.rules.state import State


def player_and_cards(tokens: list[str], state: State) -> tuple[str, str]:
    """Return the player's name and the text of the cards.

    A colon usually ends the name. If no player's name stands before it, it may be part of the
    cards, as in `bob all red solid: 1 oval, 2 squiggles, 3 diamonds`.
    """
    player, cards = split_player(tokens, state)
    before, colon, after = at_colon(" ".join(tokens))
    follows_a_stranger = colon and before.strip() and not matching(player, state.names)
    if follows_a_stranger and not cards_in(cards, state):
        first, rest = split_player(words_in(before), state)
        if cards_in(f"{rest}:{after}", state) or cards_in(f"{before}:{after}", state):
            return first, f"{rest}:{after}"
    return player, cards


def cards_in(text: str, state: State) -> tuple[Card, ...]:
    """Return the cards that the text names, or no cards if it cannot be read."""
    try:
        return read_cards(text, state.rules.deck)
    except RefusalError:
        return ()
