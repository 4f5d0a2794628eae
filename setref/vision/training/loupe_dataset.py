"""Close-ups of drawn cards, each with the colour, shape and shading of its symbols."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from setref.vision.geometry import SQUARE, Floats, Picture, floats, pixels, within
from setref.vision.photo.crop import close_up
from setref.vision.training.drawing.exposure import badly_exposed, spoilt
from setref.vision.training.drawing.sampling import Dice, scale_between
from setref.vision.training.drawing.scenes import six_card_scene


def loupe_samples(dice: Dice, count: int) -> tuple[Picture, Floats]:
    close_ups, answers = zip(*islice(_endless_samples(dice), count), strict=True)
    return pixels(np.stack(close_ups)), floats(answers)


def _endless_samples(dice: Dice) -> Iterator[tuple[Picture, list[int]]]:
    while True:
        length = scale_between(dice, 100, 220)
        scene = six_card_scene(dice, length, blur=length / 130)
        picture = badly_exposed(dice, scene.picture)
        for drawn in scene.cards:
            if drawn.shown.min() > 0.6:
                found = within(drawn.quad, floats(SQUARE + dice.normal(0, 0.035, SQUARE.shape)))
                yield spoilt(dice, close_up(picture, found)), drawn.classes[1:]


def mirrored_close_ups(samples: tuple[Picture, Floats], axis: int) -> tuple[Picture, Floats]:
    close_ups, answers = samples
    return np.flip(close_ups, 2 - axis), answers
