"""Lists all the commands, and finds one by its name in any language."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from importlib import import_module

from setref import languages
from setref.commands.definition import Command, Group, Place
from setref.notation.suggestions import nearest
from setref.notation.tokens import plain
from setref.notation.values import MINUS_SIGNS

_MODULES = "play corrections result disputes look club tournament files practice remove about"
_DASHES = str.maketrans(dict.fromkeys(MINUS_SIGNS + "_ ", "-"))


def groups() -> Iterator[Group]:
    """Yield the groups of commands, importing each when it is reached to keep a claim quick."""
    return (import_module(f"setref.commands.groups.{name}").GROUP for name in _MODULES.split())


@cache
def _by_word(group: Group, language: str) -> dict[str, Command]:
    return {spelling(word): each for each in group.commands for word in each.words(language)}


def named(name: str) -> Command:
    """Return the command with this English name."""
    command = command_of(name)
    assert command
    return command


def commands_in(place: Place) -> list[Command]:
    return [command for group in groups() for command in group.commands if command.where & place]


def spelling(word: str) -> str:
    """Normalise a command's name, so that its case and its kind of dash do not matter."""
    return plain(word).translate(_DASHES)


def command_of(word: str) -> Command | None:
    """Return the command that this one word names, if any."""
    return find_command([word])[0]


def find_command(words: Sequence[str]) -> tuple[Command | None, int]:
    """Return the command that the words begin with, and how many words its name takes."""
    return _find(tuple(words[:2])) if words else (None, 1)


@lru_cache(maxsize=256)
def _find(words: tuple[str, ...]) -> tuple[Command | None, int]:
    spellings = {spelling("-".join(words[:size])): size for size in range(len(words), 0, -1)}
    for known in (_by_word(group, code) for group in groups() for code in languages.codes()):
        for word, size in spellings.items():
            if word in known:
                return known[word], size
    return None, 1


def nearest_command(word: str, likeness: float) -> str | None:
    """Return the name of the command most like a mistyped word, if one is alike enough."""
    known = [
        command.word(language)
        for command in commands_in(Place.SHELL | Place.LINE)
        for language in languages.codes()
    ]
    return nearest(word.casefold(), known, likeness)


def family(word: str) -> list[Command]:
    """Return the two-word commands that begin with this word, such as `tournament`."""
    start = spelling(word)
    return [each for each, starts in _first_words() if start in starts]


@cache
def _first_words() -> list[tuple[Command, set[str]]]:
    """Return each command with its first word in every language where its name has two."""
    return [
        (
            each,
            {plain(name.split()[0]) for name in map(each.word, languages.codes()) if " " in name},
        )
        for each in commands_in(Place.SHELL | Place.LINE)
    ]
