"""Exit code 3 means that nothing changed, whichever system call fails."""

import errno
import io
import json
import os
import shutil
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest

from setref.store.folder import Store
from tests.command import EXAMPLES

CALLS = [(io, "open")] + [
    (os, name) for name in "open stat scandir listdir mkdir fsync replace unlink rmdir".split()
]
COMMANDS = [
    "new Xia Yan",
    "result a 9 b 7",
    "result Xia 9 Yan 7",
    f"replay {EXAMPLES / 'easy-deck.txt'} --save",
    "delete 1",
    "restore 3",
    "rename a Alma --all",
    "forget a --yes",
    "import OTHER",
    "tournament start Side x y",
    "tournament next --force",
    "tournament leave a",
    "tournament undo",
]


class Fault:
    """Makes one of the system calls on the data folder fail: the one with this number."""

    def __init__(self, home, number):
        self.home, self.left = str(home), number

    def around(self, real):
        def call(target, *rest, **options):
            if isinstance(target, int) or str(target).startswith(self.home):
                self.left -= 1
                if not self.left:
                    raise OSError(errno.EIO, "Input/output error")
            return real(target, *rest, **options)

        return call


def contents(home):
    """Return what the next command finds, without ids and times."""
    store = Store(home)
    games = [
        (shelf is store, number, game.standings, len(game.rulings))
        for shelf in (store, store.trash)
        for number in shelf.numbers()
        for game in [shelf.load(number)]
    ]
    filed = (json.loads(path.read_bytes()) for path in (home / "tournaments").glob("[!.]*.json"))
    steps = sorted(len(each["tournament"]["1"]["steps"]) for each in filed)
    return games, steps, store.current()


def tree(folder):
    with os.scandir(folder) as found:
        return {it.name: tree(it) if it.is_dir() else Path(it).read_bytes() for it in found}


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[:18])
def test_a_failure_is_reported_only_if_nothing_changed(setref, elsewhere, tmp_path, command):
    setref.ok("tournament", "start", "Cup", *"abcd", "--table-size", "2", "--seed", "5")
    setref.ok("result", "p", "1", "q", "2")
    setref.ok("delete", "3")
    setref.ok("resume", "2")
    setref.ok("tournament", "join", "e")
    elsewhere.ok("import", setref.home)
    elsewhere.ok("tournament", "join", "f")
    elsewhere.ok("result", "a", "9", "b", "7")
    words = [elsewhere.home if word == "OTHER" else word for word in command.split()]
    shutil.copytree(setref.home, start := tmp_path / "start")
    before, untouched = contents(start), tree(start)
    setref.ok(*words)
    after, seen = contents(setref.home), set()
    assert after != before
    changed = True
    for number in count(1):
        if changed:
            shutil.rmtree(setref.home)
            shutil.copytree(start, setref.home)
        fault = Fault(setref.home, number)
        with pytest.MonkeyPatch.context() as patches:
            for module, name in CALLS:
                patches.setattr(module, name, fault.around(getattr(module, name)))
            result = setref(*words, "--json")
        if fault.left > 0:
            break
        seen.add(result.code)
        found = contents(setref.home) if (changed := tree(setref.home) != untouched) else before
        assert (result.code, found) in [(0, after), (3, before)], (number, result)
    assert seen == {0, 3}


def test_a_change_that_could_not_be_finished_says_so(table):
    table.ok("new", "carol")
    with patch("os.unlink", side_effect=OSError(errno.EIO, "Input/output error")):
        assert [each["code"] for each in table.json("delete", "1")["notices"]] == [
            "change-unfinished"
        ]
    assert [game["number"] for game in table.json("games")["games"]] == [2]
