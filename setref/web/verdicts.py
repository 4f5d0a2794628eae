"""What a page marks on cards that are no SET."""

from collections.abc import Sequence
from typing import NamedTuple

from setref.rules.cards import Attribute, Card, Value, columns
from setref.rules.modes import CLASSIC
from setref.rules.modes.base import Verdict
from setref.ui.language import _
from setref.ui.page.render import plain_texts
from setref.ui.phrases import say


class Fault(NamedTuple):
    """Why some cards are no SET. All of it is empty if there is nothing to say."""

    failing: Sequence[Attribute]
    """The attributes in which two cards are alike and the third is not."""
    odd: dict[Card, list[Value]]
    """Each card that differs from the other two, with the values by which it does."""
    reasons: list[str]
    """The failing attributes, each in a sentence."""
    remarks: list[str]
    """Whatever else the mode has to say, such as that a chain is broken."""


def fault_in(cards: Sequence[Card], verdict: Verdict | None) -> Fault:
    failing = verdict.failing if verdict and len(cards) == CLASSIC.size else ()
    odd: dict[Card, list[Value]] = {}
    for attribute in failing:
        values = columns(cards)[attribute]
        value = min(values, key=values.count)
        odd.setdefault(cards[values.index(value)], []).append(value)
    remarks = verdict.remarks if verdict else ()
    texts = plain_texts(say(_(template), **fields) for template, fields in remarks)
    return Fault(failing, odd, texts[: len(failing)], texts[len(failing) :])
