"""Fills in sentence templates, and makes the small phrases that go into them."""

import errno
import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from setref.languages.tables.commands import listed
from setref.notation.tokens import quote
from setref.notation.values import local
from setref.rules.cards import Attribute, Card, Trait
from setref.translatable import N_
from setref.ui.card_faces import card_code, card_name, word
from setref.ui.language import _, command_words, ngettext
from setref.ui.text import Line, Span

_LONGEST_FIELD = 300
_REASONS = {
    errno.EACCES: N_("permission denied"),
    errno.EDQUOT: N_("the disk is full"),
    errno.EFBIG: N_("the file is too large"),
    errno.EISDIR: N_("it is a folder"),
    errno.ENOENT: N_("no such file or folder"),
    errno.ENOSPC: N_("the disk is full"),
    errno.ENOTDIR: N_("a part of the path is not a folder"),
    errno.EPERM: N_("permission denied"),
    errno.EROFS: N_("the disk is read-only"),
}


def say(template: str, style: str = "", /, **fields: object) -> Line:
    """Fill in a translated template. Backticks mark a command there, but not in a field."""
    texts = {name: spelled(value) for name, value in fields.items()}
    if isinstance(card := fields.get("card"), Card) and card.number > 1:  # Three ovals are plural.
        template = template.replace("{card} is", "{card} are").replace("{card} was", "{card} were")
    spans = []
    for index, part in enumerate(template.split("`")):
        if index % 2:
            words = {name: typed(value) for name, value in fields.items()}
            spans.append(Span(part.format_map(words).strip(), "command"))
        else:
            spans.append(Span(part.format_map(texts), style))
    return Line(tuple(spans))


class _Verbatim(NamedTuple):
    """A part of a suggested command that is already quoted."""

    text: str


def choice_word(choice: str) -> str:
    """Return an option's value as it is typed in the language spoken."""
    return listed(command_words().choices.get(choice, choice))[0]


def option(template: str, value: object) -> object:
    """Return a field that adds an option to a suggested command."""
    return _Verbatim(template.format(value=typed(value)))


def game_option(number: int | None) -> object:
    """Return a field that adds `--game` to a suggested command, or nothing if `number` is None."""
    return option(_("--game {value}"), number) if number else _Verbatim("")


def typed(value: object) -> str:
    """Return a value as it is typed in a command: cards as codes, and text quoted if need be."""
    if isinstance(value, _Verbatim):
        return value.text
    if isinstance(value, Card):
        return card_code(value).text
    if isinstance(value, list | tuple):
        return " ".join(map(typed, value))
    return quote(value) if isinstance(value, str) else str(value)


def spelled(value: object) -> str:
    """Return a value as it reads in a sentence. Long text is cut, and a URL loses its login."""
    match value:
        case Card():
            return card_name(value)
        case Trait():
            return word(value.value)
        case Attribute():
            return word(value)
        case OSError():
            reason = _REASONS.get(value.errno or 0)
            return _(reason) if reason else str(value.strerror or value)
        case str():
            if "@" in value:  # An address may hold a password.
                value = re.sub(r"(?<=:/)(/?)\S*@", r"\1", value)
            return value if len(value) <= _LONGEST_FIELD else value[:_LONGEST_FIELD] + "..."
        case Iterable():
            return ", ".join(map(spelled, value))
    return str(value)


def count_cards(n: int) -> str:
    return ngettext("{n} card", "{n} cards", n)


def count_points(n: int) -> str:
    return ngettext("{n} point", "{n} points", n)


def count_sets(n: int) -> str:
    return ngettext("{n} SET", "{n} SETs", n)


def count_wrong_calls(n: int) -> str:
    return ngettext("{n} wrong call", "{n} wrong calls", n)


def count_games(n: int) -> str:
    return ngettext("{n} game", "{n} games", n)


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def clock_time(duration: timedelta) -> str:
    minutes, seconds = divmod(int(duration.total_seconds()), 60)
    return _("{minutes} min {seconds} s").format(minutes=minutes, seconds=seconds)


def long_day(time: datetime) -> str:
    """Return a day in words, as a picture or a certificate shows it."""
    day = local(time)
    months = _(
        "January February March April May June July August September October November December"
    )
    return _("{day} {month} {year}").format(
        day=day.day, month=months.split()[day.month - 1], year=day.year
    )


def local_time(time: datetime) -> str:
    return f"{local(time):%Y-%m-%d %H:%M}"
