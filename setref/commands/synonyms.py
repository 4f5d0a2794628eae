"""Suggests setref's own command or option for a synonym. A suggestion is never run."""

from setref.commands.catalogue import commands_in, named, spelling
from setref.commands.definition import Command, Option, Place
from setref.languages import all_tables
from setref.languages.tables.commands import CommandWords, listed

_MOST_OWNERS = 5


def usual_word(word: str) -> list[str]:
    """Return the commands that the word may stand for, in the language spoken."""
    for words in all_tables(CommandWords):
        for commands, synonyms in words.command_synonyms.items():
            if spelling(word) in synonyms.split():
                return [_spoken(each) for each in listed(commands)]
    return []


def usual_option(word: str, command: Command) -> list[str]:
    """Return the command's options that the word may stand for, in the language spoken."""
    typed = spelling(word).lstrip("-")
    return [each.word() for each in command.options if typed in _synonyms(each, command)]


def owners_of(option: str) -> list[str]:
    """Return the commands that have this option or a synonym, unless they are too many to help."""
    owners = [
        command.word()
        for command in commands_in(Place.SHELL)
        if usual_option(option, command) or command.has_option(option)
    ]
    return owners if len(owners) <= _MOST_OWNERS else []


def _synonyms(option: Option, command: Command) -> list[str]:
    writes_spreadsheet = option.name == "--output" and command.has_option("--separator")
    synonyms = []
    for words in all_tables(CommandWords):
        synonyms += words.option_synonyms.get(option.name, "").split()
        if writes_spreadsheet:
            synonyms += words.spreadsheet_options.split()
    return synonyms


def _spoken(text: str) -> str:
    """Translate a command that may have an option after it, such as `new --deck`."""
    name, dashes, option = text.partition(" --")
    command = named(name)
    options = [each.word() for each in command.options if dashes and each.name == f"--{option}"]
    return " ".join([command.word(), *options])
