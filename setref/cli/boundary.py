"""The one error boundary: every way of failing becomes a message and an exit code."""

import sys
from collections.abc import Sequence

from setref.cli import output
from setref.cli.table import record_claim
from setref.errors import RefusalError, SetrefError, StorageError
from setref.notation.commands import command_of
from setref.ui import language
from setref.ui.lines import Screen

REFUSED, STORAGE, BUG, INTERRUPTED = 2, 3, 70, 130


def run(arguments: Sequence[str]) -> int:
    """Carry out a command line, and give its exit code."""
    output.prepare_streams()
    as_json = "--json" in arguments
    # JSON is the same in every language, and English at least can be read on any stream.
    translate = not as_json and output.can_carry(sys.stdout, "Ёж")
    language.speak(language.preferred() if translate else "en")
    try:
        return _carry_out(arguments, as_json)
    except RefusalError as error:
        return _report(error, REFUSED, as_json)
    except StorageError as error:
        return _report(error, STORAGE, as_json)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        return _report(SetrefError("bug", detail=repr(error)), BUG, as_json)


def _carry_out(arguments: Sequence[str], as_json: bool) -> int:
    """A well-formed claim does not wait for typer, whose import would be a fifth of its time."""
    if arguments and command_of(arguments[0]) == "claim":
        words, game = [word for word in arguments[1:] if word != "--json"], None
        if "--game" in words[:-1]:
            place = words.index("--game")
            words, game = words[:place] + words[place + 2 :], words[place + 1]
        if words and not any(word.startswith("--") for word in words):
            record_claim(words, game, as_json)
            return 0
    from setref.cli.app import parse_and_run

    return parse_and_run(arguments)


def _report(error: SetrefError, code: int, as_json: bool) -> int:
    from setref.ui.refusals import explanation, refusal

    if as_json:
        message = Screen().text(explanation(error))
        output.show_json({"error": {"code": error.code, "message": message}}, sys.stderr)
    else:
        output.show(refusal(error), sys.stderr)
    return code
