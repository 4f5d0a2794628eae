"""A few earlier calm frames, as the camera would see them from where it is now.

They are kept small, and in memory only.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from setref.vision.geometry import Floats, Picture, pixels
from setref.vision.scene.changes import Mask, gain
from setref.vision.scene.pose import Pose, warped
from setref.vision.sighting import Corners

MOST_MEMORIES = 8


@dataclass(eq=False)
class _Stored:
    """A frame, and the times between which the table looked like it."""

    picture: Picture
    pose: Pose
    table: Mask
    cards: list[Corners]
    hidden: list[Corners]
    """These places and those of the `cards` are in the table's coordinates."""
    since: float
    until: float


class Memory:
    """An earlier frame in the coordinates of the latest. Each part is worked out when needed."""

    def __init__(self, stored: _Stored, pose: Pose, now: Picture, zoom: float) -> None:
        self._stored, self._pose, self._now, self._zoom = stored, pose, now, zoom

    @property
    def moved(self) -> bool:
        """Whether the camera has moved since."""
        return self._stored.pose is not self._pose

    @cached_property
    def picture(self) -> Picture:
        """It is black where the camera was not looking."""
        return self._aligned(self._stored.picture)

    @cached_property
    def table(self) -> Mask:
        """The pixels in which it shows no card."""
        return np.asarray(self._aligned(pixels(self._stored.table) * np.uint8(255)) > 200)

    @cached_property
    def cards(self) -> list[Corners]:
        return list(map(self._pose.in_picture, self._stored.cards))

    @cached_property
    def hidden(self) -> list[Corners]:
        """The places of the cards that were hidden in it, or out of the picture."""
        return list(map(self._pose.in_picture, self._stored.hidden))

    @cached_property
    def light(self) -> Floats:
        """The factor by which the light has changed since, in each colour."""
        return gain(self.picture, self._now)

    def _aligned(self, picture: Picture) -> Picture:
        if not self.moved:
            return picture
        move = self._pose.from_earlier(self._stored.pose, self._zoom)
        return warped(picture, move, np.zeros_like(picture))


class Memories:
    """The memories of one table. Iterating gives the latest first."""

    def __init__(self, zoom: float) -> None:
        self._zoom = zoom
        self._stored: list[_Stored] = []
        self._seen: list[Memory] = []

    def __iter__(self) -> Iterator[Memory]:
        return reversed(self._seen)

    def look_from(self, pose: Pose, picture: Picture) -> None:
        """Take the next frame. This must come first."""
        self._pose, self._picture = pose, picture
        self._seen = [Memory(each, pose, picture, self._zoom) for each in self._stored]

    def extend_latest(self, at: float) -> None:
        self._stored[-1].until = at

    def add(
        self, table: Mask, cards: Collection[Corners], hidden: Collection[Corners], at: float
    ) -> None:
        """Remember the latest frame, in place of the least useful one if there are too many."""
        if len(self._stored) == MOST_MEMORIES:
            self._stored.remove(min(self._stored, key=lambda each: _worth(each, at)))
        pose = self._pose
        places = [*map(pose.on_table, cards)], [*map(pose.on_table, hidden)]
        self._stored.append(_Stored(self._picture, pose, table, *places, at, at))


def _worth(memory: _Stored, at: float) -> tuple[bool, float]:
    """Rank a memory for keeping: best are those that hid no card, then long and recent ones."""
    return not memory.hidden, (memory.until - memory.since + 0.2) / (at - memory.until + 1)
