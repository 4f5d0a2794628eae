"""Binds typed words to a command's arguments and options, and runs the command."""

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
"""A command's arguments and options, by their keys."""

NO_GAME = State.first_deal(Setup())
"""The state that words are read against when no game has been loaded."""


class Order(NamedTuple):
    """A command together with the words that were typed for it."""

    command: Command
    bind: Callable[[State], Values]
    """Reads the words against a game's state.

    It is called again under the lock, because where a name ends depends on who is seated.
    """

    @classmethod
    def of(cls, command: Command, /, **values: Any) -> "Order":
        """Return an order whose values are already known."""
        return cls(command, lambda _state: values)

    def values(self, state: State) -> Values:
        """Return the values for the command's function, which leave out `--game` and `--json`."""
        common = [option.key for option in COMMON if option in self.command.options]
        return {key: value for key, value in self.bind(state).items() if key not in common}

    def event(self, state: State) -> Event:
        """Return the event that the order would record in this state."""
        assert self.command.move
        return self.command.move(state, **self.values(state))


def dispatch(order: Order, referee: Referee, seen: State = NO_GAME) -> Answer[Any] | None:
    """Run an order and return its answer. `seen` is the state to read its words against.

    An entry in a file of lines returns None, since the whole game is shown at the end. A storage
    failure after something was saved is only a warning, so that nobody enters it twice.
    """
    command, values = order.command, order.values(seen)
    overrides = [option.instead for option in command.options if values.get(option.key)]
    changes = referee.changes
    try:
        if run := next(filter(None, overrides), command.run):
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
            error.fields["typed"] = _line_for(command, values | {"cards": cards, "mark": None})
        raise
    return ruled(recorded)


def ruled(recorded: Recorded | None) -> Answer[Recorded] | None:
    """Return the answer that shows the ruling on a recorded entry, if there is one."""
    if not recorded:
        return None
    before, game, _started = recorded
    return Answer(recorded, lambda _it: recording_document(game), ruling, game=game, before=before)


def _line_for(command: Command, values: Values) -> str:
    """Return the line that would give the command these values."""
    words = [command.word(), *(typed(values[each.key]) for each in command.arguments)]
    for option in command.options:
        if value := values.get(option.key):
            words += [option.word()] if option.flag else [option.word(), typed(value)]
    return " ".join(words)


def order_of(command: Command, words: Sequence[str], place: Place, as_line: bool) -> Order:
    """Return an order that reads these words as the command's arguments and options."""
    return Order(command, lambda state: _bind(command, Words(list(words), state, place, as_line)))


def usage_error(command: Command) -> UnreadableError:
    return UnreadableError("usage", syntax=command.syntax())


def _bind(command: Command, words: Words) -> Values:
    """Read the options and then the arguments. Raise if a word is missing or left over."""
    options = [each for each in command.options if each.where & words.place]
    values: Values = {each.key: False if each.flag else None for each in command.options}
    rest, runs = _split_at_options(command, options, words)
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


def _split_at_options(
    command: Command, options: Sequence[Option], words: Words
) -> tuple[list[str], list[tuple[Option, list[str]]]]:
    """Return the words before any option, and each option with its words up to the next."""
    first: list[str] = []
    runs: list[tuple[Option, list[str]]] = []
    dashes = any(argument.dashes for argument in command.arguments)
    run, queue = first, iter(words.rest)
    for token in queue:
        name, equals, value = token.partition("=")
        if words.as_line:  # Editors and phones turn `--` into other dashes.
            name = re.sub(rf"^[{MINUS_SIGNS}]{{1,2}}(?=\w\w)", "--", name).lower()
        called = (each for each in options if name.startswith("-") and each.is_called(name))
        if option := next(called, None):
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
    """Return whether a word was meant as an option, though the command has no such option."""
    if words.place is Place.SHELL and not dashes and word.startswith("-") and word != "-":
        return True
    return word.startswith("--") and bool(
        re.fullmatch(r"--[^\W\d][^\W\d_]*(-[^\W\d]*)*(=.*)?", word)
    )
