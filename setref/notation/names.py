"""Players' names and other free text: what is allowed, and whom a typed name stands for."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from os.path import commonprefix

from setref import languages, limits
from setref.errors import RefusalError, UnreadableError
from setref.notation.suggestions import nearest
from setref.rules.players import name_key
from setref.rules.state import State

EMOJI_CODE = r"(?<!\S):\w+:(?!\w)"
"""A word such as `:smile:`: the one place where a name may have colons."""

_JOINERS = "\u200c\u200d"
_PLAIN_LETTERS = str.maketrans("ıøłđðħŧ", "iolddht", "“”„«»") | str.maketrans(
    {"æ": "ae", "œ": "oe"}
)
_FLAG_TAGS = range(0xE0020, 0xE0080)


def is_printable(character: str) -> bool:
    """Control and direction characters are not. Those that emoji and Persian need are."""
    if unicodedata.category(character) not in ("Cc", "Cf", "Cs", "Zl", "Zp"):
        return True
    return character in _JOINERS or ord(character) in _FLAG_TAGS


def read_text(text: str, limit: int = limits.NOTE_CHARACTERS) -> str:
    """Printable text of a limited length, with single spaces."""
    if len(text) > limits.LINE_CHARACTERS:
        raise UnreadableError("too-long", limit=limit)
    if not all(map(is_printable, text)):
        raise UnreadableError("unprintable", text=text)
    text = " ".join(text.split())
    if len(unicodedata.normalize("NFC", text)) > limit:
        raise UnreadableError("too-long", limit=limit)
    return text


@lru_cache(maxsize=1024)
def read_name(text: str) -> str:
    name = read_text(text, limits.NAME_CHARACTERS)
    if all(
        unicodedata.category(character)[0] in "MZ" or character in _JOINERS for character in name
    ):
        raise UnreadableError("no-player")
    if set(re.sub(EMOJI_CODE, "", name)) & set(",:;"):
        raise UnreadableError("bad-name", name=name)
    return name


def read_game_name(text: str) -> str:
    name = read_text(text)
    if not name or name.isdecimal():
        raise UnreadableError("bad-game-name", name=name)
    return name


@lru_cache(maxsize=1024)
def unaccented(name: str) -> str:
    """How a name may be typed on a keyboard that lacks its letters. It is never who is who.

    Only Latin and Greek letters lose their marks. In Cyrillic a mark makes another letter.
    """
    if name.isascii():
        return name.lower()
    letters = []
    for letter in name_key(name).translate(_PLAIN_LETTERS):
        base = unicodedata.normalize("NFD", letter)[0]
        if not "\u0300" <= base <= "\u036f":
            letters.append(base if base < "\u0400" else letter)
    return "".join(letters).translate(_PLAIN_LETTERS)


def spelled_as(text: str, names: Sequence[str]) -> list[str]:
    """The name that is the text, or else those that are but for their accents."""
    exact = [name for name in names if name_key(name) == name_key(text)]
    return exact or [name for name in names if unaccented(name) == unaccented(text)]


def is_case_of(typed: str, name: str) -> bool:
    """Return whether the text is the name, or its first words, declined in some language."""
    words, parts = name_key(typed).split(), name_key(name).split()
    # Declension keeps the first letter, so most names are told apart with no table loaded.
    if not 0 < len(words) <= len(parts) or words[0][0] != parts[0][0]:
        return False
    from setref.languages.tables.names import NameGrammar

    return any(
        words[0] not in grammar.other_names
        and all(word in grammar.cases(part) for word, part in zip(words, parts, strict=False))
        for grammar in languages.all_tables(NameGrammar)
        if grammar.cases
    )


def matching(text: str, names: Sequence[str]) -> list[str]:
    """The name that is the text, or else all that begin with it. A typed accent narrows them."""
    key, plain, whole = name_key(text), unaccented(text), spelled_as(text, names)
    begun = [name for name in names if name_key(name).startswith(key)]
    if whole and (name_key(whole[0]) == key or not begun):
        return whole
    if begun and key != plain:
        return begun
    return [name for name in names if unaccented(name).startswith(plain) or is_case_of(text, name)]


def having_words(text: str, names: Sequence[str]) -> list[str]:
    """The names that have each word of the text as a whole word, such as a surname."""
    return [name for name in names if all(spelled_as(it, name.split()) for it in text.split())]


def wholly_named(text: str, names: Sequence[str]) -> list[str]:
    """The name that is the text, or else those that have its words. An initial is no word."""
    return spelled_as(text, names) or (having_words(text, names) if text[1:] else [])


def find_name(text: str, names: Sequence[str], unknown: str = "unknown-player") -> str:
    """The one name that the text is, or begins. `unknown` is the code to refuse a stranger by."""
    typed = read_name(text)
    found = matching(typed, names)
    if len(found) > 1:
        raise UnreadableError("ambiguous-player", name=typed, players=found)
    if not found:
        by_key = {name_key(name): name for name in names}
        closest = by_key.get(nearest(name_key(typed), by_key, 0) or "")
        raise UnreadableError(unknown, name=typed, nearest=closest)
    return found[0]


def covers(typed: Sequence[str], players: Sequence[str]) -> bool:
    """Whether the names, or their first parts, are just these players."""
    with suppress(RefusalError):
        return sorted(find_name(name, players) for name in typed) == sorted(players)
    return False


def find_player(text: str, state: State) -> str:
    """Whom an entry is for. At open seats that may be someone new."""
    if not state.open_seats:
        return find_name(text, state.names)
    typed = read_name(text)
    key = name_key(typed)
    names = state.names
    if same := spelled_as(typed, names) or [name for name in names if is_case_of(typed, name)]:
        return find_name(typed, same)
    run_together = key.split() if set(key.split()) <= state.seats.keys() else []
    for seated, seat in state.seats.items():
        slip = _one_slip_apart(key, seated) or _in_other_layout(typed, seated)
        if seated.startswith(key) or slip or seated in run_together:
            raise UnreadableError("similar-player", name=typed, player=seat.name)
    return typed


def lookalike(name: str, known: Sequence[str]) -> str | None:
    """The known name that a new one may be a slip for."""
    plain = unaccented(name)
    close = (
        each
        for each in known
        if plain == unaccented(each)
        or (len(plain) > 2 and _one_slip_apart(plain, unaccented(each)))
    )
    return next(close, None)


def _in_other_layout(typed: str, key: str) -> bool:
    """Return whether the text is the name with this key, typed in the wrong keyboard layout."""
    # A switch of layout changes the alphabet, so two names in ASCII need no table.
    if len(name_key(typed)) < 2 or (typed.isascii() and key.isascii()):
        return False
    from setref.notation.letters import layout_switches

    return any(name_key(switch(typed)) == key for switch in layout_switches())


def _one_slip_apart(one: str, other: str) -> bool:
    """Whether one wrong, missing, extra or swapped letter parts two different names."""
    short, long = sorted((one, other), key=len)
    if len(long) == 1:
        return False
    same = len(commonprefix([short, long]))  # noqa: RUF071 - letters, not paths
    short, long = short[same:], long[same:]
    return short == long[1:] or short[1:] == long[1:] or short == long[1::-1] + long[2:]
