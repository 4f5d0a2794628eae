"""Finding what differs between two small pictures, apart from noise, tremor and the light."""

import cv2
import numpy as np
from numpy.typing import NDArray

from setref.vision.geometry import Floats, Picture, floats, pixels, resized

Mask = NDArray[np.bool_]

COLORS = np.arange(3)
MOST_GAIN = 1.4
AROUND = np.ones((3, 3), np.uint8)
"""A pixel may have the value of any of these neighbours, since a camera is never quite still."""
_SLIVER = np.ones((5, 5), np.uint8)


def shrunk(picture: Picture, side: int) -> Picture:
    """Shrink a picture to about the area of a square with this side, if it is larger."""
    height, width = picture.shape[:2]
    zoom = min(1, side / (width * height) ** 0.5)
    return resized(picture, max(1, round(width * zoom)), max(1, round(height * zoom)))


def gain(before: Picture, after: Picture) -> Floats:
    """Return the factor by which the light has changed in each colour.

    It is the median over the picture. Each pixel is weighted by its brightness, since a dark one is
    mostly noise.
    """
    step = max(1, int((before.size / 1500) ** 0.5))
    old, new = (floats(each[::step, ::step]).reshape(-1, 3) + 4 for each in (before, after))
    ratios = new / old
    order = ratios.argsort(axis=0)
    weights = np.minimum(old, new)[order, COLORS].cumsum(axis=0)
    middle = (weights < weights[-1] / 2).sum(axis=0)
    return floats(ratios[order[middle, COLORS], COLORS])


def changed(before: Picture, after: Picture, noise: int) -> Mask:
    """Return the pixels that differ by more than `noise` levels of 255."""
    light = np.clip(gain(before, after), 1 / MOST_GAIN, MOST_GAIN)
    expected = pixels(cv2.transform(before, np.diag(light)))
    difference = cv2.max(_outside(expected, after), _outside(after, expected))
    return np.asarray(cv2.inRange(difference, (0, 0, 0), (noise,) * 3) == 0)


def broad(mask: Mask) -> Mask:
    """Return the mask without its slivers. A camera that has moved leaves them along every edge."""
    return np.asarray(cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, _SLIVER) > 0)


def _outside(first: Picture, second: Picture) -> Picture:
    """Return how far each pixel of `first` is beyond the range of its neighbours in `second`."""
    above = cv2.subtract(first, cv2.dilate(second, AROUND))
    return pixels(cv2.max(above, cv2.subtract(cv2.erode(second, AROUND), first)))
