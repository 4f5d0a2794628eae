"""Working out the camera's own motion, by following the marks of a key frame into each new one.

Marks on the cards are trusted first, since they lie on the table, and a hand or the floor does not.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np

from setref.vision.geometry import Floats, Picture, floats, pixels
from setref.vision.scene.changes import Mask
from setref.vision.scene.pose import Perspective, Pose, scaled
from setref.vision.sighting import Corners

SIDE = 300
"""Frames are followed at this size, and the distances below are in its pixels."""
STILL, SLACK = 0.5, 1.5
"""A mark has stayed if it is within the first of these, and fits a motion within the second."""
CARD_MARKS, OTHER_MARKS = 70, 40
LEAST_MARKS = 10
LEAST_FOR_A_TILT = 24
"""With fewer marks, or with marks that are all close together, a tilt cannot be told."""
FRESH_SHARE = 0.7
"""A key frame is replaced once less than this share of its marks can be followed."""


class _KeyFrame(NamedTuple):
    relief: Picture
    pose: Pose
    marks: Floats
    on_cards: Mask
    cards: int
    """How many cards were in sight."""


class CameraMotion:
    """Follows one camera. For each frame, call `follow` and then `renew`."""

    def __init__(self, zoom: float) -> None:
        """`zoom` is how much smaller than the frames the pictures given here are."""
        self._zoom = zoom
        self._key: _KeyFrame | None = None
        self._relief: Picture = np.zeros((1, 1), np.uint8)
        self._followed = 0

    def follow(self, small: Picture, last: Pose) -> Pose | None:
        """Return the camera's pose in this frame, or None if that cannot be told.

        It is `last` itself if the camera has not moved.
        """
        self._relief, self._followed = _relief(small), 0
        if not (key := self._key) or len(key.marks) < LEAST_MARKS:
            return None
        # The frame is first put as it was thought to lie, so only the latest step is left to find.
        guess = key.pose.from_earlier(last, self._zoom)
        aligned = self._relief
        if last is not key.pose:
            size = key.relief.shape[::-1]
            aligned = pixels(cv2.warpPerspective(aligned, guess, size, borderValue=(128,)))
        marks, found = _flow(key.relief, aligned, key.marks)
        for trusted in (found & key.on_cards, found):
            if fit := _step(marks[trusted], key.marks[trusted], min(small.shape[:2])):
                step, self._followed = fit
                if step is None:
                    return last
                return Pose(key.pose.to_table @ scaled(step @ guess, 1 / self._zoom))
        return None

    def renew(self, pose: Pose, cards: Sequence[Corners], calm: bool, anyway: bool) -> None:
        """Make this frame the key frame if the old one has worn out, or `anyway`.

        While hands are about, the old one is kept for as long as it serves at all.
        """
        if self._key and not anyway:
            wanted = self._key.on_cards.sum()
            if wanted < LEAST_MARKS:
                wanted = CARD_MARKS if cards else len(self._key.marks)
            worn = self._followed < FRESH_SHARE * wanted
            worn |= len(cards) > self._key.cards and wanted < CARD_MARKS
            if not (worn and (calm or self._followed < 2 * LEAST_MARKS)):
                return
        mask = np.zeros_like(self._relief)
        for quad in (floats(corners) * self._zoom for corners in cards):
            cv2.fillConvexPoly(mask, (1.15 * quad - 0.15 * quad.mean(0)).astype(np.int32), (1,))
        own, others = (
            _marks(self._relief, mask, CARD_MARKS),
            _marks(self._relief, 1 - mask, OTHER_MARKS),
        )
        on_cards = np.arange(len(own) + len(others)) < len(own)
        self._key = _KeyFrame(self._relief, pose, np.vstack([own, others]), on_cards, len(cards))


def _relief(picture: Picture) -> Picture:
    """Return each pixel's brightness against its surroundings, which no exposure changes."""
    grey = cv2.GaussianBlur(floats(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)) + 12, (5, 5), 0)
    return pixels(cv2.divide(grey, cv2.blur(grey, (25, 25)), scale=128, dtype=cv2.CV_8U))


def _marks(relief: Picture, mask: Picture, most: int) -> Floats:
    found = cv2.goodFeaturesToTrack(relief, most, 0.01, 9, mask=mask, blockSize=5)
    return np.empty((0, 2), np.float32) if found is None else floats(found).reshape(-1, 2)


def _flow(before: Picture, after: Picture, marks: Floats) -> tuple[Floats, Mask]:
    """Return where the marks have gone, and which of them lead back to where they were."""
    enough = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 0.03)
    flow = partial(cv2.calcOpticalFlowPyrLK, winSize=(15, 15), maxLevel=3, criteria=enough)
    there, ahead, _error = flow(before, after, marks, None)
    back, behind, _error = flow(after, before, there, None)
    returned = np.linalg.norm(back - marks, axis=1) < 1
    return floats(there), np.logical_and(ahead, behind).ravel() & returned


def _step(now: Floats, then: Floats, side: int) -> tuple[Perspective | None, int] | None:
    """Return the motion that most marks agree on and their number, or None if too few agree.

    The motion is None if the marks have stayed where they were.
    """
    if len(now) < LEAST_MARKS:
        return None
    stayed = int((np.linalg.norm(now - then, axis=1) < STILL).sum())
    if stayed >= max(LEAST_MARKS, len(now) / 2):
        return None, stayed
    affine, agreeing = cv2.estimateAffinePartial2D(now, then, ransacReprojThreshold=2 * SLACK)
    if affine is None or agreeing.sum() < max(LEAST_MARKS, len(now) / 3):
        return None
    step, near = np.vstack([affine, (0, 0, 1)]), now[agreeing.ravel() > 0]
    if len(near) >= LEAST_FOR_A_TILT and np.linalg.eigvalsh(np.cov(near.T))[0] > (side / 14) ** 2:
        tilted, fitting = cv2.findHomography(now, then, cv2.RANSAC, SLACK, maxIters=100)
        if tilted is not None and fitting.sum() >= 0.8 * len(near):
            step, near = tilted, now[fitting.ravel() > 0]
    moves = np.linalg.norm(cv2.perspectiveTransform(near[None], step)[0] - near, axis=1)
    return np.asarray(step, np.float64) if moves.max() > STILL else None, len(near)
