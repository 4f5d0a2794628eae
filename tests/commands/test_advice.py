"""Every command that a message suggests works when it is pasted."""

import re
import shlex
import shutil

import pytest

from setref import languages
from setref.commands.arguments import GAME
from setref.commands.binder import NO_GAME, order_of
from setref.commands.catalogue import find_command
from setref.commands.definition import Place
from setref.ui import language
from tests.dealer import script
from tests.ui.test_language import TRANSLATED, catalogue

WHOLE, LEFT = script(1, wrong=0)[0], " ".join(script(1, wrong=0)[1].table)
UNTYPED = "; ".join(WHOLE[:4] + WHOLE[5:])
TAKEN = "new al, bob; al 1rof 2gst 3pde"
SITUATIONS = [
    ("", "status"),
    ("", "games"),
    (TAKEN, "claim bob 1rof 2rof 3rof"),
    (TAKEN, "claim bob 1gof 2gof 3gdf"),
    (TAKEN + "; bob-; al 1gof 2gof 3gof", "fix 1 1gof 1rof 1pof"),
    (TAKEN, "fix 1 bob 1rof 2gst 3pde"),
    (TAKEN, "void 7"),
    (TAKEN, "recount 12 69"),
    (TAKEN, "recount 0"),
    (TAKEN, "rematch"),
    (TAKEN, "match"),
    (TAKEN, "new carol"),
    (TAKEN, "resume 9"),
    (TAKEN, """point "O'Neil \\"Bo\\" $HOME" """),
    (TAKEN, "point -- -x"),
    (TAKEN + "; end", "point bob"),
    (TAKEN + "; end", "point zed"),
    (TAKEN + "; end", "match"),
    (TAKEN + "; end", "stats zed"),
    (TAKEN + "; end; rematch", "rematch --game 1"),
    (TAKEN + "; new carol", "claim bob 1gof 2gof 3gdf --game 1"),
    (TAKEN + "; new carol", "point zed --game 1"),
    (TAKEN + "; leave bob", "point bob"),
    (TAKEN + "; undo", "void 2"),
    (TAKEN + "; undo", "void 1"),
    (TAKEN + "; undo", "fix 2 --player bob"),
    (TAKEN + "; +3", "fix 2 --player bob"),
    (TAKEN + "; join carol; carol-", "fix 2 --player bob"),
    (TAKEN + "; rename bob Big Bob", "void 2"),
    (TAKEN + "; recount 1", "point bob"),
    ("new al, bob --penalty lockout; leave bob; end", "point al"),
    ("new al --name club", "new bob --name club"),
    ("alice+", "point alcie"),
    (UNTYPED, "no-set"),
    (UNTYPED, f"audit {LEFT}"),
    (UNTYPED + "; end", f"audit {LEFT}"),
    (UNTYPED, f"audit {LEFT[15:]}"),
]


@pytest.mark.parametrize("code", languages.codes())
def test_every_command_in_every_message_is_whole(code):
    """A catalogue lists just the messages of the source, as another test sees to."""
    templates = [source[0] for source in catalogue(TRANSLATED[0]) if "`" in source[0]]
    assert templates
    language.speak(code)
    for template in templates:
        for suggested in language._(template).split("`")[1::2]:
            words = re.sub(r"\{\w+\}", "1", suggested.replace("{game}", "")).split()
            command, size = find_command(words)
            assert command, suggested
            order_of(command, words[size:], Place.SHELL, as_line=False).bind(NO_GAME)


@pytest.mark.parametrize("code", languages.codes())
def test_what_is_suggested_in_the_shell_works_there(setref, elsewhere, monkeypatch, code):
    monkeypatch.setenv("SETREF_LANG", code)
    pasted = set()
    for lines, command in SITUATIONS:
        shutil.rmtree(setref.home, ignore_errors=True)
        setref.home.mkdir()
        if lines:
            setref.load(*lines.split(";"))
        result = setref(*shlex.split(command))
        for suggested in re.findall(r"(?:[:?] |^ +)setref (.*)", result.out + result.err, re.M):
            shutil.rmtree(elsewhere.home, ignore_errors=True)
            shutil.copytree(setref.home, elsewhere.home)
            assert elsewhere(*shlex.split(suggested)).err == "", (command, suggested)
            assert (f"{GAME.word()} 1" in suggested) == (
                "--game" in command and "rematch" not in command
            )
            pasted.add(find_command(suggested.split())[0].name)
    wanted = "new fix undo redo log recount end resume games join rematch stats void rename no-set"
    assert pasted == {*wanted.split(), "hint", "audit", "claim", "adjust"}


def test_a_suggested_name_survives_a_real_shell(table):
    name = """O'Neil "Bo" $HOME !"""
    suggested = table.refused("point", name)["message"].rpartition("setref ")[2].splitlines()[0]
    assert shlex.split(suggested) == ["join", name]


@pytest.mark.parametrize("line", ["zed+", "zed", "al +2", "rematch", "bob 1rof 2rof 3rof"])
def test_what_is_suggested_for_a_line_works_as_a_line(setref, line):
    setref.load(*TAKEN.split(";"))
    suggestions = re.findall(r"[a-z]: ([a-z].*)", setref("play", stdin=line).err)
    assert suggestions
    for suggested in suggestions:
        assert setref("play", stdin=suggested).err == ""
