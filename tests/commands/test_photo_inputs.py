"""When a picture is read, and when it is read again."""

import shutil

from setref.store.locks import locked
from setref.vision.photo import photo_reader
from tests.command import SET, WRONG
from tests.commands.test_photos import draw  # noqa: F401 - a fixture


def test_a_photo_taken_again_under_the_same_name_is_read_again(setref, draw, tmp_path):  # noqa: F811
    verdicts = []
    for name, cards in (("right.jpg", SET), ("wrong.jpg", WRONG)):
        shutil.copy(draw(name, " ".join(cards)), tmp_path / "photo.jpg")
        verdicts.append(setref("check", tmp_path / "photo.jpg").code)
    assert verdicts == [0, 1]


def test_the_lock_is_free_while_a_picture_is_read(table, draw, monkeypatch):  # noqa: F811
    def see_file(path, really=photo_reader.see_file):
        with locked(table.home / "games.lock", 0):
            return really(path)

    monkeypatch.setattr(photo_reader, "see_file", see_file)
    assert table.json("claim", "alice", draw("lock.jpg", " ".join(SET)))["entry"]["valid"]
