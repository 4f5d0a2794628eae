"""Commands that are timed as whole processes."""

import os
import statistics
import subprocess
import sys
import sysconfig
import time
from pathlib import Path
from typing import NamedTuple

from tests.command import SET

SETREF = str(Path(sysconfig.get_path("scripts")) / "setref")
BARE = [sys.executable, "-c", "pass"]
CLAIM = [SETREF, "claim", "alice", *SET]
ROUNDS = 31

# A child's peak memory starts at its parent's, so a small process has to be the parent.
PEAK = (
    "import resource, subprocess, sys, time; start = time.perf_counter();"
    "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
    "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


class Job(NamedTuple):
    command: list[str]
    environment: dict[str, str]
    undo: bool = False
    restore: tuple[Path, bytes] | None = None

    def run(self, *command, **options):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("SETREF_")}
        environment = {**inherited, **self.environment}
        return subprocess.run(
            command, env=environment, check=True, stdout=subprocess.PIPE, **options
        )

    def seconds(self):
        start = time.perf_counter()
        self.run(*self.command, stdin=subprocess.DEVNULL)
        seconds = time.perf_counter() - start
        if self.undo:
            self.run(SETREF, "undo")
        if self.restore:
            self.restore[0].write_bytes(self.restore[1])
        return seconds

    def seconds_and_megabytes(self):
        seconds, kilobytes = self.run(sys.executable, "-c", PEAK, *self.command).stdout.split()
        return float(seconds), int(kilobytes) * 1024 / 1e6


def ratio(job, base, rounds=ROUNDS):
    """The two take turns, so that a change in the machine's mood hits both."""
    return statistics.median(job.seconds() / base.seconds() for _ in range(rounds))


def claiming(environment, *options):
    job = Job([*CLAIM, *options], environment, undo=True)
    job.run(SETREF, "new", "alice", "bob")
    return job


def home(folder, name):
    return {"SETREF_HOME": str(folder / name)}
