"""The table of a language's words for commands, options and the values of options."""

from collections.abc import Mapping
from typing import NamedTuple


class CommandWords(NamedTuple):
    """Each mapping's keys are English. Whatever a language leaves out is typed in English."""

    commands: Mapping[str, str] = {}
    """The names of each command, parted by commas. Help and messages show the first."""
    options: Mapping[str, str] = {}
    """The name of each option, with its dashes."""
    choices: Mapping[str, str] = {}
    """The words for each value of an option, parted by commas. Help shows the first."""
    answers: Mapping[str, str] = {}
    """What is typed in a practice for yes, no, hint, help, skip and quit, parted by commas."""
    command_synonyms: Mapping[str, str] = {}
    """Words that people try for a command, parted by spaces. They only lead to a suggestion.

    A key lists the commands to suggest, as in "new, play" or "new --deck".
    """
    option_synonyms: Mapping[str, str] = {}
    """Words that people try for an option, parted by spaces and without their dashes."""
    spreadsheet_options: str = ""
    """More synonyms of `--output`, for the commands that can write a spreadsheet."""
    renaming_links: str = ""
    """Words that people put between two names, as in `rename bob to robert`."""
    reserved: str = ""
    """The command words that win over a player's name at the start of a line.

    Never add to them, and leave this out of a new language. Every other command word yields to
    the player, so that a saved file of lines replays the same when a command is added.
    """


def listed(words: str) -> list[str]:
    """Split a field whose words are parted by commas."""
    return words.split(", ") if words else []
