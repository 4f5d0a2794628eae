"""The typer application. Only the command that is called gets imported and built."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from setref import __version__
from setref.cli import output
from setref.errors import UnreadableError
from setref.marker import N_
from setref.notation.commands import command_of, nearest_command
from setref.ui.language import _
from setref.ui.lines import line
from setref.ui.usage import USAGE

if TYPE_CHECKING:
    from typer._click import Command, Context

_MODULES = {
    "starts": "new play",
    "recording": "claim point miss no-set undo redo fix void adjust recount join leave rename",
    "showing": "status standings log end",
    "disputes": "check solve hint audit",
    "files": "replay export import",
    "club": "games resume rematch match stats",
}
_MODULE_OF = {command: module for module, names in _MODULES.items() for command in names.split()}
_FUNCTIONS = {"no-set": "no_set", "import": "import_"}

_TAKE_DASHES = ("claim", "fix", "adjust", "recount", "check", "solve", "hint", "audit")
"""For these `-1` and `- 1 red oval` are arguments, so they must never get a short option."""

_WITH_DASHES = {"ignore_unknown_options": True, "help_option_names": ["--help"]}
_BUILT_IN_HELP = {
    "--help": N_("Show this help."),
    "--install-completion": N_("Install completion for the current shell."),
    "--show-completion": N_("Print the completion script for the current shell."),
}


def options_of(command: "Command", context: "Context") -> Iterator[tuple[str, str]]:
    """Each option as it is typed, and what it is for."""
    for option in command.get_params(context):
        if isinstance(option, TyperOption):
            names = sorted(option.opts, key=len)
            value = f" {_(option.metavar)}" if option.metavar else ""
            yield ", ".join(names) + value, _(_BUILT_IN_HELP.get(names[-1], str(option.help)))


class _Command(TyperCommand):
    def get_help(self, ctx: "Context") -> str:
        from setref.ui.help import command_help

        output.show(command_help(self.name or "", options_of(self, ctx), output.screen().width))
        raise typer.Exit


class _Commands(TyperGroup):
    def get_help(self, ctx: "Context") -> str:
        from setref.ui.help import main_help

        output.show(main_help(options_of(self, ctx), output.screen().width))
        raise typer.Exit

    def list_commands(self, ctx: "Context") -> list[str]:
        return list(USAGE)

    def get_command(self, ctx: "Context", cmd_name: str) -> "Command | None":
        name = command_of(cmd_name)
        if name not in _MODULE_OF:
            return None
        module = import_module(f"setref.cli.{_MODULE_OF[name]}")
        single = typer.Typer(add_completion=False, rich_markup_mode=None)
        settings = _WITH_DASHES if name in _TAKE_DASHES else {}
        register = single.command(
            name, cls=_Command, context_settings=settings, help=_(USAGE[name].summary)
        )
        register(getattr(module, _FUNCTIONS.get(name, name)))
        return typer.main.get_command(single)

    def resolve_command(self, ctx: "Context", args: list[str]) -> Any:
        name = command_of(args[0])
        if name == "help" and not ctx.resilient_parsing:
            if not args[1:]:
                self.get_help(ctx)
            args = [args[1], "--help"]
            name = command_of(args[0])
        if name not in _MODULE_OF and not ctx.resilient_parsing:
            suggestion = nearest_command(args[0], 0.6) or "--help"
            raise UnreadableError("unknown-command", word=args[0], suggestion=suggestion)
        return super().resolve_command(ctx, args)


def _show_version(wanted: bool) -> None:
    if wanted:
        output.show([line(f"setref {__version__}")])
        raise typer.Exit


app = typer.Typer(
    cls=_Commands, rich_markup_mode=None, context_settings={"help_option_names": ["-h", "--help"]}
)


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help=N_("Show the version."))
    ] = False,
) -> None:
    if context.invoked_subcommand is None:
        context.get_help()


def parse_and_run(arguments: Sequence[str]) -> int:
    try:
        command = typer.main.get_command(app)
        return int(command.main(arguments, prog_name="setref", standalone_mode=False) or 0)
    except typer.TyperException as error:
        raise _usage_error(error, arguments) from None


def _usage_error(error: typer.TyperException, arguments: Sequence[str]) -> UnreadableError:
    """typer's own messages are English only, and its error classes are private."""
    option = getattr(error, "option_name", None)
    command = next(filter(None, map(command_of, arguments)), None)
    if hasattr(error, "possibilities"):
        first = arguments[0].partition("=")[0] == option
        if first and command:
            return UnreadableError("option-first", option=option, command=command)
        return UnreadableError("unknown-option", option=option, suggestion=error.possibilities)
    if option and option == arguments[-1]:
        return UnreadableError("option-needs-value", option=option)
    return UnreadableError("usage", command=command)
