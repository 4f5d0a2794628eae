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
from setref.vision.photo.classify import Kind, Reading

COLOR = ATTRIBUTES.index(Attribute.COLOR)
FAINTEST = 0.03
"""Inks are measured in how far they usually are from grey, which is taken to be at least this."""
GREY_SPREAD, FURTHER_SPREAD = 0.15, 0.12
"""How much the cards of one ink differ: so much at grey, and by this part of the way from grey."""
ALL_SPREAD = 1.3
"""How much any inks differ."""
LEAST_APART = 0.5
"""The inks of one deck."""
ODD = 0.03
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
    inks = floats([card.ink for card in cards.values()])
    colors = floats(np.exp([card.evidence[COLOR] for card in cards.values()]))
    # A camera that fades one ink fades them all.
    inks /= np.linalg.norm(inks) / math.sqrt(len(inks)) + FAINTEST
    said = dict(zip(cards, _support(inks, colors), strict=True))
    return [
        it.weighed(Attribute.COLOR, said[n]) if n in said else it for n, it in enumerate(readings)
    ]


def _support(inks: Floats, colors: Floats) -> Floats:
    """For each card, how well its ink fits each colour, going by the other cards."""
    by_hue = np.argsort(np.arctan2(inks[:, 1], inks[:, 0]))
    samples = inks[by_hue[:: math.ceil(len(inks) / MOST_SAMPLES)]]
    palettes, distances = _palettes(samples), _distances(inks, samples)
    fits = _likeness(distances, samples)[:, palettes]
    own = np.log(np.einsum("ncp,nc->np", fits, colors))
    others = WITNESS * (own.sum(axis=0) - own)
    # A card is no witness for itself, so the palettes that have its own ink have no say on it.
    itself = np.pad(distances == 0, ((0, 0), (0, 1)))
    others[itself[:, palettes].any(axis=1)] = -np.inf
    return floats(np.einsum("ncp,np->nc", fits, np.exp(others - others.max(axis=1)[:, None])))


def _palettes(samples: Floats) -> NDArray[np.intp]:
    """For each colour, its sample in each palette. One past the last is a colour not in view."""
    apart = np.pad(_distances(samples, samples) > LEAST_APART, (0, 1), constant_values=True)
    return np.argwhere(apart[:, :, None] & apart[:, None] & apart).T


def _likeness(distances: Floats, samples: Floats) -> Floats:
    """How much likelier each ink is for being that of each sample, than it is by chance."""
    spread = GREY_SPREAD + FURTHER_SPREAD * np.hypot(*samples.T)
    near = (ALL_SPREAD / spread) ** 2 * np.exp(-((distances / spread) ** 2) / 2)
    # That a card looks like itself shows nothing.
    likeness = np.where(distances > 0, (1 - ODD) * near + ODD, 1)
    return floats(np.pad(likeness, ((0, 0), (0, 1)), constant_values=1))


def _distances(first: Floats, second: Floats) -> Floats:
    return floats(np.linalg.norm(first[:, None] - second, axis=2))
