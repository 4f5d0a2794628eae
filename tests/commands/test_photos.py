"""A picture stands wherever cards do."""

import json
import shlex
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import setref as api
from setref.commands.inputs import photos
from setref.vision.sighting import Sighting
from setref.vision.training.drawing.scenes import tidy_table
from tests.command import EXAMPLES, SET, WRONG
from tests.terminal import Terminal

TABLE = ["1rof 2gdf 2rof", "3rof 3pse 1gst"]


@pytest.fixture(scope="module")
def draw(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")

    def drawn(name, *rows):
        if not (path := folder / name).exists():
            cards = [api.read_cards(row) for row in rows]
            scene = tidy_table(np.random.default_rng(3), cards, (800, 600))
            Image.fromarray(scene.picture).save(path, "JPEG", quality=92)
        return path

    return drawn


@pytest.fixture
def six(draw):
    return draw("six.jpg", *TABLE)


@pytest.fixture
def three(draw):
    return draw("Ann's photo 12:30 -1.jpg", " ".join(SET))


def test_look_draws_the_rows_and_gives_json(setref, six):
    assert setref.ok("look", six).splitlines() == [
        "6 cards",
        " 1 ●     2 ◆◆    3 ●●",
        "   1rof    2gdf    2rof",
        " 4 ●●●   5 ~~~   6 ≈",
        "   3rof    3pse    1gst",
    ]
    seen = setref.json("look", six)
    assert (seen["sure"], list(seen["cards"][0])) == (
        True,
        ["number", "color", "shape", "shading", "sure", "corners"],
    )
    assert [card["corners"] for card in seen["cards"]] == [
        [*map(list, each.corners)] for each in api.look(six.read_bytes()).cards
    ]
    assert setref.files() == {}


def test_pictures_as_phones_write_them(setref, six, tmp_path):
    jpeg, video = six.read_bytes(), b"\0\0\0\x18ftypmp42" + np.random.default_rng(0).bytes(9000)
    (tmp_path / "unended.jpg").write_bytes(jpeg[:-2])
    (tmp_path / "motion.jpg").write_bytes(jpeg[:-2] + video)
    Image.open(six).save(tmp_path / "table.avif", quality=90, speed=10)
    for name in ("unended.jpg", "motion.jpg", "table.avif"):
        assert setref.ok("look", tmp_path / name) == setref.ok("look", six)
    (tmp_path / "cut.jpg").write_bytes(jpeg[:-500])
    assert setref.refused("look", tmp_path / "cut.jpg")["code"] == "picture-damaged"


def test_a_system_without_heic_says_what_to_do(setref, monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    error = setref.refused("look", EXAMPLES.parent / "tests/vision/photo/quarters.heic")
    assert (error["code"], "as a JPEG" in error["message"]) == ("no-heic", True)


def test_a_picture_without_cards(setref, tmp_path):
    Image.new("RGB", (640, 480), "tan").save(path := tmp_path / "empty.png")
    assert setref.json("look", path) == {"cards": [], "sure": True}
    assert setref.refused("solve", path)["code"] == "no-cards-seen"


@pytest.mark.parametrize("command", ["solve", "hint --level 4", "audit"])
def test_a_question_about_a_picture_is_one_about_its_cards(setref, six, command):
    assert setref(*command.split(), six) == setref(*command.split(), *" ".join(TABLE).split())


def test_only_the_cards_are_stored(table, three):
    assert table("check", three).code == 0
    assert table.json("claim", "alice", three)["entry"]["valid"]
    table.ok("undo")
    table.ok("claim", "bob", *WRONG)
    assert table.json("fix", "3", three)["game"]["standings"][0]["player"] == "bob"
    assert not any(b"photo" in content for content in table.files().values())


def test_a_picture_is_told_by_its_content_and_never_taken_for_words(
    table, three, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    for name in ("snap", "3pde"):
        (tmp_path / name).write_bytes(three.read_bytes())
    (tmp_path / "notes.txt").write_text("1rof 2gst 3pde")
    assert table("check", "snap").code == 0
    assert table.refused("check", "3pde")["code"] == "card-count"
    assert table.refused("check", "notes.txt")["code"] == "not-a-picture"
    assert table.refused("check", "gone.jpg", exit_code=3)["code"] == "cannot-read"


@pytest.mark.parametrize("start", ["a ", "claim alice ", "alice: ", "a\n"])
@pytest.mark.parametrize("drag", ["quoted", "double", "escaped", "address"])
def test_a_path_dragged_into_a_line(table, three, start, drag):
    text = str(three)
    dragged = {
        "quoted": "'" + text.replace("'", "'\\''") + "' ",
        "double": f'"{text}"',
        "escaped": text.replace(" ", "\\ ").replace("'", "\\'"),
        "address": three.as_uri(),
    }
    assert "SET  alice +1" in table.ok("play", stdin=start + dragged[drag])


def test_the_console_shows_what_it_reads_before_enter(table, three):
    with Terminal("play") as terminal:
        terminal.wait("? help")
        terminal.type(f'b "{three}"')
        assert "3 purple open diamonds" in terminal.wait("On Enter: SET  bob +1")
        terminal.enter("", "#1")


def test_a_file_of_lines_takes_no_picture(setref, three):
    for line in (f'a "{three}"', f'solve "{three}"'):
        assert "no pictures" in setref.refused("replay", "-", stdin=f"new a b\n{line}")["message"]


@pytest.mark.parametrize("code", ["unsure-card", "seen-twice", "unread-card"])
def test_a_doubt_is_refused_with_the_command_to_mend(table, three, monkeypatch, code):
    clear = api.look(three)
    one, two, last = clear.cards
    doubtful = {
        "unsure-card": clear._replace(rows=((one, two._replace(sure=False), last),)),
        "seen-twice": clear._replace(rows=((one, two, two),)),
        "unread-card": Sighting(clear.rows, (((0, 0), (9, 0), (9, 9), (0, 9)),), clear.size),
    }
    monkeypatch.setattr(photos, "sighting_in", lambda _path: doubtful[code])
    error = table.refused("claim", "al", three, "--game", "1")
    assert error["code"] == code
    assert {"unsure-card": ": 2.", "seen-twice": ": 2, 3.", "unread-card": "top left"}[
        code
    ] in error["message"]
    command = error["message"].splitlines()[-1].replace("2gst 2gst", "2gst 3pde")
    assert command == "setref claim al 1rof 2gst 3pde --game 1"
    assert table.json(*shlex.split(command)[1:])["entry"]["valid"]
    assert table.refused("hint", three, "--level", "2")["message"].endswith("--level 2")


def test_a_claim_needs_just_its_cards(table, six):
    error = table.refused("claim", "alice", six)
    assert (error["code"], " ".join(TABLE) in error["message"]) == ("card-count", True)


def test_a_picture_is_compared_with_the_game_in_play(table, six):
    table.ok("claim", "bob", *SET)
    for command in ("look", "solve", "hint"):
        notices = table.json(command, six)["notices"]
        assert [each["code"] for each in notices] == ["count-differs", "card-in-pile"]
    table.ok("end")
    assert "notices" not in table.json("look", six)


@pytest.mark.parametrize(
    ("command", "outlined"),
    [
        ("look", [1, 2, 3, 4, 5, 6]),
        ("solve", [1, 3, 4]),
        ("hint --level 2", []),
        ("hint --level 3", [1]),
        ("hint --level 4", [1, 3, 4]),
    ],
)
def test_mark_outlines_what_is_given_away_and_no_more(setref, six, tmp_path, command, outlined):
    setref.ok(*command.split(), six, "--mark", marked := tmp_path / "marked.png")
    before, after = (np.asarray(Image.open(path), int) for path in (six, marked))
    changed = []
    for n, seen in enumerate(api.look(six).cards, start=1):
        x, y = np.mean(seen.corners[2:], axis=0).round().astype(int)
        if abs(before[y, x] - after[y, x]).max() > 40:
            changed.append(n)
    assert changed == outlined


def test_marks_that_are_refused(setref, six, tmp_path):
    assert setref.refused("solve", *SET, "--mark", "a.png")["code"] == "mark-needs-picture"
    assert setref.refused("look", six, "--mark", six)["code"] == "mark-over-picture"
    assert setref.refused("look", six, "--mark", tmp_path / "a.txt")["code"] == "mark-ending"


WITHOUT_EXTRA = """
import sys
sys.modules.update(dict.fromkeys(["cv2", "numpy", "PIL", "pi_heif"]))
from setref.cli.main import run
sys.exit(run(sys.argv[1:]))
"""


def test_the_plain_install_plays_and_refuses_a_picture_with_the_way_out(table):
    def plain(*words):
        command = [sys.executable, "-c", WITHOUT_EXTRA, *map(str, words), "--json"]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    assert plain("claim", "alice", *SET).returncode == 0
    refusal = plain("solve", EXAMPLES / "drawn-table.jpg")
    assert refusal.returncode == 2
    assert "pip install '.[camera]'" in json.loads(refusal.stderr)["error"]["message"]
