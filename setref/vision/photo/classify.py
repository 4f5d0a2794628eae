"""Naming the card at a place, and saying how far that can be trusted.

Two networks do this. The *reader* sees a crop of the whole card, and makes five choices of three
values each: the `Kind`, and the four attributes. It also says how far off each corner is, so that
the next crop is straighter. One such run is a *look*. The *loupe* sees a close-up of the card's
middle, and gives a second opinion on colour, shape and shading.
"""

import math
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from setref.rules.cards import ATTRIBUTES, Attribute, Card
from setref.vision.geometry import SQUARE, Floats, Picture, Quad, floats, turned, within
from setref.vision.photo import networks
from setref.vision.photo.crop import (
    Ink,
    Paper,
    burnt_out,
    close_up,
    crop,
    depth_of,
    ink_of,
    paleness,
    paper_of,
)
from setref.vision.sighting import Evidence, likeliest

OUTPUTS = 5 * 3 + 8
"""The reader's outputs: three for each of five choices, and an x and a y for each corner."""
SURE = 0.95
"""A card is sure if each of the five choices is at least this likely in both of two looks."""
DOUBTED = 0.9 * SURE
"""The confidence of a card that is probably right, in a picture that cannot prove it."""
TRUST = 0.9
"""The weight of each network's opinion. It is under 1, since they tend to err together."""
LEAST_CHANCE = 1e-6
MOST_LOOKS = 6
SETTLED = 0.04
"""A look saw the card straight if it moved the corners by less than this, in card coordinates."""
MOST_SLIP = 0.4
"""One look may move a corner by at most this, in card coordinates."""
PALEST_INK = {"open": 115, "striped": 165}
"""An overexposed card is doubted if its ink is lighter than this, of 255. The limit is looser for a
striped card: its stripes have plainly survived, and need only keep their colour."""


class Kind(IntEnum):
    """What a place holds."""

    CARD = 0
    PART = 1
    """A card of which too little shows to read it."""
    NOTHING = 2


class Reading(NamedTuple):
    """What the networks and the measurements say about one place."""

    quad: Quad
    kind: Kind
    card: Card
    """The best guess, which means nothing unless the kind is a card."""
    confidence: float
    """The chance that the kind is right. It is lowered when the evidence is not to be trusted."""
    evidence: Evidence = ()
    ink: Ink = (0, 0)
    depth: float = 0
    paper: Paper = (0, 0, 0)
    evident: bool = True
    """Whether a card, or part of a symbol, is seen there and not just suspected."""

    @property
    def certainty(self) -> float:
        """The lowest of the confidence and, for a card, the chances of its four values."""
        if self.kind is not Kind.CARD:
            return self.confidence
        return min([self.confidence, *(math.exp(max(row)) for row in self.evidence)])

    @property
    def sure(self) -> bool:
        return self.kind is Kind.CARD and self.certainty >= SURE

    def weighed(self, attribute: Attribute, support: ArrayLike) -> "Reading":
        """Return the reading with the odds of the attribute's values multiplied by `support`."""
        odds = np.exp(self.evidence)
        odds[ATTRIBUTES.index(attribute)] *= support
        evidence = evidence_of(odds)
        return self._replace(card=likeliest(evidence), evidence=evidence)

    def weakened(self, attribute: Attribute, power: float) -> "Reading":
        """Return the reading with the odds of the attribute's values raised to this power."""
        chances = np.exp(self.evidence[ATTRIBUTES.index(attribute)])
        return self.weighed(attribute, chances ** (power - 1))


class _Look(NamedTuple):
    """The result of running the reader once on one place."""

    quad: Quad
    """The place, as this look has corrected it."""
    logits: Floats
    crop: Picture
    slip: float
    """How far this look moved the corners on average, in card coordinates."""


def read(picture: Picture, quads: Sequence[Quad]) -> list[Reading]:
    """Return one reading for each place, made from its last two looks.

    Each look turns the card upside down from the one before. A place in doubt is looked at again
    for as long as that goes on correcting its corners.
    """
    looks = dict(enumerate(_look(picture, quads)))
    agreed: dict[int, Reading] = {}
    for _ in range(MOST_LOOKS - 1):
        further = _look(picture, [turned(look.quad) for look in looks.values()])
        for index, look in zip(list(looks), further, strict=True):
            before = looks.pop(index)
            agreed[index] = _combined(before, look, _through_loupe(picture, look))
            if agreed[index].certainty < SURE and max(before.slip, look.slip) > SETTLED:
                looks[index] = look
    readings = [each._replace(paper=paper_of(picture, each.quad)) for each in agreed.values()]
    return _doubt_washed_out(picture, readings)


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
        _Look(within(quad, floats(SQUARE + slip)), said, seen, float(np.abs(slip).mean()))
        for quad, slip, said, seen in zip(quads, slips, logits, crops, strict=True)
    ]


def _through_loupe(picture: Picture, look: _Look) -> Floats:
    """Return the loupe's logits for colour, shape and shading, or zeros if there is no card."""
    if look.logits[0].argmax() != Kind.CARD:
        return np.zeros((3, 3), np.float32)
    middle = close_up(picture, look.quad)
    logits = networks.run("loupe", middle[None]).reshape(3, 3)
    if _colourless(middle):
        logits[0] = 0
    return logits


def _colourless(crops: Picture) -> NDArray[np.bool_]:
    """Return which crops are in black and white.

    The networks' opinion of their colour is dropped, since any grey ink passes for a dark purple.
    """
    return np.asarray((crops[..., 0] == crops[..., 1]).all(axis=(-2, -1)))


def _chances(logits: Floats) -> Floats:
    """Convert logits to probabilities along the last axis."""
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return floats(odds / odds.sum(axis=-1, keepdims=True))


def _combined(first: _Look, second: _Look, close: Floats) -> Reading:
    """Combine two looks and the loupe's logits into one reading.

    Each value gets the higher of its two chances, so a rival value in either look leaves a doubt.
    """
    logits = np.stack([first.logits, second.logits])
    logits[:, 2:] = TRUST * (logits[:, 2:] + close)
    chances = _chances(logits)
    kind = Kind(chances[:, 0].sum(axis=0).argmax())
    if kind is Kind.PART and Kind.NOTHING in chances[:, 0].argmax(axis=1):
        kind = Kind.NOTHING
    evidence = evidence_of(chances[:, 1:].max(axis=0))
    confidence = float(chances[:, 0, kind].min())
    ink, depth = ink_of(second.crop), depth_of(second.crop)
    return Reading(second.quad, kind, likeliest(evidence), confidence, evidence, ink, depth)


def evidence_of(odds: Floats) -> Evidence:
    """Convert a row of odds for each attribute to evidence. No value is ever ruled out wholly."""
    chances = np.maximum(odds / odds.sum(axis=1, keepdims=True), LEAST_CHANCE)
    return tuple(map(tuple, np.log(chances).tolist()))


def _doubt_washed_out(picture: Picture, readings: list[Reading]) -> list[Reading]:
    """Make the overexposed cards unsure if their ink is pale.

    Pure white paper does no harm while the lines on it are strong, as in a scan. A card that is
    read as open may be a striped one whose stripes were wiped out while its outline stayed strong.
    So it is judged by the palest ink on any overexposed card.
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
            doubt = min(readings[index].confidence, DOUBTED)
            readings[index] = readings[index]._replace(confidence=doubt)
    return readings
