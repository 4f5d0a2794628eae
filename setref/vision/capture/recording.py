"""Finding the takes in a video file. The image libraries are loaded only when one is read."""

import os
from collections.abc import Callable
from typing import NamedTuple

from setref.errors import UnreadableError
from setref.vision.tracking.news import Condition, LostTrack, News, PutBack, Take, View
from setref.vision.tracking.turn import Turn


class Recording(NamedTuple):
    """All that was found in a video file."""

    takes: list[Take]
    """The takes in order, without those whose cards were put back."""
    lost: list[LostTrack]
    view: View
    """The table at the end."""
    seconds: float
    damaged: bool
    """Whether part of the file could not be read."""


def read_recording(
    path: str | os.PathLike[str],
    turn: Turn,
    progress: Callable[[int, int], None],
) -> Recording:
    """Watch a whole video file as fast as possible, and return what happened in it.

    `progress` is called with the number of frames read and the total. The total is 0 if the file
    does not state it, except in the last call, where the two are always equal.
    """
    import cv2

    from setref.vision.capture.video_file import recorded_frames
    from setref.vision.scene.reader import SceneReader

    cv2.setNumThreads(1)  # On pictures this small, more threads mostly wait for each other.
    reader, done, seconds, damaged = SceneReader(turn), 0, 0.0, False
    news: list[News] = []
    try:
        for frame, number, total in recorded_frames(path):
            if (picture := frame.picture()) is not None:
                news += reader.see(picture, frame.at)
            done, seconds = max(number, total), frame.at
            progress(number, total and done)
    except UnreadableError as error:
        if not (done and error.code == "video-damaged"):
            raise UnreadableError(error.code, source=os.fspath(path)) from None
        damaged = True
    progress(done, done)
    news += reader.tracker.finish()
    lost = [each for each in news if isinstance(each, LostTrack)]
    view = reader.tracker.view._replace(condition=Condition.ENDED)
    return Recording(_takes_not_put_back(news), lost, view, seconds, damaged)


def _takes_not_put_back(news: list[News]) -> list[Take]:
    takes: list[Take] = []
    for each in news:
        if isinstance(each, Take):
            takes.append(each)
        elif isinstance(each, PutBack):
            same = [take for take in takes if set(take.cards) == set(each.cards)]
            takes = [take for take in takes if take not in same[-1:]]
    return takes
