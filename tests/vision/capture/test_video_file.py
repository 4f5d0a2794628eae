"""Video files that are odd but whole, and those that are damaged, through the real command."""

import json
from pathlib import Path

import numpy as np
import pytest

from tests.command import spawn
from tests.vision.films.stage import write_video

VIDEOS = Path(__file__).with_name("videos")
"""A grey picture, written by FFmpeg in ways that OpenCV cannot. None has the frames it states."""
NOISE = list(np.random.default_rng(0).integers(256, size=(60, 48, 64, 3), dtype=np.uint8))
CODECS = {"avi": "mp4v", "mkv": "mp4v", "flv": "FLV1", "wmv": "WMV2"}


def notices(setref, path):
    return [notice["code"] for notice in setref.json("look", path).get("notices", [])]


@pytest.mark.parametrize(
    "name",
    ["trimmed.mp4", "variable-rate.mkv", "variable-rate.webm", "long-sound.mkv", "live.webm"],
)
def test_a_video_with_fewer_frames_than_it_states_is_whole(setref, name):
    assert notices(setref, VIDEOS / name) == []


@pytest.mark.parametrize("ending", CODECS)
def test_a_video_that_ends_early_is_read_with_a_notice(setref, tmp_path, ending):
    path = write_video(tmp_path / f"game.{ending}", NOISE, 60, CODECS[ending])
    assert notices(setref, path) == []
    content = path.read_bytes()
    half = len(content) // 2
    for rest in (b"", bytes(len(content) - half))[: 1 if ending == "wmv" else 2]:
        path.write_bytes(content[:half] + rest)
        assert notices(setref, path) == ["video-ends-early"]


def test_a_video_that_is_played_says_that_it_ended_early(setref, tmp_path):
    path = write_video(tmp_path / "game.mkv", NOISE, 60)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    last = json.loads(setref.ok("look", "--camera", path, "--json").splitlines()[-1])
    assert (last["condition"], last["advice"]) == ("ended", ["damaged"])


@pytest.mark.parametrize("ending", ["mp4", "mov"])
def test_a_video_is_known_by_its_content_and_refused_without_its_index(setref, tmp_path, ending):
    content = write_video(tmp_path / f"whole.{ending}", NOISE, 10).read_bytes()
    (cut := tmp_path / "cut.jpg").write_bytes(content[: len(content) // 2])
    assert setref.refused("look", cut)["code"] == "video-damaged"


def test_frames_of_256_megapixels_are_refused_by_the_header(setref, tmp_path):
    path = write_video(tmp_path / "huge.avi", NOISE[:2], 10, "MJPG")
    size, huge = (np.uint32(each).tobytes() for each in ((64, 48), (16000, 16000)))
    path.write_bytes(path.read_bytes().replace(size, huge))
    assert setref.refused("look", path)["code"] == "video-too-many-pixels"


def test_frames_that_grow_huge_midway_are_refused():
    refusal = spawn("look", VIDEOS / "grows.mkv", "--json").stderr
    assert json.loads(refusal)["error"]["code"] == "video-too-many-pixels"
