"""What every page is: regions of HTML that follow the game, and the taps that it takes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, NamedTuple
from zlib import crc32

import segno
from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from setref.errors import UnreadableError
from setref.notation.cards.codes import CARD_OF_CODE, LATIN, code_of
from setref.notation.values import read_number
from setref.rules.cards import VALUES, Card
from setref.ui.card_faces import word
from setref.ui.page.render import environment, plain_texts
from setref.ui.phrases import choice_word
from setref.ui.views import game as game_views
from setref.ui.views import tournament_boards
from setref.ui.views.serving import certificate_warning


class Form:
    """What a tap sends. It is only text, whoever sent it."""

    def __init__(self, fields: Mapping[str, Sequence[str]]) -> None:
        self._fields = fields

    def all(self, name: str) -> list[str]:
        return list(self._fields.get(name, ()))

    def text(self, name: str) -> str:
        return next(reversed(self.all(name)), "")

    def number(self, name: str, least: int, most: int) -> int:
        return read_number(self.text(name), least, most)

    def cards(self, name: str) -> list[Card]:
        return [_card(code) for code in self.all(name)]

    def picked(self, count: int) -> tuple[Card, ...]:
        """The cards of a picker, which has a field for each attribute of each."""
        codes = ("".join(self.text(f"{name}{n}") for name in VALUES) for n in range(count))
        return tuple(map(_card, codes))


def _card(code: str) -> Card:
    if code not in CARD_OF_CODE:
        raise UnreadableError("card-not-picked")
    return CARD_OF_CODE[code]


class Dialog(NamedTuple):
    """The answer to a tap that only the one who tapped sees: a macro of a template."""

    template: str
    macro: str
    fields: Mapping[str, object]

    def html(self) -> str:
        return str(_macros(self.template)[self.macro](**self.fields))


Tap = Callable[[Form], Dialog | None]


class Page(ABC):
    """A link opens one page, and can do nothing but what that page's `tap` takes."""

    template: ClassVar[str]
    """It has a macro for each of its `regions`, and a `layout` that places them."""
    script: ClassVar[str] = "controls.js"
    most_upload_bytes: ClassVar[int] = 0

    @abstractmethod
    def version(self) -> object:
        """Something cheap that changes whenever the regions would."""

    def seen(self) -> str:
        """What a tap sends back, to say what it was a tap on."""
        return ""

    def tap(self, name: str, form: Form) -> Dialog | None:
        raise UnreadableError("not-for-this-page")

    async def upload(self, name: str, form: Form, content: bytes) -> Dialog | None:
        raise UnreadableError("not-for-this-page")

    def regions(self) -> dict[str, Markup]:
        macros = _macros(self.template)
        return {name: macros[name](self) for name in macros["regions"]}

    def html(self, base: str) -> str:
        layout = _macros(self.template)["layout"](self, self.regions())
        return _environment().get_template("shell.html").render(page=self, base=base, layout=layout)


def digest(shown: object) -> str:
    """For a part of `seen`."""
    return str(crc32(repr(shown).encode()))


def _macros(template: str) -> dict[str, Any]:
    return vars(_environment().get_template(template).module)


@cache
def _environment() -> Environment:
    made = environment(PackageLoader("setref.web"))
    made.globals.update(
        code_of=code_of,
        every_card=CARD_OF_CODE,
        letters=LATIN,
        attributes=VALUES,
        word=word,
        choice_word=choice_word,
        views=game_views,
        boards=tournament_boards,
        texts=plain_texts,
        qr_code=_qr_code,
        certificate_warning=certificate_warning,
    )
    return made


def _qr_code(url: str) -> Markup:
    return Markup(segno.make(url, micro=False).svg_inline(omitsize=True, light="#fff"))
