"""Drawing what cards lie on: wood, cloth, stone, patterns and plain white."""

import cv2
import numpy as np

from setref.vision.geometry import Floats, Picture, floats, pixels
from setref.vision.training.drawing.sampling import (
    Dice,
    any_color,
    blend_of,
    clouds,
    happens,
    one_of,
    scale_between,
)

WOODS = [(205, 160, 105), (120, 70, 35), (50, 32, 22), (225, 200, 160), (165, 135, 95)]
TILE = (256, 256)


def any_surface(dice: Dice, width: int, height: int) -> Picture:
    first, second = _colors(dice)
    pattern = one_of(dice, (_grain, _grain, _mottle, _mottle, _weave, _blotches, _motifs))(dice)
    tones = pixels(np.linspace(first, second, 256))
    tile = pixels(cv2.applyColorMap(pixels(np.clip(128 + 128 * pattern, 0, 255)), tones[:, None]))
    if happens(dice, 0.15):
        for _ in range(dice.integers(1, 4)):
            tile[clouds(dice, TILE, *dice.uniform(2, 25, 2)) > 1] = pixels(any_color(dice))
    if happens(dice, 0.25):
        tile[:: dice.integers(30, 130)] //= 2
    zoom = max(width, height) / TILE[0] * dice.uniform(0.55, 1.3)
    angle = (
        dice.uniform(0, 360) if happens(dice, 0.5) else 90 * dice.integers(2) + dice.normal(0, 3)
    )
    turn = cv2.getRotationMatrix2D((0, 0), float(angle), zoom)
    return pixels(cv2.warpAffine(tile, turn, (width, height), borderMode=cv2.BORDER_REFLECT))


def _colors(dice: Dice) -> tuple[Floats, Floats]:
    kind = dice.random()
    if kind < 0.25:
        wood = blend_of(dice, WOODS)
        return wood, floats(wood * dice.uniform(0.5, 0.9))
    if kind < 0.4:
        dark = floats(dice.uniform(4, 45) + dice.uniform(0, 10, 3))
        return dark, floats(dark + dice.uniform(0, 50))
    if kind < 0.62:
        white = floats(dice.uniform(200, 245) + dice.uniform(0, 10, 3))
        return white, floats(white * (1 - scale_between(dice, 0.01, 0.3)))
    color = any_color(dice)
    if kind < 0.8:
        return color, floats(color * dice.uniform(0.6, 1))
    return color, floats((245, 245, 240)) if happens(dice, 0.4) else any_color(dice)


def _grain(dice: Dice) -> Floats:
    coarse = clouds(dice, TILE, dice.uniform(1, 5), dice.uniform(5, 40))
    return floats(0.4 * coarse + 0.3 * clouds(dice, TILE, dice.uniform(3, 30), 170))


def _mottle(dice: Dice) -> Floats:
    layers = [dice.uniform(0, 0.45) * clouds(dice, TILE, bumps, bumps) for bumps in (4, 25, 150)]
    return floats(np.sum(layers, axis=0))


def _weave(dice: Dice) -> Floats:
    """Return a pattern of stripes, checks, tartan or wicker."""
    run = np.arange(TILE[0], dtype=np.float32)
    pitch, sharpness = scale_between(dice, 0.6, 12), scale_between(dice, 1, 10)
    warp = np.clip(np.sin(run / pitch) * sharpness, -1, 1)
    weft = np.clip(np.sin(run / pitch / one_of(dice, (1, 1, 0.5, 99))) * sharpness, -1, 1)[:, None]
    threads = warp * weft if happens(dice, 0.5) else (warp + weft) / 2
    return floats(0.9 * threads + dice.uniform(0, 0.3) * clouds(dice, TILE, 120, 120))


def _blotches(dice: Dice) -> Floats:
    bumps = scale_between(dice, 3, 40)
    blotches = np.clip(clouds(dice, TILE, bumps, bumps) * scale_between(dice, 1, 12), -0.8, 0.8)
    return floats(blotches + 0.15 * clouds(dice, TILE, 140, 140))


def _motifs(dice: Dice) -> Floats:
    """Return a pattern of one repeated figure, as on a tablecloth. It may look like a symbol."""
    side = int(dice.integers(10, 60))
    cell = np.zeros((side, side), np.uint8)
    radii = (int(side * dice.uniform(0.15, 0.45)), int(side * dice.uniform(0.15, 0.45)))
    step = one_of(dice, (10, 10, 60, 90, 120))
    outline = np.array(cv2.ellipse2Poly((side // 2, side // 2), radii, 0, 0, 360, step), np.int32)
    cv2.drawContours(cell, [outline], 0, (255,), one_of(dice, (-1, -1, 1, 2)), cv2.LINE_AA)
    repeated = np.tile(cell, (TILE[0] // side + 1,) * 2)[: TILE[1], : TILE[0]]
    return floats((repeated / 128 - 1) * dice.choice((-1, 1)))
