"""One card cut from a picture: straightened, and as if under white light."""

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
OVER_A_SYMBOL = np.ones((21, 7), np.uint8)
"""At half size. Closing with it wipes the symbols off a card, and leaves the light on it."""
IN_MARGIN = floats(
    [(x, y) for x in (-0.86, 0.86) for y in np.linspace(-0.85, 0.85, 7)]
    + [(x, y) for x in (-0.4, 0, 0.4) for y in (-0.9, 0.9)]
)
ALL_OVER = floats([(x, y) for x in np.linspace(-0.85, 0.85, 9) for y in np.linspace(-0.9, 0.9, 13)])
JUST_AROUND = np.argwhere(np.ones((3, 3))) - 1
MIDDLE = floats(np.roll(SQUARE, 1, axis=0) * (0.88, 0.42))
"""The band of a card that holds one symbol, or most of two. It is turned to fit a crop."""
MOST_BURNT = 0.6
"""Overexposure wipes out stripes and shifts thin lines' colour, and leaves no sign of doubt."""
LEAST_EDGE = 25
GRAIN = 3
"""Fine detail is added to a close-up so many times again. A network overlooks what is faint."""
OUTSIDE = (0, 0, 255)
"""Stands for what is past the edge of the picture. Black would pass for a table."""

Paper = tuple[float, float, float]
Ink = tuple[float, float]
"""How much more green than red it absorbs, and blue than green, for its darkness. Grey is 0, 0."""


def crop(picture: Picture, quad: Quad) -> Picture:
    return _balanced(_straightened(picture, within(quad, floats(SQUARE * MARGIN))))


def close_up(picture: Picture, quad: Quad) -> Picture:
    """The middle of the card at twice the scale, at which fine stripes are more than a tint."""
    flat = _straightened(picture, within(quad, MIDDLE))
    samples = halved(halved(flat)).reshape(-1, 3)
    order = np.argsort(samples.min(axis=1), kind="stable")
    paper = samples[order[len(order) * 3 // 4 : len(order) * 19 // 20]].mean(axis=0)
    white = cv2.transform(flat, np.diag(PAPER / np.maximum(paper, 12)))
    grey = cv2.cvtColor(white, cv2.COLOR_RGB2GRAY)
    grain = cv2.subtract(grey, cv2.GaussianBlur(grey, (5, 5), 1.3), dtype=cv2.CV_16S)
    return pixels(cv2.addWeighted(white, 1, cv2.merge([grain] * 3), GRAIN, 0, dtype=cv2.CV_8U))


def ink_of(cropped: Picture) -> Ink:
    """On stripes it is that of their outline."""
    absorbed = _absorbed(cropped, blur=2)
    green, blue = np.diff(absorbed) / max(absorbed.mean(), 0.05)
    return float(green), float(blue)


def depth_of(cropped: Picture) -> float:
    """How dark the inside of a symbol is, with any stripes blurred to a tint. Paper is 0."""
    return float(_absorbed(cropped, blur=5).mean())


def _absorbed(cropped: Picture, blur: int) -> Floats:
    """How much of each colour the darkest part of the card takes from its paper, from 0 to 1.

    The pixels next to that count too, since a camera smears a line's colour over them.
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
    """Whether the table differs from the card's margin along three of its sides."""
    steps = []
    for turns in range(4):
        side = np.rot90(cropped, turns)
        rim = round(len(side) * (1 - 1 / MARGIN) / 2)
        outside, inside = side[1 : rim - 3, 20:-20], side[rim + 3 : rim + 7, 20:-20]
        steps.append(np.median(np.abs(outside.mean(axis=0) - inside.mean(axis=0)).max(axis=1)))
    return bool(sorted(steps)[1] >= LEAST_EDGE)


def paper_of(picture: Picture, quad: Quad) -> Paper:
    """The lightest of what shows at the place, as the camera saw it. Black if nothing does."""
    x, y = np.round(within(quad, ALL_OVER)).astype(int).T
    shown = (x >= 0) & (x < picture.shape[1]) & (y >= 0) & (y < picture.shape[0])
    samples = picture[y[shown], x[shown]]
    lightest = samples[np.argsort(samples.min(axis=1), kind="stable")[len(samples) * 4 // 5 :]]
    red, green, blue = (lightest.sum(axis=0) / max(len(lightest), 1)).tolist()
    return red, green, blue


def burnt_out(picture: Picture, quad: Quad) -> bool:
    """Whether most of the card's margin is too bright for the camera, in two colours or all."""
    spots = np.round(within(quad, IN_MARGIN)).astype(int)[:, None] + JUST_AROUND
    x, y = spots[..., 0].clip(0, picture.shape[1] - 1), spots[..., 1].clip(0, picture.shape[0] - 1)
    return bool(((picture[y, x].max(axis=1) == 255).sum(axis=1) >= 2).mean() > MOST_BURNT)


def paleness(picture: Picture, quad: Quad) -> float:
    """How light the card's strongest ink is, from 0 to 255."""
    inner = _straightened(picture, within(quad, floats(SQUARE * 0.85)))
    return float(np.percentile(inner.min(axis=2), 0.5))


def _straightened(picture: Picture, quad: Quad) -> Picture:
    """Sampled at twice the size and then halved, or else stripes would turn into moiré."""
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
    """Divided by the colour of its own paper, which takes out the lamp's colour and shadows."""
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
