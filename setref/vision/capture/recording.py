"""The takes in a video file. The image libraries are loaded only when one is read."""

import os
from collections.abc import Callable
from typing import NamedTuple

from setref.errors import UnreadableError
from setref.vision.tracking.tracker import Condition, PutBack, Sizes, Take, View


class Recording(NamedTuple):
    takes: list[Take]
    """Without those that were put back."""
    view: View
    """The table at the end."""
    seconds: float
    damaged: bool
    """Whether part of the file could not be read."""


def read_recording(
    path: str | os.PathLike[str],
    sizes_after: Callable[[int], Sizes],
    progress: Callable[[int, int], None],
) -> Recording:
    """`sizes_after` is given the number of takes so far.

    `progress` is given the frames read and the frames in all. The two are equal in the last call,
    and before that the second is 0 if the file does not say.
    """
    from setref.vision.capture.video_file import recorded_frames
    from setref.vision.scene.scene_reader import SceneReader

    watcher, done, seconds, damaged = SceneReader(), 0, 0.0, False
    takes: list[Take] = []
    try:
        for frame, number, total in recorded_frames(path):
            if (picture := frame.picture()) is None:
                continue
            for news in watcher.see(picture, frame.at, sizes_after(len(takes))):
                if isinstance(news, Take):
                    takes.append(news)
                elif isinstance(news, PutBack):
                    _withdraw(takes, news)
            done, seconds = max(number, total), frame.at
            progress(number, total and done)
    except UnreadableError as error:
        if not done:
            raise UnreadableError(error.code, source=os.fspath(path)) from None
        damaged = True
    progress(done, done)
    return Recording(takes, watcher.view._replace(condition=Condition.ENDED), seconds, damaged)


def _withdraw(takes: list[Take], back: PutBack) -> None:
    if matching := [take for take in takes if set(take.cards) == set(back.cards)]:
        takes.remove(matching[-1])
