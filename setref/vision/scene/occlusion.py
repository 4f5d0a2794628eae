"""Whether the place of a missing card shows the table, or something that lies over it.

The frame is compared with a few earlier calm ones, which are kept small and in memory only.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from setref.rules.cards import Card
from setref.vision.geometry import Floats, Picture, floats, pixels
from setref.vision.scene.bare_table import Around, same_detail, shows_table
from setref.vision.scene.motion import Mask, changed, shrunk
from setref.vision.sighting import Corners, Sighting
from setref.vision.tracking import distances
from setref.vision.tracking.takes import resembles

SIDE = 240
MOST_MEMORIES = 8
EDGE, RIM, NEARBY = 0.03, 0.22, 1.2
"""In card lengths: how far a card's blurred edge, its surroundings and the table nearby reach."""
NOISE = 16
LEAST_MOTION = 0.03
"""Of the area of a card."""
DARK = 60


@dataclass(eq=False)
class _Memory:
    picture: Picture
    table: Mask
    """Where it shows no card."""
    seen: set[Card]
    hidden: set[Card]
    since: float
    until: float


class Occlusion:
    """For frames of one size. With each, call its methods in the order in which they stand."""

    def __init__(self, first: Picture) -> None:
        self._picture = shrunk(first, SIDE)
        self._zoom = self._picture.shape[1] / first.shape[1]
        self._memories: list[_Memory] = []
        self._places: Mapping[Card, Corners] = {}
        self._sighting = Sighting((), (), (0, 0))
        self._calm = True

    def look(self, picture: Picture, places: Mapping[Card, Corners]) -> bool:
        """Take the next frame, and say whether it is calm over these places."""
        before, self._picture, self._places = self._picture, shrunk(picture, SIDE), places
        self._calm = not self._stirred(before)
        return self._calm

    def uncovered(self, sighting: Sighting) -> frozenset[Card]:
        self._sighting, places = sighting, self._places
        if bump := distances.bump_between(places, sighting.cards):
            self._places = {card: bump.moved(place) for card, place in places.items()}
            self._follow(bump)
        return frozenset(card for card in self._missing(sure=True) if self._is_uncovered(card))

    def dark(self) -> bool:
        return bool(np.percentile(self._picture[::3, ::3].max(axis=2), 98) < DARK)

    def remember(self, at: float, uncovered: frozenset[Card]) -> None:
        """Keep this calm frame. The views that hid no card, and lasted, are kept the longest."""
        seen = {seen.card for seen in self._sighting.cards}
        hidden = self._missing(sure=False) - uncovered
        latest = self._memories[-1] if self._memories else None
        if latest and latest.hidden == hidden and not self._stirred(latest.picture):
            latest.until = at
            return
        if len(self._memories) == MOST_MEMORIES:
            self._memories.remove(min(self._memories, key=lambda memory: _worth(memory, at)))
        covered = [*self._in_sight(), *(self._places[card] for card in hidden)]
        self._memories.append(
            _Memory(self._picture, ~self._mask(covered, EDGE), seen, hidden, at, at)
        )

    def _missing(self, sure: bool) -> set[Card]:
        at_home = {
            seen.card
            for seen in self._sighting.cards
            if seen.card in self._places
            and (seen.sure or not sure)
            and distances.apart(seen.corners, self._places[seen.card]) < distances.SAME_PLACE
        }
        return self._places.keys() - at_home

    def _in_sight(self) -> list[Corners]:
        return [seen.corners for seen in self._sighting.cards]

    def _stirred(self, earlier: Picture) -> bool:
        places = list(self._places.values()) or self._in_sight()
        # Blurred, since in a camera that trembles a fine line comes and goes.
        before, after = (pixels(cv2.blur(each, (3, 3))) for each in (earlier, self._picture))
        motion = changed(before, after, NOISE)
        if not places:
            return bool(motion.mean() > LEAST_MOTION / 10)
        area = distances.WIDTH * (distances.usual_length(places) * self._zoom) ** 2
        return bool((motion & self._mask(places, RIM)).sum() > LEAST_MOTION * area)

    def _is_uncovered(self, card: Card) -> bool:
        place = self._places[card]
        inside = self._mask([place], -2 * EDGE)
        whole = (
            (distances.WIDTH - 4 * EDGE)
            * (1 - 4 * EDGE)
            * (distances.length(place) * self._zoom) ** 2
        )
        if inside.sum() < 0.7 * whole:
            return False
        # A guess at this very card may be the card, or may be a pattern in the cloth.
        others = (s for s in self._sighting.cards if s.sure or not resembles(card, s.card))
        free = ~self._mask((seen.corners for seen in others), EDGE)
        if (inside & free).sum() < 0.3 * whole:
            inside = np.zeros_like(inside)
        elif self._still_there(card, inside):
            return False
        rim = self._mask([place], RIM) & ~self._mask(self._places.values(), EDGE) & free
        nearby = self._mask([place], NEARBY)
        # Weighing an uneven shadow is slow, and can wait until the hands have gone.
        lit = [seen.corners for seen in self._sighting.cards if seen.sure and self._calm]
        cards = nearby & self._mask(lit, -2 * EDGE)
        return any(
            shows_table(
                self._picture,
                memory.picture,
                Around(
                    inside & free, rim & memory.table, nearby & memory.table, cards & ~memory.table
                ),
            )
            for memory in reversed(self._memories)
            if card not in memory.hidden
        )

    def _still_there(self, card: Card, inside: Mask) -> bool:
        """On a white table, only its symbols tell an unread card from an empty place."""
        for memory in reversed(self._memories):
            if card in memory.seen and not memory.table[inside].all():
                return same_detail(self._picture, memory.picture, inside)
        return False

    def _mask(self, places: Iterable[Corners], margin: float) -> Mask:
        """The places, grown on every side by so many card lengths."""
        mask = np.zeros(self._picture.shape[:2], np.uint8)
        for place in places:
            corners = (_grown(place, margin) * self._zoom - 0.4).round().astype(np.int32)
            cv2.fillConvexPoly(mask, corners, (1,))
        return mask.view(np.bool_)

    def _follow(self, bump: distances.Bump) -> None:
        turn, slide = bump.turn, bump.slide * self._zoom
        move = floats([(turn.real, -turn.imag, slide.real), (turn.imag, turn.real, slide.imag)])
        size = self._picture.shape[1::-1]
        for memory in self._memories:
            moved = cv2.warpAffine(memory.picture, move, size, borderMode=cv2.BORDER_REPLICATE)
            memory.picture = pixels(moved)
            memory.table = cv2.warpAffine(pixels(memory.table), move, size) > 0


@lru_cache(maxsize=256)
def _grown(place: Corners, margin: float) -> Floats:
    quad = floats(place)
    sides = np.stack([quad - np.roll(quad, step, axis=0) for step in (1, -1)])
    outward = sides / np.maximum(np.linalg.norm(sides, axis=2, keepdims=True), 1)
    return floats(quad + outward.sum(axis=0) * margin * distances.length(place))


def _worth(memory: _Memory, at: float) -> tuple[bool, float]:
    return not memory.hidden, (memory.until - memory.since + 0.2) / (at - memory.until + 1)
