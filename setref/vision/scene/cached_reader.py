"""Reading one frame after another, with the networks run only where something has changed."""

import math
from collections.abc import Container, Sequence
from itertools import compress
from typing import NamedTuple

import cv2
import numpy as np

from setref.rules.cards import Card
from setref.vision.geometry import Picture, Quad, pixels
from setref.vision.photo.classify import SURE, Kind, Reading
from setref.vision.photo.cross_check import cross_checked
from setref.vision.photo.detect import find, same_place
from setref.vision.photo.reader import read_places
from setref.vision.photo.rows import corners_of
from setref.vision.scene.false_cards import stands_out, without_blots
from setref.vision.scene.motion import changed, shrunk
from setref.vision.sighting import Corners
from setref.vision.tracking.news import Glimpse, Observation

SIDE = 480
"""Frames are compared at this size, at which an open oval still differs from an open diamond."""
NOISE = 9
LEAST_CHANGE = 0.004
"""A place is read again once this share of its pixels has changed."""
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


class CachedReader:
    """A reader of frames that keeps each reading until its place changes.

    All the frames must be of one size.
    """

    def __init__(self) -> None:
        self._kept: list[_Kept] = []
        self._covered: list[_Kept] = []
        self._searched: Picture | None = None
        self._searched_at = 0.0
        self._glimpse: Glimpse | None = None
        """The result for the frame that was last searched. It is reused until a frame differs."""

    def see(self, picture: Picture, at: float, busy: bool) -> Glimpse:
        """Return what a frame shows.

        While hands are `busy`, new cards are searched for only every `BUSY_SEARCH` seconds. The
        frames between only lose the cards whose places have changed.
        """
        small = pixels(cv2.blur(shrunk(picture, SIDE), (3, 3)))
        fresh = [kept for kept in self._kept if not _has_expired(kept, at)]
        if self._glimpse and len(fresh) == len(self._kept) and not self._has_changed(small):
            return self._glimpse._replace(at=at)
        self._set_aside_covered([*self._covered, *fresh], small)
        searching = not busy or at - self._searched_at >= BUSY_SEARCH
        if searching:
            self._search(picture, small, at)
        readings, plain = [it.reading for it in self._kept], [it.stands_out for it in self._kept]
        glimpse = glimpse_of(readings, plain, at, (picture.shape[1], picture.shape[0]))
        self._glimpse = glimpse if searching else None
        return glimpse

    def forget(self, cards: Container[Card]) -> None:
        """Forget covered cards that have left, so that a faint near twin cannot pass for one."""
        self._covered = [kept for kept in self._covered if kept.reading.card not in cards]

    def _has_changed(self, small: Picture) -> bool:
        return self._searched is None or changed(self._searched, small, NOISE).sum() >= LEAST_PIXELS

    def _set_aside_covered(self, readings: list[_Kept], small: Picture) -> None:
        """Keep the readings whose places look as they did, and set other sure ones aside."""
        self._kept, covered = [], []
        for kept in readings:
            if _differs(kept.snapshot, small[kept.window]):
                covered += [kept] if kept.sure else []
            elif not self._is_read(kept.reading.quad, sure=True):
                self._kept.append(kept)
        self._covered = covered[-MOST_COVERED:]

    def _search(self, picture: Picture, small: Picture, at: float) -> None:
        """Run the finder, and read each place that has no reading yet."""
        self._searched, self._searched_at = small, at
        places = [place for place in find(picture) if not self._is_read(place.quad, sure=False)]
        zoom = small.shape[1] / picture.shape[1]
        for place, reading in zip(places, read_places(picture, places), strict=True):
            left, top = np.maximum(reading.quad.min(axis=0) * zoom, 0).astype(int)
            right, bottom = np.maximum(reading.quad.max(axis=0) * zoom, 0).astype(int)
            window = np.s_[top:bottom, left:right]
            if min(small[window].shape[:2]) > 2:
                plain, snapshot = stands_out(picture, reading, place.heat), small[window].copy()
                self._kept.append(_Kept(reading, reading.sure, plain, window, snapshot, at))

    def _is_read(self, quad: Quad, sure: bool) -> bool:
        """Return whether a reading is kept for this place. With `sure`, only a sure one counts."""
        readings = (kept.reading for kept in self._kept if kept.sure or not sure)
        return any(same_place(quad, reading.quad) for reading in readings)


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
    return Observation(
        reading.card, reading.sure, place, chances, reading.sure or place in distinct
    )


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


def _has_expired(kept: _Kept, at: float) -> bool:
    """Return whether an unsure reading is old enough to be dropped, and its place read again.

    Only sure cards are kept for long, so the list of readings cannot grow without end.
    """
    wait = 10 * RETRY if kept.reading.kind is Kind.NOTHING else RETRY
    return not kept.sure and at - kept.at >= wait
