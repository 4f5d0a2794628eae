"""What must hold for every command, because all that it does follows from one definition."""

import inspect
import shlex
import shutil

import pytest

import setref as api
from setref.cli.typer_app import parse_and_run
from setref.commands import catalogue
from setref.commands.arguments import COMMON, PLAYER
from setref.commands.catalogue import commands_in
from setref.commands.definition import Group, Place, takes
from setref.rules.events import Adjust
from tests.command import EXAMPLES, outcome

GAME = ["new Mary Ann, Mary Beth, bob --name club night", "bob 1gof 2gof 3gof", "bob-", "undo"]
LINES = {
    "new": ["new Mary Ann, Mary Beth --no-penalty Mary Ann", "NEW a b --FLOOR"],
    "claim": [
        "claim bob: 1rse 2rse 3rse",
        "claim Mary Ann 1rse 2rse 3rse",
        "claim bob, 1rse 2rse 3rse",
        'claim Mary Ann: "1 red oval open" "2 red oval open" "3 red oval open"',
    ],
    "point": ["point Mary Ann", "point bob:", "очко Mary B"],
    "miss": ["miss Mary Ann"],
    "no-set": ["no set", "сета нет"],
    "status": ["STATUS"],
    "standings": ["итоги"],
    "log": ["log"],
    "end": ["end"],
    "undo": ["undo"],
    "redo": ["redo"],
    "fix": ["fix 1 --player Mary Ann", "fix 1 --player Mary Ann 1rse 2rse 3rse"],
    "void": ["void 1"],
    "adjust": ["adjust Mary Ann -2 --why came late", "adjust bob + 2", "adjust bob 2 —why x"],
    "recount": ["recount 15 60"],
    "join": ["join Bob Junior"],
    "leave": ["leave Mary Ann"],
    "rename": ["rename Mary Ann Mary Jo", "rename bob: Big Bob"],
    "check": ["check 1rof 2gst 3pde --mode chain --after 1rof 2rof 3rof"],
    "solve": ["solve 2gst 3pde 1gdf --mode chain --after 1rof 2rof 3rof"],
    "hint": ["hint 1rof 2gst 3pde --LEVEL 4"],
    "audit": ["audit 1rof 2gst 3pde"],
    "look": [f"look '{EXAMPLES / 'drawn-table.jpg'}'"],
    "result": ["result Mary Ann 9, bob 7 --date 20 Dec 2025 --name club cup 2"],
    "games": ["games --player Mary Ann --since 20 Dec 2025"],
    "stats": ["stats --since 20 Dec 2025"],
    "tournament start": ["tournament start 'Spring cup' Al Jo, Al Bo --seed 1"],
    "tournament next": ["tournament next --force --tournament club cup"],
    "tournament show": ["турнир показать"],
    "tournament join": ["tournament join Bob Junior"],
    "tournament leave": ["tournament leave Mary Ann"],
    "tournament final": ["tournament final 2 --force --choose Mary Ann --choose bob"],
    "tournament move": ["tournament move Mary Ann 1"],
    "tournament undo": ["турнир отмена"],
    "tournament list": ["tournament list"],
    "tournament season": ["tournament season --since 20 Dec 2025 --best 2"],
    "tournament end": ["tournament end"],
    "rules": ["правила"],
    "resume": ["resume club night"],
    "rematch": ["rematch --no-penalty Mary Ann"],
    "match": ["match"],
}
IN_BOTH = [each.name for each in commands_in(Place.SHELL) if each.where & Place.LINE]


@pytest.mark.parametrize("name", IN_BOTH)
def test_a_line_does_the_same_in_the_shell(setref, elsewhere, name):
    for line in LINES[name]:
        for home in (setref.home, elsewhere.home):
            shutil.rmtree(home, ignore_errors=True)
        setref.load(*GAME, *["end"] * (name == "rematch"))
        if "tournament" in name:
            players = ["Mary Ann", "bob", "carol", "dave", "erin", "frank"]
            setref.ok("tournament", "start", "club cup", *players, "--seed", "1")
            setref.ok("tournament", "leave", "erin")
        shutil.copytree(setref.home, elsewhere.home)
        opening = elsewhere.ok("play")
        as_line = elsewhere.ok("play", stdin=line).removeprefix(opening)
        assert (
            setref.ok(*shlex.split(line)).replace("setref ", "")
            == as_line.replace("setref ", "")
            != ""
        ), line
        assert outcome(setref.json("status")) == outcome(elsewhere.json("status"))


def test_where_the_shell_and_a_line_differed_each_keeps_its_meaning(setref):
    assert list(setref.json("new", "Mary", "Ann,", "bob")["start"]["players"]) == [
        "Mary",
        "Ann",
        "bob",
    ]
    assert setref.load("new Mary Ann, bob --deck easy")["start"]["players"] == ["Mary Ann", "bob"]
    assert setref("check", "1rof", "2gst", "3pde").code == 0
    assert "Every card of this deck" in setref("play", stdin="check 1rof 2gst 3pde").err


@pytest.mark.parametrize("words", [["-f"], ["--floor=no"], ["--flor"]])
def test_a_mistyped_option_is_never_seated_as_a_player(setref, words):
    assert setref.refused("new", "alice", *words)["code"] in ("unknown-option", "usage")


def test_the_error_is_that_of_the_reading_that_got_further(setref):
    setref.load(*GAME)
    assert setref.refused("claim", "bob:", "1rse", "2rse")["code"] == "card-count"
    assert setref.refused("claim", "bob:", "1gof", "2rse", "3rse")["code"] == "card-taken"


@pytest.mark.parametrize(
    "command", commands_in(Place.SHELL | Place.LINE), ids=lambda each: each.name
)
def test_a_function_takes_what_its_definition_gives(command):
    given = [each for each in (*command.arguments, *command.options) if each not in COMMON]
    functions = [command.run or command.move, *(each.instead for each in command.options)]
    for function in filter(None, functions):
        inspect.signature(function).bind(None, **dict.fromkeys(each.key for each in given))
    if any(argument.dashes for argument in command.arguments):
        assert not any(option.short for option in command.options)


def test_what_only_typer_can_read_reaches_the_same_command(table, tmp_path, capsys):
    assert parse_and_run(["export", f"-o{tmp_path / 'a.csv'}"]) == 0
    assert "(csv)" in capsys.readouterr().out
    assert table.json("claim", "a", "--1rof", "2gst", "3pde")["entry"]["valid"]
    assert "-x" in table.ok("join", "--", "-x")


@pytest.fixture
def bonus(monkeypatch):
    """A command word that the first release did not have."""
    define = (group := Group("")).records("bonus", "")
    define(takes(PLAYER)(lambda _state, player: Adjust(player, 5)))
    known = [*catalogue.groups(), group]
    monkeypatch.setattr(catalogue, "groups", lambda: known)
    monkeypatch.setattr(catalogue, "_find", catalogue._find.__wrapped__)


@pytest.mark.usefixtures("bonus")
@pytest.mark.parametrize(
    ("lines", "kind", "player"),
    [
        ("new al, bob | bonus bob", "adjust", "bob"),
        ("new Bonus, bob | bonus 1rof 2gst 3pde", "claim", "Bonus"),
        ("new Bonus Bill, bob | bonus +", "point", "Bonus Bill"),
        ("new Bonus, bob | setref bonus bob", "adjust", "bob"),
        ("bonus 1rof 2gst 3pde", "claim", "bonus"),
        ("bonus -1", "miss", "bonus"),
        ("bob+ | bonus bob", "adjust", "bob"),
        ("new miss, bob | miss bob", "miss", "bob"),
    ],
)
def test_a_new_command_word_yields_to_a_player(lines, kind, player):
    entry = api.export(api.replay(lines.replace(" | ", "\n")))["entries"][-1]
    assert (entry["kind"], entry["player"]) == (kind, player)
