"""Checking players' names and other free text, and finding whom a typed name stands for."""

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
"""This matches a word such as `:smile:`, which is the one place where a name may have colons."""

_JOINERS = "\u200c\u200d"
_PLAIN_LETTERS = str.maketrans("ıøłđðħŧ", "iolddht", "“”„«»") | str.maketrans(
    {"æ": "ae", "œ": "oe"}
)
"""Accented letters that Unicode does not split into a letter and a mark; and quotes, to drop."""
_FLAG_TAGS = range(0xE0020, 0xE0080)
"""The invisible characters that spell out an emoji flag such as Scotland's."""


def is_printable(character: str) -> bool:
    """Return False for control and direction characters, but for those in emoji and Persian."""
    if unicodedata.category(character) not in ("Cc", "Cf", "Cs", "Zl", "Zp"):
        return True
    return character in _JOINERS or ord(character) in _FLAG_TAGS


def read_text(text: str, limit: int = limits.NOTE_CHARACTERS) -> str:
    """Return the text with single spaces. Refuse it if it is too long or not printable."""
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
    """Return a player's name. Refuse one that is blank, or has a comma, colon or semicolon."""
    name = read_text(text, limits.NAME_CHARACTERS)
    if all(
        unicodedata.category(character)[0] in "MZ" or character in _JOINERS for character in name
    ):
        raise UnreadableError("no-player")
    if set(re.sub(EMOJI_CODE, "", name)) & set(",:;"):
        raise UnreadableError("bad-name", name=name)
    return name


def read_game_name(text: str) -> str:
    """Return a game's name. Refuse one that is empty, or could be taken for a game's number."""
    name = read_text(text)
    if not name or name.isdecimal():
        raise UnreadableError("bad-game-name", name=name)
    return name


@lru_cache(maxsize=1024)
def unaccented(name: str) -> str:
    """Return the name in lower case, as it is typed on a keyboard that lacks its accents.

    This helps to find a player, but only `name_key` says whether two names are one person. Latin
    and Greek letters lose their marks. In Cyrillic a mark makes another letter, so it stays.
    """
    if name.isascii():
        return name.lower()
    letters = []
    for letter in name_key(name).translate(_PLAIN_LETTERS):
        base = unicodedata.normalize("NFD", letter)[0]
        is_accent = "\u0300" <= base <= "\u036f"
        is_latin_or_greek = base < "\u0400"
        if not is_accent:
            letters.append(base if is_latin_or_greek else letter)
    return "".join(letters).translate(_PLAIN_LETTERS)


def spelled_as(text: str, names: Sequence[str]) -> list[str]:
    """Return the name that equals the text, or else those that differ from it only in accents."""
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
    """Return the names that the text may stand for.

    A whole name wins. Otherwise they are the names that begin with the text, or of which it is a
    declined form. Accents may be left out, but one that is typed narrows the choice.
    """
    key, plain, whole = name_key(text), unaccented(text), spelled_as(text, names)
    begun = [name for name in names if name_key(name).startswith(key)]
    if whole and (name_key(whole[0]) == key or not begun):
        return whole
    if begun and key != plain:
        return begun
    return [name for name in names if unaccented(name).startswith(plain) or is_case_of(text, name)]


def having_words(text: str, names: Sequence[str]) -> list[str]:
    """Return the names that have each word of the text as a whole word, such as a surname."""
    return [name for name in names if all(spelled_as(it, name.split()) for it in text.split())]


def wholly_named(text: str, names: Sequence[str]) -> list[str]:
    """Return the name that equals the text, or else, unless it is one letter, `having_words`."""
    return spelled_as(text, names) or (having_words(text, names) if text[1:] else [])


def find_name(text: str, names: Sequence[str], unknown: str = "unknown-player") -> str:
    """Return the one name that the text stands for.

    Raise UnreadableError if it fits several, or with the code `unknown` if it fits none.
    """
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
    """Return whether the typed names stand for exactly these players, in any order."""
    with suppress(RefusalError):
        return sorted(find_name(name, players) for name in typed) == sorted(players)
    return False


def find_player(text: str, state: State) -> str:
    """Return the player whom an entry is for.

    In a game that was started with no list of players, an unknown name is a new player, unless it
    looks like a slip for one who is already seated.
    """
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
    """Return the first known name that a new one may be a slip for, if there is one."""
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
    """Return whether two names differ by one wrong, missing or extra letter, or by one swap."""
    short, long = sorted((one, other), key=len)
    if len(long) == 1:
        return False
    same = len(commonprefix([short, long]))  # noqa: RUF071 - letters, not paths
    short, long = short[same:], long[same:]
    missing, wrong = short == long[1:], short[1:] == long[1:]
    swapped = short == long[1::-1] + long[2:]
    return missing or wrong or swapped
