"""Tab completion of names, commands, options and card words."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from setref.commands.catalogue import command_of, commands_in, family, find_command
from setref.commands.definition import Completes, Place
from setref.notation.names import unaccented
from setref.notation.tokens import quote
from setref.rules.cards import ATTRIBUTE_OF
from setref.table.table import Table
from setref.ui.card_faces import word
from setref.ui.phrases import choice_word


class LineCompleter(Completer):
    def __init__(self, table: Table) -> None:
        self._table = table

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.get_word_before_cursor(WORD=True)
        before = document.text_before_cursor.removesuffix(typed).split()
        for shown, text in self._choices(before).items():
            if unaccented(shown).startswith(unaccented(typed)):
                yield Completion(text + " ", -len(typed), display=shown)

    def _choices(self, before: list[str]) -> dict[str, str]:
        """Return the words that may come next, each as the text shown and the text inserted."""
        names = self._table.game.state.names
        cards = {word(value): word(value) for value in ATTRIBUTE_OF if isinstance(value, str)}
        if not before:
            players = {name: _at_line_start(name) for name in names}
            words = [command.word().split()[0] for command in commands_in(Place.CONSOLE)]
            return players | {word: word for word in words if word not in players}
        command, size = find_command(before)
        if command is None:
            second_words = [each.word().split()[1] for each in family(before[0]) if not before[1:]]
            return {word: word for word in second_words} or cards
        quoted = {name: quote(name) for name in names}
        offered: dict[object, dict[str, str]] = {
            Completes.PLAYERS: quoted,
            Completes.ENTRANTS: quoted,
            Completes.CARDS: cards,
        }
        options = [option for option in command.options if option.where & Place.CONSOLE]
        for option in options:
            if not option.flag and option.is_called(before[-1]):
                return offered.get(option.completes) or {
                    word: word for word in map(choice_word, option.choices)
                }
        reached = command.arguments[: len(before) - size + 1]
        due = reached[-1].completes if reached else None
        return offered.get(due, {}) | {option.word(): option.word() for option in options}


def _at_line_start(name: str) -> str:
    """Return a name as it must begin a line: with a colon if it is also a command."""
    return f"{name}:" if command_of(name) else quote(name)
