"""What every page is: regions of HTML that follow its subject, and the taps that it takes."""

from abc import ABC, abstractmethod
from base64 import b64encode
from functools import cache, cached_property
from types import ModuleType
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import segno
from jinja2 import Environment, PackageLoader
from markupsafe import Markup

from setref import limits
from setref.errors import RefusalError, UnreadableError
from setref.notation.cards.codes import CARD_OF_CODE, LATIN
from setref.rules.cards import VALUES
from setref.ui.card_faces import word
from setref.ui.page.render import environment, plain_texts
from setref.ui.phrases import choice_word, count_points
from setref.ui.views import game as game_views
from setref.ui.views import honours, practice_wording, stats, tournament_boards
from setref.web.languages import other_languages
from setref.web.taps import Document, Form, Go, Link, Tap, Then, query_of
from setref.web.verdicts import fault_in

Reply = dict[str, str]
"""What a phone gets for a tap: nothing, an `error` with its `code`, a `dialog`, or where to `go`.

A dialog comes with `again`, the tap that draws it anew, and perhaps with a `photo`.
"""


class Subject(Protocol):
    """What pages show, and taps act on: a table, a tournament or the home page."""

    def poll(self) -> None:
        """Take in whatever has happened. While nothing has, this reads no file."""


S = TypeVar("S", bound=Subject, covariant=True)


class Page(ABC, Generic[S]):
    link: ClassVar[Link]
    template: ClassVar[str]
    """It has a macro for each of its `regions`, a `layout` that places them, and a `title`."""
    script: ClassVar[str] = "controls.js"
    tap_modules: ClassVar[tuple[ModuleType, ...]] = ()
    """The modules that declare taps for pages of this kind. It gets those that name its link."""
    most_form_bytes: ClassVar[int] = 64_000

    def __init__(self, subject: S) -> None:
        self.subject = subject
        self.secret = ""
        """The first part of the page's path. Its site sets it."""

    @abstractmethod
    def version(self) -> object:
        """Return something cheap that changes whenever the regions or the dialogs would."""

    @cached_property
    def taps(self) -> dict[str, Tap]:
        declared = (it for module in self.tap_modules for it in vars(module).values())
        return {it.name: it for it in declared if isinstance(it, Tap) and self.link in it.links}

    def opened_by(self, phones: int) -> None:
        """Take note of how many phones have the page open now."""

    def may(self, name: str) -> bool:
        """Return whether the page may send a tap now. No control is drawn for any other."""
        return name in self.taps

    def refuse(self, name: str) -> RefusalError:
        """Return the error for a tap that the page may not send."""
        return UnreadableError("not-for-this-page")

    def answer(self, request: Then) -> Reply:
        """Carry out a tap, and any that it goes on to."""
        photo = request.photo
        while True:
            name, form = request.tap, request.form
            if not self.may(name) or (tap := self.taps[name]).most_bytes or tap.is_document:
                raise self.refuse(name)
            outcome = tap.run(self.subject, form)
            if tap.template:
                return self._dialog(tap, form, outcome, photo)
            if outcome is None:
                return {}
            if isinstance(outcome, Go):
                return {"go": f"/{outcome.secret}"}
            request = outcome

    def document(self, name: str, form: Form) -> Document:
        if not (self.may(name) and self.taps[name].is_document):
            raise self.refuse(name)
        made: Document = self.taps[name].run(self.subject, form)
        return made

    def regions(self) -> dict[str, Markup]:
        macros = _macros(self.template)
        return {name: macros[name](self).strip() for name in macros["regions"]}

    def html(self) -> str:
        macros, shell = _macros(self.template), _environment().get_template("shell.html")
        layout = macros["layout"](self, self.regions())
        return shell.render(page=self, title=macros["title"](self), layout=layout)

    def _dialog(self, tap: Tap, form: Form, arguments: dict[str, object], photo: bytes) -> Reply:
        fields = query_of(**{field.name: form.get(field.name) for field in tap.fields})
        html = _macros(tap.template)[tap.name](self, **arguments)
        reply = {"dialog": str(html), "again": f"{tap.name}?{fields}"}
        if photo:
            reply["photo"] = f"data:image/jpeg;base64,{b64encode(photo).decode()}"
        return reply


def compile_templates() -> None:
    """Compile every template now, so that no tap waits while a dialog is drawn the first time."""
    for name in _environment().list_templates(["html"]):
        _environment().get_template(name)


def _macros(template: str) -> dict[str, Any]:
    return vars(_environment().get_template(template).module)


@cache
def _environment() -> Environment:
    made = environment(PackageLoader("setref.web"))
    made.globals.update(
        query_of=query_of,
        longest_name=limits.NAME_CHARACTERS,
        every_card=CARD_OF_CODE,
        letters=LATIN,
        attributes=VALUES,
        word=word,
        choice_word=choice_word,
        count_points=count_points,
        views=game_views,
        boards=tournament_boards,
        honours=honours,
        fault_in=fault_in,
        stats=stats,
        wording=practice_wording,
        other_languages=other_languages,
        texts=plain_texts,
        qr_code=_qr_code,
    )
    made.filters["word"] = word
    return made


def _qr_code(url: str) -> Markup:
    return Markup(segno.make(url, micro=False).svg_inline(omitsize=True, light="#fff"))
