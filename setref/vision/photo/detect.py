"""Roughly where the cards of a picture are.

The network makes a map with a cell for every 8 pixels. A cell has a heat, which peaks in the middle
of a card; the way from there to the card's centre; and the card's two axes, each as the logarithm
of its length and the cosine and sine of twice its angle, which a half turn leaves the same.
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
"""The map gives lengths in so many pixels."""
SCALES = (400, 180, 80)
"""Roots of the areas that a picture is shrunk to: for small cards, large ones, and a close-up."""
LEAST_HEAT = 0.3
MOST_PLACES = 100


class Detection(NamedTuple):
    quad: Quad
    heat: float
    """How much it looks like a card, from 0 to 1."""


def find(picture: Picture) -> list[Detection]:
    """The likeliest places first. Some may hold no card: that is for the reader to say."""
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
    """A dim picture and a bright one look the same to the network."""
    brightness = np.sort(picture[::4, ::4].max(axis=2), axis=None)
    highlights = max(int(brightness[len(brightness) * 98 // 100]), 40)
    return pixels(cv2.convertScaleAbs(picture, alpha=min(230 / highlights, 4)))


def same_place(first: Quad, second: Quad) -> bool:
    return shared_area(first, second) > 0.68 * max(area(first), area(second))


def encoded(quad: Quad, cells: Floats) -> Floats:
    """What the cells at these points should say of a card, apart from their heat."""
    shape = []
    for x, y in axes(quad):
        angle = 2 * np.arctan2(y, x)
        shape += [np.log(np.hypot(x, y) / UNIT), np.cos(angle), np.sin(angle)]
    return floats(np.hstack([(quad.mean(axis=0) - cells) / UNIT, np.tile(shape, (len(cells), 1))]))


def peaks(map_: Floats) -> list[Detection]:
    """The cells around each peak vote on the card's place."""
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
    lengths, cosines, sines = vote[2:].reshape(2, 3).T
    angles = np.arctan2(sines, cosines) / 2
    both = (UNIT * np.exp(lengths) * (np.cos(angles), np.sin(angles))).T
    if np.linalg.det(both) < 0:
        both[0] *= -1
    return floats(vote[:2] + SQUARE @ both)
