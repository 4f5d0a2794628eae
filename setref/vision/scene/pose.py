"""Where the camera stands, as a perspective between its picture and the table.

The *table's coordinates* are the pixels of the frame in which the table was first seen. A card that
lies still keeps its place in them, however the camera moves.
"""

from functools import cached_property, lru_cache

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from setref.vision.geometry import Picture, floats, pixels
from setref.vision.sighting import Corners

Perspective = NDArray[np.float64]

FAR_AWAY = 1_000_000
"""A corner that is behind the camera is put this far outside the picture."""


class Pose:
    """One position of the camera. While the camera stands still, it keeps the same `Pose`."""

    def __init__(self, to_table: ArrayLike = ((1, 0, 0), (0, 1, 0), (0, 0, 1))) -> None:
        self.to_table: Perspective = np.asarray(to_table, np.float64)

    @cached_property
    def to_picture(self) -> Perspective:
        return np.asarray(np.linalg.inv(self.to_table), np.float64)

    def on_table(self, corners: Corners) -> Corners:
        return _on_table(self, corners)

    def in_picture(self, corners: Corners) -> Corners:
        return _in_picture(self, corners)

    def skew(self, width: int, height: int) -> float:
        """Return how many times more one side of the picture is stretched than another."""
        corners = floats(self.on_table(((0, 0), (width, 0), (width, height), (0, height))))
        sides = np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1)
        stretches = (sides + 1) / (height, width, height, width)
        return float(stretches.max() / stretches.min())

    def from_earlier(self, earlier: "Pose", zoom: float = 1) -> Perspective:
        """Return what takes the pixels of an earlier frame to this one's, both shrunk by `zoom`."""
        return _between(earlier, self, zoom)


def scaled(perspective: Perspective, zoom: float) -> Perspective:
    """Return the same perspective for pictures that are resized by `zoom`."""
    resize = np.array([(zoom, 0, (zoom - 1) / 2), (0, zoom, (zoom - 1) / 2), (0, 0, 1)])
    return np.asarray(resize @ perspective @ np.linalg.inv(resize), np.float64)


def warped(picture: Picture, perspective: Perspective, onto: Picture) -> Picture:
    """Return a copy of `onto` with the picture drawn over it, as the perspective moves that."""
    size, copy = onto.shape[1::-1], onto.copy()
    return pixels(cv2.warpPerspective(picture, perspective, size, copy, borderMode=_KEEP))


_KEEP = cv2.BORDER_TRANSPARENT


@lru_cache(maxsize=64)
def _between(earlier: Pose, later: Pose, zoom: float) -> Perspective:
    return scaled(later.to_picture @ earlier.to_table, zoom)


@lru_cache(maxsize=512)
def _on_table(pose: Pose, corners: Corners) -> Corners:
    return _moved(corners, pose.to_table)


@lru_cache(maxsize=512)
def _in_picture(pose: Pose, corners: Corners) -> Corners:
    return _moved(corners, pose.to_picture)


def _moved(corners: Corners, perspective: Perspective) -> Corners:
    points = np.column_stack([floats(corners), np.ones(4)]) @ perspective.T
    if points[:, 2].min() <= 0:
        points = np.column_stack([floats(corners) + FAR_AWAY, np.ones(4)])
    moved = np.clip(points[:, :2] / points[:, 2:], -2 * FAR_AWAY, 2 * FAR_AWAY).tolist()
    a, b, c, d = ((round(x), round(y)) for x, y in moved)
    return a, b, c, d
