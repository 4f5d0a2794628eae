"""Laying cards and other flat things on a picture of a table."""

from functools import cache

import cv2
import numpy as np

from setref.rules.cards import Card
from setref.vision.geometry import Picture, Quad, axes, floats, frame, mapping, pixels
from setref.vision.training.drawing.printings import HEIGHT, Printing, face

NO_CARD = 255


class Canvas:
    """A picture that things are laid on. It records which card shows at each pixel."""

    def __init__(
        self, table: Picture, shadow: float = 0.3, drift: tuple[float, float] = (1, 1)
    ) -> None:
        """Start from a bare table.

        `shadow` is how dark a thing's shadow is, from 0 to 1. `drift` is its offset in pixels.
        """
        self.picture = table.copy()
        self.shadow = shadow
        self.drift = drift
        self.cards: list[tuple[Card, Quad]] = []
        self.owners: Picture = np.full(table.shape[:2], NO_CARD, np.uint8)
        """For each pixel, the index of the card that shows there."""

    def lay_card(self, card: Card, printing: Printing, quad: Quad, tone: float = 1) -> None:
        length = int(np.clip(2.4 * np.hypot(*axes(quad)[1]), 16, HEIGHT))
        print_ = pixels(cv2.convertScaleAbs(face(card, printing, length), alpha=tone))
        self.lay(print_, quad, owner=len(self.cards))
        self.cards.append((card, quad))

    def lay(
        self, thing: Picture, quad: Quad, shape: Picture | None = None, owner: int = NO_CARD
    ) -> None:
        """Put a flat thing at these corners. `shape` is its mask, by default that of a card."""
        reach = 4 + max(map(abs, self.drift))
        left, top = np.maximum(quad.min(axis=0) - reach, 0).astype(int)
        right, bottom = np.maximum(quad.max(axis=0) + reach, 0).astype(int)
        part = self.picture[top:bottom, left:right]
        if not part.size:
            return
        size = (part.shape[1], part.shape[0])
        height, width = thing.shape[:2]
        place = mapping(frame(width, height), floats(quad - (left, top)))
        laid = cv2.warpPerspective(thing, place, size, borderMode=cv2.BORDER_REPLICATE)
        mask = cv2.warpPerspective(_rounded(width, height) if shape is None else shape, place, size)
        cover = floats(mask) / 255
        aside = floats([(1, 0, self.drift[0]), (0, 1, self.drift[1])])
        shade = floats(cv2.blur(cv2.warpAffine(cover, aside, size), (3, 3)))
        light = cv2.cvtColor(1 - self.shadow * shade, cv2.COLOR_GRAY2RGB)
        under = cv2.multiply(part, light, dtype=cv2.CV_8U)
        part[:] = cv2.blendLinear(laid, under, cover, 1 - cover)
        self.owners[top:bottom, left:right][cover > 0.5] = owner


@cache
def _rounded(width: int, height: int) -> Picture:
    """Return the mask of a rectangle with a card's rounded corners."""
    radius = 0.07 * min(width, height)
    x = np.maximum(np.abs(np.arange(width) - (width - 1) / 2) - (width / 2 - radius), 0)
    y = np.maximum(np.abs(np.arange(height) - (height - 1) / 2) - (height / 2 - radius), 0)
    return pixels(255 * np.clip(radius + 0.5 - np.hypot(x, y[:, None]), 0, 1))
