"""Speed and memory, as ratios within one run. It fails if a figure misses its budget.

    python -m tests.benchmarks.speed

Run it with a Python in which setref is installed, not editable, as users have it.
"""

import gc
import json
import statistics
import sys
import tempfile
import time
import uuid
from itertools import chain, product
from pathlib import Path

import setref
from tests.benchmarks.floods import floods
from tests.benchmarks.jobs import BARE, ROUNDS, SETREF, Job, claiming, home, ratio
from tests.benchmarks.serving import hour, long_tournament, pages, records, replacing, room
from tests.command import SET
from tests.dealer import CODES, Dealer, script
from tests.rules.test_draft import CORRECTIONS, long_file
from tests.terminal import Terminal

PLAYERS = [f"player{n:02}" for n in range(20)]


def claims(folder):
    bare = Job(BARE, {})
    variants = {
        "claim": claiming(home(folder, "en")),
        "claim in Russian": claiming({**home(folder, "ru"), "SETREF_LANG": "ru"}),
        "claim --json --game": claiming(home(folder, "json"), "--json", "--game", "1"),
        "claim in the platform's folder": claiming(
            {"XDG_DATA_HOME": str(folder), "HOME": str(folder)}
        ),
    }
    *lines, last = script(1)[0]
    ending = Job([SETREF, "claim", *last.split()], home(folder, "ending"), undo=True)
    ending.run(SETREF, "replay", "-", "--save", input="\n".join(lines).encode())
    for name, job in {**variants, "claim that ends a game": ending}.items():
        yield f"{name} / bare start", ratio(job, bare), 9
    yield "claim, MB", variants["claim"].seconds_and_megabytes()[1], 50
    solve, check = (
        Job([SETREF, *each], home(folder, "none")) for each in (["solve", *CODES], ["check", *SET])
    )
    yield "solve 81 cards / check", ratio(solve, check), 2


def commands(folder):
    """Everything else that is typed while people wait, against a claim in the same game."""
    claim = claiming(home(folder, "commands"))
    claim.run(SETREF, "miss", "alice")
    recording = "point b; miss b; no-set; fix 1 --player b; void 1; adjust b 2; recount 15; join c"
    for command in f"{recording}; leave b; rename b Rob; end".split("; "):
        yield f"{command} / claim", ratio(_fresh(claim, command), _fresh(claim), 15), 1.1
    for command in (
        "undo",
        "status",
        "standings",
        "log",
        "hint 1rof 2gst 3pde",
        "check 1rof2gst3pde",
    ):
        yield f"{command} / claim", ratio(_fresh(claim, command), _fresh(claim), 15), 1.1


def _fresh(claim, command=None):
    """The command, after which the game's file is put back."""
    path = Path(claim.environment["SETREF_HOME"]) / "games" / "1.json"
    words = [SETREF, *command.split()] if command else claim.command
    return Job(words, claim.environment, restore=(path, path.read_bytes()))


def replays(folder):
    """In this process, since a start that takes the same time at any length would flatter it."""
    for kind in CORRECTIONS:
        short, long = long_file(kind, 150), long_file(kind, 1500)
        ratios = (_replay_seconds(long) / _replay_seconds(*[short] * 10) * 10 for _ in range(5))
        yield f"replay of 10 times the lines, {kind}", statistics.median(ratios), 12


def _replay_seconds(*texts):
    gc.collect()
    gc.disable()  # As in the command.
    start = time.perf_counter()
    for text in texts:
        setref.replay(text)
    gc.enable()
    return time.perf_counter() - start


def console(folder):
    """From Enter until the ruling has been written to the terminal, in bare starts."""
    games = [_waits(folder, seed) for seed in range(8)]
    for name, part in (("whole games", slice(None)), ("last ten entries", slice(-10, None))):
        p95 = statistics.quantiles([wait for waits in games for wait in waits[part]], n=20)[-1]
        yield f"Enter to ruling, p95, {name} / bare start", p95, 1


def typing(folder):
    """The same while a camera watches an arm that never rests, against games without one."""
    from tests.vision.films.acting import Play
    from tests.vision.films.stage import Stage, write_video

    play = Play(1)
    play.deal(CODES[:12])
    play.wait(1)
    for _ in range(80):
        play.rest_arm(0)
    path = write_video(folder / "arm.mp4", map(Stage(1).frame, play.moments), play.fps)
    games = [(_waits(folder, n, "--camera", str(path)), _waits(folder, n)) for n in range(4)]
    watched, plain = (statistics.median(chain(*waits)) for waits in zip(*games, strict=True))
    yield "Enter to ruling, with a camera / without", watched / plain, 1.5
    p95 = statistics.quantiles([wait for waits, _ in games for wait in waits], n=20)[-1]
    yield "Enter to ruling, p95, with a camera / bare start", p95, 1


def _waits(folder, seed, *options):
    """Each wait is set against the three bare starts just before it."""
    waits, players = [], ("alice", "bob", "carol")
    environment = home(folder, "console")
    with Terminal("play", *players, *options, program=[SETREF], **environment) as terminal:
        terminal.wait("? help")
        for n, step in enumerate(Dealer(seed, players).play(), start=1):
            terminal.type(step.line)
            terminal.wait("On Enter")
            bare = statistics.median(Job(BARE, {}).seconds() for _ in range(3))
            waits.append(_seconds_to_ruling(terminal, n) / bare)
    return waits


def _seconds_to_ruling(terminal, n):
    start = time.perf_counter()
    terminal.type("\r")
    while True:
        terminal.read(5)
        if "On Enter" not in terminal.text:
            seconds = terminal.last_read - start
            terminal.wait(lambda text: f"#{n}\n" in text or "GAME OVER" in text)
            return seconds


def tournaments(folder):
    """The tenth round, with every table of the nine before it played."""
    claim = claiming(home(folder, "beside"))
    for (players, budget), seating in product(((100, 10), (500, 50)), ("mix", "swiss")):
        job = Job([SETREF, "tournament", "next", "--force"], home(folder, f"{seating}{players}"))
        names = (f"p{n:03}" for n in range(players))
        job.run(SETREF, "tournament", "start", "cup", *names, "--seating", seating)
        for n in range(9):
            job.run(*job.command) if n else None
            tables = json.loads(job.run(SETREF, "tournament", "show", "--json").stdout)["rounds"][
                -1
            ]
            scores = (
                [f"{row['player']}={i}" for i, row in enumerate(it["standings"])] for it in tables
            )
            job.run(
                SETREF, "play", input="".join(f"result {' '.join(it)}\n" for it in scores).encode()
            )
        yield f"tournament next, {players} players, {seating} / claim", ratio(job, claim, 5), budget


def practice(folder):
    """All the questions are made before the first, and with no input the command ends there."""
    claim, environment = claiming(home(folder, "beside")), home(folder, "practice")
    for options in ("", "--kind find", "--daily"):
        job = Job([SETREF, "practice", *options.split()], environment)
        yield f"first question of practice {options} / claim", ratio(job, claim, 15), 2
    for options in ("", "--kind find"):
        sheets = ["--copies", "30", "-o", str(folder / "sheets.html"), *options.split()]
        job = Job([SETREF, "practice", *sheets], environment)
        yield f"30 worksheets {options} / claim", ratio(job, claim, 5), 10


def pictures(folder):
    from PIL import Image

    from tests.vision.drawn import dealt

    path = folder / "table.jpg"
    Image.fromarray(dealt(1, 3, 5, (4000, 3000))[1].picture).save(path, quality=92)
    look = Job([SETREF, "look", str(path)], home(folder, "none"))
    yield "look, 12 megapixels / claim", ratio(look, claiming(home(folder, "beside")), 15), 6
    yield "look, MB", look.seconds_and_megabytes()[1], 400


def club_file(folder, games):
    """Whole games of three out of twenty players, one a line."""
    path, job = folder / f"{games}.jsonl", Job([], home(folder, "none"))
    scripts = [
        script(seed, players=tuple((PLAYERS * 2)[seed % 20 :: 7][:3]))[0] for seed in range(40)
    ]
    text = "\n".join(line for lines in scripts for line in lines)
    models = json.loads(job.run(SETREF, "replay", "-", "--json", input=text.encode()).stdout)
    with path.open("w") as file:
        for n in range(games):
            print(json.dumps(models[n % len(models)] | {"id": str(uuid.UUID(int=n))}), file=file)
    return str(path)


def home_page(folder):
    return records(folder, club_file(folder, 1_000))


def scale(folder):
    files = {games: club_file(folder, games) for games in (1_000, 10_000)}
    small, large = home(folder, "small0"), home(folder, "large")
    imports = [Job([SETREF, "import", files[1_000]], home(folder, f"small{n}")) for n in range(6)]
    yield from _growth("import", Job([SETREF, "import", files[10_000]], large), imports)
    for command in ("stats", "stats player00", "games --json", "export --all"):
        jobs = [Job([SETREF, *command.split()], club) for club in (large, small)]
        yield from _growth(command, jobs[0], [jobs[1]] * 6)
    alone = claiming(home(folder, "alone"))
    yield "stats of 1,000 games / claim", ratio(Job([SETREF, "stats"], small), alone, 15), 10
    yield "claim beside 1,000 games / beside none", ratio(claiming(small), alone), 1.2
    yield "claim beside 10,000 games / beside none", ratio(claiming(large), alone), 1.2
    books = {"result": "result player00 9 player01 7", "delete": "delete 5", "restore": "restore 5"}
    jobs = {name: Job([SETREF, *command.split()], large) for name, command in books.items()}
    times = [
        {name: job.seconds() / alone.seconds() for name, job in jobs.items()} for _ in range(15)
    ]
    for name in jobs:
        yield (
            f"{name} beside 10,000 games / claim",
            statistics.median(each[name] for each in times),
            2,
        )


def _growth(name, large, smalls):
    """One long run between short ones. In step with the games is 10; a fifth more is noise."""
    before = [job.seconds() for job in smalls[:3]]
    seconds, megabytes = large.seconds_and_megabytes()
    short = statistics.mean(before + [job.seconds() for job in smalls[3:]])
    yield f"{name}, 10,000 games / 1,000 ({seconds:.0f} s)", seconds / short, 12
    yield f"{name}, 10,000 games, MB", megabytes, 200


def main():
    every = (
        claims,
        commands,
        replays,
        console,
        typing,
        practice,
        pictures,
        tournaments,
        pages,
        home_page,
        room,
        floods,
        long_tournament,
        replacing,
        scale,
    )
    parts = {part.__name__: part for part in every}
    missed = False
    bare = statistics.median(Job(BARE, {}).seconds() for _ in range(ROUNDS))
    print(f"bare start: {bare * 1000:.0f} ms")
    with tempfile.TemporaryDirectory() as folder:
        for part in sys.argv[1:] or parts:
            for name, value, budget in (parts | {"hour": hour})[part](Path(folder)):
                missed |= value > budget
                print(
                    f"{name:56} {value:7.2f}  budget {budget}{'  MISSED' * (value > budget)}",
                    flush=True,
                )
    return missed


if __name__ == "__main__":
    sys.exit(main())
