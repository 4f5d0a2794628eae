"""The real console in a pseudo-terminal."""

import signal
import sys

import pytest

from tests.command import SET
from tests.dealer import Dealer
from tests.terminal import Terminal

CLAIM = "a " + " ".join(SET)


@pytest.fixture
def console(table):
    with Terminal("play") as terminal:
        terminal.wait("? help")
        yield terminal


def test_a_whole_game_with_two_slips_mended_on_the_way(setref):
    dealer = Dealer(3)
    steps = list(dealer.play(wrong=0))
    lines = [step.line for step in steps]
    lines[0] = f"{'bob' if steps[0].player != 'bob' else 'carol'} {' '.join(steps[0].cards)}"
    lines[2:2] = ["c-"]
    lines[8:8] = [f"fix 1 --player {steps[0].player}", "void 3"]
    with Terminal("play", *dealer.players) as terminal:
        terminal.wait("Deal 12.")
        for n, line in enumerate(lines[:-1], start=1):
            terminal.enter(line, f"#{n}\n")
        terminal.enter(lines[-1], "GAME OVER  ")
        assert terminal.rows[1] == "   ".join(
            f"{name} {score}" for name, score in dealer.scores.items()
        )
        assert all(name in terminal.text.rpartition("GAME OVER")[2] for name in dealer.players)
        terminal.enter("undo", "The game is on again.")
        terminal.enter("redo", "REDO")
        terminal.type("\x04")
        assert terminal.exit_code() == 0
    assert (setref.scores(), setref.json("status")["status"]) == (dealer.scores, "finished")


def test_the_screen_teaches_the_codes(console):
    assert console.rows[:2] == ["Game 1   12 on table, 69 in deck", "alice 0   bob 0"]
    for legend in (
        "r red, g green, p purple",
        "d diamond",
        "t striped",
        CLAIM,
        "a+ point",
        "+3 no SET",
    ):
        assert legend in console.text
    console.type("?")
    console.wait("Quick lines")
    console.type("\x1b[6~" * 9)
    assert "Quick lines" not in console.wait("Words in any order")


def test_a_line_is_shown_as_understood_and_not_recorded_before_enter(console, table):
    console.type("b 1 red oval solid 2g")
    assert "\nbob\n" in console.wait("1 red solid oval")
    console.type("st 3pdf")
    assert "shading: solid, striped, solid" in console.wait("On Enter: NOT A SET  bob -1")
    assert table.json("log")["entries"] == []


def test_a_refused_line_says_why_and_stays_to_be_edited(console, table):
    assert "> a 1rof 2gst 3pds" in console.enter("a 1rof 2gst 3pds", '"3pds" is not a card code')
    assert "REFUSED" not in console.enter("\x7fe", "SET  alice +1  #1")
    assert table.scores() == {"alice": 1, "bob": 0}


def test_completion_and_history(console):
    console.type("al\t")
    console.wait("> alice")
    console.type("1 pur\t")
    console.wait("> alice 1 purple")
    console.enter("\x15b-", "#1")
    console.type("stan\t")
    console.wait("> standings")
    console.enter("", "1 wrong call")
    console.type("\x1b[A\x1b[A")
    console.wait("> b-")


def test_the_call_clock_offers_the_miss_and_records_nothing(table):
    with Terminal("play", "--clock", "1") as terminal:
        terminal.wait("? help")
        terminal.enter("b", "bob calls SET: 1 s")
        terminal.wait("Time is up for bob")
        assert table.json("log")["entries"] == []
        terminal.enter("-", "MISS  bob -1  #1")
        terminal.enter("alice", "for alice")
        assert "for alice" not in terminal.enter(" ".join(SET), "SET  alice +1  #2")


def test_a_second_terminal_is_not_locked_out_and_is_shown(console, table):
    table.ok("claim", "bob", *SET)
    assert "alice 0   bob 1" in console.wait("From another terminal")
    console.enter(CLAIM, "REFUSED  1 red solid oval was taken by bob")
    table.ok("new", "carol")
    console.enter("\x15a+", "#2")
    assert table.scores("--game", "1") == {"alice": 1, "bob": 1}


@pytest.mark.parametrize("way", ["kill", "hang up", "\x03", "\x04", "quit\r"])
def test_any_way_out_loses_nothing(console, way):
    console.enter(CLAIM, "#1")
    if way in ("kill", "hang up"):
        console.child.kill(signal.SIGKILL if way == "kill" else signal.SIGHUP)
        assert console.exit_code() is None
    else:
        console.type(way)
        assert console.exit_code() == 0
    with Terminal("play") as again:
        assert "1  SET  alice +1  1rof 2gst 3pde" in again.wait("? help")
        assert "63 in deck" in again.enter("b+", "#2")


def test_a_narrow_screen_after_a_resize_with_wide_names_and_no_color(setref):
    with Terminal("play", "Александра", "山田太郎", "bob", NO_COLOR="1") as terminal:
        terminal.wait("? help")
        terminal.enter("山 1rof 2gst 3pdf", "#1")
        terminal.resize(40, 24)
        screen = terminal.wait("1 2 3 how many\n")
        assert terminal.rows[1] == "Александра 0   山田太郎 -1   bob 0"
        assert all(text in screen for text in ("NOT A SET  山田太郎 -1", "e empty", "? help"))
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert {cell.fg for cell in cells} == {"default"}


def test_the_verdict_stays_in_view_when_a_ruling_is_taller_than_the_screen(table):
    with Terminal("play", columns=40, rows=20) as terminal:
        terminal.wait("? help")
        terminal.enter("b 1rof 1rst 2gst", "Cards stay.")
        assert terminal.rows[3] == "NOT A SET  bob -1  #1"


def test_a_question_is_answered_only_on_enter(console, table):
    console.type("hint 1rof 2gst 3pde")
    assert "There is" not in console.wait("3 purple open diamonds")
    console.enter("", "There is a SET.")
    console.enter("solve 1rof 2rof", "The third card")
    console.enter("audit 1rof 2rof 3gof", "DOES NOT ADD UP")
    assert table.json("log")["entries"] == []


def test_a_file_damaged_during_play_is_reported_and_a_new_game_can_start(console, table):
    (table.home / "games" / "1.json").write_text("")
    console.wait("ERROR")
    assert console.enter("new carol", "Deal 12.").startswith("Game 2")


def test_a_game_left_by_mistake_can_be_resumed(console):
    console.enter("a+", "#1")
    console.enter("new game", "resume 1")
    console.enter("resume 7", "REFUSED")
    console.enter("\x7f1", "playing")
    assert "alice 2" in console.enter("a+", "#2")


def test_piped_lines(setref):
    lines = [
        "a+",
        "nonsense",
        "b",
        " ".join(SET),
        "x" * 9000,
        "end",
        "end",
        "rematch",
        "match",
        "quit",
        "a+",
    ]
    result = setref("play", "alice", "bob", stdin="\n".join(lines).encode("utf-8-sig"))
    assert result.code == 0
    assert [row[:17] for row in result.err.splitlines() if "REFUSED" in row] == [
        "REFUSED  Line 2: ",
        "REFUSED  Line 5: ",
    ]
    assert "Round 2" in result.out
    assert [setref.scores("--game", n) for n in "12"] == [
        {"alice": 1, "bob": 1},
        {"alice": 0, "bob": 0},
    ]


def test_piped_input_that_breaks_off_in_a_character(table):
    before = table.scores()
    assert "REFUSED  Line 1" in table("play", stdin="a+ж".encode()[:-1]).err
    assert table.scores() == before


def test_long_work_shows_a_progress_bar_on_a_terminal():
    work = (
        "import time; from setref.ui.progress import with_progress\n"
        "for _ in with_progress(range(9)): time.sleep(0.15)"
    )
    with Terminal("-c", work, program=[sys.executable]) as terminal:
        assert terminal.exit_code() == 0
        assert "9/9" in terminal.raw
        assert terminal.text.strip() == ""
