"""The cards of a picture as witnesses to each other's colour.

An ink's hue changes with the deck, the light and the camera, but within one picture the cards of
one colour have much the same. So a colour is likelier if the cards that have it share this hue.
"""

from collections.abc import Sequence

import numpy as np

from setref.rules.cards import ATTRIBUTES, Attribute
from setref.vision.geometry import Floats, floats
from setref.vision.photo.classify import Kind, Reading, evidence_of
from setref.vision.sighting import likeliest

COLOR = ATTRIBUTES.index(Attribute.COLOR)
HUE_SPREAD = 0.3
"""Radians by which the hues of two cards of one ink differ."""
INK_NOISE = 0.08
"""How far off an ink may be measured. The nearer it is to grey, the less its hue means."""
UNSEEN = 0.5
"""So many cards of any hue are counted with each colour, since a picture may show none of it."""


def with_inks_compared(readings: Sequence[Reading]) -> list[Reading]:
    """A card that is alone, or has no colour to measure, stays as it was."""
    cards = {n: each for n, each in enumerate(readings) if each.kind is Kind.CARD and each.evidence}
    if len(cards) < 2:
        return list(readings)
    odds = np.exp([card.evidence for card in cards.values()])
    says = odds[:, COLOR] * [[card.confidence] for card in cards.values()]
    others = 1 - np.eye(len(cards))
    likeness = others * _likeness(floats([card.ink for card in cards.values()]))
    odds[:, COLOR] *= (likeness @ says + UNSEEN) / (others @ says + UNSEEN)
    for n, evidence in zip(cards, map(evidence_of, odds), strict=True):
        cards[n] = cards[n]._replace(card=likeliest(evidence), evidence=evidence)
    return [cards.get(n, reading) for n, reading in enumerate(readings)]


def _likeness(inks: Floats) -> Floats:
    """For each pair, how much likelier their hues are for one ink than by chance (von Mises)."""
    hues = np.arctan2(inks[:, 1], inks[:, 0])
    vagueness = (INK_NOISE / np.maximum(np.hypot(*inks.T), 1e-6)) ** 2
    sharpness = 1 / (HUE_SPREAD**2 + vagueness + vagueness[:, None])
    return floats(np.exp(sharpness * np.cos(hues - hues[:, None])) / np.i0(sharpness))
