"""Array types for pictures and for the places of cards, and the geometry that works on them."""

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

Picture = NDArray[np.uint8]
"""An image, indexed by row, column and colour. The colours are red, green and blue."""
Floats = NDArray[np.float32]
Quad = Floats
"""The place of a card: four (x, y) corners, clockwise, starting along a short side."""

SQUARE: Quad = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)], np.float32)
"""A card's corners in card coordinates, where x runs across it and y along it, from -1 to 1."""


def floats(values: ArrayLike) -> Floats:
    return np.ascontiguousarray(values, np.float32)


def pixels(values: ArrayLike) -> Picture:
    return np.asarray(values, np.uint8)


def mapping(source: Quad, target: Quad) -> Floats:
    """Return the matrix of the perspective that takes one quad to another."""
    return floats(cv2.getPerspectiveTransform(floats(source), floats(target)))


def project(points: Floats, perspective: Floats) -> Floats:
    """Return the points as a perspective matrix moves them."""
    return floats(cv2.perspectiveTransform(floats(points)[None], perspective)[0])


def within(quad: Quad, points: Floats) -> Floats:
    """Convert points from the coordinates of the card at `quad` to those of the picture."""
    return project(points, mapping(SQUARE, quad))


def frame(width: float, height: float) -> Quad:
    """Return the corners of a whole picture, whose pixels have their centres at whole numbers."""
    return floats((SQUARE + 1) / 2 * (width, height) - 0.5)


def axes(quad: Quad) -> tuple[Floats, Floats]:
    """Return the vectors from a card's centre to the middle of a long side and of a short side."""
    across, along = SQUARE.T @ quad / 4
    return across, along


def area(quad: Quad) -> float:
    return cv2.contourArea(quad)


def shared_area(first: Quad, second: Quad) -> float:
    return max(0.0, cv2.intersectConvexConvex(first, second)[0])


def turned(quad: Quad) -> Quad:
    """Return the same place with the card turned upside down."""
    return np.roll(quad, 2, axis=0)


def resized(picture: Picture, width: int, height: int) -> Picture:
    """Resize a picture so that every pixel counts: fine lines fade to a tint and do not flicker."""
    while picture.shape[1] >= 2 * width and picture.shape[0] >= 2 * height:
        picture = halved(picture)
    return pixels(cv2.resize(picture, (width, height), interpolation=cv2.INTER_LINEAR))


def halved(picture: Picture) -> Picture:
    """Return the picture at half its size.

    An odd row or column is dropped, since halving an even size is several times quicker.
    """
    height, width = picture.shape[0] // 2, picture.shape[1] // 2
    even = picture[: 2 * height, : 2 * width]
    return pixels(cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA))
