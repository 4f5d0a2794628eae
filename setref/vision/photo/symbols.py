"""Finding the whole symbols that belong to no card, since each means that a card was missed.

The networks go by a card's edges, so they can miss one that lies on white paper, in glare or under
others. This search needs no edges and no network. A symbol is a patch of ink with paper all round
it, which is oblong, has a size that suits the nearest card, and looks the same upside down.
"""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from setref.vision.geometry import (
    SQUARE,
    Floats,
    Picture,
    Quad,
    area,
    floats,
    mapping,
    pixels,
    project,
    resized,
)
from setref.vision.photo.crop import Paper, paper_alike, paper_of

CARD_SIZE = 80
"""The picture is shrunk until the square root of a typical card's area is this many pixels."""
MOST_PIXELS = 1_500_000
OVER_A_SYMBOL = 0.45
"""A square of this share of a card's size fits inside no symbol."""
INK_LEVELS = (240, 226, 200, 150)
"""Ink is sought below each of these levels, where paper is 255. A faint outline closes only at the
first, and a symbol beside a shadow stands alone only at a later one."""
PALEST = 205
"""Somewhere a symbol's ink is at least this dark. The grain of a table is paler."""
CARD = floats(SQUARE * (0.5, 0.78))
"""A card seen from straight above, in units of its width. Symbols are measured in this view."""
LENGTHS, OBLONGS = (0.45, 1.0), (1.5, 4.2)
"""The limits of a symbol's length in card widths, and of its length divided by its own width."""
LEAST_AREA, MOST_AREA = 0.03, 0.25
"""A symbol covers between these shares of the nearest card's area."""
LEAST_CONVEX, LEAST_SYMMETRY = 0.72, 0.88
"""A symbol fills this share of its convex hull, and covers this share of itself when turned."""
RING = 5
"""A symbol has blank paper around it for this many pixels."""
LEAST_BLANK, MOST_UNEVEN = 0.85, 0.14
"""Of that ring, `LEAST_BLANK` is within the share `MOST_UNEVEN` of the ring's typical colour."""
LEEWAY = 0.6
"""The ring's colour may differ from a card's paper by this share of what a card's may."""
OWN = (0.5, 0.85)
"""The centres of a card's own symbols lie within these card coordinates."""


def stray_symbols(picture: Picture, quads: Sequence[Quad]) -> list[Quad]:
    """Return the box of each whole symbol that is on none of the cards at `quads`.

    The cards show how large a symbol is and what paper looks like, so without any none is found.
    """
    if not len(quads):
        return []
    height, width = picture.shape[:2]
    size = float(np.median([area(quad) for quad in quads])) ** 0.5
    zoom = min(1, CARD_SIZE / max(size, 1), (MOST_PIXELS / (width * height)) ** 0.5)
    small = resized(picture, max(1, round(width * zoom)), max(1, round(height * zoom)))
    cards = [floats(quad * zoom) for quad in quads]
    papers = [paper_of(small, card) for card in cards]
    found: list[Quad] = []
    for outline in _patches(_ink(small, OVER_A_SYMBOL * size * zoom), cards):
        box = floats(cv2.boxPoints(cv2.minAreaRect(outline)))
        if any(_owns(other, box.mean(axis=0)) for other in found):
            continue
        if (paper := _paper_around(small, outline)) and paper_alike(paper, papers, LEEWAY):
            found.append(box)
    return [floats(box / zoom) for box in found]


def _ink(picture: Picture, span: float) -> Picture:
    """Return how much light each pixel keeps of that on the paper around it, where all is 255.

    It is taken in the colour that the ink absorbs most. No symbol is wider than `span` pixels.
    """
    height, width = picture.shape[:2]
    soft = pixels(cv2.GaussianBlur(picture, (3, 3), 0))
    coarse = cv2.blur(resized(soft, max(1, width // 2), max(1, height // 2)), (2, 2))
    kernel = np.ones((int(span / 4) * 2 + 1,) * 2, np.uint8)
    blank = cv2.resize(cv2.morphologyEx(coarse, cv2.MORPH_CLOSE, kernel), (width, height))
    red, green, blue = cv2.split(cv2.divide(soft, blank, scale=255))
    return pixels(cv2.min(cv2.min(red, green), blue))


def _patches(ink: Picture, cards: Sequence[Quad]) -> Iterator[Floats]:
    """Yield the outline of each patch of ink that has a symbol's form and belongs to no card."""
    areas, centres = [area(card) for card in cards], floats(cards).mean(axis=1)
    least = LEAST_AREA * min(areas)
    for level in INK_LEVELS:
        inked = pixels(ink < level)
        for points in cv2.findContours(inked, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            # The outline of a hole runs the other way round, which makes this area negative.
            if (own := -cv2.contourArea(points, oriented=True)) <= least:
                continue
            outline, centre = floats(points[:, 0]), floats(cv2.minAreaRect(points)[0])
            order = np.hypot(*(centres - centre).T).argsort().tolist()
            if (
                LEAST_AREA * areas[order[0]] < own < MOST_AREA * areas[order[0]]
                and not any(_owns(cards[index], centre) for index in order[:3])
                and _has_symbol_form(outline, cards[order[0]])
                and _darkest(ink, outline) <= PALEST
            ):
                yield outline


def _darkest(ink: Picture, outline: Floats) -> int:
    left, top, width, height = cv2.boundingRect(outline)
    return int(ink[top : top + height, left : left + width].min())


def _owns(card: Quad, point: Floats) -> bool:
    """Return whether a point lies where the card has its symbols."""
    return bool((np.abs(project(point[None], mapping(card, SQUARE))) < OWN).all())


def _has_symbol_form(outline: Floats, card: Quad) -> bool:
    """Return whether a patch is oblong and plump, fits this card, and is the same upside down."""
    slant = np.linalg.lstsq(card - card.mean(axis=0), CARD)[0]
    width, length = sorted(cv2.minAreaRect(floats(outline @ slant))[1])
    if not (
        LENGTHS[0] < length < LENGTHS[1]
        and OBLONGS[0] * width < length < OBLONGS[1] * width
        and area(outline) >= LEAST_CONVEX * cv2.contourArea(cv2.convexHull(outline))
    ):
        return False
    patch = _filled(outline)
    y, x = 2 * np.argwhere(patch).mean(axis=0)
    turned = pixels(cv2.warpAffine(patch, floats([(-1, 0, x), (0, -1, y)]), patch.shape[::-1]))
    return bool((patch & turned).sum() >= LEAST_SYMMETRY * patch.sum())


def _paper_around(picture: Picture, outline: Floats) -> Paper | None:
    """Return the colour around a patch, or None if it is uneven or the picture's edge cuts it."""
    if outline.min() < 1 or (outline.max(axis=0) + 2 > picture.shape[1::-1]).any():
        return None
    patch = _filled(outline)
    ring = cv2.dilate(patch, np.ones((2 * RING - 1,) * 2)) > cv2.dilate(patch, np.ones((3, 3)))
    spots = np.argwhere(ring) + outline.min(axis=0)[::-1].astype(int) - RING
    y, x = spots.clip(0, np.subtract(picture.shape[:2], 1)).T
    red, green, blue = typical = np.median(picture[y, x], axis=0)
    blank = (np.abs(picture[y, x] - typical) <= MOST_UNEVEN * typical).all(axis=1)
    return (red, green, blue) if blank.mean() >= LEAST_BLANK else None


def _filled(outline: Floats) -> Picture:
    """Return a mask of the patch, with a margin of `RING` pixels."""
    points = (outline - outline.min(axis=0) + RING).astype(np.int32)
    mask = np.zeros(points.max(axis=0)[::-1] + RING + 1, np.uint8)
    return pixels(cv2.fillPoly(mask, [points], (1,)))
