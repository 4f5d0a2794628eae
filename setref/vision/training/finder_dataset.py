"""Small drawn scenes, each with the map that the finder should make of it."""

import numpy as np

from setref.vision.geometry import SQUARE, Floats, Picture, area, floats, mapping, project
from setref.vision.photo.detect import CHANNELS, STRIDE, brightened, encoded
from setref.vision.training.drawing.sampling import Dice, one_of, scale_between
from setref.vision.training.drawing.scenes import DrawnCard, Scene, any_scene

SIDE = 192
CELLS = SIDE // STRIDE
SIZES = (14, 20, 85, 115)
"""Four sizes of a card, as square roots of its area in pixels. The heat to be learnt rises from the
first to the second, is full up to the third, and falls to nothing at the fourth."""
LENGTHS = [(9, 27), *[(27, 60)] * 3, *[(60, 120)] * 5, (120, 400)]
"""The ranges that a card's length is drawn from. Cards that are too small or too large for the
finder are included, since it meets them when it searches a picture at its other scales."""


def finder_samples(dice: Dice, count: int) -> tuple[Picture, Floats]:
    pictures = np.empty((count, SIDE, SIDE, 3), np.uint8)
    maps = np.empty((count, CELLS, CELLS, CHANNELS + 1), np.float32)
    for index in range(count):
        length = scale_between(dice, *one_of(dice, LENGTHS))
        scene = any_scene(dice, (SIDE, SIDE), length, blur=0.9)
        pictures[index], maps[index] = brightened(scene.picture), map_of(scene)
    return pictures, maps


def map_of(scene: Scene) -> Floats:
    """Return the map that the finder should make of a scene.

    Each cell has one extra channel: the weight of its errors about the card's place in the loss.
    """
    map_ = np.zeros((CELLS, CELLS, CHANNELS + 1), np.float32)
    for owner, drawn in enumerate(scene.cards):
        _mark(map_, scene, owner, drawn)
    return map_


def _mark(map_: Floats, scene: Scene, owner: int, drawn: DrawnCard) -> None:
    """Write one card into the map.

    The heat peaks in the middle of the part that shows, so a cut off or covered card has a peak.
    """
    rows, columns = np.nonzero(scene.owners[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE] == owner)
    in_range = np.interp(area(drawn.quad) ** 0.5, SIZES, (0, 1, 1, 0))
    in_view = np.interp(drawn.shown.max(), (0.05, 0.3), (0, 1))
    if not len(rows) or not in_range * in_view:
        return
    cells = floats(np.stack([columns, rows], axis=1) * STRIDE + (STRIDE - 1) / 2)
    on_card = project(cells, mapping(drawn.quad, SQUARE))
    heat = np.exp(-((on_card - on_card.mean(axis=0)) ** 2).sum(axis=1) / (2 * 0.36**2))
    heat /= heat.max()
    map_[rows, columns, 0] = heat * in_range * in_view
    map_[rows, columns, 1:-1] = encoded(drawn.quad, cells)
    map_[rows, columns, -1] = heat / heat.sum() ** 0.7 * in_range * drawn.shown.mean()


def mirrored_maps(samples: tuple[Picture, Floats], axis: int) -> tuple[Picture, Floats]:
    """Return the samples mirrored in x (axis 0) or in y (axis 1)."""
    pictures, maps = samples
    signs = np.ones(CHANNELS + 1, np.float32)
    signs[[1 + axis, 5, 8]] = -1
    return np.flip(pictures, 2 - axis), floats(np.flip(maps, 2 - axis) * signs)
