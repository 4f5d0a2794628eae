"""How a tap is declared: beside its handler, with the links that may send it and typed fields.

A handler's first parameter is what its page shows, such as a table. Each further parameter is a
field of the tap, and is annotated with the function that reads it:

    @tap(Link.TABLE)
    def strike(served: ServedTable, entry: ThisEntry) -> None: ...

A field that names a game, a call, an entry or a take is read by finding that thing. If it is no
longer there, the tap is refused before its handler runs.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from inspect import Parameter, signature
from typing import Annotated, Any, NamedTuple, TypeVar
from urllib.parse import parse_qs, urlencode

from setref.errors import ImpossibleError, UnreadableError
from setref.notation.cards.codes import CARD_OF_CODE, code_of
from setref.notation.values import read_number
from setref.rules.cards import VALUES, Card

T = TypeVar("T")
Form = Mapping[str, Sequence[str]]
"""The fields of a tap as they were sent."""
Reader = Callable[[Any, Form, str], T]
"""A function that reads one field, given what the page shows, the form and the field's name."""


class Link(Enum):
    """The kinds of link. Each opens one page, and may send only the taps that name it."""

    HOME = auto()
    TABLE = auto()
    BOARD = auto()
    CAMERA = auto()
    HOST = auto()
    TOURNAMENT_TABLE = auto()
    TOURNAMENT_BOARD = auto()
    TABLE_CARDS = auto()


TABLES = (Link.TABLE, Link.TOURNAMENT_TABLE)
"""The links of those who sit at a table."""


class Then(NamedTuple):
    """A handler's way to go on with another tap, such as one that opens a dialog."""

    tap: str
    form: Form
    photo: bytes = b""
    """A JPEG for the phone to show in the dialog."""


def then(name: str, /, **fields: object) -> Then:
    return Then(name, form_of(query_of(**fields)))


class Go(NamedTuple):
    """A handler's way to send the phone to another page."""

    secret: str


class Document(NamedTuple):
    """A file for a phone. HTML is shown, to be printed, and anything else is saved."""

    name: str
    pieces: Iterable[str | bytes]
    """They are asked for beside the taps, so making them may take long."""


class Tap(NamedTuple):
    """A handler with its declaration. It is an action unless one of the last three is set."""

    handler: Callable[..., Any]
    links: Sequence[Link]
    template: str = ""
    most_bytes: int = 0
    is_document: bool = False

    @property
    def name(self) -> str:
        return self.handler.__name__

    @property
    def fields(self) -> list[Parameter]:
        parameters = signature(self.handler).parameters.values()
        return [each for each in parameters if hasattr(each.annotation, "__metadata__")]

    def run(self, subject: object, form: Form, *content: bytes) -> Any:
        """Read the fields in order, and call the handler. One with a default may be absent."""
        values = {
            field.name: field.annotation.__metadata__[0](subject, form, field.name)
            for field in self.fields
            if field.name in form or field.default is Parameter.empty
        }
        return self.handler(subject, *content, **values)


def tap(*links: Link) -> Callable[[Callable[..., Then | Go | None]], Tap]:
    """Declare an action. The dialog that it was sent from closes, unless it goes on to another."""
    return lambda handler: Tap(handler, links)


def dialog(template: str, *links: Link) -> Callable[[Callable[..., Mapping[str, object]]], Tap]:
    """Declare a dialog, which is drawn by the template's macro of the same name.

    The handler returns that macro's arguments, and must change nothing. A phone sends the tap again
    whenever its page changes, and so the dialog is refreshed, or closed if the tap is now refused.
    """
    return lambda handler: Tap(handler, links, template=template)


def upload(most_bytes: int, *links: Link) -> Callable[[Callable[..., Then | None]], Tap]:
    """Declare a tap that brings a file, which is the handler's second parameter.

    It runs beside all other taps, so it must leave the game alone, and go on to a tap that acts.
    """
    return lambda handler: Tap(handler, links, most_bytes=most_bytes)


def document(*links: Link) -> Callable[[Callable[..., Document]], Tap]:
    """Declare a file that a page links to. The handler must change nothing."""
    return lambda handler: Tap(handler, links, is_document=True)


def query_of(**fields: object) -> str:
    """Write fields as the readers below read them. None and False are left out."""
    pairs = []
    for name, value in fields.items():
        values = value if isinstance(value, list | tuple) else [value]
        for each in [value] if isinstance(value, Card) else values:
            if each is not None and each is not False:
                pairs.append((name, code_of(each) if isinstance(each, Card) else str(each)))
    return urlencode(pairs)


def form_of(query: str) -> Form:
    return parse_qs(query, keep_blank_values=True)


def from_text(read: Callable[[Any, str], T]) -> Reader[T]:
    """Make the reader of a field with one value, from a function of the subject and the text."""
    return lambda subject, form, name: read(subject, last_of(form, name))


def number(least: int, most: int) -> Reader[int]:
    return from_text(lambda _subject, text: read_number(text, least, most))


def one_of(choices: Mapping[str, T]) -> Reader[T]:
    return from_text(lambda _subject, text: still_there(choices.get(text)))


def still_there(thing: T | None) -> T:
    """Return the thing that a field names, or refuse the tap if it was not found."""
    if thing is None:
        raise ImpossibleError("table-moved-on")
    return thing


def card_of(code: str) -> Card:
    if code not in CARD_OF_CODE:
        raise UnreadableError("card-not-picked")
    return CARD_OF_CODE[code]


def last_of(form: Form, name: str) -> str:
    return next(reversed(form.get(name, ())), "")


def _picked(_subject: object, form: Form, name: str) -> tuple[Card, ...]:
    """Read the pickers that the field lists. Each has a field for every attribute of its card."""
    pickers = form.get(name, ["0"])
    codes = ("".join(last_of(form, f"{attribute}{it}") for attribute in VALUES) for it in pickers)
    return tuple(map(card_of, codes))


Text = Annotated[str, lambda _subject, form, name: last_of(form, name)]
Texts = Annotated[Sequence[str], lambda _subject, form, name: form.get(name, ())]
Flag = Annotated[bool, lambda _subject, form, name: name in form]
Cards = Annotated[
    tuple[Card, ...], lambda _subject, form, name: tuple(map(card_of, form.get(name, ())))
]
Picked = Annotated[tuple[Card, ...], _picked]
