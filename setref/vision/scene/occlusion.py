"""Deciding whether the place of a missing card shows the table, or something that lies over it.

The frame is compared with a few earlier calm ones, which are its `Memories`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from operator import ne

import cv2
import numpy as np

from setref.rules.cards import Card
from setref.vision.geometry import (
    Floats,
    Picture,
    area,
    floats,
    frame,
    pixels,
    resized,
    shared_area,
)
from setref.vision.scene.arms import hand_places
from setref.vision.scene.bare_table import Around, same_detail, shaded, shows_table, skin_like
from setref.vision.scene.changes import Mask, broad, changed, shrunk
from setref.vision.scene.memories import Memories, Memory
from setref.vision.scene.pose import Pose, warped
from setref.vision.sighting import Corners, SeenCard
from setref.vision.tracking import distances
from setref.vision.tracking.distances import near
from setref.vision.tracking.news import Glimpse, Observation
from setref.vision.tracking.thresholds import CARD_WIDTH, SAME_PLACE

SIDE = 240
BUSY_MEMORIES = 3
"""While hands are about, only this many of the latest memories are tried, to save time."""
EDGE, RIM, NEARBY = 0.03, 0.22, 1.2
"""How far a card's blurred edge, the rim around it and the table nearby reach, in card lengths."""
NOISE = 16
LEAST_MOTION, LEAST_HAND = 0.03, 0.15
"""This share of a card's area must change to count as motion, and as a hand. To a camera that has
moved, only a hand's worth is motion."""
LEAST_IN_PICTURE, LEAST_IN_A_MOVING_PICTURE = 0.5, 0.75
"""A place is judged only if this share of it is in the picture. A camera that moves knows a place
at its edge less exactly, and needs more of it to call it empty."""
BAR = 3
"""A pixel this black tells nothing. It may be of a bar at the side of the picture."""
DARK = 60
"""A frame is dark if nearly all its pixels are at most this bright, of 255."""


class Occlusion:
    """A judge of whether each missing card has gone, is hidden, or is there but unread.

    For each frame, call `look` and then `completed`. All the frames must be of one size.
    """

    def __init__(self, first: Picture) -> None:
        self._picture = shrunk(first, SIDE)
        self._zoom = self._picture.shape[1] / first.shape[1]
        self._pose: Pose | None = None
        self._memories = Memories(self._zoom)
        self._followed: Sequence[SeenCard] = ()
        self._cards: Sequence[Observation] = ()
        self._calm, self._moved = True, False
        self._hidden: set[Card] = set()
        """The cards that were hidden in the frame before, if that was calm."""

    def look(self, picture: Picture, pose: Pose | None, followed: Sequence[SeenCard]) -> bool:
        """Take the next frame, and return whether nothing has moved over the followed cards."""
        before, earlier = self._picture, self._pose
        self._picture = resized(picture, *before.shape[1::-1])
        self._pose, self._followed = pose, followed
        if pose and earlier and pose is not earlier:
            before = warped(before, pose.from_earlier(earlier, self._zoom), self._picture)
        self._moved = pose is not earlier
        self._calm = not self._stirred(before, self._moved)
        return self._calm

    def relocate(self, pose: Pose, followed: Sequence[SeenCard]) -> None:
        """Take this as the pose of the latest frame, in place of the one that was given."""
        self._pose, self._followed = pose, followed

    def completed(self, glimpse: Glimpse) -> Glimpse:
        """Return the glimpse with what was found at the places of the cards that it lacks.

        A place is `unchanged` if it still shows its card's marks, and `vacated` if it shows the
        table or other cards, and `away` if it is out of the picture. Calm and darkness are filled
        in too.
        """
        self._cards = glimpse.cards
        assert self._pose
        self._memories.look_from(self._pose, self._picture)
        dark = bool((cv2.inRange(self._picture, (0, 0, 0), (DARK,) * 3) > 0).mean() > 0.98)
        sure = [seen for seen in glimpse.cards if seen.sure]
        vacated: set[Corners] = set()
        unchanged: set[Corners] = set()
        hidden: set[Corners] = set()
        away: set[Corners] = set()
        for card in self._followed:
            if near(card.corners, (it.corners for it in sure if it.card == card.card), SAME_PLACE):
                continue
            in_picture = self._share_in_picture(card.corners)
            if in_picture <= LEAST_IN_PICTURE:
                away.add(card.corners)
            elif self._is_unchanged(card):
                (hidden if dark else unchanged).add(card.corners)
            elif in_picture < LEAST_IN_A_MOVING_PICTURE and self._moved:
                away.add(card.corners)
            elif self._is_vacated(card):
                vacated.add(card.corners)
            elif not near(card.corners, self._in_sight(), SAME_PLACE):
                hidden.add(card.corners)
        covered = vacated if self._under_an_arm(vacated) else self._still_covered(vacated, hidden)
        vacated, hidden = vacated - covered, hidden | covered
        self._hidden = {it.card for it in self._followed if self._calm and it.corners in hidden}
        if self._calm:
            self._remember(glimpse.at, hidden | away, unread=[*glimpse.unread, *unchanged])
        return glimpse._replace(
            away=frozenset(away),
            vacated=frozenset(vacated),
            unchanged=frozenset(unchanged),
            calm=self._calm,
            dark=dark,
        )

    def _still_covered(self, vacated: set[Corners], hidden: set[Corners]) -> set[Corners]:
        """Return the places that seem empty now, though what hid them has not moved since.

        That is so if some other card is still hidden. A sleeve that is much like the table passes
        for it now and then, a place at a time.
        """
        were_hidden = {it.corners for it in self._followed if it.card in self._hidden}
        return vacated & were_hidden if self._calm and hidden else set()

    def _remember(self, at: float, hidden: set[Corners], unread: list[Corners]) -> None:
        """Store this frame, or extend the latest memory if nothing has changed since."""
        latest = next(iter(self._memories), None)
        same_hidden = latest and len(latest.hidden) == len(hidden)
        if (
            latest
            and same_hidden
            and self._covers(latest)
            and not self._stirred(latest.picture, latest.moved)
        ):
            self._memories.extend_latest(at)
        else:
            table = ~self._mask([*self._in_sight(), *hidden, *unread], EDGE)
            self._memories.add(table, self._plain_cards(), hidden, at)

    def _covers(self, memory: Memory) -> bool:
        """Return whether a memory still shows nearly all that the camera now sees."""
        return not memory.moved or bool(
            _bars(memory.picture).mean() < _bars(self._picture).mean() + 0.1
        )

    def _in_sight(self) -> list[Corners]:
        return [seen.corners for seen in self._cards]

    def _plain_cards(self) -> list[Corners]:
        """Return the places of the cards in sight, without those that may be a cloth's pattern."""
        known = {seen.card for seen in self._followed}
        return [seen.corners for seen in self._cards if seen.distinct or seen.card in known]

    def _places(self) -> list[Corners]:
        return [seen.corners for seen in self._followed]

    def _stirred(self, earlier: Picture, moved: bool) -> bool:
        """Return whether anything has moved on or around the cards since an earlier frame."""
        places = self._places() or self._in_sight()
        # Blurred, since a fine line comes and goes as a camera trembles or finds its focus.
        before, after = (pixels(cv2.blur(each, (5, 5))) for each in (earlier, self._picture))
        motion = changed(before, after, NOISE)
        if moved:
            motion = broad(motion & ~_bars(self._picture) & ~_bars(earlier))
        if not places:
            return bool(motion.mean() > LEAST_MOTION / 10)
        least = (LEAST_HAND if moved else LEAST_MOTION) * self._area(places)
        return bool((motion & self._mask(places, RIM)).sum() > least)

    def _share_in_picture(self, place: Corners) -> float:
        quad, (height, width) = floats(place) * self._zoom, self._picture.shape[:2]
        return shared_area(quad, frame(width, height)) / max(1, area(quad))

    def _is_unchanged(self, card: SeenCard) -> bool:
        """Return whether a card's place shows the same marks as when the card was last seen.

        On a white table, only its symbols tell an unread card from an empty place.
        """
        if near(card.corners, self._others(card), SAME_PLACE):
            return False
        for memory in self._memories_of(card.corners):
            if any(distances.lies_at(it, card.corners) for it in memory.cards):
                # A coarser comparison reaches further, and must not take in the table's own marks.
                inside = self._mask([card.corners], (-5 if memory.moved else -2) * EDGE)
                return bool(inside.any()) and same_detail(
                    self._picture, memory.picture, inside, memory.moved
                )
        return False

    def _is_vacated(self, card: SeenCard) -> bool:
        """Return whether all of a card's place that no other card covers shows the table."""
        place = card.corners
        inside = self._mask([place], -2 * EDGE)
        length = distances.length(place) * self._zoom
        whole = (CARD_WIDTH - 4 * EDGE) * (1 - 4 * EDGE) * length**2
        free = ~self._mask(self._others(card), EDGE)
        if (inside & free).sum() < 0.3 * whole:
            inside = np.zeros_like(inside)
        rim = self._mask([place], RIM) & ~self._mask(self._places(), EDGE) & free
        rim &= ~(bars := _bars(self._picture))
        if (inside & ~bars).sum() > LEAST_IN_PICTURE / 2 * whole:
            inside &= ~bars
        nearby = self._mask([place], NEARBY)
        # Weighing an uneven shadow is slow, and can wait until the hands have gone.
        lit = [seen.corners for seen in self._cards if seen.sure and self._calm]
        cards = nearby & self._mask(lit, -2 * EDGE)
        return any(
            shows_table(
                self._picture,
                memory,
                Around(
                    inside & free, rim & memory.table, nearby & memory.table, cards & ~memory.table
                ),
            )
            for memory in islice(self._memories_of(place), None if self._calm else BUSY_MEMORIES)
        )

    def _under_an_arm(self, places: set[Corners]) -> bool:
        """Return whether these seemingly empty places are covered by an arm.

        A sleeve may look just like the table, and is then recognised by the hand at its end.
        """
        if not (hands := hand_places(places, self._plain_cards())):
            return False
        ends = self._mask(hands, 0) & ~self._mask([*self._in_sight(), *self._places()], RIM)
        ends &= skin_like(self._picture)
        views = [it for it in self._memories if all(near(p, it.cards, SAME_PLACE) for p in places)]
        least = LEAST_HAND * self._area(list(places))
        # An earlier view may have a hand there, so what is there now must differ from them all.
        return bool(views) and all((ends & self._new_since(it)).sum() > least for it in views)

    def _new_since(self, memory: Memory) -> Mask:
        """Return the pixels where something now lies on what was table in the memory."""
        level = cv2.mean(self._picture[..., 0], memory.table.view(np.uint8))[0]
        noise = int(np.clip(level / 5, NOISE / 2, 2 * NOISE))  # In dim light, all differs less.
        differs = memory.table & changed(memory.picture, self._picture, noise)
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

    def _memories_of(self, place: Corners) -> Iterator[Memory]:
        """Return the memories in which this place was not hidden, the latest first."""
        return (it for it in self._memories if not near(place, it.hidden, SAME_PLACE))

    def _mask(self, places: Iterable[Corners], margin: float) -> Mask:
        """Return a mask of the places, each grown on every side by `margin` card lengths."""
        mask = np.zeros(self._picture.shape[:2], np.uint8)
        for place in places:
            corners = (_grown(place, margin) * self._zoom - 0.4).round().astype(np.int32)
            cv2.fillConvexPoly(mask, corners, (1,))
        return mask.view(np.bool_)


def _bars(picture: Picture) -> Mask:
    return np.asarray(cv2.inRange(picture, (0, 0, 0), (BAR,) * 3) > 0)


@lru_cache(maxsize=256)
def _grown(place: Corners, margin: float) -> Floats:
    corners, by = [complex(*it) for it in place], margin * distances.length(place)
    grown = []
    for n, corner in enumerate(corners):
        sides = corner - corners[n - 1], corner - corners[n - 3]
        grown.append(corner + by * sum(side / max(abs(side), 1) for side in sides))
    return floats([(it.real, it.imag) for it in grown])
