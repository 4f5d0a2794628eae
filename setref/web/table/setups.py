"""The form for a new game, which the table's page and the home page share."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple

from setref import limits
from setref.errors import UnreadableError
from setref.notation.names import lookalike
from setref.notation.setups import NO_OPTIONS, PENALTIES, read_setup
from setref.notation.values import read_number
from setref.rules.cards import DECKS
from setref.rules.events import Setup
from setref.rules.house import Penalty, Rules
from setref.rules.modes import MODES
from setref.rules.players import name_key
from setref.web.people import Person
from setref.web.taps import Form, last_of, one_of

RULE_CHOICES = {"deck": DECKS, "mode": MODES, "penalty": PENALTIES}
_MOST_OFFERED = 12
_LEAST_PLAYERS = 2


class Seating(NamedTuple):
    """What the form shows of the players. It is drawn again as they are tapped and typed."""

    offered: list[tuple[str, bool]]
    """The names to tap, each with whether it is chosen."""
    others: list[str]
    """The other known names, which a box suggests."""
    boxes: list[str]
    players: list[Person]
    slips: list[tuple[str, str]]
    """Each new name that is close to a known one, with that one."""


def seating_of(people: Mapping[str, Person], known: Sequence[str], typed: Sequence[str]) -> Seating:
    """Return the form for the `known` people who were tapped, and the names that were typed."""
    names = [it.name for it in people.values()]
    offered = list(dict.fromkeys([*names[:_MOST_OFFERED], *known]))
    boxes = list(typed)
    while boxes and not boxes[-1].strip():
        boxes.pop()
    written = (" ".join(it.split()) for box in boxes for it in box.split(","))
    players = {name_key(name): name for name in [*known, *filter(None, written)]}
    absent = [it.name for key, it in people.items() if key not in players]
    new = (name for key, name in players.items() if key not in people)
    return Seating(
        [(name, name in known) for name in offered],
        [name for name in names if name not in offered],
        boxes + [""] * max(1, _LEAST_PLAYERS - len(boxes) - len(offered)),
        [people.get(key, Person(name)) for key, name in players.items()],
        [(name, close) for name in new if (close := lookalike(name, absent))],
    )


def _players(_subject: object, form: Form, _name: str) -> tuple[str, ...]:
    if not (
        names := [it for it in (*form.get("known", ()), *form.get("player", ())) if it.strip()]
    ):
        raise UnreadableError("nobody-named")
    return read_setup(names, NO_OPTIONS).players


def _rules(subject: object, form: Form, _name: str) -> Rules:
    """Read the house rules. One that the chosen penalty leaves without effect is left out."""
    penalty = one_of(PENALTIES)(subject, form, "penalty")
    first_to = last_of(form, "first_to")
    typed_starts = zip(form.get("head_start_for", ()), form.get("head_start", ()), strict=False)
    starts = [(it, read_number(n, -limits.POINTS, limits.POINTS)) for it, n in typed_starts if n]
    return Rules(
        one_of(DECKS)(subject, form, "deck"),
        one_of(MODES)(subject, form, "mode"),
        penalty,
        floor="floor" in form and penalty is Penalty.POINT,
        no_penalty=() if penalty is Penalty.NONE else tuple(form.get("no_penalty", ())),
        first_to=read_number(first_to, 1, limits.POINTS) if first_to else None,
        head_start=tuple((name, points) for name, points in starts if points),
    )


def setup_of(players: tuple[str, ...], rules: Rules) -> Setup:
    """Return the setup, with only these players' handicaps. Refuse rules that do not suit them."""
    seated = {name_key(name): name for name in players}
    rules = rules.among(players).renamed(lambda name: seated[name_key(name)])
    rules.check(players)
    return Setup(players, rules)


Players = Annotated[tuple[str, ...], _players]
"""The people who were tapped, and after them those who were typed."""
HouseRules = Annotated[Rules, _rules]
