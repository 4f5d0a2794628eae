"""From frames to news: the one path that a live camera and a recording share."""

from setref.vision.geometry import Picture, floats
from setref.vision.photo.crop import burnt_out
from setref.vision.scene.cached_reader import CachedReader
from setref.vision.scene.occlusion import Occlusion
from setref.vision.tracking.tracker import Glimpse, News, Sizes, Tracker, View


class SceneReader:
    def __init__(self) -> None:
        self._tracker = Tracker()
        self._senses: tuple[CachedReader, Occlusion] | None = None
        self._shape: tuple[int, ...] = ()

    @property
    def view(self) -> View:
        return self._tracker.view

    def see(self, picture: Picture, at: float, sizes: Sizes) -> list[News]:
        if self._senses is None or picture.shape != self._shape:
            self._senses, self._shape = (CachedReader(), Occlusion(picture)), picture.shape
        eyes, backdrop = self._senses
        calm = backdrop.look(picture, self._tracker.places)
        sighting = eyes.see(picture, at, busy=self._tracker.has_table and not calm)
        bright = any(burnt_out(picture, floats(s.corners)) for s in sighting.cards if not s.sure)
        glimpse = Glimpse(at, sighting, backdrop.uncovered(sighting), calm, backdrop.dark(), bright)
        eyes.forget(glimpse.uncovered)
        if calm:
            backdrop.remember(at, glimpse.uncovered)
        return self._tracker.see(glimpse, sizes)
