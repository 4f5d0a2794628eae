"""Opens a live camera, or reads a video file, for a game's rules."""

import time
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from setref.commands.inputs.photos import camera_extra
from setref.errors import UnreadableError
from setref.notation.paths import typed_path
from setref.rules.house import Rules
from setref.ui import progress
from setref.vision.capture.camera import Camera
from setref.vision.capture.recording import Recording, read_recording
from setref.vision.tracking.news import Condition, View
from setref.vision.tracking.turn import Turn

_PAUSE_SECONDS = 0.1


def open_camera(source: str, rules: Rules) -> Camera:
    if not find_spec("cv2"):
        raise UnreadableError("no-camera-extra")
    source = str(typed_path(source)) if source.startswith("~") else source
    return Camera(source, Turn(rules.mode, rules.deck))


def views_of(camera: Camera) -> Iterator[View]:
    """Yield the camera's view whenever it changes, until its video ends or Ctrl-C is pressed."""
    shown = None
    with camera:
        try:
            while True:
                view = camera.view
                gist = [[seen[:2] for seen in row] for row in view.rows], *view[1:]
                if gist != shown:
                    shown = gist
                    yield view
                if view.condition is Condition.ENDED:
                    return
                time.sleep(_PAUSE_SECONDS)
        except KeyboardInterrupt:
            return


def recording_in(path: Path, rules: Rules, with_bar: bool) -> Recording:
    """Read the takes in a video file, with a progress bar if `with_bar`."""
    with camera_extra(), progress.frames(with_bar) as advance:
        return read_recording(path, Turn(rules.mode, rules.deck), advance)
