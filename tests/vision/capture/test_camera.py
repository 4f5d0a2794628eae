"""The live path, through the real child process and a stream on the loopback address."""

import os
import signal
import socket
import subprocess
import sys
import time

import pytest

from setref.errors import UnreadableError
from setref.vision.capture import camera as live
from setref.vision.capture.camera import Camera
from setref.vision.capture.source import HANDED
from setref.vision.tracking.news import Condition, Take
from tests.vision.films.games import Game, stills
from tests.vision.films.scoring import codes_of
from tests.vision.films.stage import jpeg_of, write_video
from tests.vision.films.stream import Stream, until

TURN = Game(1, deck="easy").turn
SMALL = (960, 540)


@pytest.fixture(scope="module")
def game():
    return list(stills(Game(1, deck="easy"), SMALL))


def sees(camera, still):
    return until(lambda: codes_of(camera.view.cards) == still.table and camera.view.settled)


def takes(news):
    return [codes_of(item.cards) if isinstance(item, Take) else item for item in news]


def test_a_whole_game_is_followed_from_a_stream(game):
    with Stream(game[0].picture, "ann:secret") as stream, Camera(stream.address, TURN) as camera:
        assert camera.name == f"http://{stream.host}/video"
        for still in game:
            stream.show(still.picture)
            sees(camera, still)
        claims = [frozenset(still.step.cards) for still in game[1:] if still.step.cards]
        assert takes(camera.news()) == claims
        assert camera.news() == []
    assert camera._process.poll() is not None


def test_a_lost_camera_is_picked_up_and_the_take_is_found(game, capfd):
    with (
        Stream(game[0].picture) as stream,
        Camera(stream.address, Game(1, "ultra", "easy").turn) as camera,
    ):
        sees(camera, game[0])
        camera.turn = TURN
        stream.show(b"\xff\xd8\xff and no more")
        until(lambda: camera.view.condition is Condition.LOST)
        stream.show(game[0].picture)
        sees(camera, game[0])
        stream.plugged = False
        until(lambda: camera.view.condition is Condition.LOST)
        assert not camera.view.settled
        assert codes_of(camera.view.cards) == game[0].table
        # libjpeg complains of bytes before the end marker, and still decodes.
        stream.show(jpeg_of(game[1].picture)[:-2] + b"x" * 50 + b"\xff\xd9")
        stream.plugged = True
        assert takes(until(camera.news)) == [frozenset(game[1].step.cards)]
    assert capfd.readouterr() == ("", "")


def test_frames_that_are_handed_over_are_followed_and_bad_ones_skipped(game):
    first, second = (jpeg_of(still.picture) for still in game[:2])
    huge = first.replace(b"\x08" + (540).to_bytes(2) + (960).to_bytes(2), b"\x08>\x80>\x80")
    with Camera(HANDED, TURN) as camera:
        assert camera.view.condition is Condition.STARTING
        until(lambda: camera.show(first) or camera.view.settled)
        until(lambda: camera.show(huge) or camera.show(b"") or camera.view.condition == "lost")
        news = until(lambda: camera.show(second) or camera.news())
    assert takes(news) == [frozenset(game[1].step.cards)]


def test_a_watcher_that_dies_is_replaced(game, monkeypatch):
    monkeypatch.setattr(live, "RESTART_SECONDS", 0.01)
    with Stream(game[0].picture) as stream, Camera(stream.address, TURN) as camera:
        camera._process.kill()
        stream.show(game[1].picture)
        assert sees(camera, game[1])


@pytest.mark.skipif(os.name != "posix", reason="it kills with a signal")
def test_the_watcher_does_not_outlive_a_killed_parent(game):
    program = (
        "import os, sys; from setref.vision.capture.camera import *\n"
        "from setref.rules.cards import EASY; from setref.rules.modes import CLASSIC\n"
        "Camera(sys.argv[1], Turn(CLASSIC, EASY))\n"
        f"os.kill(os.getpid(), {signal.SIGKILL.value})"
    )
    with Stream(game[0].picture) as stream:
        parent = subprocess.run([sys.executable, "-c", program, stream.address], check=False)
        assert parent.returncode == -signal.SIGKILL
        assert until(lambda: not stream.watching)


def test_a_file_plays_in_real_time_and_ends(game, tmp_path):
    path = write_video(tmp_path / "table.mp4", [game[0].picture] * 12, fps=10)
    started = time.monotonic()
    with Camera(str(path), TURN) as camera:
        until(lambda: camera.view.condition is Condition.ENDED)
    assert time.monotonic() - started >= 1
    assert codes_of(camera.view.cards) == game[0].table


def test_a_refusal_names_the_source_without_its_password(game):
    with Stream(game[0].picture, "ann:secret") as stream, pytest.raises(UnreadableError) as refusal:
        Camera(f"http://ann:wrong@{stream.host}/video?pwd=wrong", TURN)
    assert refusal.value.code == "camera-password"
    assert refusal.value.fields == {"source": f"http://{stream.host}/video"}


def test_an_address_that_stays_silent_is_given_up(monkeypatch):
    monkeypatch.setattr(live, "OPENING_SECONDS", 0.2)
    with (
        socket.create_server(("127.0.0.1", 0)) as silent,
        pytest.raises(UnreadableError, match="camera-no-answer"),
    ):
        Camera(f"rtsp://127.0.0.1:{silent.getsockname()[1]}/live", TURN)


def test_a_file_has_no_deadline_to_open(game, tmp_path, monkeypatch):
    monkeypatch.setattr(live, "OPENING_SECONDS", 0)
    with Camera(str(write_video(tmp_path / "table.mp4", [game[0].picture], 5)), TURN) as camera:
        assert until(lambda: camera.view.condition is Condition.ENDED)


def test_ffmpeg_has_its_options_before_the_process_starts(monkeypatch):
    def start(*_, env, **__):
        raise LookupError(env["OPENCV_FFMPEG_CAPTURE_OPTIONS"], env["OPENCV_FFMPEG_LOGLEVEL"])

    monkeypatch.delenv("OPENCV_FFMPEG_LOGLEVEL", raising=False)
    monkeypatch.setattr(subprocess, "Popen", start)
    with pytest.raises(LookupError, match=r"prefer_tcp.*-8"):
        Camera("rtsp://127.0.0.1/live", TURN)
