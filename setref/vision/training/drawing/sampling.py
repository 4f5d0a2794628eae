"""The random choices that all the drawing shares."""

import math
from collections.abc import Sequence
from typing import TypeVar

import cv2
import numpy as np

from setref.vision.geometry import Floats, floats

Dice = np.random.Generator
T = TypeVar("T")


def happens(dice: Dice, probability: float) -> bool:
    return dice.random() < probability


def one_of(dice: Dice, choices: Sequence[T]) -> T:
    return choices[int(dice.integers(len(choices)))]


def scale_between(dice: Dice, low: float, high: float) -> float:
    """Return a random number between the two, uniform in its logarithm."""
    return math.exp(dice.uniform(math.log(low), math.log(high)))


def any_color(dice: Dice) -> Floats:
    """Return a random colour, which is mostly dull, as those of real things are."""
    vividness = dice.random() ** 1.5
    return floats(dice.uniform(0, 255, 3) * vividness + dice.uniform(0, 255) * (1 - vividness))


def blend_of(dice: Dice, colors: Sequence[tuple[int, int, int]]) -> Floats:
    """Return a random mix of two of the colours, with a little noise."""
    share = dice.random()
    color = share * floats(one_of(dice, colors)) + (1 - share) * floats(one_of(dice, colors))
    return floats(np.clip(color + dice.normal(0, 5, 3), 0, 255))


def clouds(dice: Dice, size: tuple[int, int], across: float, down: float) -> Floats:
    """Return smooth noise around zero, with about `across` by `down` bumps."""
    bumps = dice.standard_normal((int(down) + 2, int(across) + 2), np.float32)
    return floats(cv2.resize(bumps, size, interpolation=cv2.INTER_CUBIC))


def rotation(angle: float) -> Floats:
    """Return the matrix that turns points by an angle, when used as `points @ matrix`."""
    return floats([(math.cos(angle), math.sin(angle)), (-math.sin(angle), math.cos(angle))])
