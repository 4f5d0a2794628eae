"""Tab completion of names, commands and card words."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from setref.notation.commands import RUSSIAN_WORDS, SHELL_ONLY, command_of
from setref.notation.tokens import quote
from setref.notation.words import plain
from setref.referee.session import Session
from setref.rules.cards import ATTRIBUTE_OF
from setref.ui.cards import word
from setref.ui.language import spoken

_TAKE_A_NAME = ("claim", "point", "miss", "adjust", "join", "leave", "rename")


class LineCompleter(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        typed = document.get_word_before_cursor(WORD=True)
        before = document.text_before_cursor.removesuffix(typed).split()
        for shown, text in self._choices(before).items():
            if plain(shown).startswith(plain(typed)):
                yield Completion(text + " ", -len(typed), display=shown)

    def _choices(self, before: list[str]) -> dict[str, str]:
        """What may come next: as it is shown, and as it is typed."""
        names = self._session.game.state.names
        cards = {word(value): word(value) for value in ATTRIBUTE_OF if isinstance(value, str)}
        if not before:
            commands = [
                russian if spoken() == "ru" else command
                for command, russian in RUSSIAN_WORDS.items()
                if command not in SHELL_ONLY
            ]
            players = {name: _at_line_start(name) for name in names}
            return {
                **players,
                **{command: command for command in commands if command not in players},
            }
        if before[-1] == "--player" or (len(before) == 1 and command_of(before[0]) in _TAKE_A_NAME):
            return {name: quote(name) for name in names}
        return cards


def _at_line_start(name: str) -> str:
    return f"{name}:" if command_of(name) else quote(name)
