"""Which card lies at a place, and how far that can be trusted.

For each crop the reader gives five choices of three: its kind, and the four attributes. Then it
says how far off each corner is, so that the next look at the card is a straighter one. The loupe
sees a close-up, and gives a second opinion on the last three choices.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from setref.rules.cards import CARDS, VALUES, Card
from setref.vision.geometry import SQUARE, Floats, Picture, Quad, floats, turned, within
from setref.vision.photo import networks
from setref.vision.photo.crop import burnt_out, close_up, crop, paleness

OUTPUTS = 5 * 3 + 8
SURE = 0.95
"""How likely each of the five choices must be, in both of two looks."""
TRUST = 0.9
"""The weight of each network's opinion. It is under 1, since they tend to err together."""
MOST_SLIP = 0.4
PALEST_INK = {"open": 115, "striped": 165}
"""Stripes that show have not been wiped out, so they need only keep their colour."""


class Kind(IntEnum):
    CARD = 0
    PART = 1
    """Too little of a card to read."""
    NOTHING = 2


class Reading(NamedTuple):
    quad: Quad
    kind: Kind
    card: Card
    """The best guess, which means nothing unless the kind is a card."""
    confidence: float

    @property
    def sure(self) -> bool:
        return self.kind is Kind.CARD and self.confidence >= SURE


class _Look(NamedTuple):
    quad: Quad
    """As corrected by this look."""
    logits: Floats


def read(picture: Picture, quads: Sequence[Quad]) -> list[Reading]:
    """One reading for each place. A place in doubt gets a third look, which replaces the first."""
    first = _look(picture, quads)
    second = _look(picture, [turned(look.quad) for look in first])
    close = [_through_loupe(picture, look) for look in second]
    readings = list(map(_agreed, first, second, close))
    doubted = [index for index, reading in enumerate(readings) if reading.confidence < SURE]
    third = _look(picture, [turned(second[index].quad) for index in doubted])
    for index, look in zip(doubted, third, strict=True):
        readings[index] = _agreed(second[index], look, close[index])
    return _unless_washed_out(picture, readings)


def _look(picture: Picture, quads: Sequence[Quad]) -> list[_Look]:
    if not len(quads):
        return []
    crops = np.stack([crop(picture, quad) for quad in quads])
    outputs = networks.run("reader", crops)
    logits = outputs[:, :15].reshape(-1, 5, 3)
    logits[_colourless(crops), 2] = 0
    slips = np.clip(outputs[:, 15:].reshape(-1, 4, 2), -MOST_SLIP, MOST_SLIP)
    slips[_chances(logits)[:, 0, Kind.NOTHING] > 0.9] = 0
    return [
        _Look(within(quad, floats(SQUARE + slip)), said)
        for quad, slip, said in zip(quads, slips, logits, strict=True)
    ]


def _through_loupe(picture: Picture, look: _Look) -> Floats:
    if look.logits[0].argmax() != Kind.CARD:
        return np.zeros((3, 3), np.float32)
    middle = close_up(picture, look.quad)
    logits = networks.run("loupe", middle[None]).reshape(3, 3)
    if _colourless(middle):
        logits[0] = 0
    return logits


def _colourless(crops: Picture) -> NDArray[np.bool_]:
    """Without colour every ink passes for a purple that is nearly black."""
    return np.asarray((crops[..., 0] == crops[..., 1]).all(axis=(-2, -1)))


def _chances(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return floats(odds / odds.sum(axis=-1, keepdims=True))


def _agreed(first: _Look, second: _Look, close: Floats) -> Reading:
    logits = np.stack([first.logits, second.logits])
    logits[:, 2:] = TRUST * (logits[:, 2:] + close)
    chances = _chances(logits)
    kind, *choices = best = chances.sum(axis=0).argmax(axis=1)
    least = chances.min(axis=0)[range(5), best]
    confidence = least.min() if kind == Kind.CARD else least[0]
    card = CARDS[tuple(values[n] for values, n in zip(VALUES.values(), choices, strict=True))]
    return Reading(second.quad, Kind(kind), card, float(confidence))


def _unless_washed_out(picture: Picture, readings: list[Reading]) -> list[Reading]:
    """Paper that is pure white does no harm while the lines on it are strong, as in a scan.

    A strong outline may have lost its stripes, so an open card goes by the palest of them all.
    """
    inks = {
        index: paleness(picture, reading.quad)
        for index, reading in enumerate(readings)
        if reading.kind is Kind.CARD
        and reading.card.shading != "solid"
        and burnt_out(picture, reading.quad)
    }
    for index, ink in inks.items():
        shading = readings[index].card.shading
        if (max(inks.values()) if shading == "open" else ink) > PALEST_INK[shading]:
            doubt = min(readings[index].confidence, 0.9 * SURE)
            readings[index] = readings[index]._replace(confidence=doubt)
    return readings
