"""From the words of the shell or of a line to the values of a command, and on to its answer."""

import re
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from setref.commands.arguments import COMMON, word
from setref.commands.definition import Answer, Command, Option, Place, Words
from setref.commands.inputs.photos import read_ahead
from setref.errors import RefusalError, StorageError, UnreadableError
from setref.notation.values import MINUS_SIGNS
from setref.records.game_json import recording_document
from setref.referee.referee import Recorded, Referee
from setref.rules.events import Event, Setup
from setref.rules.state import State
from setref.ui.phrases import typed
from setref.ui.views.rulings import ruling

Values = dict[str, Any]

NO_GAME = State.first_deal(Setup())


class Order(NamedTuple):
    """A command as it was typed."""

    command: Command
    bind: Callable[[State], Values]
    """Where a name ends depends on who is seated, so it is called again under the lock."""

    @classmethod
    def of(cls, command: Command, /, **values: Any) -> "Order":
        """One whose values need no reading."""
        return cls(command, lambda _state: values)

    def values(self, state: State) -> Values:
        common = [option.key for option in COMMON if option in self.command.options]
        return {key: value for key, value in self.bind(state).items() if key not in common}

    def event(self, state: State) -> Event:
        assert self.command.move
        return self.command.move(state, **self.values(state))


def dispatch(order: Order, referee: Referee, seen: State = NO_GAME) -> Answer[Any] | None:
    """Run a command. A file gives no answer for an entry, since it shows them all at the end."""
    command, values = order.command, order.values(seen)
    runs = [option.instead for option in command.options if values.get(option.key)]
    changes = referee.changes
    try:
        if run := next(filter(None, runs), command.run):
            return run(referee, **values)
        read_ahead(values.get("cards"))
        recorded = referee.record(order.event, command.may_start)
    except (StorageError, OSError) as error:
        if referee.changes == changes and isinstance(error, OSError):
            raise StorageError.of(
                "cannot-read", error.filename or referee.store.home, error
            ) from None
        if referee.changes == changes:
            raise
        referee.warn("failed-afterwards", path=referee.store.home)
        return Answer(None, lambda _it: {}, lambda _it: [])
    except RefusalError as error:
        for option in command.options:
            if option.name == error.fields.get("option"):
                error.fields["option"] = option.word()
        if cards := error.fields.get("as_read"):
            error.fields["typed"] = _typed(command, values | {"cards": cards, "mark": None})
        raise
    return ruled(recorded)


def ruled(recorded: Recorded | None) -> Answer[Recorded] | None:
    if not recorded:
        return None
    before, game, _started = recorded
    return Answer(recorded, lambda _it: recording_document(game), ruling, game=game, before=before)


def _typed(command: Command, values: Values) -> str:
    """The line that gives the command these values."""
    words = [command.word(), *(typed(values[each.key]) for each in command.arguments)]
    for option in command.options:
        if value := values.get(option.key):
            words += [option.word()] if option.flag else [option.word(), typed(value)]
    return " ".join(words)


def order_of(command: Command, words: Sequence[str], place: Place, as_line: bool) -> Order:
    return Order(command, lambda state: _bind(command, Words(list(words), state, place, as_line)))


def usage_error(command: Command) -> UnreadableError:
    return UnreadableError("usage", syntax=command.syntax())


def _bind(command: Command, words: Words) -> Values:
    options = [each for each in command.options if each.where & words.place]
    values: Values = {each.key: False if each.flag else None for each in command.options}
    rest, runs = _runs(command, options, words)
    for option, run in runs:
        if option.flag:
            values[option.key] = True
        elif not run:
            raise UnreadableError("option-needs-value", option=option.word())
        else:
            value, run = (option.take or word)(words._replace(rest=run))
            values[option.key] = (
                [*(values[option.key] or ()), value] if option.repeatable else value
            )
        rest += run
    for argument in command.arguments:
        if not rest and argument.required:
            raise usage_error(command)
        taken = argument.take(words._replace(rest=rest)) if rest or argument.many else (None, [])
        values[argument.key], rest = taken
    if rest:
        raise usage_error(command)
    return values


def _runs(
    command: Command, options: Sequence[Option], words: Words
) -> tuple[list[str], list[tuple[Option, list[str]]]]:
    """The words before any option, and each option with the words up to the next."""
    first: list[str] = []
    runs: list[tuple[Option, list[str]]] = []
    dashes = any(argument.dashes for argument in command.arguments)
    run, queue = first, iter(words.rest)
    for token in queue:
        name, equals, value = token.partition("=")
        if words.as_line:
            name = re.sub(rf"^[{MINUS_SIGNS}]{{1,2}}(?=\w\w)", "--", name).lower()
        if option := next(
            (each for each in options if name.startswith("-") and each.is_called(name)), None
        ):
            if equals and option.flag:
                raise usage_error(command)
            run = [value] if value or (equals and not words.as_line) else []
            if not (option.flag or equals or words.as_line):
                run += islice(queue, 1)
            runs.append((option, run))
        elif token == "--" and not words.as_line:
            run += queue
        elif _looks_like_option(token, words, dashes):
            raise UnreadableError("unknown-option", option=token)
        else:
            run.append(token)
    return first, runs


def _looks_like_option(word: str, words: Words, dashes: bool) -> bool:
    if words.place is Place.SHELL and not dashes and word.startswith("-") and word != "-":
        return True
    return word.startswith("--") and bool(
        re.fullmatch(r"--[^\W\d][^\W\d_]*(-[^\W\d]*)*(=.*)?", word)
    )
