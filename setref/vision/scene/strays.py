"""Looking over a calm table for symbols that belong to no card, as is done for a photo."""

import math
from collections.abc import Iterable

from setref.vision.geometry import Picture, floats
from setref.vision.photo.rows import corners_of
from setref.vision.photo.symbols import stray_symbols
from setref.vision.scene.pose import Pose
from setref.vision.sighting import Corners
from setref.vision.tracking.news import Glimpse

HOLDS = 3
"""The search is slow, so its result holds for this many seconds while the table stays calm."""


class Strays:
    def __init__(self) -> None:
        self._found: tuple[Corners, ...] = ()
        self._found_at, self._cards = -math.inf, 0

    def in_frame(
        self, picture: Picture, glimpse: Glimpse, pose: Pose, followed: Iterable[Corners]
    ) -> tuple[Corners, ...]:
        """Return the stray symbols in the table's coordinates, or none while hands are about."""
        if not glimpse.calm:
            self._found, self._found_at = (), -math.inf
        elif glimpse.at - self._found_at >= HOLDS or len(glimpse.cards) != self._cards:
            read = [seen.corners for seen in glimpse.cards]
            unread = [it for it in followed if it not in glimpse.vacated | glimpse.away]
            boxes = stray_symbols(picture, [floats(it) for it in (*read, *unread)]) if read else []
            self._found = tuple(pose.on_table(corners_of(box)) for box in boxes)
            self._found_at, self._cards = glimpse.at, len(read)
        return self._found
