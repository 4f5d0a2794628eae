"""Deciding whether the place of a missing card shows the table, or something that lies over it.

The frame is compared with a few earlier calm ones, which are kept small and in memory only.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from operator import ne

import cv2
import numpy as np

from setref.vision.geometry import Floats, Picture, floats, pixels
from setref.vision.scene.bare_table import Around, same_detail, shaded, shows_table, skin_like
from setref.vision.scene.bumps import Bump, bump_between
from setref.vision.scene.motion import Mask, changed, shrunk
from setref.vision.sighting import Corners, SeenCard
from setref.vision.tracking import distances
from setref.vision.tracking.distances import centre, near
from setref.vision.tracking.news import Glimpse, Observation
from setref.vision.tracking.thresholds import CARD_WIDTH, SAME_PLACE

SIDE = 240
MOST_MEMORIES = 8
EDGE, RIM, NEARBY = 0.03, 0.22, 1.2
"""How far a card's blurred edge, the rim around it and the table nearby reach, in card lengths."""
NOISE = 16
LEAST_MOTION, LEAST_HAND = 0.03, 0.15
"""This share of a card's area must change to count as motion, and as a hand."""
DARK = 60
"""A frame is dark if nearly all its pixels are at most this bright, of 255."""

LEAST_PLACES = 3
"""A line of fewer empty places than this is not suspected of being an arm."""
PITCH, REACHES = 1.4, (1, 1.7)
"""Places under one arm are at most `PITCH` card lengths apart, and its hand is looked for at each
of `REACHES` card lengths past the last."""


@dataclass(eq=False)
class _Memory:
    """An earlier calm frame, and the times between which the table looked like it."""

    picture: Picture
    table: Mask
    """The pixels in which it shows no card."""
    cards: list[Corners]
    hidden: set[Corners]
    """The places of the cards that were hidden in it."""
    since: float
    until: float


class Occlusion:
    """A judge of whether each missing card has gone, is hidden, or is there but unread.

    For each frame, call `look` and then `completed`. All the frames must be of one size.
    """

    def __init__(self, first: Picture) -> None:
        self._picture = shrunk(first, SIDE)
        self._zoom = self._picture.shape[1] / first.shape[1]
        self._memories: list[_Memory] = []
        self._followed: Sequence[SeenCard] = ()
        self._cards: Sequence[Observation] = ()
        self._calm = True

    def look(self, picture: Picture, followed: Sequence[SeenCard]) -> bool:
        """Take the next frame, and return whether nothing has moved over the followed cards."""
        before, self._picture, self._followed = self._picture, shrunk(picture, SIDE), followed
        self._calm = not self._stirred(before)
        return self._calm

    def completed(self, glimpse: Glimpse) -> Glimpse:
        """Return the glimpse with what was found at the places of the cards that it lacks.

        A place is `unchanged` if it still shows its card's marks, and `vacated` if it shows the
        table or other cards. A move of the camera, calm and darkness are filled in too.
        """
        self._cards = glimpse.cards
        if bump := bump_between(self._followed, glimpse.cards):
            self._followed = [seen._replace(corners=bump(seen.corners)) for seen in self._followed]
            self._move_memories(bump)
        dark = bool((cv2.inRange(self._picture, (0, 0, 0), (DARK,) * 3) > 0).mean() > 0.98)
        sure = [seen for seen in glimpse.cards if seen.sure]
        vacated: set[Corners] = set()
        unchanged: set[Corners] = set()
        hidden: set[Corners] = set()
        for card in self._followed:
            if near(card.corners, (it.corners for it in sure if it.card == card.card), SAME_PLACE):
                continue
            if self._is_unchanged(card):
                (hidden if dark else unchanged).add(card.corners)
            elif self._is_vacated(card):
                vacated.add(card.corners)
            elif not near(card.corners, self._in_sight(), SAME_PLACE):
                hidden.add(card.corners)
        if self._under_an_arm(vacated):
            vacated, hidden = set(), hidden | vacated
        if self._calm:
            self._remember(glimpse.at, hidden)
        return glimpse._replace(
            bump=bump,
            vacated=frozenset(vacated),
            unchanged=frozenset(unchanged),
            calm=self._calm,
            dark=dark,
        )

    def _remember(self, at: float, hidden: set[Corners]) -> None:
        """Store this frame, or extend the latest memory if nothing has changed since."""
        latest = self._memories[-1] if self._memories else None
        if latest and latest.hidden == hidden and not self._stirred(latest.picture):
            latest.until = at
            return
        if len(self._memories) == MOST_MEMORIES:
            self._memories.remove(min(self._memories, key=lambda memory: _worth(memory, at)))
        table = ~self._mask([*self._in_sight(), *hidden], EDGE)
        self._memories.append(_Memory(self._picture, table, self._plain_cards(), hidden, at, at))

    def _in_sight(self) -> list[Corners]:
        return [seen.corners for seen in self._cards]

    def _plain_cards(self) -> list[Corners]:
        """Return the places of the cards in sight, without those that may be a cloth's pattern."""
        known = {seen.card for seen in self._followed}
        return [seen.corners for seen in self._cards if seen.distinct or seen.card in known]

    def _places(self) -> list[Corners]:
        return [seen.corners for seen in self._followed]

    def _stirred(self, earlier: Picture) -> bool:
        """Return whether anything has moved on or around the cards since an earlier frame."""
        places = self._places() or self._in_sight()
        # Blurred, since in a camera that trembles a fine line comes and goes.
        before, after = (pixels(cv2.blur(each, (3, 3))) for each in (earlier, self._picture))
        motion = changed(before, after, NOISE)
        if not places:
            return bool(motion.mean() > LEAST_MOTION / 10)
        return bool((motion & self._mask(places, RIM)).sum() > LEAST_MOTION * self._area(places))

    def _is_unchanged(self, card: SeenCard) -> bool:
        """Return whether a card's place shows the same marks as when the card was last seen.

        On a white table, only its symbols tell an unread card from an empty place.
        """
        if near(card.corners, self._others(card), SAME_PLACE):
            return False
        inside = self._mask([card.corners], -2 * EDGE)
        for memory in self._memories_of(card.corners):
            if inside.any() and any(distances.lies_at(it, card.corners) for it in memory.cards):
                return same_detail(self._picture, memory.picture, inside)
        return False

    def _is_vacated(self, card: SeenCard) -> bool:
        """Return whether all of a card's place that no other card covers shows the table."""
        place = card.corners
        inside = self._mask([place], -2 * EDGE)
        whole = (
            (CARD_WIDTH - 4 * EDGE) * (1 - 4 * EDGE) * (distances.length(place) * self._zoom) ** 2
        )
        if inside.sum() < 0.5 * whole:
            return False
        free = ~self._mask(self._others(card), EDGE)
        if (inside & free).sum() < 0.3 * whole:
            inside = np.zeros_like(inside)
        rim = self._mask([place], RIM) & ~self._mask(self._places(), EDGE) & free
        nearby = self._mask([place], NEARBY)
        # Weighing an uneven shadow is slow, and can wait until the hands have gone.
        lit = [seen.corners for seen in self._cards if seen.sure and self._calm]
        cards = nearby & self._mask(lit, -2 * EDGE)
        return any(
            shows_table(
                self._picture,
                memory.picture,
                Around(
                    inside & free, rim & memory.table, nearby & memory.table, cards & ~memory.table
                ),
            )
            for memory in self._memories_of(place)
        )

    def _under_an_arm(self, places: set[Corners]) -> bool:
        """Return whether these seemingly empty places are covered by an arm.

        A sleeve may look just like the table, and is then recognised by the hand at its end.
        """
        if not (hands := _hand_places(places, self._plain_cards())):
            return False
        ends = self._mask(hands, 0) & ~self._mask([*self._in_sight(), *self._places()], RIM)
        ends &= skin_like(self._picture)
        views = [it for it in self._memories if all(near(p, it.cards, SAME_PLACE) for p in places)]
        least = LEAST_HAND * self._area(list(places))
        # An earlier view may have a hand there, so what is there now must differ from them all.
        return bool(views) and all((ends & self._new_since(it)).sum() > least for it in views)

    def _new_since(self, memory: _Memory) -> Mask:
        """Return the pixels where something now lies on what was table in the memory."""
        differs = memory.table & changed(memory.picture, self._picture, 2 * NOISE)
        return differs & ~shaded(self._picture, memory.picture)

    def _area(self, places: Sequence[Corners]) -> float:
        """Return the area of one card, in pixels of the shrunk frame."""
        return float(CARD_WIDTH * (distances.usual_length(places) * self._zoom) ** 2)

    def _others(self, card: SeenCard) -> list[Corners]:
        """Return the places of the cards in sight that cannot be a poor reading of this one.

        An unsure reading that differs in at most one attribute may be this card, or a pattern in
        the cloth, so it is left out.
        """
        return [it.corners for it in self._cards if it.sure or sum(map(ne, it.card, card.card)) > 1]

    def _memories_of(self, place: Corners) -> list[_Memory]:
        """Return the memories in which this place was not hidden, the latest first."""
        return [it for it in reversed(self._memories) if not near(place, it.hidden, SAME_PLACE)]

    def _mask(self, places: Iterable[Corners], margin: float) -> Mask:
        """Return a mask of the places, each grown on every side by `margin` card lengths."""
        mask = np.zeros(self._picture.shape[:2], np.uint8)
        for place in places:
            corners = (_grown(place, margin) * self._zoom - 0.4).round().astype(np.int32)
            cv2.fillConvexPoly(mask, corners, (1,))
        return mask.view(np.bool_)

    def _move_memories(self, bump: Bump) -> None:
        """Move every memory as the camera has moved."""
        move = floats(bump.matrix * (1, 1, self._zoom))
        size = self._picture.shape[1::-1]
        for memory in self._memories:
            moved = cv2.warpAffine(memory.picture, move, size, borderMode=cv2.BORDER_REPLICATE)
            memory.picture, memory.hidden = pixels(moved), set(map(bump, memory.hidden))
            memory.cards = list(map(bump, memory.cards))
            memory.table = cv2.warpAffine(pixels(memory.table), move, size) > 0


@lru_cache(maxsize=256)
def _grown(place: Corners, margin: float) -> Floats:
    quad = floats(place)
    sides = np.stack([quad - np.roll(quad, step, axis=0) for step in (1, -1)])
    outward = sides / np.maximum(np.linalg.norm(sides, axis=2, keepdims=True), 1)
    return floats(quad + outward.sum(axis=0) * margin * distances.length(place))


def _worth(memory: _Memory, at: float) -> tuple[bool, float]:
    """Rank a memory for keeping: best are those that hid no card, then long and recent ones."""
    return not memory.hidden, (memory.until - memory.since + 0.2) / (at - memory.until + 1)


def _hand_places(places: Collection[Corners], in_sight: Collection[Corners]) -> list[Corners]:
    """Return where a hand would be if one straight arm covered these places.

    That is beyond both ends of their line. The list is empty if they make no line, or if a card is
    in sight on it.
    """
    if len(places) < LEAST_PLACES:
        return []
    ends = max(combinations(places, 2), key=lambda two: abs(centre(two[0]) - centre(two[1])))
    length, start = distances.usual_length(places), centre(ends[0])
    span = centre(ends[1]) - start
    if not length < abs(span) < PITCH * length * (len(places) - 1):
        return []
    along = span / abs(span)

    def in_line(place: Corners) -> bool:
        offset, slack = (centre(place) - start) / along, SAME_PLACE * length
        return abs(offset.imag) <= slack and -slack <= offset.real <= abs(span) + slack

    if not all(map(in_line, places)) or any(map(in_line, in_sight)):
        return []
    steps = zip(ends, (-along * length, along * length), strict=True)
    return [_shifted(end, step * reach) for end, step in steps for reach in REACHES]


def _shifted(place: Corners, by: complex) -> Corners:
    a, b, c, d = ((round(x + by.real), round(y + by.imag)) for x, y in place)
    return a, b, c, d
