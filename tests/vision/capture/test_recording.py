import subprocess
import sys

import pytest

from setref.errors import UnreadableError
from setref.vision.capture.containers import is_video
from setref.vision.capture.recording import read_recording
from setref.vision.tracking.news import Condition
from tests.vision.films.games import Game, stills
from tests.vision.films.scoring import codes_of
from tests.vision.films.stage import Laid, Moment, Stage, jpeg_of, slot, write_video

CHAIN = Game(1, "chain", "easy")


@pytest.fixture(scope="module")
def tables():
    game = stills(CHAIN, (960, 540))
    return [next(game) for _ in range(3)]


def read(path, progress=lambda *_: None):
    return read_recording(path, CHAIN.turn, progress)


def test_takes_that_stand_are_listed_with_the_sizes_of_their_turn(tables, tmp_path):
    first, second, third = tables
    shots = [still.picture for still in (first, second, third) for _ in range(10)]
    calls = []
    path = write_video(tmp_path / "game %d.mp4", shots, 10)
    takes, _, view, *_ = read(path, lambda *call: calls.append(call))
    assert [codes_of(take.cards) for take in takes] == [
        first.table - second.table,
        second.table - third.table,
    ]
    assert [len(take.cards) for take in takes] == [3, 2]
    assert [take.at for take in takes] == pytest.approx([1.4, 2.4])
    assert (codes_of(view.cards), view.condition) == (third.table, Condition.ENDED)
    assert (calls[0], calls[-1]) == ((1, 30), (30, 30))


def test_a_take_that_is_put_back_is_left_out(tables, tmp_path):
    cards = tuple(Laid(code, slot(n)) for n, code in enumerate(sorted(tables[0].table)))
    stage = Stage(1, (960, 540))
    shots = [stage.frame(Moment(laid)) for laid in (cards, cards[3:], cards) for _ in range(4)]
    path = write_video(tmp_path / "game.avi", shots, 5, "MJPG")
    assert read(path)[:2] == ([], [])
    assert len(read(write_video(path, shots[:8], 5, "MJPG")).takes) == 1


def test_the_decoder_says_nothing_of_a_damaged_stretch(tables, tmp_path):
    """In a process of its own, since FFmpeg is told only once how much to say."""
    path = write_video(tmp_path / "game.avi", [still.picture[::6, ::6] for still in tables] * 9, 30)
    content = bytearray(path.read_bytes())
    for index in range(len(content) // 4, len(content) // 2, 97):
        content[index] = 0
    path.write_bytes(content)
    program = (
        "import sys; from setref.vision.capture.recording import *;"
        "from setref.rules.cards import EASY; from setref.rules.modes import CLASSIC;"
        "print(read_recording(sys.argv[1], Turn(CLASSIC, EASY), max).seconds > 0.5)"
    )
    result = subprocess.run([sys.executable, "-c", program, path], capture_output=True, check=True)
    assert (result.stdout.strip(), result.stderr) == (b"True", b"")


def test_what_is_no_video(tables, tmp_path):
    contents = [b"", b"Go free", b"#EXTM3U\n", b"\0\0\0\x18ftypheic", jpeg_of(tables[0].picture)]
    for content in contents:
        (path := tmp_path / "game.mp4").write_bytes(content)
        assert not is_video(path)
        with pytest.raises(UnreadableError, match="not-a-video"):
            read(path)
    assert not is_video(tmp_path)
    with pytest.raises(UnreadableError, match="video-missing"):
        read(tmp_path / "absent.mp4")


def test_a_frame_stands_until_the_next_one(tables, tmp_path):
    path = write_video(tmp_path / "slides.avi", [still.picture for still in tables], 0.5, "MJPG")
    assert [take.at for take in read(path).takes] == pytest.approx([2.4, 4.4], abs=0.05)
