"""The cards of a picture as witnesses to each other's colour.

How an ink looks changes with the deck, the light and the camera, so nothing is known of it
beforehand. But a picture has only three inks, and they differ. So every palette of three inks that
are seen in it is weighed by how well it fits all the cards, and then has its say on each of them.

Only thin lines are compared. A camera shifts their colour and not a solid's, which is plain anyway.
"""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from setref.rules.cards import ATTRIBUTES, Attribute
from setref.vision.geometry import Floats, floats
from setref.vision.photo.classify import Kind, Reading, evidence_of
from setref.vision.sighting import likeliest

COLOR = ATTRIBUTES.index(Attribute.COLOR)
GREY_SPREAD, FURTHER_SPREAD = 0.08, 0.15
"""How much the cards of one ink differ: so much at grey, and by this part of the way from grey."""
ALL_SPREAD = 0.6
"""How much any inks differ."""
LEAST_APART = 0.2
"""The inks of one deck."""
ODD = 0.1
"""The share of cards whose ink may look like anything, as under glare or in a deep shadow."""
WITNESS = 0.7
"""The weight of each other card. It is under 1, since cards that look alike are misread alike."""
MOST_SAMPLES = 12


def with_inks_compared(readings: Sequence[Reading]) -> list[Reading]:
    """A card that is alone stays as it was."""
    cards = {
        index: each
        for index, each in enumerate(readings)
        if each.kind is Kind.CARD and each.evidence and each.card.shading != "solid"
    }
    if len(cards) < 2:
        return list(readings)
    odds = np.exp([card.evidence for card in cards.values()])
    odds[:, COLOR] = _compared(floats([c.ink for c in cards.values()]), floats(odds[:, COLOR]))
    for index, evidence in zip(cards, map(evidence_of, odds), strict=True):
        cards[index] = cards[index]._replace(card=likeliest(evidence), evidence=evidence)
    return [cards.get(index, reading) for index, reading in enumerate(readings)]


def _compared(inks: Floats, colors: Floats) -> Floats:
    """The odds of each card's colours, given those of the others."""
    by_hue = np.argsort(np.arctan2(inks[:, 1], inks[:, 0]))
    samples = inks[by_hue[:: math.ceil(len(inks) / MOST_SAMPLES)]]
    fits = _likeness(inks, samples)[:, _palettes(samples)] * colors[..., None]
    own = np.log(fits.sum(axis=1))
    others = WITNESS * (own.sum(axis=0) - own)
    return floats(np.einsum("ncp,np->nc", fits, np.exp(others - others.max(axis=1)[:, None])))


def _palettes(samples: Floats) -> NDArray[np.intp]:
    """For each colour, its sample in each palette. One past the last is a colour not in view."""
    apart = np.pad(_distances(samples, samples) > LEAST_APART, (0, 1), constant_values=True)
    return np.argwhere(apart[:, :, None] & apart[:, None] & apart).T


def _likeness(inks: Floats, samples: Floats) -> Floats:
    """How much likelier each ink is for being that of each sample, than it is by chance."""
    spread = GREY_SPREAD + FURTHER_SPREAD * np.hypot(*samples.T)
    distances = _distances(inks, samples)
    near = (ALL_SPREAD / spread) ** 2 * np.exp(-((distances / spread) ** 2) / 2)
    # That a card looks like itself shows nothing.
    likeness = np.where(distances > 0, (1 - ODD) * near + ODD, 1)
    return floats(np.pad(likeness, ((0, 0), (0, 1)), constant_values=1))


def _distances(first: Floats, second: Floats) -> Floats:
    return floats(np.linalg.norm(first[:, None] - second, axis=2))
