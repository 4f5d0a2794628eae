"""Help pages, for the command line and the console."""

from collections.abc import Container, Iterable, Iterator

from setref.notation.commands import SHELL_ONLY
from setref.ui.cards import legend
from setref.ui.language import _
from setref.ui.lines import Line, Span, line, padded
from setref.ui.phrases import say
from setref.ui.usage import GROUPS, USAGE

Terms = Iterable[tuple[str, str]]

_TERM_WIDTH = 26
_NARROW = 60


def main_help(options: Terms, width: int | None) -> Iterator[Line]:
    yield say(_("The referee for the card game SET played with a real deck."))
    yield Line()
    for example in (_("new alice bob"), _("claim alice 1rof 2gst 3pde"), _("play alice bob")):
        yield line("  ", Span(example, "command"), hang=4)
    yield from _commands(width)
    yield from _cards()
    yield from _section(_("Options"), options, width)


def command_help(command: str, options: Terms, width: int | None) -> Iterator[Line]:
    usage = USAGE[command]
    yield line(Span(_(usage.syntax), "command"), hang=2)
    yield line(_(usage.summary))
    if "CARD" in usage.syntax:
        yield from _cards()
    yield from _section(_("Options"), options, width)


def console_help(width: int | None) -> Iterator[Line]:
    short = [
        (_("a 1rof 2gst 3pde"), _("A claim by the player whose name starts with a.")),
        (_("a+"), _("+1 for a SET that the table accepted by eye.")),
        (_("a-"), _("-1 for a call with nothing right to show.")),
        ("+3", _("All agree that there is no SET.")),
        (_("a"), _("Start the call clock; then type just the cards.")),
    ]
    keys = [
        ("Tab", _("Complete a name, a command or a word.")),
        (_("Up, Down"), _("Earlier lines.")),
        ("PgUp, PgDn", _("Scroll.")),
        ("Esc", _("Clear the line and stop the clock.")),
        (_("quit, Ctrl-D"), _("Leave; the game is saved.")),
    ]
    yield from _section(_("Quick lines"), short, width)
    yield from _section(_("Keys"), keys, width)
    yield from _commands(width, without=SHELL_ONLY)
    yield from _cards()


def _commands(width: int | None, without: Container[str] = ()) -> Iterator[Line]:
    for title, group in GROUPS.items():
        usages = [usage for command, usage in group.items() if command not in without]
        yield from _section(_(title), [(_(each.syntax), _(each.summary)) for each in usages], width)


def _cards() -> Iterator[Line]:
    yield Line()
    yield line(Span(_("Cards"), "strong"))
    yield line("  ", _('Words in any order, "1 red oval solid", or a code, 1rof:'), hang=2)
    yield from (line("  ", row, hang=2) for row in legend())


def _section(title: str, terms: Terms, width: int | None) -> Iterator[Line]:
    yield Line()
    yield line(Span(title, "strong"))
    for term, meaning in terms:
        if len(term) + 4 > _TERM_WIDTH or (width or _NARROW) < _NARROW:
            indent = _TERM_WIDTH if (width or _NARROW) >= _NARROW else 6
            yield line("  ", term, hang=4)
            yield line(" " * indent, meaning, hang=indent)
        else:
            yield line(padded(f"  {term}", _TERM_WIDTH), meaning, hang=_TERM_WIDTH)
