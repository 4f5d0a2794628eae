"""Help pages for the shell and the console, written from the definitions."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from setref.commands.catalogue import command_of, family, find_command, groups, named
from setref.commands.definition import Command, Completes, Option, Place
from setref.rules.game import Game
from setref.translatable import N_
from setref.ui.card_faces import legend
from setref.ui.language import _
from setref.ui.phrases import choice_word, say
from setref.ui.text import Block, Grid, Line, Span, line
from setref.ui.views import game as game_views

Terms = Iterable[tuple[str, str]]

HELP = Option("--help", N_("Show this help."), short="-h")

_TAGLINE = N_("The referee for the card game SET played with a real deck.")
_SHORT_GAME = (
    (N_("new alice bob"), N_("Start a game.")),
    (N_("claim alice 1rof 2gst 3pde"), N_("Judge three cards: +1 or -1.")),
    (N_("no-set"), N_("Nobody sees a SET: deal 3 more.")),
    (N_("end"), N_("Show the final standings.")),
    (N_("export -o game.json"), N_("Write the game as JSON.")),
)
"""The short game that bare `setref`, `--help` and the README all begin with."""
_GAME_COMMANDS = "new claim point miss no-set undo fix status standings log end export".split()
_OTHER_JOBS = (
    ("play", N_("Referee in a live console, with less to type.")),
    ("serve", N_("Play with phones as the buzzers.")),
    ("void adjust join", N_("Mend the scores, or change who plays.")),
    ("check solve hint", N_("Settle a dispute, from cards or a photo.")),
    ("look", N_("See what a photo or a camera shows.")),
    ("result games stats", N_("Keep the records of a family or a club.")),
    ("tournament", N_("Run a tournament for a class or a club.")),
    ("rules practice", N_("Learn the game, or print worksheets.")),
    ("import replay", N_("Bring in games from files.")),
    ("delete forget", N_("Remove a game or a name.")),
)
"""The other jobs that `--help` lists, each with the commands to start from."""
_MOST_SCORES_SHOWN = 6


def first_screen(game: Game | None) -> Iterator[Block]:
    """Yield what bare `setref` shows: enough to referee a game, in 24 rows."""
    yield from _short_game()
    yield Line()
    yield line(_('Words in any order, "1 red oval solid", or a code, 1rof:'))
    yield from legend()
    yield Line()
    if game:
        title, carry_on = Span(game_views.title(game), "strong"), _("To carry on:")
        yield line(title, "  ", carry_on, " ", Span(named("play").word(), "command"))
        seats = dict(islice(game.state.seats.items(), _MOST_SCORES_SHOWN))
        yield game_views.scores(game.state._replace(seats=seats))
    else:
        yield say(_("A live console: `play`  With phones: `serve`"))
    yield say(_("The rules: `rules`  More commands: `help`"))


def main_help() -> Iterator[Block]:
    """Yield `setref --help`: the game's own commands and a line for each other job, in 48 rows."""
    yield from _short_game()
    yield from _cards_section()
    commands = map(named, _GAME_COMMANDS)
    yield from _section(_("Play a game"), [(each.syntax(), _(each.summary)) for each in commands])
    jobs = [(", ".join(map(_first_word, names.split())), _(job)) for names, job in _OTHER_JOBS]
    yield from _section(_("Other jobs"), jobs)
    yield Line()
    yield say(_("One command: `help claim`  Every command: `help all`"))


def full_help() -> Iterator[Block]:
    """Yield `setref help all`: every command of the shell, and the options of setref itself."""
    yield say(_(_TAGLINE), "strong")
    yield from _command_sections(Place.SHELL)
    yield from _cards_section()
    options = [
        ("--version", _("Show the version.")),
        ("--install-completion", _("Install completion for the current shell.")),
        ("--show-completion", _("Print the completion script for the current shell.")),
        ("-h, --help", _(HELP.summary)),
    ]
    yield from _section(_("Options"), options)


def _short_game() -> Iterator[Block]:
    yield say(_(_TAGLINE), "strong")
    yield Grid(
        [[line("  ", Span(_(typed), "command")), line(_(does))] for typed, does in _SHORT_GAME]
    )


def _first_word(name: str) -> str:
    """Translate the name of a command, or the word that a family of commands begins with."""
    return (command_of(name) or family(name)[0]).word().split()[0]


def family_help(commands: Sequence[Command]) -> Iterator[Block]:
    """Yield the list of the commands that begin with one word, such as `tournament`."""
    title = next(group.title for group in groups() if commands[0] in group.commands)
    _gap, *section = _section(_(title), [(each.syntax(), _(each.summary)) for each in commands])
    yield from section


def command_help(command: Command, place: Place) -> Iterator[Block]:
    """Yield one command's help, with the options that it has in this place."""
    program = "setref " if place is Place.SHELL else ""
    yield line(Span(program + command.syntax(), "syntax"), hang=2)
    yield line(_(command.summary))
    if any(each.completes is Completes.CARDS for each in command.arguments):
        yield from _cards_section()
    options = [
        (_option_syntax(each), _(each.summary)) for each in command.options if each.where & place
    ]
    if place is Place.SHELL:
        dashes = any(each.dashes for each in command.arguments)
        options.append(("--help" if dashes else "-h, --help", _(HELP.summary)))
    yield from _section(_("Options"), options)


def _option_syntax(option: Option) -> str:
    """Return an option as help lists it, such as `-o, --output FILE`."""
    value = _(option.label) if option.label else "|".join(map(choice_word, option.choices))
    return f"{', '.join(filter(None, [option.short, option.word()]))} {value}".strip()


def console_help(topic: Sequence[str]) -> Iterator[Block]:
    """Yield the console's help: for one command if `topic` names it, or else for everything."""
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
    yield from _command_sections(Place.CONSOLE)
    yield from _cards_section()


def _command_sections(place: Place) -> Iterator[Block]:
    for group in groups():
        terms = [(each.syntax(), _(each.summary)) for each in group.commands if each.where & place]
        yield from _section(_(group.title), terms)


def _cards_section() -> Iterator[Line]:
    yield Line()
    yield line(Span(_("Cards"), "strong"))
    yield line("  ", _('Words in any order, "1 red oval solid", or a code, 1rof:'), hang=2)
    yield from (line("  ", row, hang=2) for row in legend())
    yield line("  ", _("Or the file of a picture; numbers after it pick cards."))


def _section(title: str, terms: Terms) -> Iterator[Block]:
    """Yield a blank line, a title and a grid of terms, or nothing if there are no terms."""
    if rows := [[line("  ", term, hang=4), line(meaning)] for term, meaning in terms]:
        yield from (Line(), line(Span(title, "strong")), Grid(rows, least=22))
