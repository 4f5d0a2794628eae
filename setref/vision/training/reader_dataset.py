"""Crops of drawn scenes, each with what the reader should say of it."""

from collections.abc import Iterator

import numpy as np

from setref.vision.geometry import (
    SQUARE,
    Floats,
    Picture,
    Quad,
    area,
    axes,
    floats,
    mapping,
    project,
    shared_area,
    within,
)
from setref.vision.photo.classify import Kind
from setref.vision.photo.crop import HEIGHT, WIDTH, crop
from setref.vision.training.drawing.exposure import badly_exposed, spoilt
from setref.vision.training.drawing.layouts import at_the_edge, place
from setref.vision.training.drawing.sampling import Dice, happens, one_of, scale_between
from setref.vision.training.drawing.scenes import DrawnCard, Scene, any_scene

UNLABELLED = -1
"""This stands in place of a class that cannot be told from the crop. The loss ignores it."""
ANSWERS = 5 + 8
"""A sample's answer has five classes (the kind and the attributes), and each corner's x and y
error."""

Sample = tuple[Quad, list[float]]


def reader_samples(dice: Dice, count: int) -> tuple[Picture, Floats]:
    crops = np.empty((count, HEIGHT, WIDTH, 3), np.uint8)
    answers = np.empty((count, ANSWERS), np.float32)
    for index, (picture, answer) in zip(range(count), _endless_samples(dice), strict=False):
        crops[index], answers[index] = picture, answer
    return crops, answers


def _endless_samples(dice: Dice) -> Iterator[tuple[Picture, list[float]]]:
    while True:
        length = scale_between(dice, 48, 210)
        side = int(length * dice.uniform(2.6, 4))
        scene = any_scene(dice, (side, side), length, blur=0.35 + length / 90)
        picture = badly_exposed(dice, scene.picture)
        for quad, answer in (*_of_cards(dice, scene), *_of_no_card(dice, scene, length)):
            yield spoilt(dice, crop(picture, quad)), answer


def _of_cards(dice: Dice, scene: Scene) -> Iterator[Sample]:
    """Yield inexact places of the scene's cards, each with its answer."""
    for drawn in scene.cards:
        if drawn.shown.min() > 0.6:
            for _ in range(2):
                yield _of_card(drawn, _sloppy(dice, drawn.quad))
        elif drawn.shown.max() > 0.25:
            yield _of_card(drawn, _sloppy(dice, drawn.quad))
            if drawn.shown[0] != drawn.shown[-1]:
                for _ in range(2):
                    yield _of_card(drawn, _sloppy(dice, _shrunk_to_fit(dice, drawn)))


def _of_card(drawn: DrawnCard, quad: Quad) -> Sample:
    """Return a place with its answer: the kind, the attributes and the corners' errors."""
    least = drawn.shown.min()
    kind = Kind.CARD if least > 0.6 else Kind.PART if least < 0.4 else UNLABELLED
    classes = drawn.classes if least > 0.25 else [UNLABELLED] * 4
    slips = np.clip(project(drawn.quad, mapping(quad, SQUARE)) - SQUARE, -1, 1)
    return quad, [kind, *classes, *slips.ravel()]


def _sloppy(dice: Dice, quad: Quad) -> Quad:
    """Return the place with errors like the finder's, or like those left after one correction."""
    if happens(dice, 0.5):
        quad = floats(quad.mean(axis=0) + SQUARE @ np.stack(axes(quad)))
    error = scale_between(dice, 0.015, 0.11)
    warp = np.eye(2) + dice.normal(0, error, (2, 2)) * ((1, 0.6), (1, 1))
    return within(quad, floats(SQUARE @ warp + dice.normal(0, (error, 0.7 * error))))


def _shrunk_to_fit(dice: Dice, drawn: DrawnCard) -> Quad:
    """Return the end of a card that shows, as if mistaken for a whole card with fewer symbols."""
    hidden_end = np.sign(drawn.shown[0] - drawn.shown[-1])
    cut = dice.uniform(0.05, 0.3)
    return within(drawn.quad, floats(SQUARE * (1, 1 - cut) - (0, hidden_end * cut)))


def _of_no_card(dice: Dice, scene: Scene, length: float) -> Iterator[Sample]:
    """Yield places that hold no card, each with its answer.

    They show clutter, bare table, several cards at once, the gap between two, or a single symbol.
    """
    quads = [_sloppy(dice, quad) for quad in scene.things]
    if scene.things:
        piece = SQUARE * dice.uniform(0.5, 1, 2) + dice.normal(0, 0.2, 2)
        quads.append(within(scene.things[-1], floats(np.roll(piece, dice.integers(2), axis=0))))
        # A place around the thing, as if it were the one symbol of a larger card.
        around = np.roll(SQUARE, 1, axis=0) * dice.uniform((2.5, 1.2), (5, 1.9))
        quads.append(within(one_of(dice, scene.things), floats(around)))
    anywhere, size = dice.uniform(0, len(scene.picture), 2), length * scale_between(dice, 0.6, 2.6)
    quads.append(floats(place(0, 0, dice.uniform(0, np.pi)) * size + anywhere))
    if happens(dice, 0.25):
        edge = at_the_edge(dice, scene.picture, length)
        quads.append(floats(place(0, 0, dice.uniform(0, np.pi)) * length + edge))
    if scene.cards and happens(dice, 0.6):
        card = one_of(dice, scene.cards).quad
        symbol = np.roll(SQUARE, 1, axis=0) * dice.uniform((0.5, 0.15), (1, 0.4))
        aside = SQUARE + np.array(one_of(dice, ((1.1, 0), (0, 1.1))))
        quads.append(_sloppy(dice, within(card, floats(one_of(dice, (symbol, aside))))))
    for quad in quads:
        if all(_overlap(quad, drawn.quad) < 0.42 for drawn in scene.cards):
            yield quad, [Kind.NOTHING, *[UNLABELLED] * 4, *[0] * 8]


def _overlap(first: Quad, second: Quad) -> float:
    shared = shared_area(first, second)
    return shared / (area(first) + area(second) - shared)


def mirrored_crops(samples: tuple[Picture, Floats], axis: int) -> tuple[Picture, Floats]:
    """Return the samples mirrored in x (axis 0) or in y (axis 1)."""
    crops, answers = samples
    slips = answers[:, 5:].reshape(-1, 4, 2)[:, ((1, 0, 3, 2), (3, 2, 1, 0))[axis]]
    slips[..., axis] *= -1
    return np.flip(crops, 2 - axis), np.hstack([answers[:, :5], slips.reshape(-1, 8)])
