"""A narrow screen breaks lines. It never cuts anything off."""

import pytest
from rich.cells import cell_len

from tests.terminal import Terminal

LONG = "W" * 60
WIDE = "山田" * 30
COMMANDS = [
    "status",
    "standings",
    "log",
    "games",
    "match",
    "stats W",
    "--help",
    "new --help",
    "point zed",
    "hint",
]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("columns", [20, 40, 80])
def test_every_view_fits_and_loses_nothing(setref, monkeypatch, language, columns):
    setref.load(
        f"new {LONG}, {WIDE}, bob --floor",
        "W 1rof 2gst 3pde",
        "W 1gdf 2gdf 3pdf",
        "adjust bob -1000",
        "end",
    )
    monkeypatch.setenv("SETREF_LANG", language)

    def shown(command):
        result = setref(*command.split())
        return result.out + result.err

    unbroken = list(map(shown, COMMANDS))
    monkeypatch.setenv("COLUMNS", str(columns))
    for command, whole in zip(COMMANDS, unbroken, strict=True):
        assert "".join(shown(command).split()) == "".join(whole.split())
    for command in [*COMMANDS, "stats"]:
        assert max(map(cell_len, shown(command).splitlines())) <= columns
    assert "-1000" in shown("stats")


def test_a_terminal_gets_a_long_command_unbroken_so_that_it_can_be_pasted(table):
    name = "Maximiliana Wolfeschlegelsteinhausen"
    with Terminal("point", name, columns=30, SETREF_HOME=str(table.home)) as terminal:
        terminal.wait("hausen'")
        assert f"setref join '{name}'" in "".join(terminal.screen.display)
