"""How well and how fast takes are found in video. It fails if a figure misses its budget.

    python -m tests.benchmarks.videos [PART...] [--photos FOLDER] [--films FOLDER] [--clips FOLDER]

games   whole drawn games, and how soon each offer comes
held    the same games, over a table, with the camera in someone's hand
clips   the real videos in the clips.json of --clips
real    games with cards cut from --photos, which is laid out as for tests.benchmarks.photos
films   the runs of real frames in the films.json of --films, each written with two codecs
speed   reading a recording, and watching a still table
hour    the memory of an hour of live video

The last two read /proc, so they need Linux.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import cv2

from setref.vision.capture.camera import Camera
from setref.vision.capture.recording import read_recording
from setref.vision.capture.source import QUIET_FFMPEG
from setref.vision.photo.decode import open_picture
from tests.vision.films.cutouts import real_decks
from tests.vision.films.games import Game
from tests.vision.films.scoring import codes_of, scored, watched
from tests.vision.films.stage import Stage, jpeg_of, write_video
from tests.vision.films.stream import Stream, until

KINDS = [
    *[{}] * 4,
    {"mode": "ultra"},
    {"mode": "chain"},
    {"deck": "easy"},
    {"webcam": True},
    {"deck": "easy", "mode": "chain"},
    {"deck": "easy", "mode": "ultra", "webcam": True},
]
CODECS = {"MJPG": "avi", "mp4v": "mp4"}
MOST_MEGABYTES = 500
READ = """
import sys, time
from setref.rules.cards import FULL
from setref.rules.modes import CLASSIC
from setref.vision.capture.recording import read_recording
from setref.vision.tracking.turn import Turn
takes = read_recording(sys.argv[1], Turn(CLASSIC, FULL), lambda *_: None).takes
peak = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
print(len(takes), time.process_time(), peak)
"""


class Figure(NamedTuple):
    name: str
    value: str
    budget: str = ""
    met: bool = True


def games(options):
    seeds = range(options.seed, options.seed + options.games)
    played = [Game(seed, **kind) for seed, kind in zip(seeds, cycle(KINDS))]
    return _evidence("drawn", [(game, None) for game in played])


def held(options):
    seeds = range(options.seed, options.seed + options.games)
    kinds = cycle(kind for kind in KINDS if "webcam" not in kind)
    played = [
        (Game(seed, hand_held=True, **kind), None) for seed, kind in zip(seeds, kinds, strict=False)
    ]
    return _evidence("hand-held", played, within=1.5, share=0.95)


def clips(options):
    """A claim that is only shown may be offered once, or not at all."""
    figures = []
    for clip in json.loads((options.clips / "clips.json").read_text(encoding="utf-8")):
        seen = read_recording(options.clips / clip["file"], Game(0).turn, lambda *_: None)
        name, offered = clip["file"], [(codes_of(take.cards), take.at) for take in seen.takes]
        for cards, hand_gone in [(it["cards"], it["hand_gone"]) for it in clip["takes"]]:
            found = next((it for it in offered if it[0] == set(cards)), None)
            delay = found[1] - hand_gone if found else float("inf")
            figures.append(Figure(f"{name}: a take", f"after {delay:.1f} s", "1.5 s", delay <= 1.5))
            offered = [it for it in offered if it is not found]
        wrong = len(offered) - any(cards == set(clip["shown"]) for cards, _at in offered)
        figures.append(Figure(f"{name}: wrong or repeated takes", str(wrong), "0", not wrong))
        figures.append(Figure(f"{name}: times that track was lost", str(len(seen.lost))))
        if last := set(clip["last"] or ()):
            table = codes_of(seen.view.cards)
            right = f"{len(table & last)} of {len(last)}"
            figures.append(Figure(f"{name}: the last table", right, "all", table == last))
    return figures


def real(options):
    decks = real_decks(options.photos).values()
    played = [
        (Game(options.seed + 2 * number + webcam, webcam=webcam, codes=tuple(deck)), deck)
        for number, deck in enumerate(decks)
        for webcam in (False, True)
    ]
    return _evidence("real-card", played)


def films(options):
    """Each frame is held for some seconds, so a film has real pictures and no real motion."""
    listed = json.loads((options.films / "films.json").read_text(encoding="utf-8"))
    figures = []
    for codec in CODECS:
        results = [_film(options.films, film, codec) for film in listed]
        right, unsure, wrong, lost, tables = map(sum, zip(*results, strict=True))
        takes, name = sum(len(film["takes"]) for film in listed), f"{len(listed)} films as {codec}"
        offered = f"{right} of {takes}, {unsure} of them marked as unsure"
        figures += [
            Figure(f"{name}: takes offered rightly", offered, "all", right == takes),
            Figure(f"{name}: wrong takes", str(wrong), "0", not wrong),
            Figure(f"{name}: times that track was lost", str(lost)),
            Figure(f"{name}: last tables right", f"{tables} of {len(listed)}"),
        ]
    return figures


def _film(folder, film, codec, fps=5):
    pictures = (open_picture(folder / file) for file in film["files"])
    frames = (each for each in pictures for _ in range(round(fps * film["seconds_each"])))
    with tempfile.TemporaryDirectory() as temporary:
        path = write_video(Path(temporary, f"film.{CODECS[codec]}"), frames, fps, codec)
        seen = read_recording(path, Game(0).turn, lambda *_: None)
    to_come, right = list(map(frozenset, film["takes"])), []
    for take in seen.takes:
        if (cards := codes_of(take.cards)) in to_come:
            del to_come[: to_come.index(cards) + 1]
            right.append(take)
    unsure, wrong = sum(bool(take.unsure) for take in right), len(seen.takes) - len(right)
    return len(right), unsure, wrong, len(seen.lost), codes_of(seen.view.cards) == {*film["last"]}


def _score(game, faces):
    cv2.setNumThreads(1)
    play = game.acted()
    score = scored(play.truths, watched(game, play, game.stage(faces))[0])
    late = [(round(at, 1), round(delay, 1)) for at, delay in score.delays if delay > 1]
    missed = [(round(truth.left, 1), truth.how) for truth in score.missed]
    faults = {"late": late, "missed": missed, "invented": score.invented}
    faults["lost"] = score.lost
    told = {name: found for name, found in faults.items() if found}
    print(game._replace(codes=len(game.codes)), score.takes, told or "", file=sys.stderr)
    return score


def _evidence(kind, played, within=1, share=0.99):
    with get_context("spawn").Pool() as pool:
        scores = pool.starmap(_score, played, chunksize=1)
    takes = sum(score.takes for score in scores)
    delays = sorted(delay for score in scores for _, delay in score.delays)
    invented = sum(len(score.invented) for score in scores)
    prompt = sum(delay <= within for delay in delays)
    right = f"{len(delays)} of {takes} ({len(delays) / takes:.1%})"
    times = f"median {statistics.median(delays):.1f} s, longest {delays[-1]:.1f} s"
    name = f"{len(scores)} {kind} games"
    return [
        Figure(f"{name}: takes offered rightly", right, "99%", len(delays) >= 0.99 * takes),
        Figure(f"{name}: of those, marked as unsure", str(sum(s.unsure for s in scores))),
        Figure(f"{name}: takes invented", str(invented), "0", not invented),
        Figure(f"{name}: times that track was lost", str(sum(len(s.lost) for s in scores))),
        Figure(
            f"{name}: offers within {within} s",
            f"{prompt} of {len(delays)}; {times}",
            f"{share:.0%}",
            prompt >= share * len(delays),
        ),
    ]


def speed(options):
    return [*_recording(options.seed), *_still_table(options.seed)]


def _recording(seed, seconds=30, fps=30):
    """As a whole process, from its start."""
    moments = Game(seed).acted(fps).moments[: seconds * fps]
    with tempfile.TemporaryDirectory() as folder:
        path = write_video(Path(folder, "game.mp4"), map(Stage(seed).frame, moments), fps)
        started = time.perf_counter()
        takes, cpu, peak = subprocess.check_output([sys.executable, "-c", READ, path]).split()
        elapsed = time.perf_counter() - started
    pace = seconds / elapsed
    value = f"{pace:.1f} by the clock, {seconds / float(cpu):.1f} by CPU time; {int(takes)} takes"
    return [
        Figure(
            "a recording is read, times faster than it plays",
            value,
            "3",
            min(pace, seconds / float(cpu)) >= 3,
        ),
        _memory("memory while reading it", int(peak) / 1000),
    ]


def _still_table(seed, seconds=10, fps=30):
    game = Game(seed)
    stage, dealt = Stage(seed), next(m for m in game.acted().moments if len(m.cards) > 12)
    jpegs = [jpeg_of(stage.frame(dealt._replace(hands=()))) for _ in range(8)]
    with (
        Stream(jpegs[0], stamped=False, pause=1 / fps) as stream,
        Camera(stream.address, game.turn) as camera,
    ):
        until(lambda: camera.view.cards)
        started, before = time.perf_counter(), _cpu_seconds(camera)
        for jpeg in islice(cycle(jpegs), seconds * fps):
            stream.show(jpeg)
            time.sleep(1 / fps)
        share = (_cpu_seconds(camera) - before) / (time.perf_counter() - started)
    return [Figure("a still table, in cores", f"{share:.2f}", "0.5", share < 0.5)]


def hour(options):
    """One game over and over, streamed eight times faster than it is stamped."""
    game = Game(options.seed)
    jpegs = cycle(map(jpeg_of, map(Stage(game.seed).frame, game.acted().moments)))
    sizes = []
    with Stream(next(jpegs)) as stream, Camera(stream.address, game.turn) as camera:
        for _ in range(6):
            for jpeg in islice(jpegs, 10 * 60 * 5):
                stream.show(jpeg)
                time.sleep(stream.pause)
            camera.news()
            sizes.append(_megabytes(camera, "VmRSS"))
        peak = _megabytes(camera, "VmHWM")
    steps = ", ".join(f"{size:.0f}" for size in sizes)
    return [
        _memory("memory over an hour, at most", peak),
        Figure("and every ten minutes", f"{steps} MB", "+10%", sizes[-1] <= 1.1 * sizes[0]),
    ]


def _memory(name, megabytes):
    return Figure(name, f"{megabytes:.0f} MB", f"{MOST_MEGABYTES} MB", megabytes < MOST_MEGABYTES)


def _cpu_seconds(camera):
    fields = Path(f"/proc/{camera._process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _megabytes(camera, name):
    status = Path(f"/proc/{camera._process.pid}/status").read_text()
    return int(status.split(f"{name}:")[1].split()[0]) / 1000


def main(arguments):
    parts = {part.__name__: part for part in (games, held, clips, real, films, speed, hour)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", help="by default, all that can be run")
    parser.add_argument("--photos", type=Path, metavar="FOLDER")
    parser.add_argument("--films", type=Path, metavar="FOLDER")
    parser.add_argument("--clips", type=Path, metavar="FOLDER")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=7000, help="of the first game")
    options = parser.parse_args(arguments)
    folders = {"real": options.photos, "films": options.films, "clips": options.clips}
    possible = [name for name in parts if folders.get(name, True)]
    if not set(options.parts) <= set(possible):
        parser.error(f"the parts are {', '.join(parts)}; real, films and clips need a folder")
    cv2.setNumThreads(1)
    os.environ.update(QUIET_FFMPEG)
    figures = [figure for name in options.parts or possible for figure in parts[name](options)]
    print("| | measured | budget |\n|---|---|---|")
    for name, value, budget, met in figures:
        print(f"| {name} | {value} | {budget}{'' if met else ' MISSED'} |")
    return 0 if all(figure.met for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
