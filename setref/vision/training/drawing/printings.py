"""Drawing the faces of cards, in the many ways that decks are printed."""

from typing import NamedTuple

import cv2
import numpy as np

from setref.rules.cards import Card
from setref.vision.geometry import SQUARE, Floats, Picture, floats, pixels, resized
from setref.vision.training.drawing.sampling import Dice, blend_of, clouds, happens, scale_between

WIDTH, HEIGHT = 256, 400
INKS = {
    "red": [(240, 35, 45), (250, 70, 25), (230, 25, 80), (170, 35, 35), (215, 15, 25)],
    "green": [(0, 165, 70), (20, 100, 50), (10, 155, 115), (70, 185, 70), (10, 130, 40)],
    "purple": [
        (100, 35, 150),
        (50, 30, 105),
        (38, 22, 58),
        (135, 45, 135),
        (75, 60, 155),
        (100, 40, 90),
    ],
}
# Half a squiggle, from one tip to the other. The rest is the same upside down.
HALF_SQUIGGLE = floats(
    [
        (-0.88, 1),
        (-1, 0.45),
        (-0.86, -0.4),
        (-0.45, -0.88),
        (0, -0.66),
        (0.36, -0.48),
        (0.66, -0.76),
    ]
)


class Printing(NamedTuple):
    """How the cards of one deck look."""

    paper: Floats
    inks: dict[str, Floats]
    symbols: dict[tuple[str, str], Picture]
    """A mask of one symbol's ink, for each shape and shading."""
    pitch: float
    """The distance from one symbol to the next, as a share of the card's length."""

    def places(self, number: int) -> Floats:
        """Return where the symbols lie along a card, from -1 to 1."""
        return floats((2 * np.arange(number) - (number - 1)) * self.pitch)


def any_printing(dice: Dice, dense: bool = False) -> Printing:
    """Invent a deck's look. With `dense`, its stripes or speckles cover about half of a symbol."""
    pitch = dice.uniform(0.2, 0.3)
    size = floats((WIDTH * dice.uniform(0.56, 0.78), HEIGHT * pitch * dice.uniform(0.66, 0.87)))
    line = scale_between(dice, 1.5, 6)
    patch = (WIDTH, int(HEIGHT * pitch))
    fills = {"solid": floats(255), "open": floats(0), "striped": _hatching(dice, patch, dense)}
    outlines = {"oval": _oval(dice), "squiggle": _squiggle(dice), "diamond": _diamond(dice)}
    if happens(aside := dice.spawn(1)[0], 0.15):
        outlines["squiggle"] = _wave(aside)
    symbols = {}
    for shape, outline in outlines.items():
        depth = _depth(floats(outline * size * dice.uniform(0.93, 1.05, 2) / 2), patch)
        inside, rim = np.clip(depth, 0, 1), 255 * np.clip(line + 1 - depth, 0, 1)
        for shading, fill in fills.items():
            symbols[shape, shading] = pixels(inside * np.maximum(rim, fill))
    paper = floats(dice.uniform(232, 250) - dice.uniform(0, 10) * floats((0, 0.3, 1)))
    inks = {color: blend_of(dice, shades) for color, shades in INKS.items()}
    return Printing(paper, inks, symbols, pitch)


def face(card: Card, printing: Printing, length: int = HEIGHT) -> Picture:
    """Draw the card standing upright, `length` pixels high."""
    ink = np.zeros((HEIGHT, WIDTH), np.uint8)
    symbol = printing.symbols[card.shape, card.shading]
    for place in printing.places(card.number):
        top = int((HEIGHT * (1 + place) - len(symbol)) / 2)
        ink[top : top + len(symbol)] = symbol
    ink = resized(ink, length * WIDTH // HEIGHT, length)
    tones = pixels(np.linspace(printing.paper, printing.inks[card.color], 256))
    return pixels(cv2.applyColorMap(ink, tones[:, None]))


def _depth(outline: Floats, patch: tuple[int, int]) -> Floats:
    """Return how far inside the outline each pixel is."""
    mask = np.zeros(patch[::-1], np.uint8)
    cv2.fillPoly(mask, [np.round(outline + floats(patch) / 2).astype(np.int32)], (255,))
    return floats(cv2.distanceTransform(mask, cv2.DIST_L2, 5))


def _hatching(dice: Dice, patch: tuple[int, int], dense: bool) -> Floats:
    """Return the fill of a striped symbol, which is stripes or speckles."""
    if happens(dice, 0.3):
        grain = dice.uniform(2, 4.5)
        noise = clouds(dice, patch, patch[0] / grain, patch[1] / grain)
        return floats(
            255 * np.clip((noise - dice.uniform(0, 0.3 if dense else 0.6)) * 3 + 0.5, 0, 1)
        )
    pitch = dice.uniform(4.5, 9) if happens(dice, 0.85) else dice.uniform(9, 20)
    angle = 0.0 if happens(dice, 0.88) else dice.uniform(0, np.pi)
    run = np.arange(patch[0]) * np.cos(angle) + np.arange(patch[1])[:, None] * np.sin(angle)
    half_width = pitch * scale_between(dice, 0.18 if dense else 0.04, 0.24)
    stripes = np.clip(half_width + 0.5 - np.abs(run % pitch - pitch / 2), 0, min(1, 2 * half_width))
    return floats(255 * stripes)


def _oval(dice: Dice) -> Floats:
    """Return an oval's outline: an ellipse, or two half circles joined by straight sides."""
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False) + 0.01
    straight = 0 if happens(dice, 0.3) else dice.uniform(0.42, 0.62)
    x = np.cos(angles) * (1 - straight) + np.sign(np.cos(angles)) * straight
    return floats(np.stack([x, np.sin(angles)], axis=1))


def _diamond(dice: Dice) -> Floats:
    """Return a diamond's outline, or that of the rectangle which some decks have in its place."""
    if happens(dice, 0.33):
        return floats(SQUARE * (0.95, 0.9))
    return floats([(-1.05, 0), (0, -1.06), (1.05, 0), (0, 1.06)])


def _wave(dice: Dice) -> Floats:
    """Return a home-made squiggle's outline: a band along a sine, with blunt or pointed ends."""
    x = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 40))
    swing = dice.uniform(0.3, 0.55)
    middle = swing * np.sin(x * np.pi * dice.uniform(0.85, 1.5)) * dice.choice((-1, 1))
    half = (1 - swing) * (1 - np.abs(x) ** scale_between(dice, 2, 30)) ** 0.5
    return floats([*zip(x, middle - half, strict=True), *zip(-x, half - middle, strict=True)])


def _squiggle(dice: Dice) -> Floats:
    half = HALF_SQUIGGLE + dice.normal(0, (0.025, 0.06), HALF_SQUIGGLE.shape)
    knots = np.concatenate([half, -half])
    curve = np.fft.irfft(np.fft.rfft(knots, axis=0), 70, axis=0)
    curve /= np.abs(curve).max(axis=0)
    curve[:, 1] += dice.uniform(-0.15, 0.22) * np.sin(curve[:, 0] * 4.7)
    curve[:, 1] -= dice.uniform(-0.15, 0.25) * curve[:, 0]
    return floats(curve / np.abs(curve).max(axis=0) * (0.95, dice.choice((-1, 1))))
