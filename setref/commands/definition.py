"""What is written down about a command. The shell, lines, help and completion follow from it."""

import builtins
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
    """What a command came to. Its JSON and its view are functions of the data."""

    data: T
    document: Callable[[T], object]
    view: Callable[[T], Iterable[Block]]
    exit_code: int = 0
    then: Callable[[], None] | None = None
    """Raises, once the answer has been shown, what was wrong beside it."""
    game: Game | None = None
    """The one that it started, resumed or added to, which a table keeps to from then on."""
    before: Game | None = None
    """That game as it was found, if an entry was added."""


class Export(NamedTuple):
    """The text of a file, which the shell writes to standard output as it comes."""

    format: str
    text: Iterable[str]

    def document(self) -> object:
        return {"format": self.format, "text": "".join(self.text)}


class Feed(NamedTuple):
    """Answers that keep coming, which the shell shows one by one."""

    items: Iterable[Any]
    document: Callable[[Any], object]
    view: Callable[[Any], Iterable[Block]]
    opening: Iterable[Block] = ()
    in_place: bool = False
    """Whether on a terminal each takes the place of the one before."""

    def answer(self) -> Answer["Feed"]:
        return Answer(self, lambda _feed: None, lambda feed: feed.opening)


Run = Callable[..., Answer[Any] | None]
"""Takes the referee, and the command's arguments and options by their keys."""
MakeEvent = Callable[..., Event]
"""Takes the state of the locked game, and the same values. Its event is recorded."""


class Place(Flag):
    SHELL = auto()
    CONSOLE = auto()
    FILE = auto()
    SKIMMED = auto()
    """A file may have it and passes over it, since the whole game is shown at the end."""
    LINE = CONSOLE | FILE | SKIMMED


SHELL = Place.SHELL
ANYWHERE = Place.SHELL | Place.CONSOLE | Place.FILE
SHOWING = Place.SHELL | Place.CONSOLE | Place.SKIMMED


class Words(NamedTuple):
    """The words that are yet to be read, and all that reading them depends on."""

    rest: list[str]
    state: State
    place: Place
    as_line: bool
    """Whether quotes are still on, and a value may run over several words."""


class Completes(Enum):
    """What completion proposes."""

    PLAYERS = auto()
    ENTRANTS = auto()
    """The players of the tournament."""
    CARDS = auto()


class Argument(NamedTuple):
    key: str
    label: str
    take: Callable[[Words], tuple[Any, list[str]]]
    """Gives its value, and the words that it leaves."""
    required: bool = True
    many: bool = False
    dashes: bool = False
    """Whether it may begin with a dash, as `-1` does. Its command then gets no short option."""
    completes: Completes | None = None


class Option(NamedTuple):
    name: str
    """The English name, with its dashes. The other names are in `setref.languages`."""
    summary: str
    label: str = ""
    """What help calls its value. With neither this nor `choices` it is a flag."""
    take: Callable[[Words], tuple[str, list[str]]] | None = None
    """For a value that may be more than one word."""
    choices: Collection[str] = ()
    short: str | None = None
    repeatable: bool = False
    where: Place = ANYWHERE
    completes: Completes | None = None
    instead: Run | None = None
    """What the command does when this option is given."""
    sense: str = ""
    """Tells apart two options of one English name, which another language may name differently."""

    def word(self) -> str:
        """Return the option's name in the language spoken."""
        return self._name_in(command_words())

    def all_names(self) -> list[str]:
        """Return the option's name in every language, English first."""
        return list(dict.fromkeys(map(self._name_in, all_tables(CommandWords))))

    def is_called(self, word: str) -> bool:
        if word in (self.name, self.short):
            return True
        return plain(word) in map(plain, self.all_names()[1:])

    def _name_in(self, words: CommandWords) -> str:
        return words.options.get(f"{self.name} {self.sense}".strip(), self.name)

    @property
    def key(self) -> str:
        key = self.name.lstrip("-").replace("-", "_")
        return key + "_" if iskeyword(key) or hasattr(builtins, key) else key  # As in `all_`.

    @property
    def flag(self) -> bool:
        return not (self.label or self.choices)


class Command(NamedTuple):
    name: str
    """The English name, of one word or two. The other names are in `setref.languages`."""
    summary: str
    arguments: tuple[Argument, ...] = ()
    options: tuple[Option, ...] = ()
    where: Place = ANYWHERE
    run: Run | None = None
    move: MakeEvent | None = None
    """Recorded if there is no `run`, and previewed by the console."""
    may_start: bool = False
    """Whether its entry starts a game if none is stored."""
    line_first: bool = False
    """Whether in the shell too an option's value runs on to the next option, if it can."""

    def words(self, language: str | None = None) -> list[str]:
        """Return the command's names in a language, by default the one that is spoken."""
        return listed(command_words(language).commands.get(self.name, self.name))

    def word(self, language: str | None = None) -> str:
        """Return the name that help and messages show."""
        return self.words(language)[0]

    def has_option(self, word: str) -> bool:
        return any(option.is_called(word) for option in self.options)

    def syntax(self) -> str:
        return " ".join([self.word(), *(_(argument.label) for argument in self.arguments)])


def takes(*parts: Argument | Option, **more: Any) -> Callable[[F], tuple[F, Command]]:
    """The lower half of a definition: arguments, options, and any other field of `Command`."""
    arguments = tuple(each for each in parts if isinstance(each, Argument))
    options = tuple(each for each in parts if isinstance(each, Option))
    return lambda function: (function, Command("", "", arguments, options, **more))


class Group:
    """The commands under one heading of the help, in the order of their definitions."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.commands: list[Command] = []

    def runs(self, name: str, summary: str) -> Callable[[tuple[Run, Command]], Command]:
        """Define a command by the function that gives its answer."""
        return lambda half: self._add(half[1]._replace(name=name, summary=summary, run=half[0]))

    def records(self, name: str, summary: str) -> Callable[[tuple[MakeEvent, Command]], Command]:
        """Define a command by the function that gives its event."""
        return lambda half: self._add(half[1]._replace(name=name, summary=summary, move=half[0]))

    def _add(self, command: Command) -> Command:
        self.commands.append(command)
        return command
