"""Finding the camera's pose from the cards themselves, since no two of them are alike."""

from collections.abc import Iterable

import cv2
import numpy as np

from setref.vision.geometry import floats
from setref.vision.scene.pose import Pose
from setref.vision.sighting import Corners, SeenCard
from setref.vision.tracking.distances import apart, usual_length
from setref.vision.tracking.news import Observation

SLACK = 0.25
"""A card agrees with a pose if that puts it within this many card lengths of its place."""
LEAST_CARDS = 3


def confirmed(followed: Iterable[SeenCard], cards: Iterable[Observation], pose: Pose) -> bool:
    """Return whether the pose puts most of the known cards in sight at their places."""
    pairs = _pairs(followed, cards)
    return 2 * _in_place(pairs, pose) > len(pairs)


def pose_by_cards(
    followed: Iterable[SeenCard], cards: Iterable[Observation], supposed: Pose | None
) -> Pose | None:
    """Return the pose that puts most of the cards in sight at their places on the table.

    Return None if there is none, or if the `supposed` pose already does that for three of them.
    """
    pairs = _pairs(followed, cards)
    if len(pairs) < LEAST_CARDS or (supposed and _in_place(pairs, supposed) >= LEAST_CARDS):
        return None
    seen, known = (floats(each) for each in zip(*pairs, strict=True))
    slack = SLACK * usual_length(place for _, place in pairs)
    rough, agreeing = cv2.estimateAffinePartial2D(
        seen.mean(axis=1), known.mean(axis=1), ransacReprojThreshold=slack
    )
    if rough is None or agreeing.sum() < max(LEAST_CARDS, 0.6 * len(pairs)):
        return None
    # The corners give the tilt too. Each is paired with the nearest corner of its card's place.
    seen, known = seen[agreeing.ravel() > 0], known[agreeing.ravel() > 0]
    distances = np.linalg.norm(cv2.transform(seen, rough)[:, :, None] - known[:, None], axis=3)
    nearest = np.take_along_axis(known, distances.argmin(axis=2)[..., None], axis=1)
    exact, _agreeing = cv2.findHomography(seen.reshape(-1, 2), nearest.reshape(-1, 2))
    return Pose(np.vstack([rough, (0, 0, 1)]) if exact is None else exact)


def _pairs(
    followed: Iterable[SeenCard], cards: Iterable[Observation]
) -> list[tuple[Corners, Corners]]:
    """Return where each known card is seen in the picture, and where it lies on the table.

    An unsure reading counts too, since a blurred frame has no other, and a wrong one is outvoted.
    """
    places = {seen.card: seen.corners for seen in followed}
    return [(it.corners, places[it.card]) for it in cards if it.distinct and it.card in places]


def _in_place(pairs: Iterable[tuple[Corners, Corners]], pose: Pose) -> int:
    return sum(apart(pose.on_table(seen), place) < SLACK for seen, place in pairs)
