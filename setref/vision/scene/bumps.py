"""Noticing that the camera has moved, from cards that have all moved alike."""

from collections.abc import Iterable
from dataclasses import dataclass

import cv2

from setref.vision.geometry import Floats, floats
from setref.vision.sighting import Corners, SeenCard
from setref.vision.tracking.distances import apart, usual_length
from setref.vision.tracking.news import Observation
from setref.vision.tracking.thresholds import UNMOVED

SLACK = 0.15
"""A card agrees with a move of the camera if it is within this many card lengths of it."""


@dataclass
class Bump:
    """A move of the camera. Call it with an old place to get where that place now appears."""

    matrix: Floats

    def __call__(self, corners: Corners) -> Corners:
        moved = cv2.transform(floats([corners]), self.matrix)[0].tolist()
        a, b, c, d = ((round(x), round(y)) for x, y in moved)
        return a, b, c, d


def bump_between(followed: Iterable[SeenCard], cards: Iterable[Observation]) -> Bump | None:
    """Return the move that most of the cards have made together, or None if there is none.

    If three or more cards have stayed where they were, the camera has not moved.
    """
    places = {seen.card: seen.corners for seen in followed}
    moves = [(places[it.card], it.corners) for it in cards if it.sure and it.card in places]
    if len(moves) < 3 or sum(apart(*move) < UNMOVED for move in moves) >= 3:
        return None
    before, after = (floats(each).mean(axis=1) for each in zip(*moves, strict=True))
    slack = SLACK * usual_length(place for _, place in moves)
    matrix, agreeing = cv2.estimateAffinePartial2D(before, after, ransacReprojThreshold=slack)
    return Bump(floats(matrix)) if agreeing.sum() >= max(3, 0.6 * len(moves)) else None
