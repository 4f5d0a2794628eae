"""What the cards share, said once before or after them: `all red solid: 1 oval, 2 squiggles`."""

import re

from setref.notation.cards.assembly import Said, check_in_deck
from setref.notation.cards.words import words_of
from setref.rules.cards import ATTRIBUTE_OF, Deck

_ALL = r"""(?x) \b
    (?: (?:all|both) (?:\ of\ them | (?:\ (?:three|3))? (?:\ cards)?) | each (?:\ card|\ one)?
      | (?:все|обе) (?:\ (?:три|трое|3))? (?:\ карты)? | у\ всех (?:\ трех)? (?:\ карт)? | везде )
    (?:\ (?:are|is|have|has|по))? \b"""
_END = r"[:;\n\r—–.]| - "
_FIRST_COUNT = r"(?<=[^\W\d]),? (?=(?:[123]x?|an?|one|two|three|один|одна|два|две|три|пара)\b)"
_NOT_A_COUNT = r"""(?x) \b
    (?: (?:1|one|single|од\w+) \ (?:colou?r|shape|shad|fill|pattern|цвет|форм|заливк)
      | (?:[23]|two|three|две|три) \ (?:cards|карт) )"""


def split_shared(text: str, deck: Deck) -> tuple[Said, str]:
    """The values that plain text gives to all its cards, and the rest of it."""
    found = re.search(_ALL, text)
    if not found:
        return {}, text
    before, after = text[: found.start()], text[found.end() :]
    if any(words_of(before)):
        traits, cards = after, before
    elif end := re.search(_END, after.rstrip(". \n")) or re.search(_FIRST_COUNT, after):
        traits, cards = after[: end.start()], after[end.end() :]
    else:
        return {}, text
    words = list(words_of(traits, glued=True))
    said = {ATTRIBUTE_OF[word.value]: word.value for word in words if word.value}
    shared = {name: value for name, value in said.items() if name not in deck.shared}
    part_of_a_card = 0 < len(said) == len(words) and len(shared) < deck.dimensions
    if not part_of_a_card or re.search(_NOT_A_COUNT, traits):
        return {}, text
    for name in said.keys() & deck.shared:
        check_in_deck(said[name], deck)
    return shared, cards
