"""The process that watches a live source for `Camera`.

All its messages are pickled. It reads the source, and then any number of turns and handed frames.
It writes reports, each a list of news with a view, or else one `Refusal`. It ends when its input
does, so it cannot outlive its parent.
"""

import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import BinaryIO

import cv2

from setref.errors import UnreadableError
from setref.vision.capture.camera import Refusal
from setref.vision.capture.frames import Frame
from setref.vision.capture.source import HANDED, is_file
from setref.vision.capture.stream import frame_in, streamed_frames
from setref.vision.capture.video_file import played_frames
from setref.vision.capture.webcam import webcam_frames
from setref.vision.scene.reader import SceneReader
from setref.vision.tracking.news import Advice, Condition, News, View

LOST_AFTER = 3
"""The camera counts as lost after this many seconds without a frame."""
RETRY = 0.5


def live_frames(source: str) -> Iterator[Frame]:
    """Return the frames of any kind of source in real time, until it is lost or has played out."""
    if is_file(source):
        return played_frames(source)
    return webcam_frames(source) if source.isdecimal() else streamed_frames(source)


class Latest:
    """A holder for one frame. A newer frame replaces it, so slow reading never falls behind."""

    def __init__(self) -> None:
        self._signal = threading.Condition()
        self._frame: Frame | None = None
        self._end: Condition | None = None

    def put(self, frame: Frame) -> None:
        with self._signal:
            self._frame, self._end = frame, None
            self._signal.notify()

    def end(self, how: Condition) -> None:
        with self._signal:
            self._end = how
            self._signal.notify()

    def get(self, timeout: float | None) -> Frame | Condition:
        """Wait for the next frame. Return the source's condition if it ends or time runs out."""
        with self._signal:
            self._signal.wait_for(lambda: self._frame or self._end, timeout)
            if self._frame:
                frame, self._frame = self._frame, None
                return frame
            end, self._end = self._end, None
            return end or Condition.LOST


class Worker:
    """The three loops of the process, each run on its own thread: `listen`, `fetch`, `watch`."""

    def __init__(self, orders: BinaryIO, reports: BinaryIO) -> None:
        self._orders, self._reports = orders, reports
        self._source: str = pickle.load(orders)
        self._reader = SceneReader(pickle.load(orders))
        self._latest = Latest()
        self._opened = self._damaged = False

    def listen(self) -> None:
        """Receive the parent's messages: a JPEG is a handed frame, and anything else a turn."""
        while True:
            if isinstance(order := pickle.load(self._orders), bytes):
                with suppress(UnreadableError):
                    self._latest.put(frame_in(order, time.monotonic()))
            else:
                self._reader.tracker.turn = order

    def fetch(self) -> None:
        """Put each of the source's frames into `Latest`, and reopen the source if it is lost.

        This returns only if the source cannot be opened at all, after sending the refusal.
        """
        if self._source == HANDED:
            self._report([], View())
            threading.Event().wait()
        start = time.monotonic()
        at = 0.0
        while True:
            refusal, offset = Refusal("camera-no-answer", {}), None
            try:
                for frame in live_frames(self._source):
                    if not self._opened:
                        if (first := frame.picture()) is None:
                            continue
                        self._report([], View())
                        if is_file(self._source):  # Load the networks before it starts to play.
                            self._reader.see(first, 0)
                        self._opened, start = True, time.monotonic()
                    if offset is None:
                        offset = max(at, time.monotonic() - start) - frame.at
                    at = frame.at + offset
                    self._latest.put(frame._replace(at=at))
            except UnreadableError as error:
                refusal = Refusal(error.code, error.fields)
            if not self._opened:
                return self._send(refusal)
            if is_file(self._source):
                self._damaged = refusal.code in ("video-damaged", "video-too-many-pixels")
                self._latest.end(Condition.ENDED)
                threading.Event().wait()
            self._latest.end(Condition.LOST)
            time.sleep(RETRY)

    def watch(self) -> None:
        """Read the newest frame, again and again, and report any news or change of view."""
        tracker, told, seen_at = self._reader.tracker, View(), 0.0
        while True:
            expecting = told.condition in (Condition.CLEAR, Condition.BLOCKED)
            timed = expecting and not is_file(self._source)
            frame = self._latest.get(LOST_AFTER if timed else None)
            news: list[News] = []
            if isinstance(frame, Condition):
                settled = frame is Condition.ENDED and tracker.view.settled
                view = tracker.view._replace(condition=frame, settled=settled)
                view = view._replace(advice=(Advice.DAMAGED,)) if self._damaged else view
            elif (picture := frame.picture()) is not None:
                news, view = self._reader.see(picture, frame.at), tracker.view
                seen_at = frame.at
            elif frame.at - seen_at >= LOST_AFTER:
                view = tracker.view._replace(condition=Condition.LOST, settled=False)
            else:
                continue
            if news or view != told:
                self._report(news, told := view)

    def _report(self, news: list[News], view: View) -> None:
        self._send((news, view))

    def _send(self, message: object) -> None:
        self._reports.write(pickle.dumps(message))
        self._reports.flush()


def _run_then_exit(work: Callable[[], None]) -> None:
    """Run one of the loops, and end the process when it stops, even if another thread hangs."""
    try:
        work()
    finally:
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    reports = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # Some libraries print to standard output.
    cv2.setNumThreads(1)  # The other cores are left to the console.
    worker = Worker(sys.stdin.buffer, reports)
    for work in (worker.listen, worker.watch):
        threading.Thread(target=_run_then_exit, args=[work]).start()
    _run_then_exit(worker.fetch)  # macOS asks to allow a camera only from the main thread.


if __name__ == "__main__":
    main()
