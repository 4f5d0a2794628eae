"""Correcting each card's colour by comparing its ink with that of the other cards.

How an ink looks changes with the deck, the light and the camera, so nothing is known of it
beforehand. But a picture has only three inks, and they differ. A *palette* is a guess at them: it
takes one card's ink as red, another's as green and a third's as purple. Every palette is weighted
by how well it fits the other cards, and the palettes then vote on each card's colour.

For example, the networks cannot decide whether a card is red or purple. Its ink is close to that of
three cards that are plainly purple, and far from that of two red ones. The palettes that fit those
five all put it with purple, so its odds of purple rise.

Only open and striped cards are compared. A camera shifts the colour of thin lines, but not that of
a solid symbol, which is easy to read anyway.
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
"""Inks are divided by their typical distance from grey. This is added to that distance, so that
noise is not magnified in a picture with hardly any colour."""
GREY_SPREAD, FURTHER_SPREAD = 0.15, 0.12
"""The cards of one ink differ by `GREY_SPREAD`, plus `FURTHER_SPREAD` times the ink's distance from
grey."""
ALL_SPREAD = 1.3
"""Any two cards' inks typically differ by this much."""
LEAST_APART = 0.5
"""The three inks of a palette must be more than this far apart."""
ODD = 0.03
"""The share of cards whose ink may look like anything, as under glare or in a deep shadow."""
WITNESS = 0.7
"""The weight of each other card. It is under 1, since cards that look alike are misread alike."""
MOST_SAMPLES = 12
"""Palettes are made from the inks of at most this many cards, spread over the hues."""


def with_inks_compared(readings: Sequence[Reading]) -> list[Reading]:
    """Return the readings with their colours reweighted, if there are two or more to compare."""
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
    """Return how well each card's ink fits each colour, going by the other cards."""
    by_hue = np.argsort(np.arctan2(inks[:, 1], inks[:, 0]))
    samples = inks[by_hue[:: math.ceil(len(inks) / MOST_SAMPLES)]]
    palettes, distances = _palettes(samples), _distances(inks, samples)
    fits = _likeness(distances, samples)[:, palettes]
    own = np.log(np.einsum("ncp,nc->np", fits, colors))
    others = WITNESS * (own.sum(axis=0) - own)
    # A card must not vouch for itself, so palettes that hold its own ink do not vote on it.
    itself = np.pad(distances == 0, ((0, 0), (0, 1)))
    others[itself[:, palettes].any(axis=1)] = -np.inf
    return floats(np.einsum("ncp,np->nc", fits, np.exp(others - others.max(axis=1)[:, None])))


def _palettes(samples: Floats) -> NDArray[np.intp]:
    """Return every palette as a column of three indices into `samples`, one for each colour.

    The index `len(samples)` means that no card in view has that colour.
    """
    apart = np.pad(_distances(samples, samples) > LEAST_APART, (0, 1), constant_values=True)
    return np.argwhere(apart[:, :, None] & apart[:, None] & apart).T


def _likeness(distances: Floats, samples: Floats) -> Floats:
    """Return how much likelier each card's ink is to match each sample than by chance.

    An extra last column of ones stands for a colour that is not in view.
    """
    spread = GREY_SPREAD + FURTHER_SPREAD * np.hypot(*samples.T)
    near = (ALL_SPREAD / spread) ** 2 * np.exp(-((distances / spread) ** 2) / 2)
    # That a card looks like itself shows nothing.
    likeness = np.where(distances > 0, (1 - ODD) * near + ODD, 1)
    return floats(np.pad(likeness, ((0, 0), (0, 1)), constant_values=1))


def _distances(first: Floats, second: Floats) -> Floats:
    return floats(np.linalg.norm(first[:, None] - second, axis=2))
