"""The parts of the speed benchmark that run a server, on the loopback address. They need Linux."""

import json
import os
import re
import statistics
import threading
import time
import timeit
from collections import deque
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPException
from itertools import cycle, islice
from pathlib import Path

from PIL import Image

from setref.referee.referee import Referee
from setref.rules.events import Miss
from setref.store.folder import Store
from setref.tournaments.register import Tournaments
from setref.tournaments.reports import result_for
from tests.benchmarks.jobs import SETREF, Job, claiming, home, ratio
from tests.command import Setref
from tests.dealer import CODES
from tests.vision.drawn import dealt
from tests.vision.films.acting import Play
from tests.vision.films.games import Game
from tests.vision.films.stage import Stage, jpeg_of
from tests.web.phone import Phone
from tests.web.served import Served

TAPS, IDLE_SECONDS, HOUR = 100, 30, 3600


def pages(folder):
    claim = claiming(home(folder, "beside"))
    photo = folder / "table.jpg"
    Image.fromarray(dealt(1, 3, 5, (4000, 3000))[1].picture).save(photo, quality=92)
    with _served(folder) as served:
        yield "tap to ruling, p95 / claim", _tap_to_ruling(served, claim), 0.25
        yield "a page while the lock is held / claim", _page_under_lock(served, claim), 1
        phone, ratios = served.client("table"), []
        fields = served.phone().aim("Is there a SET?").query
        for _ in range(15):
            start = time.perf_counter()
            assert "polygon" in phone.upload("photo_of_table", fields, photo.read_bytes())["dialog"]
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
        yield "tap to ruling, p95, with a camera / claim", _tap_to_ruling(served, claim), 0.25
        yield "server with a camera, MB", megabytes(served), 500
    yield "hand gone to ruling, the slowest, s", max(_takes(folder)), 1


def records(folder, games):
    """Open the home page and its records beside 1,000 games, and tap at a table meanwhile."""
    claim, job = claiming(home(folder, "beside")), Job([], home(folder, "records"))
    job.run(SETREF, "import", games)
    beside = statistics.median(claim.seconds() for _ in range(9))
    with Served("player00", "player01", program=[SETREF], **job.environment) as served:
        threading.Thread(target=_drain, args=[served.process.stdout], daemon=True).start()
        owner, table = served.client("home"), served.phone()

        def slowest_tap(going_on):
            waits = []
            while going_on():
                table.buzz("player00")
                waits.append(_seconds(table.aim("Wrong").send))
                time.sleep(0.05)
            return max(waits) / beside

        warming = slowest_tap(lambda: "error" in owner.send("records", ""))
        yield "the slowest tap while the games are first read / claim", warming, 1
        game = re.search(r'"past_game" data-fields="(.*?)"', owner.send("records", "")["dialog"])[1]
        screens = {
            "the home page": lambda: (owner.request(), owner.regions()),
            "the form for a game": lambda: owner.send("setup", "")["dialog"],
            "the records": lambda: owner.send("records", "")["dialog"],
            "a player's page": lambda: owner.send("player_page", "player=player00")["dialog"],
            "a past game": lambda: owner.send("past_game", game)["dialog"],
        }
        for name, show in screens.items():
            slowest = max(timeit.repeat(show, number=1, repeat=15))
            yield f"{name}, 1,000 games, the slowest / claim", slowest / beside, 2

        def browse():
            for show in [*screens.values()] * 10:
                show()
            assert owner.request("/document/backup")[1].count('"setref-game"') > 1000

        (browsing := threading.Thread(target=browse)).start()
        yield "the slowest tap beside those and a backup / claim", slowest_tap(browsing.is_alive), 1


def hour(folder):
    """A whole game over and over, with every take dropped."""
    frames, sizes = _frames(Game(1, deck="easy").acted(), 1), []
    with _served(folder, "--deck", "easy") as served, _filming(served, cycle(frames)):
        phone = served.phone()
        for _ in range(HOUR // 10):
            time.sleep(10)
            while phone.offers("Drop"):
                phone.tap("Drop")
            sizes.append(megabytes(served))
    yield "server with a camera for an hour, MB", max(sizes), 500
    yield "its last ten minutes / its second ten", max(sizes[-60:]) / max(sizes[60:120]), 1.05


def room(folder):
    """125 tables listen, and each second one sends its piles."""
    job = Job([], home(folder, "room"))
    job.run(SETREF, "tournament", "start", "cup", *(f"player {n:03}" for n in range(500)))
    with Served("--tournament", "cup", program=[SETREF], **job.environment) as served:
        host, waits = served.client("host"), []
        phones = [served.client(number) for number in range(1, 126)]
        for each in (served.process.stdout, *(page.events() for page in (host, *phones))):
            threading.Thread(target=_drain, args=[each], daemon=True).start()
        with closing(served.client("board").events()) as events:
            notes = (it["regions"]["notes"] for it in events if "regions" in it)
            shown = next(notes)
            for phone in phones:
                due = time.perf_counter() + 1
                send = Phone(phone).tap("Send the piles").aim("Send", score=[9, 7, 5, 3])
                start = time.perf_counter()
                send.send()
                shown = next(filter(shown.__ne__, notes))
                waits.append(time.perf_counter() - start)
                time.sleep(max(0, due - time.perf_counter()))
        yield "125 tables, a result to the board, the slowest, s", max(waits), 1
        yield "125 tables, MB", megabytes(served), 300
        time.sleep(5)
        before = _bytes_read(served)
        time.sleep(10)
        yield "125 idle tables, bytes read", _bytes_read(served) - before, 0
    standings = json.loads(job.run(SETREF, "tournament", "show", "--json").stdout)["standings"]
    yield "125 tables, points lost", 125 * 24 - sum(row["score"] for row in standings), 0


def long_tournament(folder):
    """Time the same taps at 260 players' tables in round 2 and in round 20, taking turns."""
    with ExitStack() as stack:
        servers = [stack.enter_context(_in_round(folder, number)) for number in (2, 20)]
        for served in servers:
            pages = (served.client(name).events() for name in ("host", "board"))
            for each in (served.process.stdout, *pages):
                threading.Thread(target=_drain, args=[each], daemon=True).start()
        rulings, reports = [], []
        for table in range(1, 41):
            seconds = []
            for served in servers:
                phone = served.phone(table)
                phone.finish(phone.aim("player"))
                ruling = _seconds(phone.aim("Right").send)
                send = phone.tap("Menu", "Send the piles").aim("Send", score=[9, 7, 5, 3])
                seconds.append((ruling, _seconds(send.send)))
            rulings.append(seconds[1][0] / seconds[0][0])
            reports.append(seconds[1][1] / seconds[0][1])
    yield "260 players, a ruling in round 20 / in round 2", statistics.median(rulings), 1.5
    yield "260 players, a report in round 20 / in round 2", statistics.median(reports), 1.5


def _in_round(folder, number):
    environment = home(folder, f"round {number}")
    setref = Setref(Path(environment["SETREF_HOME"]))
    setref.ok("tournament", "start", "cup", *(f"player {n:03}" for n in range(260)), "--seed", 1)
    referee = Referee()
    referee.store = Store(setref.home)
    for round_ in range(1, number):
        for table in Tournaments(referee.store).find("cup").round(round_):
            referee.extend(table.game, [result_for(table.game, [9, 7, 5, 3], reported=True)])
        setref.ok("tournament", "next")
    return Served("--tournament", "cup", program=[SETREF], **environment)


def _seconds(send):
    start = time.perf_counter()
    assert send() == {}
    return time.perf_counter() - start


def replacing(folder):
    """Replace the result of a table that has 1,000 entries."""
    claim, environment = claiming(home(folder, "beside")), home(folder, "long game")
    setref = Setref(Path(environment["SETREF_HOME"]))
    setref.ok("tournament", "start", "cup", "alice", "bob")
    referee = Referee()
    referee.store = Store(setref.home)
    referee.extend(referee.game(), [Miss("bob")] * 1000)
    path = referee.store.path(1)
    command = [SETREF, *"result --table 1 9 7 --replace".split()]
    job = Job(command, environment, restore=(path, path.read_bytes()))
    yield "replacing a result of 1,000 entries / claim", ratio(job, claim, 15), 2


def _drain(stream):
    with suppress(OSError, ValueError, HTTPException):
        deque(stream, maxlen=0)


def _bytes_read(served):
    """From files. What comes from a socket is not counted here."""
    return int(Path(f"/proc/{served.process.pid}/io").read_text().split()[1])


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

    def film():
        for n, frame in enumerate(frames):
            if stop.wait(start + n / 5 - time.perf_counter()):
                return
            camera.request("/upload/frame", frame)

    thread = threading.Thread(target=film)
    thread.start()
    yield start
    stop.set()
    thread.join()


def _rulings_shown(events):
    """Yield each time that a page shows another ruling. It must come within twenty events."""
    shown = ""
    while True:
        speeches = (it["regions"]["speech"] for it in islice(events, 20) if "regions" in it)
        ids = ("".join(re.findall('data-entry="(.*?)"', each)) for each in speeches)
        shown = next(filter(shown.__ne__, ids))
        yield shown


def _tap_to_ruling(served, claim):
    phone, ratios = served.phone(), []
    with closing(served.client("board").events()) as events:
        rulings = _rulings_shown(events)
        next(events)
        for n in range(1, TAPS + 1):
            phone.buzz("bob" if n % 2 else "alice")
            ruling, start = phone.aim("Wrong" if n % 5 else "Right"), time.perf_counter()
            ruling.send()
            next(rulings)
            ratios.append((time.perf_counter() - start) / claim.seconds())
    return statistics.quantiles(ratios, n=20)[-1]


def _page_under_lock(served, claim):
    """Return the slowest of the pages that are asked for while a tap waits for the lock."""
    phone, board, ratios = served.phone(), served.client("board"), []
    phone.buzz("alice")
    waiting = threading.Thread(target=phone.aim("Wrong").send)
    beside = statistics.median(claim.seconds() for _ in range(5))
    with Store(Path(served.environment["SETREF_HOME"])).lock():
        waiting.start()
        for _ in range(50):
            start = time.perf_counter()
            assert "alice calls SET!" in board.request()[1]
            ratios.append((time.perf_counter() - start) / beside)
    waiting.join()
    return max(ratios)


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
        phone = served.phone()
        with closing(served.client("board").events()) as events:
            rulings = _rulings_shown(events)
            for n, truth in enumerate(play.truths, start=1):
                time.sleep(max(0, start + truth.left - 1 - time.perf_counter()))
                phone.buzz("bob" if n % 2 else "alice")
                next(rulings)
                yield time.perf_counter() - start - truth.clear
