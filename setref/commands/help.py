"""Help pages for the shell and the console, written from the definitions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from setref.commands.catalogue import find_command, groups, named
from setref.commands.definition import Command, Completes, Option, Place
from setref.rules.game import Game
from setref.ui.card_faces import legend
from setref.ui.language import _
from setref.ui.phrases import choice_word, say
from setref.ui.text import Block, Grid, Line, Span, line
from setref.ui.views import game as game_views

Terms = Iterable[tuple[str, str]]


def first_screen(game: Game | None) -> Iterator[Block]:
    """Enough to referee a game, enter a result and settle a dispute, in 24 rows."""
    yield say(_("The referee for the card game SET played with a real deck."), "strong")
    ways = [
        (_("serve alice bob"), _("Play with phones as the buzzers.")),
        (_("play alice bob"), _("Referee a game in the console.")),
        (_("result alice 9 bob 7"), _("Record a game from its scores.")),
        (_("claim alice 1rof 2gst 3pde"), _("Judge and score one claim.")),
        (_("solve table.jpg"), _("Find the SETs: a photo, or cards.")),
    ]
    yield Grid([[line("  ", Span(typed, "command")), line(meaning)] for typed, meaning in ways])
    yield Line()
    yield line(_('Words in any order, "1 red oval solid", or a code, 1rof:'))
    yield from legend()
    yield Line()
    if game:
        yield line(
            Span(game_views.title(game), "strong"),
            "  ",
            _("To carry on:"),
            " ",
            Span(named("play").word(), "command"),
        )
        yield game_views.scores(
            game.state._replace(seats=dict(islice(game.state.seats.items(), 6)))
        )
    yield say(_("The rules: `rules`  Every command: `help`"))


def main_help() -> Iterator[Block]:
    yield say(_("The referee for the card game SET played with a real deck."))
    yield Line()
    for example in (_("new alice bob"), _("claim alice 1rof 2gst 3pde"), _("play alice bob")):
        yield line("  ", Span(example, "command"), hang=4)
    yield from _commands(Place.SHELL)
    yield from _cards()
    options = [
        ("--version", _("Show the version.")),
        ("--install-completion", _("Install completion for the current shell.")),
        ("--show-completion", _("Print the completion script for the current shell.")),
        ("-h, --help", _("Show this help.")),
    ]
    yield from _section(_("Options"), options)


def family_help(family: Sequence[Command]) -> Iterator[Block]:
    title = next(group.title for group in groups() if family[0] in group.commands)
    _gap, *section = _section(_(title), [(each.syntax(), _(each.summary)) for each in family])
    yield from section


def command_help(command: Command, place: Place) -> Iterator[Block]:
    program = "setref " if place is Place.SHELL else ""
    yield line(Span(program + command.syntax(), "syntax"), hang=2)
    yield line(_(command.summary))
    if any(each.completes is Completes.CARDS for each in command.arguments):
        yield from _cards()
    options = [(_typed(each), _(each.summary)) for each in command.options if each.where & place]
    if place is Place.SHELL:
        dashes = any(each.dashes for each in command.arguments)
        options.append(("--help" if dashes else "-h, --help", _("Show this help.")))
    yield from _section(_("Options"), options)


def _typed(option: Option) -> str:
    value = _(option.label) if option.label else "|".join(map(choice_word, option.choices))
    return f"{', '.join(filter(None, [option.short, option.word()]))} {value}".strip()


def console_help(topic: Sequence[str]) -> Iterator[Block]:
    if command := find_command(topic)[0]:
        yield from command_help(command, Place.CONSOLE)
        return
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
        ("Ctrl-D", _("Leave; the game is saved.")),
    ]
    yield from _section(_("Quick lines"), short)
    yield from _section(_("Keys"), keys)
    yield from _commands(Place.CONSOLE)
    yield from _cards()


def _commands(place: Place) -> Iterator[Block]:
    for group in groups():
        terms = [(each.syntax(), _(each.summary)) for each in group.commands if each.where & place]
        yield from _section(_(group.title), terms)


def _cards() -> Iterator[Line]:
    yield Line()
    yield line(Span(_("Cards"), "strong"))
    yield line("  ", _('Words in any order, "1 red oval solid", or a code, 1rof:'), hang=2)
    yield from (line("  ", row, hang=2) for row in legend())
    yield line("  ", _("Or the file of a picture; numbers after it pick cards."))


def _section(title: str, terms: Terms) -> Iterator[Block]:
    if rows := [[line("  ", term, hang=4), line(meaning)] for term, meaning in terms]:
        yield from (Line(), line(Span(title, "strong")), Grid(rows, least=22))
