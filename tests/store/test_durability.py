"""No game is lost: to other writers, to a kill, to a failed write or to a damaged file."""

import errno
import json
import os
import resource
import signal
import subprocess
import sys
import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from setref.records.codec import VERSION
from setref.store.folder import Store
from tests.command import PROGRAM, SET, Setref, spawn

MISSING_FOREVER = """
from setref.cli.main import run
while True:
    assert run(["miss", "alice"]) == 0
"""


def at_once(commands):
    processes = [
        subprocess.Popen(each, stdout=subprocess.PIPE, stderr=subprocess.PIPE) for each in commands
    ]
    for process in processes:
        process.communicate(timeout=60)
    return sorted(process.returncode for process in processes)


def killed_at(function, call, *command):
    """Run a command in a fork, which is killed as it is about to make this system call."""
    real, calls = getattr(os, function), count(1)

    def fatal(*arguments):
        return os.kill(os.getpid(), signal.SIGKILL) if next(calls) == call else real(*arguments)

    # Python warns of pytest's other thread, whose locks the command never takes.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child = os.fork()
    if not child:
        try:
            setattr(os, function, fatal)
            Setref(os.environ["SETREF_HOME"])(*command)
        finally:
            os._exit(0)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGKILL


def test_eight_writers_lose_no_entry(table):
    writer = MISSING_FOREVER.replace("while True", "for _ in range(10)")
    assert at_once([[sys.executable, "-c", writer]] * 8) == [0] * 8
    assert [entry["n"] for entry in table.json("log")["entries"]] == list(range(1, 81))


def test_of_eight_who_claim_the_same_cards_with_no_game_yet_one_scores(setref):
    assert at_once([[*PROGRAM, "claim", "alice", *SET]] * 8) == [0] + [2] * 7
    assert (setref.scores(), len(setref.json("games")["games"])) == ({"alice": 1}, 1)


@pytest.mark.parametrize("delay", [0.0, 0.011, 0.023, 0.037])
def test_a_kill_keeps_every_confirmed_entry(table, delay):
    with subprocess.Popen(
        [sys.executable, "-c", MISSING_FOREVER], stdout=subprocess.PIPE
    ) as process:
        first = process.stdout.readline()
        time.sleep(delay)
        process.kill()
        confirmed = (first + process.stdout.read()).count(b"MISS")
    assert len(table.json("log")["entries"]) in (confirmed, confirmed + 1)
    table.ok("point", "bob")


@pytest.mark.parametrize(
    ("function", "call", "score"), [("fsync", 1, 1), ("replace", 1, 1), ("fsync", 2, 2)]
)
def test_a_kill_at_each_step_of_a_write(table, function, call, score):
    table.ok("point", "alice")
    killed_at(function, call, "point", "alice")
    assert table.scores()["alice"] == score


@pytest.mark.parametrize(("call", "name"), [(4, "alcie"), (6, "alice")])
def test_an_interrupted_rename_reaches_every_game_or_none(setref, call, name):
    for _ in range(3):
        setref.load("new alcie, bob", "a+", "end")
    killed_at("replace", call, "rename", "alcie", "alice", "--all")
    assert [game["winners"] for game in setref.json("games")["games"]] == [[name]] * 3


@pytest.mark.parametrize("command", [["point", "bob"], ["new", "carol"]])
def test_a_full_disk_leaves_everything_as_it_was(table, command):
    before = table.files()
    result = spawn(
        *command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
    )
    assert (result.returncode, result.stdout, table.files()) == (3, b"", before)


def test_a_read_only_folder_can_be_read_but_not_written(table, monkeypatch):
    def refuse(*_arguments):  # Permissions would not stop a test that runs as root.
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(os, "replace", refuse)
    assert "permission denied" in table.refused("point", "bob", exit_code=3)["message"]
    assert table.scores() == {"alice": 0, "bob": 0}


def test_a_new_game_that_cannot_be_made_current_is_not_left_behind(table):
    (table.home / "bookmarks").unlink()
    (table.home / "bookmarks").mkdir()
    assert table.refused("new", "carol", exit_code=3)["code"] == "cannot-write"


def test_a_data_folder_that_is_a_file(setref):
    setref.home.write_text("")
    for command in ("new", "status", "games"):
        assert str(setref.home) in setref.refused(command, exit_code=3)["message"]


def test_a_lock_that_is_never_released_stops_writers_and_no_reader(table, monkeypatch):
    monkeypatch.setattr("setref.store.folder.LOCK_SECONDS", 0.05)
    with Store(table.home).lock(), ThreadPoolExecutor() as other:
        assert other.submit(table.scores).result() == {"alice": 0, "bob": 0}
        assert other.submit(table.refused, "miss", "bob", exit_code=3).result()["code"] == "busy"


DAMAGE = {
    "empty": lambda text: "",
    "cut short": lambda text: text[:-20],
    "zeros": lambda text: "\0" * len(text),
    "no tables": lambda text: "{}",
    "a list": lambda text: "[]",
    "no entries": lambda text: json.dumps({"game": json.loads(text)["game"]}),
    "an entry gone": lambda text: text.replace('"2":', '"3":'),
    "no such card": lambda text: text.replace("1rof", "4rof"),
    "a stranger": lambda text: text.replace('"player":"bob"', '"player":"zed"'),
    "deep": lambda text: "[" * 100_000,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named_and_left_alone(table, damage):
    table.ok("claim", "alice", *SET)
    table.ok("miss", "bob")
    path = table.home / "games" / "1.json"
    path.write_text(damaged := DAMAGE[damage](path.read_text()))
    for command in (["status"], ["point", "alice"], ["export"]):
        assert str(path) in table.refused(*command, exit_code=3)["message"]
    assert table.json("new", "carol")["number"] == 2
    listed = table("games")
    assert (listed.code, "carol" in listed.out, str(path) in listed.err) == (3, True, True)
    assert path.read_text() == damaged


def test_damaged_bookmarks_are_mended_by_resume(table):
    (table.home / "bookmarks").write_text("")
    assert table.refused("point", "alice", exit_code=3)["code"] == "damaged"
    table.ok("resume", "1")
    assert table.scores() == {"alice": 0, "bob": 0}


def test_a_file_of_a_newer_release_is_not_called_damaged(table):
    path = table.home / "games" / "1.json"
    path.write_text(path.read_text().replace(f'"version":{VERSION}', f'"version":{VERSION + 1}'))
    assert table.refused("point", "alice", exit_code=3)["code"] == "newer-file"


@pytest.mark.skipif(sys.platform != "linux", reason="the folder differs by platform")
def test_without_setref_home_the_platform_decides(tmp_path, monkeypatch):
    monkeypatch.delenv("SETREF_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert spawn("new").returncode == 0
    assert (tmp_path / "setref" / "games" / "1.json").exists()


@pytest.mark.parametrize("line", ["a+", "point a"])
def test_a_line_is_read_again_once_the_game_is_locked(table, monkeypatch, line):
    lock = Store.lock

    def after_another_terminal(store, *name):
        monkeypatch.setattr(Store, "lock", lock)
        assert spawn("join", "anna").returncode == 0
        return lock(store, *name)

    monkeypatch.setattr(Store, "lock", after_another_terminal)
    assert "may be alice, anna" in table("play", stdin=line).err
    assert table.scores() == {"alice": 0, "bob": 0, "anna": 0}
