"""Finding roughly where the cards of a picture are.

The *finder* network makes a map with a cell for every 8 by 8 pixels. A cell holds nine numbers. The
first is its *heat*, which peaks in the middle of a card. Two give the offset from the cell to the
card's centre. Each of the card's two axes has three more: the logarithm of its length, and the
cosine and sine of twice its angle. The angle is doubled so that a card gives the same numbers
upside down.
"""

from typing import NamedTuple

import cv2
import numpy as np

from setref.vision.geometry import (
    SQUARE,
    Floats,
    Picture,
    Quad,
    area,
    axes,
    floats,
    pixels,
    resized,
    shared_area,
)
from setref.vision.photo import networks

STRIDE = 8
CHANNELS = 9
UNIT = 16
"""The map's lengths are in units of this many pixels."""
SCALES = (400, 180, 80)
"""The picture is searched at three sizes: for small cards, large cards and a close-up. Each number
is the square root of the resized picture's area."""
LEAST_HEAT = 0.3
MOST_PLACES = 100


class Detection(NamedTuple):
    """A place that may hold a card."""

    quad: Quad
    heat: float
    """How much it looks like a card, from 0 to 1."""


def find(picture: Picture) -> list[Detection]:
    """Return the places that may hold a card, the likeliest first. The reader decides which do."""
    height, width = picture.shape[:2]
    found = []
    for scale in SCALES:
        zoom = scale / (width * height) ** 0.5
        size = [16 * int(np.clip(round(side * zoom / 16), 1, 100)) for side in (width, height)]
        picture = resized(picture, *size)
        for quad, heat in peaks(networks.run("finder", brightened(picture)[None])[0]):
            found.append(Detection(floats((quad + 0.5) * (width, height) / size - 0.5), heat))
    places: list[Detection] = []
    for place in sorted(found, key=lambda place: -place.heat)[: 3 * MOST_PLACES]:
        if not any(same_place(place.quad, other.quad) for other in places):
            places.append(place)
    return places[:MOST_PLACES]


def brightened(picture: Picture) -> Picture:
    """Scale the picture's brightness, so that dim and bright ones look alike to the network."""
    brightness = np.sort(picture[::4, ::4].max(axis=2), axis=None)
    highlights = max(int(brightness[len(brightness) * 98 // 100]), 40)
    return pixels(cv2.convertScaleAbs(picture, alpha=min(230 / highlights, 4)))


def same_place(first: Quad, second: Quad) -> bool:
    """Return whether two quads overlap enough to be the same card."""
    return shared_area(first, second) > 0.68 * max(area(first), area(second))


def encoded(quad: Quad, cells: Floats) -> Floats:
    """Return what the cells at these points should hold for a card, apart from their heat."""
    shape = []
    for x, y in axes(quad):
        angle = 2 * np.arctan2(y, x)
        shape += [np.log(np.hypot(x, y) / UNIT), np.cos(angle), np.sin(angle)]
    return floats(np.hstack([(quad.mean(axis=0) - cells) / UNIT, np.tile(shape, (len(cells), 1))]))


def peaks(map_: Floats) -> list[Detection]:
    """Return a detection for each peak of heat. Its place is averaged over the cells around it."""
    heat = floats(0.5 + np.tanh(map_[0] / 2) / 2)
    votes = map_[1:].copy()
    votes[:2] = votes[:2] * UNIT + np.indices(heat.shape)[::-1] * STRIDE + (STRIDE - 1) / 2
    peaks = (heat >= cv2.dilate(heat, np.ones((3, 3), np.uint8))) & (heat > LEAST_HEAT)
    places = []
    for row, column in np.argwhere(peaks):
        near = np.s_[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
        weights = heat[near] ** 4
        vote = (votes[:, *near] * weights).sum(axis=(1, 2)) / weights.sum()
        places.append(Detection(_decoded(vote), float(heat[row, column])))
    return places


def _decoded(vote: Floats) -> Quad:
    """Convert a card's centre and encoded axes to its four corners."""
    lengths, cosines, sines = vote[2:].reshape(2, 3).T
    angles = np.arctan2(sines, cosines) / 2
    both = (UNIT * np.exp(lengths) * (np.cos(angles), np.sin(angles))).T
    if np.linalg.det(both) < 0:
        both[0] *= -1
    return floats(vote[:2] + SQUARE @ both)
