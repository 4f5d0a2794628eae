"""The typer application, built from the definitions, for help, completion and usage errors."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, NoReturn

import typer
from typer import _completion_shared
from typer._click import Context
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

from setref import __version__
from setref.cli import output
from setref.cli.boundary import carry_out, referee_for
from setref.commands import catalogue
from setref.commands import help as pages
from setref.commands.binder import order_of, usage_error
from setref.commands.catalogue import command_of, commands_in, find_command
from setref.commands.definition import Argument, Command, Completes, Option, Place
from setref.commands.synonyms import owners_of, usual_option, usual_word
from setref.errors import SetrefError, UnreadableError
from setref.notation.names import matching
from setref.notation.values import english_choice
from setref.tournaments.register import Tournaments
from setref.translatable import N_
from setref.ui.language import _
from setref.ui.text import line

_HELP = ["-h", *pages.HELP.all_names()]


class _ShellCommand(TyperCommand):
    """One of setref's commands, in the form that typer needs."""

    def __init__(self, command: Command) -> None:
        dashes = {"ignore_unknown_options": True, "help_option_names": _HELP[1:]}
        settings = dashes if any(each.dashes for each in command.arguments) else {}
        super().__init__(command.name, help=_(command.summary), context_settings=settings)
        self.command = command
        self.params += [*map(_parameter, command.arguments), *map(_parameter, command.options)]

    def get_help(self, ctx: Context) -> str:
        output.show(pages.command_help(self.command, Place.SHELL))
        raise typer.Exit

    def invoke(self, ctx: Context) -> int:
        """Pass to the binder a command that only typer could read, such as one with `-ofile`."""
        words = []
        for option in self.command.options:
            given, name = ctx.params[option.key] or (), option.name
            if given:
                words += [name] if option.flag else [f"{name}={it}" for it in given]
        words.append("--")
        for argument in self.command.arguments:
            given = ctx.params[argument.key]
            words += (given or ()) if argument.many or given is None else [given]
        return carry_out(order_of(self.command, words, Place.SHELL, as_line=False), iter(()))


def _names_to_complete(completes: Completes) -> Sequence[str]:
    """Return the names to complete: a running tournament's entrants, or the game's players."""
    referee = referee_for()
    with suppress(SetrefError):
        tournaments = Tournaments(referee.store).all if completes is Completes.ENTRANTS else []
        if running := [each.state for each in tournaments if not each.state.over]:
            return [entrant.name for state in running for entrant in state.present]
        return referee.game().state.names
    return []


def _parameter(takes: Argument | Option) -> TyperArgument | TyperOption:
    """Return typer's parameter for an argument or an option, with its completions."""

    def offered(_context: Context, _words: list[str], incomplete: str) -> list[str]:
        if takes.completes in (Completes.PLAYERS, Completes.ENTRANTS):
            return matching(incomplete, _names_to_complete(takes.completes))
        choices = takes.choices if isinstance(takes, Option) else ()
        return [choice for choice in choices if choice.startswith(incomplete)]

    if isinstance(takes, Argument):
        count: dict[str, Any] = {"required": takes.required, "nargs": -1 if takes.many else 1}
        return TyperArgument(param_decls=[takes.key], autocompletion=offered, **count)
    names = [takes.key, *takes.all_names(), *filter(None, [takes.short])]
    kind: dict[str, Any] = {"is_flag": takes.flag, "multiple": not takes.flag}
    return TyperOption(param_decls=names, help=_(takes.summary), autocompletion=offered, **kind)


def _family_help(family: list[Command], args: list[str]) -> NoReturn:
    """List a family's commands, such as `tournament`'s, or refuse an unknown second word."""
    if args[1:] and args[1] not in _HELP:
        word, all_ = " ".join(args[:2]), [each.word() for each in family]
        suggestion = usual_word(word) or catalogue.nearest_command(word, 0.9) or all_
        raise UnreadableError("unknown-command", word=word, suggestion=suggestion)
    output.show(pages.family_help(family))
    raise typer.Exit


class _RootCommand(TyperGroup):
    """The root command, which finds the others in the catalogue by their name in any language."""

    def get_help(self, ctx: Context) -> str:
        output.show(pages.main_help())
        raise typer.Exit

    def list_commands(self, ctx: Context) -> list[str]:
        return list(dict.fromkeys(each.name.split()[0] for each in commands_in(Place.SHELL)))

    def get_command(self, ctx: Context, cmd_name: str) -> _ShellCommand | TyperGroup | None:
        if family := catalogue.family(cmd_name):  # Only completion comes this way.
            seconds = {each.name.split()[1]: _ShellCommand(each) for each in family}
            return TyperGroup(name=cmd_name, commands={**seconds}, help=_(family[0].summary))
        command = command_of(cmd_name)
        return _ShellCommand(command) if command and command.where & Place.SHELL else None

    def resolve_command(self, ctx: Context, args: list[str]) -> Any:
        if command_of(args[0]) is catalogue.named("help") and not ctx.resilient_parsing:
            if not args[1:]:
                self.get_help(ctx)
            if english_choice(" ".join(args[1:])) == "all":
                output.show(pages.full_help())
                raise typer.Exit
            args = [*args[1:3], "--help"]
        command, size = find_command(args)
        if command and command.where & Place.SHELL:
            args = [command.name, *args[size:]]
        elif not ctx.resilient_parsing:
            if family := catalogue.family(args[0]):
                _family_help(family, args)
            usual = usual_word(" ".join(args[:2])) or usual_word(args[0])
            suggestion = usual or catalogue.nearest_command(args[0], 0.7)
            raise UnreadableError(
                "unknown-command", word=args[0], suggestion=suggestion, lost=not suggestion
            )
        return super().resolve_command(ctx, args)


_Version = Annotated[bool, typer.Option("--version", help=N_("Show the version."))]
app = typer.Typer(
    cls=_RootCommand, rich_markup_mode=None, context_settings={"help_option_names": _HELP}
)


@app.callback(invoke_without_command=True)
def _root(context: typer.Context, version: _Version = False) -> None:
    if version:
        output.show([line(f"setref {__version__}")])
        raise typer.Exit
    if context.invoked_subcommand is None:
        output.show(pages.first_screen(referee_for().in_play()))


def _refuse_powershell(**_details: str) -> NoReturn:
    raise UnreadableError("powershell-completion")


def parse_and_run(arguments: Sequence[str]) -> int:
    """Let typer handle a command line, and return the exit code."""
    # To install completion, typer would silently and permanently loosen PowerShell's policy.
    vars(_completion_shared)["install_powershell"] = _refuse_powershell
    try:
        command = typer.main.get_command(app)
        return int(command.main(arguments, prog_name="setref", standalone_mode=False) or 0)
    except typer.TyperException as error:
        raise _usage_error(error, arguments) from None


def _usage_error(error: typer.TyperException, arguments: Sequence[str]) -> UnreadableError:
    """Turn typer's error into one of ours, since its messages are only in English.

    Its error classes are private, so they are told apart by their attributes.
    """
    option = getattr(error, "option_name", None)
    command = next(filter(None, map(command_of, arguments)), None)
    if hasattr(error, "possibilities"):
        first = arguments[0].partition("=")[0] == option
        if first and command and command.has_option(str(option)):
            return UnreadableError("option-first", option=option, command=command.name)
        meant = command and usual_option(str(option), command)
        owners = [] if meant else owners_of(str(option))
        suggestion = meant or ([] if owners else error.possibilities)
        return UnreadableError(
            "unknown-option", option=option, suggestion=suggestion, owners=owners
        )
    if option and option == arguments[-1]:
        return UnreadableError("option-needs-value", option=option)
    return usage_error(command) if command else UnreadableError("usage")
