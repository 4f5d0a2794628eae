"""The real command, run on a real data folder."""

import io
import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from setref.cli.main import run

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
FIXTURES = ROOT / "tests" / "fixtures"
PROGRAM = [sys.executable, "-m", "setref"]

SET = ("1rof", "2gst", "3pde")
OTHER_SET = ("1roe", "2roe", "3roe")
WRONG = ("1gdf", "2gdf", "3pdf")


class Result(NamedTuple):
    code: int
    out: str
    err: str


class Setref:
    """Calls the program's entry in this process, which is thirty times quicker than a new one."""

    def __init__(self, home):
        self.home = home

    def __call__(self, *arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding="utf-8") for _ in range(2))
        source = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("SETREF_HOME", str(self.home))
            for name, stream in (("stdin", source), ("stdout", out), ("stderr", err)):
                patch.setattr(sys, name, stream)
            code = run([str(argument) for argument in arguments])
        return Result(code, out.buffer.getvalue().decode(), err.buffer.getvalue().decode())

    def ok(self, *arguments, **options):
        result = self(*arguments, **options)
        assert (result.code, result.err) == (0, "")
        return result.out

    def json(self, *arguments, **options):
        return json.loads(self.ok(*arguments, "--json", **options))

    def refused(self, *arguments, exit_code=2, **options):
        """The error of a command that must fail and leave every stored byte as it was."""
        before = self.files()
        result = self(*arguments, "--json", **options)
        assert (result.code, result.out) == (exit_code, ""), result
        assert self.files() == before
        return json.loads(result.err)["error"]

    def load(self, *lines):
        """Store a game written as lines, and give it."""
        return self.json("replay", "-", "--save", stdin="\n".join(lines))

    def scores(self, *options):
        return scores_of(self.json("standings", *options))

    def files(self):
        stored = (path for path in self.home.rglob("*") if path.is_file())
        return {path: path.read_bytes() for path in stored if path.suffix != ".lock"}


def spawn(*arguments, **options):
    """Run setref as a process of its own, for what only a process can show."""
    options.setdefault("capture_output", "stdout" not in options)
    return subprocess.run([*PROGRAM, *map(str, arguments)], check=False, timeout=60, **options)


def scores_of(game):
    return {row["player"]: row["score"] for row in game["standings"]}


def outcome(game):
    """All that a game has come to, whatever entries led there."""
    return {key: game[key] for key in ("standings", "winners", "status", "table", "deck", "rules")}
