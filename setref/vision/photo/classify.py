"""Which card lies at a place, and how far that can be trusted.

For each crop the reader gives five choices of three: its kind, and the four attributes. Then it
says how far off each corner is, so that the next look at the card is a straighter one. The loupe
sees a close-up, and gives a second opinion on the last three choices.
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
SURE = 0.95
"""How likely each of the five choices must be, in both of two looks."""
TRUST = 0.9
"""The weight of each network's opinion. It is under 1, since they tend to err together."""
LEAST_CHANCE = 1e-6
MOST_LOOKS = 6
SETTLED = 0.04
"""A look that moves the corners less, in the card's own terms, saw it straight."""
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
    """That the kind is right, and that the evidence can be taken at its word."""
    evidence: Evidence = ()
    ink: Ink = (0, 0)
    depth: float = 0
    paper: Paper = (0, 0, 0)
    evident: bool = True
    """Whether a card, or part of a symbol, is seen there and not just suspected."""

    @property
    def certainty(self) -> float:
        """That of its weakest part."""
        if self.kind is not Kind.CARD:
            return self.confidence
        return min([self.confidence, *(math.exp(max(row)) for row in self.evidence)])

    @property
    def sure(self) -> bool:
        return self.kind is Kind.CARD and self.certainty >= SURE

    def weighed(self, attribute: Attribute, support: ArrayLike) -> "Reading":
        """With the odds of each value of the attribute multiplied by its support."""
        odds = np.exp(self.evidence)
        odds[ATTRIBUTES.index(attribute)] *= support
        evidence = evidence_of(odds)
        return self._replace(card=likeliest(evidence), evidence=evidence)


class _Look(NamedTuple):
    quad: Quad
    """As corrected by this look."""
    logits: Floats
    crop: Picture
    slip: float


def read(picture: Picture, quads: Sequence[Quad]) -> list[Reading]:
    """One reading for each place, from its last two looks.

    A place in doubt is looked at again for as long as that goes on mending its corners.
    """
    looks = dict(enumerate(_look(picture, quads)))
    agreed: dict[int, Reading] = {}
    for _ in range(MOST_LOOKS - 1):
        further = _look(picture, [turned(look.quad) for look in looks.values()])
        for index, look in zip(list(looks), further, strict=True):
            before = looks.pop(index)
            agreed[index] = _agreed(before, look, _through_loupe(picture, look))
            if agreed[index].certainty < SURE and max(before.slip, look.slip) > SETTLED:
                looks[index] = look
    readings = [each._replace(paper=paper_of(picture, each.quad)) for each in agreed.values()]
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
        _Look(within(quad, floats(SQUARE + slip)), said, seen, float(np.abs(slip).mean()))
        for quad, slip, said, seen in zip(quads, slips, logits, crops, strict=True)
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
    """A value is as likely as either look makes it, so a doubt in one look is a doubt."""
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
    """From a row of odds for each attribute. No value is ever ruled out altogether."""
    chances = np.maximum(odds / odds.sum(axis=1, keepdims=True), LEAST_CHANCE)
    return tuple(map(tuple, np.log(chances).tolist()))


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
