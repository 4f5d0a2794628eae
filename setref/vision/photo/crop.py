"""Cutting one card from a picture, straightened and as if under white light, and measuring it."""

from collections.abc import Sequence

import cv2
import numpy as np

from setref.vision.geometry import (
    SQUARE,
    Floats,
    Picture,
    Quad,
    area,
    floats,
    frame,
    halved,
    mapping,
    pixels,
    within,
)

WIDTH, HEIGHT = 96, 128
MARGIN = 1.2
"""A crop is this much larger than the card, so that it shows where the card really ends."""
PAPER = 200
"""Blank paper has this level in every colour of a crop, of 255."""
OVER_A_SYMBOL = np.ones((21, 7), np.uint8)
"""A kernel that spans a symbol in a half-size crop. A morphological closing with it wipes the
symbols off a card, and leaves the light that falls on the paper."""
IN_MARGIN = floats(
    [(x, y) for x in (-0.86, 0.86) for y in np.linspace(-0.85, 0.85, 7)]
    + [(x, y) for x in (-0.4, 0, 0.4) for y in (-0.9, 0.9)]
)
"""Points on a card's blank margin, in card coordinates."""
ALL_OVER = floats([(x, y) for x in np.linspace(-0.85, 0.85, 9) for y in np.linspace(-0.9, 0.9, 13)])
JUST_AROUND = np.argwhere(np.ones((3, 3))) - 1
MIDDLE = floats(np.roll(SQUARE, 1, axis=0) * (0.88, 0.42))
"""The band of a card that holds one symbol, or most of two. It is turned to fit a crop."""
MOST_BURNT = 0.6
"""A card is overexposed if more than this share of its margin is. That wipes out stripes and shifts
the colour of thin lines, and the networks show no doubt about it."""
LEAST_EDGE = 25
"""A card's edge shows if the table differs from its margin by this many levels of 255."""
MOST_TINT, MOST_SHADE = 0.25, 0.7
"""Two cards' papers may differ this much in colour, and one may be this much darker. Both are
logarithms of a ratio."""
GRAIN = 3
"""A close-up's fine detail is added to it this many times, since a network overlooks faint
lines."""
OUTSIDE = (0, 0, 255)
"""The colour that fills a crop past the edge of the picture. Black would pass for a table."""

Paper = tuple[float, float, float]
"""The red, green and blue of a card's paper, as the camera saw it."""
Ink = tuple[float, float]
"""An ink's hue, as two differences in the light that it absorbs: green minus red, and blue minus
green. Both are divided by the ink's darkness. Grey is (0, 0)."""


def crop(picture: Picture, quad: Quad) -> Picture:
    """Return the card upright with a little table around it, as the reader network takes it."""
    return _balanced(_straightened(picture, within(quad, floats(SQUARE * MARGIN))))


def close_up(picture: Picture, quad: Quad) -> Picture:
    """Return the middle of the card at twice the scale, at which fine stripes can be made out."""
    flat = _straightened(picture, within(quad, MIDDLE))
    samples = halved(halved(flat)).reshape(-1, 3)
    order = np.argsort(samples.min(axis=1), kind="stable")
    paper = samples[order[len(order) * 3 // 4 : len(order) * 19 // 20]].mean(axis=0)
    white = cv2.transform(flat, np.diag(PAPER / np.maximum(paper, 12)))
    grey = cv2.cvtColor(white, cv2.COLOR_RGB2GRAY)
    grain = cv2.subtract(grey, cv2.GaussianBlur(grey, (5, 5), 1.3), dtype=cv2.CV_16S)
    return pixels(cv2.addWeighted(white, 1, cv2.merge([grain] * 3), GRAIN, 0, dtype=cv2.CV_8U))


def ink_of(cropped: Picture) -> Ink:
    """Measure the hue of a card's ink. On a striped card this is the hue of the outlines."""
    absorbed = _absorbed(cropped, blur=2)
    green, blue = np.diff(absorbed) / max(absorbed.mean(), 0.05)
    return float(green), float(blue)


def depth_of(cropped: Picture) -> float:
    """Measure how dark a symbol's inside is, with any stripes blurred to a tint. Paper is 0."""
    return float(_absorbed(cropped, blur=5).mean())


def _absorbed(cropped: Picture, blur: int) -> Floats:
    """Return how much of each colour the card's darkest part absorbs, from 0 (as paper) to 1.

    The pixels next to that part count too, since a camera smears a line's colour over them.
    """
    inner = cropped[20:-20, 16:-16].copy()
    outside = cv2.inRange(inner, pixels((0, 0, PAPER)), pixels(OUTSIDE))
    inner[cv2.dilate(outside, np.ones((5, 5))) > 0] = PAPER
    inner = pixels(cv2.blur(inner, (blur, blur)))
    dark, light = np.percentile(grey := cv2.cvtColor(inner, cv2.COLOR_RGB2GRAY), (4, 75))
    inked = cv2.dilate(pixels(grey <= dark), np.ones((3, 3)))
    ink, paper = (floats(cv2.mean(inner, pixels(mask))[:3]) for mask in (inked, grey >= light))
    return floats(1 - ink / np.maximum(paper, 1))


def has_edges(cropped: Picture) -> bool:
    """Return whether the table differs from the card's margin along at least three sides."""
    steps = []
    for turns in range(4):
        side = np.rot90(cropped, turns)
        rim = round(len(side) * (1 - 1 / MARGIN) / 2)
        outside, inside = side[1 : rim - 3, 20:-20], side[rim + 3 : rim + 7, 20:-20]
        steps.append(np.median(np.abs(outside.mean(axis=0) - inside.mean(axis=0)).max(axis=1)))
    return bool(sorted(steps)[1] >= LEAST_EDGE)


def paper_of(picture: Picture, quad: Quad) -> Paper:
    """Return the mean colour of the lightest fifth of a place, or black if it is out of view."""
    x, y = np.round(within(quad, ALL_OVER)).astype(int).T
    shown = (x >= 0) & (x < picture.shape[1]) & (y >= 0) & (y < picture.shape[0])
    samples = picture[y[shown], x[shown]]
    lightest = samples[np.argsort(samples.min(axis=1), kind="stable")[len(samples) * 4 // 5 :]]
    red, green, blue = (lightest.sum(axis=0) / max(len(lightest), 1)).tolist()
    return red, green, blue


def paper_alike(paper: Paper, cards: Sequence[Paper], leeway: float = 1) -> bool:
    """Return whether a paper is like that of any one card, since some may lie in shadow."""
    ratios = np.log(np.add(cards, 8) / np.add(paper, 8)) / leeway
    return bool(((np.ptp(ratios, axis=1) <= MOST_TINT) & (ratios.mean(axis=1) <= MOST_SHADE)).any())


def burnt_out(picture: Picture, quad: Quad) -> bool:
    """Return whether most of the card's margin is overexposed in at least two colours."""
    spots = np.round(within(quad, IN_MARGIN)).astype(int)[:, None] + JUST_AROUND
    x, y = spots[..., 0].clip(0, picture.shape[1] - 1), spots[..., 1].clip(0, picture.shape[0] - 1)
    return bool(((picture[y, x].max(axis=1) == 255).sum(axis=1) >= 2).mean() > MOST_BURNT)


def paleness(picture: Picture, quad: Quad) -> float:
    """Return how light the card's strongest ink is, from 0 to 255."""
    inner = _straightened(picture, within(quad, floats(SQUARE * 0.85)))
    return float(np.percentile(inner.min(axis=2), 0.5))


def _straightened(picture: Picture, quad: Quad) -> Picture:
    """Warp a place to an upright rectangle of `WIDTH` by `HEIGHT` pixels.

    A large card is sampled at twice that size and then halved, or its stripes would become moiré.
    """
    left, top = np.maximum(quad.min(axis=0) - 2, 0).astype(int)
    right, bottom = np.maximum(quad.max(axis=0) + 3, 0).astype(int)
    part, quad = picture[top:bottom, left:right], floats(quad - (left, top))
    if not part.size:
        return np.full((HEIGHT, WIDTH, 3), OUTSIDE, np.uint8)
    while area(quad) > 6 * WIDTH * HEIGHT and min(part.shape[:2]) > 1:
        part, quad = halved(part), floats((quad - 0.5) / 2)
    enlarged = area(quad) > WIDTH * HEIGHT
    size = (2 * WIDTH, 2 * HEIGHT) if enlarged else (WIDTH, HEIGHT)
    flat = pixels(cv2.warpPerspective(part, mapping(quad, frame(*size)), size, borderValue=OUTSIDE))
    return halved(flat) if enlarged else flat


def _balanced(flat: Picture) -> Picture:
    """Divide a crop by the colour of its own paper, to take out the lamp's colour and shadows."""
    middle = halved(flat)[8:-8, 6:-6]
    outside = cv2.dilate(cv2.inRange(middle, pixels(OUTSIDE), pixels(OUTSIDE)), np.ones((3, 3))) > 0
    samples = middle[::2, ::2][~outside[::2, ::2]]
    if len(samples) < 10:
        return flat
    # Even three solid symbols leave half of a card blank, so its brighter half is paper.
    order = np.argsort(samples.sum(axis=1), kind="stable")
    typical = samples[order[len(order) // 2 : len(order) * 4 // 5]].mean(axis=0)
    middle[outside] = typical
    padded = cv2.copyMakeBorder(middle, 18, 18, 6, 6, cv2.BORDER_REPLICATE)
    blank = cv2.morphologyEx(padded, cv2.MORPH_CLOSE, OVER_A_SYMBOL)[10:-10]
    paper = cv2.blur(np.maximum(blank, pixels(np.maximum(typical / 2, 12))), (5, 5))
    return pixels(cv2.divide(flat, cv2.resize(paper, (WIDTH, HEIGHT)), scale=PAPER))
