"""Watching a camera in the background. This module needs no image library.

Another process does the watching. That way it never holds up typing, the image libraries have no
terminal to write to, and a driver that hangs or crashes takes only that process with it.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from typing import IO, NamedTuple, Self, cast

from setref.errors import UnreadableError
from setref.vision.capture.source import (
    HANDED,
    environment_for,
    is_file,
    name_of,
    scheme_of,
    seconds_to_permit,
)
from setref.vision.tracking.news import Advice, Condition, News, View
from setref.vision.tracking.turn import Turn

OPENING_SECONDS = 9
RESTART_SECONDS = 1


class Refusal(NamedTuple):
    """The code and fields of an `UnreadableError`, as the worker process sends them."""

    code: str
    fields: dict[str, object]


class Camera:
    """A live source of frames, watched by a worker process that is restarted if it dies.

    The source is a camera's number, an MJPEG or RTSP address, a video file, or `HANDED`. The
    constructor waits until the source answers, and raises `UnreadableError` if it cannot be opened.
    """

    def __init__(self, source: str, turn: Turn) -> None:
        self.name = "" if source == HANDED else name_of(source)
        self.name_is_cut = self.name != source
        self.view = View()
        self._sent_turn: Turn | None = turn
        """The turn that was last sent to the tracker, or None if news may have changed it since."""
        self._source, self._turn = source, turn
        self._news: deque[News] = deque()
        silence = "camera-no-answer" if scheme_of(source) else "camera-unavailable"
        self._refusal: Refusal | None = Refusal(silence, {})
        self._answered, self._closed = threading.Event(), threading.Event()
        self._lock = threading.Lock()
        self._start()
        self._thread = threading.Thread(target=self._supervise, daemon=True)
        self._thread.start()
        try:
            # A file has no time limit: it always answers, though a large one may be slow.
            patience = None if is_file(source) else OPENING_SECONDS + seconds_to_permit(source)
            self._answered.wait(patience)
            if self._refusal:
                raise UnreadableError(self._refusal.code, source=self.name, **self._refusal.fields)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def turn(self) -> Turn:
        return self._turn

    @turn.setter
    def turn(self, turn: Turn) -> None:
        with self._lock:
            if turn != self._sent_turn:
                self._turn = self._sent_turn = turn
                self._send(turn)

    def show(self, jpeg: bytes) -> None:
        """Hand over the next frame of a `HANDED` source. A damaged or oversized one is skipped."""
        with self._lock:
            self._send(bytes(jpeg))

    def news(self) -> list[News]:
        """Return what has happened since the last call, in order, timed by `time.time`."""
        news = [self._news.popleft() for _ in range(len(self._news))]
        self._sent_turn = None if news else self._sent_turn
        return news

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            self._process.kill()
            self._close_pipe()
        self._thread.join(RESTART_SECONDS)

    def _start(self) -> None:
        """Start the worker process, and send it the source and the turn.

        The source may hold a password. It goes through the pipe, since anyone can read the
        arguments of a process.
        """
        ours = {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "setref.vision.capture.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | ours | environment_for(self._source),
        )
        self._send(self._source)
        self._send(self._turn)

    def _send(self, message: object) -> None:
        orders = cast(IO[bytes], self._process.stdin)
        with suppress(OSError, ValueError):  # The worker has died. `_start` tells the next one.
            orders.write(pickle.dumps(message))
            orders.flush()

    def _close_pipe(self) -> None:
        with suppress(OSError):
            cast(IO[bytes], self._process.stdin).close()

    def _supervise(self) -> None:
        """Read the worker's reports, and restart it whenever it dies, until the camera closes."""
        while True:
            self._read_reports()
            self._process.wait()
            if not self._answered.is_set():
                self._refusal = Refusal("camera-failed", {})
                self._answered.set()
            if self._refusal or self._closed.is_set() or self.view.condition is Condition.ENDED:
                return
            if is_file(self._source):  # A new worker would play the file again from the start.
                self.view = View(self.view.grid, Condition.ENDED, (Advice.DAMAGED,))
                return
            self.view = self.view._replace(condition=Condition.LOST, settled=False)
            self._closed.wait(RESTART_SECONDS)
            with self._lock:
                if self._closed.is_set():
                    return
                self._close_pipe()
                self._start()

    def _read_reports(self) -> None:
        """Store the news and the view from each report, until the worker's output ends."""
        reports = cast(IO[bytes], self._process.stdout)
        with reports, suppress(EOFError, pickle.UnpicklingError):
            while True:
                report = pickle.load(reports)
                refusal = report if isinstance(report, Refusal) else None
                if not refusal:
                    self._news += [news._replace(at=time.time()) for news in report[0]]
                    self.view = report[1]
                if not self._answered.is_set():
                    self._refusal = refusal
                    self._answered.set()
