"""Where free text, such as a game's name, speaks of a player."""

import unicodedata
from collections.abc import Collection, Mapping

from setref import limits
from setref.notation.names import having_words, is_case_of, unaccented
from setref.rules.players import name_key

_SHORTEST_PART = 3


def without_mentions(
    text: str,
    aliases: Mapping[str, str],
    others: Collection[str] = (),
    seated: Collection[str] = (),
) -> str:
    """The text with an alias wherever its words would be taken for that player.

    All are keys of names. `others` are other people, and among those `seated` a whole first name
    or surname is enough.
    """

    def alias_of(words: str) -> str | None:
        if (key := name_key(words)) in aliases or key in others or key in seated:
            return aliases.get(key)
        found = [it for it in aliases if unaccented(it) == unaccented(key) or is_case_of(key, it)]
        if not found and len(key) >= _SHORTEST_PART:
            found = having_words(key, list(seated))
        return aliases.get(found[0]) if len(found) == 1 else None

    inner = [unicodedata.category(letter)[0] in "LMN" for letter in text] + [False]
    ends = [n for n in range(len(text), 0, -1) if not inner[n] and not text[n - 1].isspace()]
    pieces, done = [], 0
    for start, letter in enumerate(text):
        if start < done or inner[start - 1] or letter.isspace():
            continue
        for end in (end for end in ends if 0 < end - start <= 2 * limits.NAME_CHARACTERS):
            if alias := alias_of(text[start:end]):
                pieces += [text[done:start], alias]
                done = end
                break
    return "".join([*pieces, text[done:]])
