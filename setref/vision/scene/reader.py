"""Turning frames into news. A live camera and a recording both go through here."""

from functools import lru_cache

from setref.vision.geometry import Picture, floats
from setref.vision.photo.crop import burnt_out
from setref.vision.photo.rows import in_rows
from setref.vision.scene.cached_reader import CachedReader
from setref.vision.scene.occlusion import Occlusion
from setref.vision.sighting import Corners
from setref.vision.tracking.news import News
from setref.vision.tracking.tracker import Tracker
from setref.vision.tracking.turn import Turn


class SceneReader:
    """The chain that reads a frame, judges its missing cards, and tells the tracker."""

    def __init__(self, turn: Turn) -> None:
        self.tracker = Tracker(turn, reading_order)
        self._stages: tuple[CachedReader, Occlusion] | None = None
        self._shape: tuple[int, ...] = ()

    def see(self, picture: Picture, at: float) -> list[News]:
        """Return the news of one frame. A frame of a new size discards all the kept pixels."""
        if self._stages is None or picture.shape != self._shape:
            self._stages, self._shape = (CachedReader(), Occlusion(picture)), picture.shape
        (reader, occlusion), followed = self._stages, self.tracker.followed
        calm = occlusion.look(picture, followed)
        glimpse = reader.see(picture, at, busy=bool(self.tracker.table.tracks) and not calm)
        glimpse = occlusion.completed(glimpse)
        reader.forget([seen.card for seen in followed if seen.corners in glimpse.vacated])
        bright = any(burnt_out(picture, floats(it.corners)) for it in glimpse.cards if not it.sure)
        return self.tracker.see(glimpse._replace(bright=bright))


@lru_cache(maxsize=1)
def reading_order(places: tuple[Corners, ...]) -> list[list[int]]:
    return in_rows(list(map(floats, places)))
