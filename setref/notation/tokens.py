"""Splitting a typed line into words: its quotes, its comment, and where a name ends."""

import re
import unicodedata
from collections.abc import Sequence

from setref import limits
from setref.notation.names import EMOJI_CODE, matching, spelled_as
from setref.rules.state import State

_DOUBLE, _SINGLE = "“”„‟«»＂「」『』《》〝〞", "‘’‚‛‹›"
_TYPOGRAPHIC = (
    rf"[{_DOUBLE}][^{_DOUBLE}]+[{_DOUBLE}]|[{_SINGLE}](?:[^{_SINGLE}]|’(?=\w))+[{_SINGLE}]"
)
QUOTED = rf""""(?:[^"]|"")*"|'(?:[^']|'')*'|{_TYPOGRAPHIC}"""
"""This matches text in straight or typographic quotes."""
_QUOTE_MARKS = frozenset(f"'\"{_DOUBLE}{_SINGLE}")
_TOKEN = rf"(?:{QUOTED})(?:[,:+-](?!\S)|(?!\S))|\S+"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\u200e\u200f"))


def words_in(text: str) -> list[str]:
    """Split the text at spaces. Quoted text is one word, and keeps its quotes."""
    return text.split() if _QUOTE_MARKS.isdisjoint(text) else re.findall(_TOKEN, text)


def tokens_of(line: str) -> list[str]:
    """Return the words of a line up to its comment, without invisible characters."""
    tokens = words_in(line.translate(_INVISIBLE))
    for index, token in enumerate(tokens):
        if token.startswith("#") and not (index and token[1:2].isdigit()):  # "Team #1" is a name.
            return tokens[:index]
    return tokens


def is_quoted(text: str) -> bool:
    return text[:1] in _QUOTE_MARKS and bool(re.fullmatch(QUOTED, text))


def unquote(text: str) -> str:
    """Return the text without the quotes around it. A doubled quote inside stands for one."""
    text = text.strip()
    return text[1:-1].replace(text[0] * 2, text[0]) if is_quoted(text) else text


def rejoined(arguments: Sequence[str]) -> list[str]:
    """Join the arguments that typographic quotes hold together, as in `“Mary Ann”`.

    A shell does not know such quotes, and passes the name as two arguments.
    """
    words = list(arguments)
    for start, word in enumerate(words):
        if not word.startswith((*_DOUBLE, *_SINGLE)):
            continue
        for end in range(start + 1, len(words) + 1):
            if is_quoted(text := " ".join(words[start:end]).removesuffix(",")):
                words[start:end] = [unquote(text) if end > start + 1 else word]
                break
    return words


def at_colon(text: str) -> tuple[str, str, str]:
    """Partition the text at the first colon that cannot be part of a name."""
    masked = re.sub(rf"^(?:{QUOTED})|{EMOJI_CODE}", lambda part: "_" * len(part[0]), text)
    before, colon, _after = masked.partition(":")
    return text[: len(before)], colon, text[len(before) + 1 :]


def name_in(text: str) -> str:
    """Return the name without its quotes, and without a colon that ends the text."""
    before, _colon, after = at_colon(text)
    return unquote(text if after.strip() else before)


def listed_names(tokens: list[str]) -> list[str]:
    """Return the names of a list. Commas part them if any is outside quotes; else spaces do."""
    if not any("," in re.sub(f"^(?:{QUOTED})", "", token) for token in tokens):
        return [unquote(token) for token in tokens]
    return [*map(unquote, re.findall(rf" ?(?:{QUOTED})(?= ?,|$)|[^,]+|^,", " ".join(tokens)))]


def quote(text: str) -> str:
    """Return the text as one word of a line, in quotes if it needs them."""
    if re.fullmatch(r"\w[\w.]*", text):
        return text
    mark = '"' if "'" in text else "'"
    return mark + text.replace(mark, mark * 2) + mark


def split_player(tokens: list[str], state: State) -> tuple[str, str]:
    """Return the player's name that starts a line, and the rest of the line.

    A colon ends the name. Without one, the name is the most words that spell a seated player's
    name, or else the first word.
    """
    before, colon, after = at_colon(" ".join(tokens))
    # Several colons may all be labels inside the cards, as in "color: red".
    if colon and (":" not in after or matching(unquote(before), state.names)):
        return unquote(before), after
    names = state.names
    for end in range(min(len(tokens), limits.NAME_CHARACTERS), 0, -1):
        name = unquote(" ".join(tokens[:end]).removesuffix(","))
        # Only a name's first word may be cut short, so "Ann 2 red" is Ann's beside "Ann 21".
        if spelled_as(name, names) or (end == 1 and not at_colon(tokens[0])[1]):
            return name, " ".join(tokens[end:])
    return unquote(before), after


def plain(text: str) -> str:
    """Return the text in the form that the word tables have: lower case, with letters folded."""
    if text.isascii():
        return text.lower()
    from setref.notation.letters import fold_letters

    return fold_letters(unicodedata.normalize("NFKC", text).casefold())
