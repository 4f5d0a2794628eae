"""Turning frames into news. A live camera and a recording both go through here.

Pixels are compared in the coordinates of the latest frame, and the tracker works in the table's.
"""

from functools import lru_cache

from setref.vision.geometry import Picture, floats
from setref.vision.photo.crop import burnt_out
from setref.vision.photo.rows import in_rows
from setref.vision.scene import cached_reader, camera_motion
from setref.vision.scene.cached_reader import CachedReader
from setref.vision.scene.camera_motion import CameraMotion
from setref.vision.scene.changes import shrunk
from setref.vision.scene.landmarks import confirmed, pose_by_cards
from setref.vision.scene.occlusion import Occlusion
from setref.vision.scene.pose import Pose
from setref.vision.scene.strays import Strays
from setref.vision.sighting import Corners, SeenCard
from setref.vision.tracking.distances import apart
from setref.vision.tracking.news import Glimpse, News
from setref.vision.tracking.thresholds import PATIENCE, PAUSE
from setref.vision.tracking.tracker import Tracker
from setref.vision.tracking.turn import Turn

SWING = 0.5
"""The camera swings if a card moves this many of its lengths from one frame to the next."""
MOST_SKEW = 1.2
"""With no table to hold on to, a pose that has become this skewed is given up."""


class SceneReader:
    """Follows the camera, reads each frame, judges its missing cards, and tells the tracker."""

    def __init__(self, turn: Turn) -> None:
        self.tracker = Tracker(turn, reading_order)
        self._shape: tuple[int, ...] = ()
        self._pose, self._strays = Pose(), Strays()
        self._moved_at = -float("inf")
        self._lost_at: float | None = None

    def see(self, picture: Picture, at: float) -> list[News]:
        """Return the news of one frame."""
        small = shrunk(picture, cached_reader.SIDE)
        measured = self._measured_pose(picture, small, at)
        pose = measured or self._supposed_pose(at)
        calm = self._occlusion.look(small, pose, self._followed(pose or self._pose))
        swings = not pose or self._is_a_swing(pose)
        known = self.tracker.table.seen
        glimpse = self._reader.see(picture, small, pose, at, bool(known) and not (calm or swings))
        if by_cards := pose_by_cards(known, glimpse.cards, pose):
            pose = by_cards
            self._reader.relocate(pose)
            self._occlusion.relocate(pose, self._followed(pose))
        if not pose:
            return self._go_on_lost(glimpse)

        glimpse = glimpse._replace(moved=pose is not self._pose)
        self._pose, self._lost_at = pose, None
        self._moved_at = at if glimpse.moved else self._moved_at
        in_sight = [seen.corners for seen in glimpse.cards if seen.distinct]
        # A key frame that could not be followed is kept, for when the head or the hand has gone.
        if measured or by_cards or (calm and in_sight) or not known:
            self._motion.renew(pose, in_sight, calm, anyway=bool(by_cards or not measured))
        # One card's marks can pass for its neighbour's. So the cards must confirm a swing, and
        # also a small move after which the table looks different, since that may be a swing too.
        may_have_slipped = swings or (glimpse.moved and not calm)
        if known and may_have_slipped and not confirmed(known, glimpse.cards, pose):
            return self._see_nothing(glimpse)
        news = self.tracker.see(self._judged(picture, glimpse, bool(measured or by_cards)))
        # Before a webcam, cards in a hand pass for the table, and each showing adds to the error.
        if not (self.tracker.table.tracks or in_sight) and pose.skew(*glimpse.size) > MOST_SKEW:
            self._forget_the_pose()
        return news

    def _measured_pose(self, picture: Picture, small: Picture, at: float) -> Pose | None:
        """Follow the camera into this frame. One of a new size discards all the kept pixels."""
        smaller = shrunk(small, camera_motion.SIDE)
        if picture.shape != self._shape:
            self._lost_at, self._shape = at if self._shape else None, picture.shape
            self._motion = CameraMotion(smaller.shape[1] / picture.shape[1])
            self._reader, self._occlusion = CachedReader(), Occlusion(picture)
        return self._motion.follow(smaller, self._pose)

    def _supposed_pose(self, at: float) -> Pose | None:
        """Return the pose for a frame whose motion cannot be measured, or None if it is lost.

        A camera that was standing still stands, when a head or the dark hides all its marks. And
        with no table followed, there is nothing to lose.
        """
        is_standing = self._lost_at is None and at - self._moved_at >= PAUSE
        return self._pose if is_standing or not self.tracker.table.tracks else None

    def _is_a_swing(self, pose: Pose) -> bool:
        """Return whether the table has moved far in the picture since the frame before."""
        places = (seen.corners for seen in self.tracker.table.seen)
        return any(apart(pose.in_picture(it), self._pose.in_picture(it)) > SWING for it in places)

    def _go_on_lost(self, glimpse: Glimpse) -> list[News]:
        """Wait for the table to be found again. If other cards stay in sight, start anew there."""
        self._lost_at = glimpse.at if self._lost_at is None else self._lost_at
        if glimpse.at - self._lost_at < PATIENCE or not any(it.sure for it in glimpse.cards):
            return self._see_nothing(glimpse)
        self._forget_the_pose()
        return self.tracker.start_anew(self._lost_at)

    def _forget_the_pose(self) -> None:
        """Make the next frame the first, so that its pixels become the table's coordinates."""
        self._pose, self._shape = Pose(), ()

    def _followed(self, pose: Pose) -> list[SeenCard]:
        return [it._replace(corners=pose.in_picture(it.corners)) for it in self.tracker.followed]

    def _see_nothing(self, glimpse: Glimpse) -> list[News]:
        return self.tracker.see(
            Glimpse(glimpse.at, glimpse.size, (), in_picture=self._pose.in_picture, lost=True)
        )

    def _judged(self, picture: Picture, glimpse: Glimpse, pose_is_sure: bool) -> Glimpse:
        """Return the glimpse in the table's coordinates, with what became of each missing card."""
        glimpse, pose = self._occlusion.completed(glimpse), self._pose
        followed = {pose.in_picture(it.corners): it for it in self.tracker.followed}
        # If more than a claim's cards go at once, the camera may have been knocked off the table.
        believed = pose_is_sure or len(glimpse.vacated) <= self.tracker.turn.mode.size
        vacated = [followed[place] for place in glimpse.vacated if believed]
        self._reader.forget([seen.card for seen in vacated])
        unsure = (floats(seen.corners) for seen in glimpse.cards if not seen.sure)
        return glimpse._replace(
            cards=tuple(it._replace(corners=pose.on_table(it.corners)) for it in glimpse.cards),
            unread=tuple(map(pose.on_table, glimpse.unread)),
            strays=self._strays.in_frame(picture, glimpse, pose, followed),
            in_picture=pose.in_picture,
            vacated=frozenset(seen.corners for seen in vacated),
            unchanged=frozenset(followed[place].corners for place in glimpse.unchanged),
            away=frozenset(followed[place].corners for place in glimpse.away),
            bright=any(burnt_out(picture, quad) for quad in unsure),
        )


@lru_cache(maxsize=1)
def reading_order(places: tuple[Corners, ...]) -> list[list[int]]:
    return in_rows(list(map(floats, places)))
