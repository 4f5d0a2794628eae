"""Reading one frame after another, with the networks run only where something has changed."""

import math
from collections.abc import Container, Iterable, Sequence
from itertools import compress
from typing import NamedTuple

import cv2
import numpy as np

from setref.rules.cards import ATTRIBUTES, Attribute, Card
from setref.vision.geometry import Floats, Picture, Quad, floats, halved, pixels, project
from setref.vision.photo.classify import SURE, Kind, Reading
from setref.vision.photo.cross_check import cross_checked
from setref.vision.photo.detect import find, same_place
from setref.vision.photo.reader import read_places
from setref.vision.photo.rows import corners_of
from setref.vision.scene.changes import broad, changed
from setref.vision.scene.false_cards import stands_out, without_blots
from setref.vision.scene.focus import Focus
from setref.vision.scene.pose import Pose, warped
from setref.vision.sighting import Corners
from setref.vision.tracking.news import Glimpse, Observation

SIDE = 480
"""Frames are compared at this size, at which an open oval still differs from an open diamond."""
NOISE = 9
LEAST_CHANGE = 0.004
"""A place is read again once this share of its pixels has changed."""
LEAST_LIKENESS = 0.85
"""A camera that has moved never shows the same pixels. So then a place is only compared by how its
marks correlate with those that were read."""
MARK = 13
"""A symbol is about this many pixels across in the shrunk frame."""
REFRESH = 3
"""That could miss a faint change, so after a move a reading holds only for this many seconds."""
LEAST_PIXELS = 30
"""A frame is searched for cards again once this many of its pixels have changed."""
BUSY_SEARCH = 0.75
"""Seconds between searches while hands are moving over the table."""
RETRY = 1
"""Seconds after which a doubtful place is read again though it looks the same."""
DOUBT = 0.1
"""This share of an untrusted reading's probability is spread evenly over all the values."""
MOST_COVERED = 12
"""This many covered cards are remembered, to be recognised when the hand has passed."""


class _Kept(NamedTuple):
    """A reading, kept with the pixels of its place to tell when it is out of date."""

    reading: Reading
    sure: bool
    """A copy of `reading.sure`, which is needed too often to be worked out each time."""
    stands_out: bool
    window: tuple[slice, slice]
    """The rows and columns of the place in the shrunk frame."""
    snapshot: Picture
    """The pixels of that window when the place was read."""
    at: float
    pose: Pose


class CachedReader:
    """A reader of frames that keeps each reading until its place changes.

    All the frames must be of one size.
    """

    def __init__(self) -> None:
        self._kept: list[_Kept] = []
        self._covered: list[_Kept] = []
        self._pose, self._zoom, self._focus = Pose(), 1.0, Focus()
        self._searched: tuple[Picture, Pose] | None = None
        self._searched_at = -math.inf
        self._glimpse: Glimpse | None = None
        """The result for the frame that was last searched. It is reused until a frame differs."""

    def see(
        self, picture: Picture, small: Picture, pose: Pose | None, at: float, busy: bool
    ) -> Glimpse:
        """Return what a frame shows, in its own coordinates. `small` is the frame shrunk to `SIDE`.

        While hands are `busy`, new cards are searched for only every `BUSY_SEARCH` seconds. The
        frames between only lose the cards whose places have changed. With no `pose`, no reading
        can be kept.
        """
        self._focus.look(small, at)
        small, self._zoom = pixels(cv2.blur(small, (3, 3))), small.shape[1] / picture.shape[1]
        if not pose:
            self._kept, self._covered, self._searched, self._glimpse = [], [], None, None
        has_moved, self._pose = pose is not self._pose, pose or Pose()
        fresh = [kept for kept in self._kept if not _has_expired(kept, at, self._focus)]
        is_same = len(fresh) == len(self._kept) and not self._has_changed(small)
        if self._glimpse and is_same and not has_moved and not self._worn(at):
            return self._glimpse._replace(at=at)
        count = len(self._kept)
        self._set_aside_covered(fresh, small)
        is_same = is_same and bool(self._glimpse) and count == len(self._kept)
        is_due = at - self._searched_at >= BUSY_SEARCH
        searching = bool(is_due and self._worn(at)) if is_same else is_due or not busy
        if searching:
            self._search(picture, small, at)
        readings = [kept.reading._replace(quad=self._quad(kept)) for kept in self._kept]
        plain = [kept.stands_out for kept in self._kept]
        glimpse = glimpse_of(readings, plain, at, (picture.shape[1], picture.shape[0]))
        self._glimpse = glimpse if searching or is_same else None
        return glimpse

    def relocate(self, pose: Pose) -> None:
        """Take this as the pose of the latest frame, in place of the one that was given."""
        self._kept = [it._replace(pose=pose) for it in self._kept if it.pose is self._pose]
        self._covered, self._searched, self._glimpse, self._pose = [], None, None, pose

    def forget(self, cards: Container[Card]) -> None:
        """Forget covered cards that have left, so that a faint near twin cannot pass for one."""
        self._covered = [kept for kept in self._covered if kept.reading.card not in cards]

    def _has_changed(self, small: Picture) -> bool:
        if self._searched is None:
            return True
        searched, pose = self._searched
        if pose is self._pose:
            return bool(changed(searched, small, NOISE).sum() >= LEAST_PIXELS)
        before, now = halved(searched), halved(small)
        aligned = warped(before, self._pose.from_earlier(pose, self._zoom / 2), now)
        return bool(broad(changed(aligned, now, 2 * NOISE)).sum() >= LEAST_PIXELS)

    def _quad(self, kept: _Kept) -> Quad:
        """Return where a kept reading's place is in the latest frame."""
        if kept.pose is self._pose:
            return kept.reading.quad
        return project(kept.reading.quad, floats(self._pose.from_earlier(kept.pose)))

    def _worn(self, at: float) -> list[_Kept]:
        """Return the readings that have been carried through the camera's moves for long enough."""
        return [it for it in self._kept if it.pose is not self._pose and at - it.at >= REFRESH]

    def _set_aside_covered(self, readings: list[_Kept], small: Picture) -> None:
        """Keep the readings whose places look as they did, and set other sure ones aside.

        A covered card comes back only to a camera that has not moved, since a coarse comparison
        could take a near twin for it.
        """
        readings = [*(kept for kept in self._covered if kept.pose is self._pose), *readings]
        self._kept, covered = [], []
        sure: list[Quad] = []
        for kept in readings:
            if self._has_place_changed(kept, small):
                covered += [kept] if kept.sure else []
            elif not _is_among(quad := self._quad(kept), sure):
                self._kept.append(kept)
                sure += [quad] if kept.sure else []
        self._covered = covered[-MOST_COVERED:]

    def _has_place_changed(self, kept: _Kept, small: Picture) -> bool:
        if kept.pose is self._pose:
            return _differs(kept.snapshot, small[kept.window])
        x, y = self._quad(kept).mean(axis=0) * self._zoom
        if not (0 <= x < small.shape[1] and 0 <= y < small.shape[0]):
            return True
        rows, columns = kept.window
        into_window = np.array([(1, 0, -columns.start), (0, 1, -rows.start), (0, 0, 1)])
        move = into_window @ kept.pose.from_earlier(self._pose, self._zoom)
        return _likeness(kept.snapshot, warped(small, move, kept.snapshot)) < LEAST_LIKENESS

    def _search(self, picture: Picture, small: Picture, at: float) -> None:
        """Run the finder, and read each place that has no reading yet, or only a worn one."""
        self._searched, self._searched_at = (small, self._pose), at
        worn = set(map(id, self._worn(at)))
        self._kept = [kept for kept in self._kept if id(kept) not in worn]
        read = list(map(self._quad, self._kept))
        places = [it for it in find(picture) if not _is_among(it.quad, read)]
        readings = map(self._focus.allowed_for, read_places(picture, places))
        for place, reading in zip(places, readings, strict=True):
            left, top = np.maximum(reading.quad.min(axis=0) * self._zoom, 0).astype(int)
            right, bottom = np.maximum(reading.quad.max(axis=0) * self._zoom, 0).astype(int)
            window = np.s_[top:bottom, left:right]
            if min(small[window].shape[:2]) > 2:
                plain, snapshot = stands_out(picture, reading, place.heat), small[window].copy()
                kept = _Kept(reading, reading.sure, plain, window, snapshot, at, self._pose)
                self._kept.append(kept)


def _is_among(quad: Quad, others: Iterable[Quad]) -> bool:
    return any(same_place(quad, other) for other in others)


def glimpse_of(
    readings: Sequence[Reading], plain: Sequence[bool], at: float, size: tuple[int, int]
) -> Glimpse:
    """Cross-check a frame's readings, and convert them to the tracker's input.

    `plain` says for each reading whether it plainly shows a card, as `stands_out` decides.
    """
    distinct = {corners_of(reading.quad) for reading in compress(readings, plain)}
    checked = cross_checked(without_blots(readings, plain))
    cards = tuple(_observed(each, distinct) for each in checked if each.kind is Kind.CARD)
    unread = tuple(corners_of(reading.quad) for reading in checked if reading.kind is Kind.PART)
    return Glimpse(at, size, cards, unread)


def _observed(reading: Reading, distinct: Container[Corners]) -> Observation:
    """Convert a reading to an observation. An untrusted one leaves some chance to every value."""
    doubt = 0 if reading.confidence >= SURE else DOUBT
    chances = tuple(
        tuple((1 - doubt) * math.exp(each) + doubt / len(row) for each in row)
        for row in reading.evidence
    )
    place = corners_of(reading.quad)
    rows = (row for name, row in zip(ATTRIBUTES, chances, strict=True) if name != Attribute.COLOR)
    legible = min(map(max, rows)) >= SURE
    return Observation(
        reading.card, reading.sure, place, chances, legible or place in distinct, legible
    )


def _likeness(card: Picture, now: Picture) -> float:
    """Return how well the middle of a card's place correlates with what it showed, up to 1."""
    rows, columns = (max(2, side // 7) for side in card.shape[:2])
    if min(card.shape[:2]) < 8:
        return 0
    middle = card[rows:-rows, columns:-columns]
    around = now[rows - 1 : 1 - rows, columns - 1 : 1 - columns]
    return float(cv2.matchTemplate(_marks(around), _marks(middle), cv2.TM_CCOEFF_NORMED).max())


def _marks(place: Picture) -> Floats:
    """Return a place without its smooth shades, since a shadow stays when a faint card leaves."""
    return floats(cv2.subtract(place, cv2.blur(place, (MARK, MARK)), dtype=cv2.CV_32F))


def _differs(card: Picture, now: Picture) -> bool:
    """Return whether a card's place has changed.

    Less noise is allowed for a faint card, which changes few pixels when it leaves a table of its
    own colour.
    """
    contrast = max(cv2.minMaxLoc(each)[1] - cv2.minMaxLoc(each)[0] for each in cv2.split(card))
    noise = min(NOISE, int(contrast) // 4)
    if cv2.norm(card, now, cv2.NORM_INF) <= noise:
        return False
    # At the rim a tremor brings in pixels that there is nothing to compare with.
    return bool(changed(card, now, noise)[1:-1, 1:-1].mean() >= LEAST_CHANGE)


def _has_expired(kept: _Kept, at: float, focus: Focus) -> bool:
    """Return whether an unsure reading is to be dropped, and its place read again.

    That is when it is old, or when a lost focus is back. Only sure cards are kept for long, so the
    list of readings cannot grow without end.
    """
    wait = 10 * RETRY if kept.reading.kind is Kind.NOTHING else RETRY
    return not kept.sure and (at - kept.at >= wait or focus.is_back)
