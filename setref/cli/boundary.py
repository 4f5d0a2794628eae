"""The one error boundary: every way of failing becomes a message and an exit code."""

import sys
from collections.abc import Sequence

import typer

from setref.cli import output
from setref.cli.app import app
from setref.errors import RefusalError, SetrefError, StorageError, UnreadableError
from setref.notation.commands import command_of
from setref.ui import language
from setref.ui.lines import Screen

REFUSED, STORAGE, BUG = 2, 3, 70


def run(arguments: Sequence[str]) -> int:
    """Carry out a command line, and give its exit code."""
    output.prepare_streams()
    as_json = "--json" in arguments
    # JSON is the same in every language, and English at least can be read on any stream.
    translate = not as_json and output.can_carry(sys.stdout, "Ёж")
    language.speak(language.preferred() if translate else "en")
    try:
        command = typer.main.get_command(app)
        return int(command.main(arguments, prog_name="setref", standalone_mode=False) or 0)
    except typer.TyperException as error:
        return _report(_usage_error(error, arguments), REFUSED, as_json)
    except RefusalError as error:
        return _report(error, REFUSED, as_json)
    except StorageError as error:
        return _report(error, STORAGE, as_json)
    except Exception as error:
        return _report(SetrefError("bug", detail=repr(error)), BUG, as_json)


def _usage_error(error: typer.TyperException, arguments: Sequence[str]) -> RefusalError:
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


def _report(error: SetrefError, code: int, as_json: bool) -> int:
    from setref.ui.refusals import explanation, refusal

    if as_json:
        message = Screen().text(explanation(error))
        output.show_json({"error": {"code": error.code, "message": message}}, sys.stderr)
    else:
        output.show(refusal(error), sys.stderr)
    return code
