"""Games survive the situations in which they could be lost, doubled or stuck."""

import errno
import fcntl
import json
import os
import shutil
from datetime import UTC, datetime

import pytest

from setref.store import changes
from setref.store.folder import Store
from tests.command import EXAMPLES, spawn
from tests.store.test_durability import killed_at


def numbers(setref):
    return [game["number"] for game in setref.json("games")["games"]]


def codes(document):
    return [notice["code"] for notice in document.get("notices", ())]


@pytest.mark.parametrize("ending", ["json", "jsonl", "csv", "html", "txt", "bgstats"])
def test_an_export_that_would_drop_games_keeps_the_old_file(table, elsewhere, tmp_path, ending):
    (folder := tmp_path / "out").mkdir()
    backup = folder / f"club.{ending}"
    for _ in range(2):
        table.ok("point", "alice")
        assert "kept" not in table.json("export", "--all", "-o", backup)
    old = backup.read_bytes()
    elsewhere.ok("new", "carol")
    said = elsewhere.ok("export", "--all", "-o", backup)
    (kept,) = set(folder.iterdir()) - {backup}
    assert (kept.read_bytes(), str(kept) in said, b"carol" in backup.read_bytes()) == (
        old,
        True,
        True,
    )
    assert table.json("export", "-o", backup)["kept"] not in (str(kept), str(backup))


def test_an_export_that_would_drop_entries_or_facts_keeps_the_old_file(table, elsewhere, tmp_path):
    elsewhere.ok("import", "-", stdin=table.ok("export"))
    table.ok("point", "alice")
    for laptop, options in ((elsewhere, []), (table, ["--format", "csv"])):
        table.ok("export", "-o", backup := tmp_path / f"{len(options)}.json")
        assert "kept" in laptop.json("export", "-o", backup, *options)


def test_a_game_file_imports_and_is_current_if_nothing_is(table, tmp_path):
    table.ok("point", "alice")
    table.ok("new", "carol")
    before = table.json("resume", "1")
    shutil.move(table.home / "games" / "1.json", tmp_path / "copy")
    assert table.refused("status", exit_code=3)["code"] == "game-gone"
    assert table.json("import", tmp_path / "copy")["added"] == [3]
    assert table.json("status") == before | {"number": 3}


@pytest.mark.parametrize("part", ["", "games"])
def test_a_whole_data_folder_imports(setref, elsewhere, part):
    setref.load(*(f"new p{n}\np+" for n in range(11)))
    setref.ok("resume", "2")
    elsewhere.ok("import", setref.home / part)
    assert elsewhere.json("export", "--all") == setref.json("export", "--all")
    assert elsewhere.json("status")["number"] == (11 if part else 2)


@pytest.mark.parametrize(
    "name",
    [
        "1 (conflicted copy).json",
        "1.sync-conflict-20260101-A.json",
        "1-LAPTOP.json",
        "01.json",
        "1.json.conflict1",
    ],
)
def test_a_stray_game_file_is_named_until_it_is_merged(table, name):
    own, stray = table.home / "games" / "1.json", table.home / "games" / name
    earlier = own.read_bytes()
    table.ok("point", "alice")
    own.rename(stray)
    own.write_bytes(earlier)
    (table.home / "games" / ".DS_Store").write_text("no game")
    for command in ("games", "stats", "match", "export --all", "rename bob Rob --all"):
        result = table(*command.split())
        assert (
            result.code,
            f"import '{stray}'" in result.out + result.err
            or f"import {stray}" in result.out + result.err,
        ) == (0, True)
    own.write_bytes(earlier)
    assert codes(table.json("games")) == ["stray-file"]
    assert codes(table.json("import", stray)) == ["stray-merged"]
    assert (table.scores()["alice"], codes(table.json("games"))) == (1, [])


def test_one_game_under_two_numbers_counts_once(table):
    table.ok("point", "alice")
    shutil.copy(table.home / "games" / "1.json", table.home / "games" / "7.json")
    table.ok("end", "--game", "7")
    stats = table.json("stats")
    assert ([row["games"] for row in stats["players"]], codes(stats)) == ([1, 1], ["game-twice"])
    assert numbers(table) == [7]
    assert len(table.json("match")["rounds"]) == 1


def before_the_lock(monkeypatch, action):
    lock = Store.lock

    def delayed(store, *name):
        monkeypatch.setattr(Store, "lock", lock)
        action()
        return lock(store, *name)

    monkeypatch.setattr(Store, "lock", delayed)


def test_a_console_follows_its_games_id(table, monkeypatch):
    table.ok("new", "alice", "carol")
    games = table.home / "games"

    def renumber():
        (games / "2.json").rename(games / "5.json")
        (games / "1.json").rename(games / "2.json")

    before_the_lock(monkeypatch, renumber)
    table.ok("play", stdin="a+\na+")
    assert (table.scores("--game", "5")["alice"], table.scores("--game", "2")["alice"]) == (2, 0)


@pytest.mark.parametrize("line", ["a+", "end"])
def test_a_console_shows_an_entry_that_came_just_before_its_own(table, monkeypatch, line):
    before_the_lock(monkeypatch, lambda: spawn("miss", "bob"))
    assert "From another terminal:\nMISS  bob -1  #1" in table.ok("play", stdin=line)


def test_a_console_catches_up_after_a_reading_that_failed(table, monkeypatch):
    stamp, read = changes.stamp_of, os.read
    path = table.home / "games" / "1.json"

    def written_and_unreadable(watched):
        monkeypatch.setattr(changes, "stamp_of", stamp)
        spawn("miss", "bob")
        monkeypatch.setattr(
            type(path), "read_bytes", lambda _path: monkeypatch.undo() or read(-1, 1)
        )
        return stamp(watched)

    monkeypatch.setattr(changes, "stamp_of", written_and_unreadable)
    assert "MISS  bob -1  #1" in table("play", stdin="\n\n").out


def test_copies_that_did_the_same_at_different_times_merge(table, elsewhere):
    elsewhere.ok("import", "-", stdin=table.ok("export"))
    table.ok("rename", "bob", "Rob", "--all")
    elsewhere.ok("rename", "bob", "Rob", "--all")
    assert table.json("import", "-", stdin=elsewhere.ok("export"))["unchanged"] == [1]
    elsewhere.ok("point", "alice")
    for laptop in (table, elsewhere):
        laptop.ok("rename", "alice", "Al", "--all")
    assert elsewhere.json("import", "-", stdin=table.ok("export"))["unchanged"] == [1]
    assert table.json("import", "-", stdin=elsewhere.ok("export"))["extended"] == [1]
    assert table.scores() == {"Al": 1, "Rob": 0}


def test_saving_a_file_twice_stores_both_and_warns(setref):
    assert "saved before" not in setref.ok("replay", EXAMPLES / "classic.txt", "--save")
    assert codes(setref.load("new a, b", "a+")) == codes(setref.load("new a, b", "b+")) == []
    assert "earlier games: 1." in setref.ok("replay", EXAMPLES / "classic.txt", "--save")
    assert numbers(setref) == [1, 2, 3, 4]


@pytest.mark.parametrize("command", ["new", "replay", "import"])
def test_a_kill_at_any_step_stores_all_or_nothing(table, elsewhere, tmp_path, command):
    (lines := tmp_path / "two.txt").write_text("new carol\nc+\nnew dave")
    elsewhere.ok("replay", lines, "--save")
    words = {"new": ["dave"], "replay": [str(lines), "--save"], "import": [str(elsewhere.home)]}
    whole = {"new": ([1, 2], 2), "replay": ([1, 2, 3], 3), "import": ([1, 2, 3], 1)}[command]
    shutil.copytree(table.home, start := tmp_path / "start")
    seen = []
    for call in range(1, {"new": 6, "replay": 8, "import": 6}[command]):
        shutil.rmtree(table.home)
        shutil.copytree(start, table.home)
        killed_at("replace", call, command, *words[command])
        seen.append((numbers(table), table.json("status")["number"]))
    nothing = seen.count(([1], 1))
    assert seen == [([1], 1)] * nothing + [whole] * (len(seen) - nothing)
    assert 0 < nothing < len(seen)


def test_an_import_that_meets_a_conflict_at_the_last_moment_stores_nothing(
    table, elsewhere, monkeypatch
):
    elsewhere.ok("new", "carol")
    elsewhere.ok("import", table.home)
    elsewhere.ok("point", "bob", "--game", "2")
    lock = Store.lock

    def overtaken(store, *name):
        if not name:
            spawn("point", "alice")
        return lock(store, *name)

    monkeypatch.setattr(Store, "lock", overtaken)
    assert table("import", elsewhere.home).code == 2
    assert (numbers(table), table.scores()) == ([1], {"alice": 1, "bob": 0})


@pytest.mark.parametrize("year", [1, 1969, 1970, 3001, 9999])
def test_whatever_the_clock_said_the_game_is_read(table, elsewhere, monkeypatch, year):
    monkeypatch.setattr("setref.records.stamps.now", lambda: datetime(year, 1, 1, tzinfo=UTC))
    for command in ("point alice", "end", "rematch", "games", "stats a", "export --format html"):
        table.ok(*command.split())
    elsewhere.ok("import", "-", stdin=table.ok("export", "--all"))
    assert elsewhere.scores("--game", "1")["alice"] == 1


def test_a_full_game_can_be_ended_and_undone(setref, elsewhere, monkeypatch):
    monkeypatch.setattr("setref.limits.ENTRIES", 50)
    setref.load("new alice, bob", *["a-"] * 50)
    assert setref.refused("miss", "bob")["code"] == "too-many-entries"
    for command in ("undo", "end", "undo", "end"):
        setref.ok(command)
    elsewhere.ok("import", "-", stdin=setref.ok("export"))
    game = elsewhere.json("status")
    assert (game["status"], game["standings"][1]["score"]) == ("stopped", -49)


def test_a_file_of_too_many_games_is_refused_before_any_is_judged(setref, monkeypatch):
    monkeypatch.delattr("setref.commands.lines.replay_file.dispatch")
    error = setref.refused("replay", "-", stdin="new a b\n" * 10_001)
    assert (error["code"], "10000" in error["message"]) == ("too-many-games", True)


def test_a_failed_unlock_does_not_hide_the_ruling(table, monkeypatch):
    def flock(descriptor, operation, real=fcntl.flock):
        if operation == fcntl.LOCK_UN:
            raise OSError(errno.EIO, "Input/output error")
        real(descriptor, operation)

    monkeypatch.setattr(fcntl, "flock", flock)
    monkeypatch.setattr("setref.store.folder.LOCK_SECONDS", 1)
    assert "alice +1  #1" in table.ok("point", "alice")
    assert "alice +1  #3" in table.ok("play", stdin="a+\na+")


def test_a_damaged_only_game_is_not_called_no_game(table):
    (table.home / "games" / "1.json").write_text("")
    for command in ("games", "status", "stats"):
        result = table(command)
        assert (result.code, "no game yet" in result.out + result.err) == (3, False)


def test_a_file_that_another_program_holds_for_a_moment_is_waited_for(table, monkeypatch):
    refusals = [PermissionError(errno.EACCES, "The file is in use")] * 3

    def replace(*paths, real=os.replace):
        if refusals:
            raise refusals.pop()
        real(*paths)

    monkeypatch.setattr(os, "replace", replace)
    table.ok("point", "alice")
    assert (refusals, table.scores()["alice"]) == ([], 1)


@pytest.mark.parametrize("supported", [True, False])
def test_where_there_is_a_full_flush_it_is_used(table, monkeypatch, supported):
    calls = []

    def full(_descriptor, operation):
        calls.append(operation)
        if not supported:
            raise OSError(errno.ENOTSUP, "Not on this drive")

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", full)
    monkeypatch.setattr(os, "fsync", lambda _descriptor: calls.append("fsync"))
    table.ok("point", "alice")
    assert calls == ([51, 51] if supported else [51, "fsync"] * 2)


@pytest.mark.parametrize("code", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_disk_without_locks_is_refused_by_its_cause(table, monkeypatch, code):
    def flock(*_arguments):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(fcntl, "flock", flock)
    assert table.refused("point", "alice", exit_code=3)["code"] == "no-locks"
    assert json.loads(table.ok("export"))["entries"] == []


def test_an_import_merges_with_an_entry_that_is_made_meanwhile(table, elsewhere, monkeypatch):
    elsewhere.ok("import", table.home)
    elsewhere.ok("point", "alice")
    elsewhere.ok("point", "bob")
    longer, lock = elsewhere.ok("export"), Store.lock

    def after_another_terminal(store, *name):
        if not name:
            monkeypatch.setattr(Store, "lock", lock)
            table.ok("point", "alice")
        return lock(store, *name)

    monkeypatch.setattr(Store, "lock", after_another_terminal)
    assert table.json("import", "-", stdin=longer)["extended"] == [1]
    assert table.scores() == {"alice": 1, "bob": 1}
