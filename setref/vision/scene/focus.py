"""Noticing the frames in which a camera has lost its focus for a moment."""

from typing import NamedTuple

import cv2

from setref.rules.cards import Attribute
from setref.vision.geometry import Picture, floats
from setref.vision.photo.classify import Kind, Reading

LEAST_SHARPNESS = 0.8
"""A frame is blurred if it has less than this share of a recent frame's sharpness."""
RECENT = 2.5
"""A frame is recent for this many seconds, so a camera that stays soft is soon believed again."""
SCALES = (0.8, 1.6, 3.2)
"""Fine detail lies between the first two of these blurs, and coarse detail between the last two."""
BLURRED_WEIGHT = 0.1
"""The odds of a shading that was read in a blurred frame are raised to this power."""


class _Detail(NamedTuple):
    """How much detail a frame has."""

    at: float
    fine: float
    sharpness: float
    """The ratio of fine detail to coarse, which does not change with the exposure."""


class Focus:
    """Whether the latest frame is in focus, going by the detail of those before it."""

    def __init__(self) -> None:
        self._recent: list[_Detail] = []
        self._is_blurred = False
        self.is_back = False
        """Whether the latest frame is the first sharp one after a blur."""

    def look(self, picture: Picture, at: float) -> None:
        """Take the next frame."""
        now, was_blurred = _detail_of(picture, at), self._is_blurred
        self._recent = [*(it for it in self._recent if at - it.at < RECENT), now]
        # Cards that come onto a grainy table lower the sharpness too, but they add fine detail.
        self._is_blurred = any(
            now.sharpness < LEAST_SHARPNESS * it.sharpness and now.fine < it.fine
            for it in self._recent
        )
        self.is_back = was_blurred and not self._is_blurred

    def allowed_for(self, reading: Reading) -> Reading:
        """Return a reading of the latest frame, which says little about shading if that is blurred.

        A blur turns lines to stripes and stripes to a solid, and the networks show no doubt.
        """
        if not self._is_blurred or reading.kind is not Kind.CARD:
            return reading
        # With no depth, the other cards cannot make the shading sure again.
        return reading.weakened(Attribute.SHADING, BLURRED_WEIGHT)._replace(depth=0)


def _detail_of(picture: Picture, at: float) -> _Detail:
    grey = floats(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY))
    sharp, softer, softest = (cv2.GaussianBlur(grey, (0, 0), scale) for scale in SCALES)
    fine, coarse = cv2.norm(sharp, softer), cv2.norm(softer, softest)
    return _Detail(at, fine, fine / max(1, coarse))
