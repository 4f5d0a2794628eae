"""Where the name ends in a claim that is typed as a line."""

from setref.errors import RefusalError
from setref.notation.cards.reader import read_cards
from setref.notation.names import matching
from setref.notation.tokens import at_colon, split_player, words_in
from setref.rules.cards import Card
from setref.rules.state import State


def player_and_cards(tokens: list[str], state: State) -> tuple[str, str]:
    """A colon after nobody's name may be the cards' own: `bob all red solid: 1 oval, ...`."""
    player, cards = split_player(tokens, state)
    before, colon, after = at_colon(" ".join(tokens))
    if (
        colon
        and before.strip()
        and not matching(player, state.names)
        and not cards_in(cards, state)
    ):
        first, rest = split_player(words_in(before), state)
        if cards_in(f"{rest}:{after}", state) or cards_in(f"{before}:{after}", state):
            return first, f"{rest}:{after}"
    return player, cards


def cards_in(text: str, state: State) -> tuple[Card, ...]:
    try:
        return read_cards(text, state.rules.deck)
    except RefusalError:
        return ()
