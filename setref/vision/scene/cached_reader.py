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
"""Of the pixels of a card."""
LEAST_PIXELS = 30
"""So many must change in a frame for it to be searched again."""
BUSY_SEARCH = 0.75
"""Seconds between searches while hands are moving over the table."""
RETRY = 1
"""Seconds after which a doubtful place is read again though it looks the same."""
DOUBT = 0.1
MOST_COVERED = 12
"""So many covered cards are remembered, to be known again when the hand has passed."""


class _Kept(NamedTuple):
    reading: Reading
    sure: bool
    """As the reading is. It is asked too often to be worked out each time."""
    stands_out: bool
    window: tuple[slice, slice]
    looks: Picture
    at: float


class CachedReader:
    """For frames of one size."""

    def __init__(self) -> None:
        self._kept: list[_Kept] = []
        self._covered: list[_Kept] = []
        self._searched: Picture | None = None
        self._searched_at = 0.0
        self._glimpse: Glimpse | None = None
        """Of the frame that was last searched, until one differs from it."""

    def see(self, picture: Picture, at: float, busy: bool) -> Glimpse:
        """In a busy frame it may only notice which cards are no longer as they were."""
        small = pixels(cv2.blur(shrunk(picture, SIDE), (3, 3)))
        fresh = [kept for kept in self._kept if not _due(kept, at)]
        if self._glimpse and len(fresh) == len(self._kept) and not self._has_changed(small):
            return self._glimpse._replace(at=at)
        self._sort([*self._covered, *fresh], small)
        searching = not busy or at - self._searched_at >= BUSY_SEARCH
        if searching:
            self._search(picture, small, at)
        readings, plain = [it.reading for it in self._kept], [it.stands_out for it in self._kept]
        glimpse = glimpse_of(readings, plain, at, (picture.shape[1], picture.shape[0]))
        self._glimpse = glimpse if searching else None
        return glimpse

    def forget(self, cards: Container[Card]) -> None:
        """These have left their places, where a faint near twin could pass for them."""
        self._covered = [kept for kept in self._covered if kept.reading.card not in cards]

    def _has_changed(self, small: Picture) -> bool:
        return self._searched is None or changed(self._searched, small, NOISE).sum() >= LEAST_PIXELS

    def _sort(self, readings: list[_Kept], small: Picture) -> None:
        self._kept, covered = [], []
        for kept in readings:
            if _differs(kept.looks, small[kept.window]):
                covered += [kept] if kept.sure else []
            elif not self._is_read(kept.reading.quad, sure=True):
                self._kept.append(kept)
        self._covered = covered[-MOST_COVERED:]

    def _search(self, picture: Picture, small: Picture, at: float) -> None:
        self._searched, self._searched_at = small, at
        places = [place for place in find(picture) if not self._is_read(place.quad, sure=False)]
        zoom = small.shape[1] / picture.shape[1]
        for place, reading in zip(places, read_places(picture, places), strict=True):
            left, top = np.maximum(reading.quad.min(axis=0) * zoom, 0).astype(int)
            right, bottom = np.maximum(reading.quad.max(axis=0) * zoom, 0).astype(int)
            window = np.s_[top:bottom, left:right]
            if min(small[window].shape[:2]) > 2:
                plain, looks = stands_out(picture, reading, place.heat), small[window].copy()
                self._kept.append(_Kept(reading, reading.sure, plain, window, looks, at))

    def _is_read(self, quad: Quad, sure: bool) -> bool:
        readings = (kept.reading for kept in self._kept if kept.sure or not sure)
        return any(same_place(quad, reading.quad) for reading in readings)


def glimpse_of(
    readings: Sequence[Reading], plain: Sequence[bool], at: float, size: tuple[int, int]
) -> Glimpse:
    distinct = {corners_of(reading.quad) for reading in compress(readings, plain)}
    checked = cross_checked(without_blots(readings, plain))
    cards = tuple(_observed(each, distinct) for each in checked if each.kind is Kind.CARD)
    unread = tuple(corners_of(reading.quad) for reading in checked if reading.kind is Kind.PART)
    return Glimpse(at, size, cards, unread)


def _observed(reading: Reading, distinct: Container[Corners]) -> Observation:
    """Evidence that cannot be taken at its word leaves room for every value."""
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
    """A faint card on a table of its own colour leaves little change, so less is let pass."""
    contrast = max(cv2.minMaxLoc(each)[1] - cv2.minMaxLoc(each)[0] for each in cv2.split(card))
    noise = min(NOISE, int(contrast) // 4)
    if cv2.norm(card, now, cv2.NORM_INF) <= noise:
        return False
    # At the rim a tremor brings in pixels that there is nothing to compare with.
    return bool(changed(card, now, noise)[1:-1, 1:-1].mean() >= LEAST_CHANGE)


def _due(kept: _Kept, at: float) -> bool:
    """Nothing but a sure card is kept for long, so the list cannot grow."""
    wait = 10 * RETRY if kept.reading.kind is Kind.NOTHING else RETRY
    return not kept.sure and at - kept.at >= wait
