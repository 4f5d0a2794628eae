"""Replacing players' names where free text, such as a game's name or a note, mentions them."""

import unicodedata
from collections.abc import Collection, Mapping

from setref import limits
from setref.notation.names import having_words, is_case_of, unaccented
from setref.rules.players import name_key

_SHORTEST_PART = 3
"""A first name or a surname that is shorter than this is not taken for a player by itself."""


def without_mentions(
    text: str,
    aliases: Mapping[str, str],
    others: Collection[str] = (),
    seated: Collection[str] = (),
) -> str:
    """Return the text with a player's alias wherever its words would be taken for that player.

    `aliases` has the players to hide. `others` are people whose names must stay. For one of the
    `seated` players, a whole first name or surname is enough. All are given by `name_key`.
    """

    def alias_of(words: str) -> str | None:
        key = name_key(words)
        if key in aliases or key in others or key in seated:
            return aliases.get(key)
        found = [
            name for name in aliases if unaccented(name) == unaccented(key) or is_case_of(key, name)
        ]
        if not found and len(key) >= _SHORTEST_PART:
            found = having_words(key, list(seated))
        return aliases.get(found[0]) if len(found) == 1 else None

    # A mention neither starts nor ends inside a word. The last item stands for both edges.
    in_word = [unicodedata.category(letter)[0] in "LMN" for letter in text] + [False]
    ends = [n for n in range(len(text), 0, -1) if not in_word[n] and not text[n - 1].isspace()]
    pieces, copied_to = [], 0
    for start, letter in enumerate(text):
        if start < copied_to or in_word[start - 1] or letter.isspace():
            continue
        longest_first = (end for end in ends if 0 < end - start <= 2 * limits.NAME_CHARACTERS)
        for end in longest_first:
            if alias := alias_of(text[start:end]):
                pieces += [text[copied_to:start], alias]
                copied_to = end
                break
    return "".join([*pieces, text[copied_to:]])
