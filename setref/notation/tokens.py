"""The small print of lines: quotes, comments and options."""

import re
from collections.abc import Mapping
from enum import Enum, auto

from setref.errors import UnreadableError
from setref.notation.names import EMOJI_CODE
from setref.notation.options import MINUS_SIGNS

_QUOTED = r""""(?:[^"]|"")*"|'(?:[^']|'')*'"""
_TOKEN = rf"(?:{_QUOTED})(?:[,:+-](?!\S)|(?!\S))|\S+"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\u00ad\u200e\u200f"))


def tokens_of(line: str) -> list[str]:
    """The words of a line, up to its comment. Quoted text is one word, and keeps its quotes."""
    tokens: list[str] = re.findall(_TOKEN, line.translate(_INVISIBLE))
    for index, token in enumerate(tokens):
        if token.startswith("#") and not (index and token[1:2].isdigit()):  # "Team #1" is a name.
            return tokens[:index]
    return tokens


def is_quoted(text: str) -> bool:
    return text.startswith(("'", '"')) and bool(re.fullmatch(_QUOTED, text))


def unquote(text: str) -> str:
    text = text.strip()
    return text[1:-1].replace(text[0] * 2, text[0]) if is_quoted(text) else text


def at_colon(text: str) -> tuple[str, str, str]:
    """Like `partition`, at the first colon that cannot be part of a name."""
    masked = re.sub(rf"^(?:{_QUOTED})|{EMOJI_CODE}", lambda part: "_" * len(part[0]), text)
    before, colon, _after = masked.partition(":")
    return text[: len(before)], colon, text[len(before) + 1 :]


def name_in(text: str) -> str:
    """A name without its quotes, or the colon after it."""
    before, _colon, after = at_colon(text)
    return unquote(text if after.strip() else before)


def quote(text: str) -> str:
    """The text as one word of a line."""
    if re.fullmatch(r"\w[\w.]*", text):
        return text
    mark = '"' if "'" in text else "'"
    return mark + text.replace(mark, mark * 2) + mark


class Takes(Enum):
    """What follows an option."""

    NOTHING = auto()
    WORD = auto()
    TEXT = auto()
    """All up to the next option, or one quoted word."""


def split_options(
    tokens: list[str], known: Mapping[str, Takes]
) -> tuple[list[str], dict[str, list[str]]]:
    """The words that belong to no option, and the values given to each option."""
    runs: list[tuple[str, list[str]]] = [("", [])]
    for token in tokens:
        found = re.fullmatch(rf"(--|[{MINUS_SIGNS}]{{1,2}})([a-z][a-z-]*)(?:=(.*))?", token, re.I)
        if found and found[2].lower() in known:
            runs.append((found[2].lower(), [found[3]] if found[3] else []))
        elif found and found[1] == "--":
            raise UnreadableError("unknown-option", option=token)
        else:
            runs[-1][1].append(token)
    rest = runs[0][1]
    options: dict[str, list[str]] = {}
    for name, words in runs[1:]:
        if known[name] is Takes.NOTHING:
            used = 0
        elif not words:
            raise UnreadableError("option-needs-value", option=f"--{name}")
        else:
            used = 1 if known[name] is Takes.WORD or is_quoted(words[0]) else len(words)
        options.setdefault(name, []).append(unquote(" ".join(words[:used])))
        rest += words[used:]
    return rest, options
