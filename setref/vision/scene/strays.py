"""Looking over a still table for symbols that belong to no card, as is done for a photo."""

import math
from collections.abc import Callable, Collection
from functools import partial

from setref.vision.geometry import Picture, floats
from setref.vision.photo.rows import corners_of
from setref.vision.photo.symbols import stray_symbols
from setref.vision.scene.pose import Pose
from setref.vision.sighting import Corners
from setref.vision.tracking.news import Glimpse

HOLDS = 5
"""The search is slow, so its result holds for this many seconds while the table stays calm."""


class Strays:
    def __init__(self) -> None:
        self._found: list[Corners] = []
        self._found_at = -math.inf

    def in_frame(
        self, picture: Picture, glimpse: Glimpse, pose: Pose, followed: Collection[Corners]
    ) -> Callable[[], list[Corners]]:
        """Return a function that finds this frame's stray symbols, in the table's coordinates."""
        if not glimpse.calm:
            self._found_at = -math.inf
        return partial(self._search, picture, glimpse, pose, followed)

    def _search(
        self, picture: Picture, glimpse: Glimpse, pose: Pose, followed: Collection[Corners]
    ) -> list[Corners]:
        if glimpse.at - self._found_at >= HOLDS:
            cards = [floats(it) for it in (*followed, *(seen.corners for seen in glimpse.cards))]
            self._found = [pose.on_table(corners_of(it)) for it in stray_symbols(picture, cards)]
            self._found_at = glimpse.at
        return self._found
