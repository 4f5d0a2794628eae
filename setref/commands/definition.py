"""The types that define a command and its answer.

The shell, the line language, help and completion are all built from these definitions.
"""

import builtins
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from enum import Enum, Flag, auto
from keyword import iskeyword
from typing import Any, Generic, NamedTuple, TypeVar

from setref.languages import all_tables
from setref.languages.tables.commands import CommandWords, listed
from setref.notation.tokens import plain
from setref.rules.events import Event
from setref.rules.game import Game
from setref.rules.state import State
from setref.ui.language import _, command_words
from setref.ui.text import Block

T = TypeVar("T")
F = TypeVar("F")


class Answer(NamedTuple, Generic[T]):
    """The result of a command: its data, and the functions that give it as JSON and as text."""

    data: T
    document: Callable[[T], object]
    view: Callable[[T], Iterable[Block]]
    exit_code: int = 0
    then: Callable[[], None] | None = None
    """Called after the answer is shown, to raise a problem that did not prevent it."""
    game: Game | None = None
    """The game that the command started, resumed or added to. A live table switches to it."""
    before: Game | None = None
    """The same game before the command, if the command added an entry."""


class Export(NamedTuple):
    """The text of an exported file, which the shell streams to standard output."""

    format: str
    text: Iterable[str]

    def document(self) -> object:
        return {"format": self.format, "text": "".join(self.text)}


class Feed(NamedTuple):
    """An answer whose items keep coming, and which the shell shows one by one."""

    items: Iterable[Any]
    document: Callable[[Any], object]
    view: Callable[[Any], Iterable[Block]]
    opening: Iterable[Block] = ()
    in_place: bool = False
    """Whether each item overwrites the one before it on a terminal."""

    def answer(self) -> Answer["Feed"]:
        return Answer(self, lambda _feed: None, lambda feed: feed.opening)


class Dialogue(ABC):
    """An answer that holds a conversation: the shell reads lines, and shows the reply to each."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @abstractmethod
    def opening(self) -> Iterable[Block]: ...

    @abstractmethod
    def reply(self, text: str) -> Iterable[Block]:
        """Return the reply to a line. A refusal changes nothing, so the user can try again."""

    @abstractmethod
    def closing(self) -> Iterable[Block]:
        """Return what to show at the end, even if the input ran out or was interrupted."""


Run = Callable[..., Answer[Any] | None]
"""A function from the referee and a command's values, passed by keyword, to its answer."""
MakeEvent = Callable[..., Event]
"""A function from the locked game's state and a command's values to the event to record."""


class Place(Flag):
    """Where a command or an option can be typed."""

    SHELL = auto()
    CONSOLE = auto()
    FILE = auto()
    SKIMMED = auto()
    """Allowed in a file but skipped there, since the whole game is shown at the end."""
    LINE = CONSOLE | FILE | SKIMMED


SHELL = Place.SHELL
ANYWHERE = Place.SHELL | Place.CONSOLE | Place.FILE
SHOWING = Place.SHELL | Place.CONSOLE | Place.SKIMMED
"""The places of a command that only shows something, such as `status`."""


class Words(NamedTuple):
    """The words that are yet to be read, with the context needed to read them."""

    rest: list[str]
    state: State
    place: Place
    as_line: bool
    """Whether to read them as a line: quotes are still on, and a value may span several words."""


class Completes(Enum):
    """The kind of word that Tab completion offers."""

    PLAYERS = auto()
    ENTRANTS = auto()
    """The players of a tournament."""
    CARDS = auto()


class Argument(NamedTuple):
    """A positional argument of a command."""

    key: str
    label: str
    take: Callable[[Words], tuple[Any, list[str]]]
    """Reads the argument, and returns its value and the words left over."""
    required: bool = True
    many: bool = False
    dashes: bool = False
    """Whether the value may begin with a dash, like `-1`. If so, the command has no `-h`."""
    completes: Completes | None = None


class Option(NamedTuple):
    """A named option of a command, such as `--deck`."""

    name: str
    """The English name, with its dashes. The other names are in `setref.languages`."""
    summary: str
    label: str = ""
    """What help calls the value. An option with no label and no `choices` is a flag."""
    take: Callable[[Words], tuple[str, list[str]]] | None = None
    """Reads a value that may span several words. Without it, the value is one word."""
    choices: Collection[str] = ()
    short: str | None = None
    repeatable: bool = False
    where: Place = ANYWHERE
    completes: Completes | None = None
    instead: Run | None = None
    """Runs in place of the command's own function when this option is given."""
    sense: str = ""
    """Tells apart two options of one English name, which another language may name differently."""

    def word(self) -> str:
        """Return the option's name in the language spoken."""
        return self._name_in(command_words())

    def all_names(self) -> list[str]:
        """Return the option's name in every language, English first."""
        return list(dict.fromkeys(map(self._name_in, all_tables(CommandWords))))

    def is_called(self, word: str) -> bool:
        """Return whether the word is this option's name, in any language or in short form."""
        if word in (self.name, self.short):
            return True
        return plain(word) in map(plain, self.all_names()[1:])

    def _name_in(self, words: CommandWords) -> str:
        return words.options.get(f"{self.name} {self.sense}".strip(), self.name)

    @property
    def key(self) -> str:
        """The name of the parameter that receives the option's value."""
        key = self.name.lstrip("-").replace("-", "_")
        return key + "_" if iskeyword(key) or hasattr(builtins, key) else key  # As in `all_`.

    @property
    def flag(self) -> bool:
        return not (self.label or self.choices)


class Command(NamedTuple):
    """The definition of a command: its name, what it takes, and what it does."""

    name: str
    """The English name, of one word or two. The other names are in `setref.languages`."""
    summary: str
    arguments: tuple[Argument, ...] = ()
    options: tuple[Option, ...] = ()
    where: Place = ANYWHERE
    run: Run | None = None
    move: MakeEvent | None = None
    """Makes the command's event. The console previews it, and it is recorded if `run` is None."""
    may_start: bool = False
    """Whether the command starts a game for its entry if none is stored."""
    line_first: bool = False
    """Whether the shell first tries its words as a line, where a value may span several words."""

    def words(self, language: str | None = None) -> list[str]:
        """Return the command's names in a language, by default the one that is spoken."""
        return listed(command_words(language).commands.get(self.name, self.name))

    def word(self, language: str | None = None) -> str:
        """Return the name that help and messages show."""
        return self.words(language)[0]

    def has_option(self, word: str) -> bool:
        return any(option.is_called(word) for option in self.options)

    def syntax(self) -> str:
        """Return the command's name and arguments as help shows them."""
        return " ".join([self.word(), *(_(argument.label) for argument in self.arguments)])


def takes(*parts: Argument | Option, **more: Any) -> Callable[[F], tuple[F, Command]]:
    """Declare a function's arguments, options and any other fields of `Command`.

    This decorator stands under `Group.runs` or `Group.records`, which completes the definition.
    """
    arguments = tuple(each for each in parts if isinstance(each, Argument))
    options = tuple(each for each in parts if isinstance(each, Option))
    return lambda function: (function, Command("", "", arguments, options, **more))


class Group:
    """The commands under one heading of the help, in the order of their definitions."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.commands: list[Command] = []

    def runs(self, name: str, summary: str) -> Callable[[tuple[Run, Command]], Command]:
        """Define a command by a function that returns its answer."""
        return lambda half: self._add(half[1]._replace(name=name, summary=summary, run=half[0]))

    def records(self, name: str, summary: str) -> Callable[[tuple[MakeEvent, Command]], Command]:
        """Define a command by a function that returns the event to record."""
        return lambda half: self._add(half[1]._replace(name=name, summary=summary, move=half[0]))

    def _add(self, command: Command) -> Command:
        self.commands.append(command)
        return command
