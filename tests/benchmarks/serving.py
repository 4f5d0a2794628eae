"""The parts of the speed benchmark that run a server, on the loopback address. They need Linux."""

import os
import statistics
import threading
import time
from contextlib import closing, contextmanager
from itertools import cycle
from pathlib import Path

from PIL import Image

from tests.benchmarks.jobs import SETREF, claiming, home
from tests.dealer import CODES
from tests.vision.drawn import dealt
from tests.vision.films.acting import Play
from tests.vision.films.games import Game
from tests.vision.films.stage import Stage, jpeg_of
from tests.web.served import Served

TAPS, IDLE_SECONDS, HOUR = 100, 30, 3600


def pages(folder):
    claim = claiming(home(folder, "beside"))
    photo = folder / "table.jpg"
    Image.fromarray(dealt(1, 3, 5, (4000, 3000))[1].picture).save(photo, quality=92)
    with _served(folder) as served:
        yield "tap to ruling, p95 / claim", _tap_to_ruling(served, claim), 1
        phone, ratios = served.client("table"), []
        for _ in range(15):
            start = time.perf_counter()
            assert "polygon" in phone.request("/upload/hint", photo.read_bytes())[1]
            ratios.append((time.perf_counter() - start) / claim.seconds())
        yield "12-megapixel photo / claim", statistics.median(ratios), 4
        with closing(phone.events()) as events:
            next(events)
            before = cpu_seconds(served)
            time.sleep(IDLE_SECONDS)
            yield "idle, % of a core", (cpu_seconds(served) - before) / IDLE_SECONDS * 100, 2
    play = Play(1)
    play.deal(CODES[:12])
    play.wait(1)
    for _ in range(20):
        play.rest_arm(0)
    with _served(folder) as served, _filming(served, cycle(_frames(play, 1))):
        time.sleep(3)
        yield "tap to ruling, p95, with a camera / claim", _tap_to_ruling(served, claim), 1
        yield "server with a camera, MB", megabytes(served), 500
    yield "hand gone to ruling, the slowest, s", max(_takes(folder)), 1


def hour(folder):
    """A whole game over and over, with every take dropped."""
    frames, sizes = _frames(Game(1, deck="easy").acted(), 1), []
    with _served(folder, "--deck", "easy") as served, _filming(served, cycle(frames)):
        phone = served.client("table")
        for _ in range(HOUR // 10):
            time.sleep(10)
            while 'data-tap="drop"' in phone.text():
                phone.tap("drop")
            sizes.append(megabytes(served))
    yield "server with a camera for an hour, MB", max(sizes), 500
    yield "its last ten minutes / its second ten", max(sizes[-60:]) / max(sizes[60:120]), 1.05


def megabytes(served):
    """Resident, with the camera's process."""
    pid = served.process.pid
    children = " ".join(map(Path.read_text, Path(f"/proc/{pid}/task").glob("*/children"))).split()
    resident = (Path(f"/proc/{each}/statm").read_text().split()[1] for each in (pid, *children))
    return sum(map(int, resident)) * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(served):
    fields = Path(f"/proc/{served.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _served(folder, *options):
    return Served("alice", "bob", *options, program=[SETREF], **home(folder, "served"))


def _frames(play, seed):
    return [jpeg_of(picture) for picture in map(Stage(seed).frame, play.moments)]


@contextmanager
def _filming(served, frames):
    """Five a second, as the camera's page sends them. It gives the time of the first."""
    camera, stop = served.client("camera"), threading.Event()
    camera.request("/upload/frame", b"")  # The tracker starts.
    start = time.perf_counter()

    def send():
        for n, frame in enumerate(frames):
            if stop.wait(start + n / 5 - time.perf_counter()):
                return
            camera.request("/upload/frame", frame)

    thread = threading.Thread(target=send)
    thread.start()
    yield start
    stop.set()
    thread.join()


def _entry_shown(events, n):
    return next(it for it in events if f' {n}">' in it.get("regions", {}).get("speech", ""))


def _tap_to_ruling(served, claim):
    phone, ratios = served.client("table"), []
    with closing(served.client("board").events()) as events:
        next(events)
        for n in range(1, TAPS + 1):
            phone.tap("call", n % 2)
            seen, start = phone.state()["seen"], time.perf_counter()
            phone.tap("wrong" if n % 5 else "right", seen=seen)
            _entry_shown(events, n)
            ratios.append((time.perf_counter() - start) / claim.seconds())
    return statistics.quantiles(ratios, n=20)[-1]


def _takes(folder):
    """The seconds from the frame in which the hand has gone, for each SET of a small deck."""
    first, steps = Game(1, deck="easy").steps(wrong=0)
    play = Play(1)
    play.deal(first)
    for step, cards in steps:
        play.wait(1.5)
        play.take(step.player, step.cards)
        play.wait(1.5)
        play.deal(cards)
    frames = _frames(play, 1)
    with _served(folder, "--deck", "easy") as served, _filming(served, frames) as start:
        phone = served.client("table")
        with closing(served.client("board").events()) as events:
            for n, truth in enumerate(play.truths, start=1):
                time.sleep(max(0, start + truth.left - time.perf_counter()))
                phone.tap("call", n % 2)
                _entry_shown(events, n)
                yield time.perf_counter() - start - truth.clear
