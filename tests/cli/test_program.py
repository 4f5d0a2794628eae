"""setref as a program among others: streams, usage, exit codes and what it loads."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from setref import __version__
from setref.cli.typer_app import parse_and_run
from setref.commands.catalogue import commands_in
from setref.commands.definition import Place
from tests.command import PROGRAM, SET, spawn
from tests.terminal import Terminal


def test_version():
    assert spawn("--version", text=True).stdout == f"setref {__version__}\n"


def test_the_full_help_lists_every_command(setref):
    listed = setref.ok("help", "all")
    assert [
        each.name for each in commands_in(Place.SHELL) if f"\n  {each.name}" not in listed
    ] == []


@pytest.mark.parametrize("command", [each.name for each in commands_in(Place.SHELL)])
def test_every_command_has_help_and_all_but_play_take_json(setref, command):
    page = setref.ok(command, "--help")
    assert page == setref.ok("help", command)
    assert page.startswith(f"setref {command}")
    assert ("--json" in page) == (command != "play")


@pytest.mark.parametrize(
    ("arguments", "code", "says"),
    [
        (["clam"], "unknown-command", "Did you mean claim?"),
        (["claim"], "usage", "setref claim PLAYER CARD..."),
        (["undo", "3"], "usage", "setref undo"),
        (["new", "a", "--flor"], "unknown-option", "--floor"),
        (["--game", "1", "status"], "option-first", "after"),
        (["--lang", "ru", "status"], "unknown-option", "--lang"),
    ],
)
def test_wrong_usage_is_a_refusal_like_any_other(setref, arguments, code, says):
    error = setref.refused(*arguments)
    assert error["code"] == code
    assert says in error["message"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["a", *SET],
        ["--game", "1", "b", "-", *SET],
        ["a", "- 1 red oval solid", "-2gst", "3pde", "--game", "1"],
    ],
)
def test_a_claim_is_the_same_with_and_without_typer(table, capsys, arguments):
    quick = table.ok("claim", *arguments)
    table.ok("undo")
    assert parse_and_run(["claim", *arguments]) == 0
    assert capsys.readouterr().out == quick.replace("#1", "#3")


@pytest.mark.parametrize(
    "words", [["claim", "alice", *SET], ["adjust", "b", "-1"], ["status"], ["end"]]
)
def test_a_command_of_the_game_loads_nothing_that_it_does_not_need(table, words):
    table.ok("point", "bob")
    command = [sys.executable, "-X", "importtime", *PROGRAM[1:], *words]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in report.splitlines()}
    assert "tinydb" in loaded
    assert not loaded & {
        "typer",
        "numpy",
        "setref.vision",
        "rich.console",
        "openskill",
        "jinja2",
        "prompt_toolkit",
        "segno",
        "tornado",
        "setref.ui.page",
    }


def test_a_bug_exits_70_without_a_traceback(table, monkeypatch):
    monkeypatch.setattr("setref.rules.game.apply", lambda *_: 1 / 0)
    assert "ZeroDivisionError" in table.refused("point", "alice", exit_code=70)["message"]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_stream_that_cannot_carry_everything(setref, monkeypatch, encoding):
    setref.ok("new", "Zoë", "Аня")
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    monkeypatch.setenv("SETREF_LANG", "ru")
    ruling = spawn("claim", "Аня", *SET)
    assert (ruling.returncode, ruling.stderr) == (0, b"")
    assert "^^^ 3 purple open diamonds" in ruling.stdout.decode(encoding)
    for command in (["status", "--json"], ["export"]):
        assert json.loads(spawn(*command).stdout.decode(encoding))["start"]["players"] == [
            "Zoë",
            "Аня",
        ]


@pytest.mark.parametrize("command", [["point", "alice"], ["export"], ["--help"]])
def test_a_closed_pipe_ends_quietly(table, command):
    reading, writing = os.pipe()
    os.close(reading)
    result = spawn(*command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_that_cannot_be_written_says_that_the_entry_stands(table):
    with Path("/dev/full").open("w") as full:
        result = spawn("point", "alice", stdout=full, stderr=subprocess.PIPE, text=True)
        assert spawn("status", stdout=full, stderr=subprocess.PIPE).returncode == 3
    assert result.returncode == 0
    assert "was carried out" in result.stderr
    assert table.scores()["alice"] == 1


@pytest.mark.parametrize(("environment", "colored"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_color_only_on_a_terminal_that_wants_it(environment, colored):
    with Terminal("check", *SET, **environment) as terminal:
        assert terminal.exit_code() == 0
        assert terminal.rows[0] == "SET"
        assert ("\x1b[" in terminal.raw) == colored


@pytest.mark.parametrize(
    ("words", "offered"),
    [
        ("setref cl", ["claim"]),
        ("setref claim b", ["bob"]),
        ("setref new --mode u", ["ultra"]),
        ("setref tournament s", ["start", "show", "season"]),
        ("setref tournament start x --seating s", ["swiss"]),
    ],
)
def test_shell_completion(table, monkeypatch, words, offered):
    monkeypatch.setenv("_SETREF_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", words)
    monkeypatch.setenv("COMP_CWORD", str(len(words.split()) - 1))
    assert spawn(text=True).stdout.split() == offered
