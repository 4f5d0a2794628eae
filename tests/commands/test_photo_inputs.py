"""When a picture is read, when it is read again, and which of its cards are taken."""

import shutil

import pytest

import setref as api
from setref.commands.inputs import photos
from setref.store.locks import locked
from setref.vision.photo import reader as photo_reader
from tests.command import SET, WRONG
from tests.commands.test_photos import TABLE, draw  # noqa: F401 - a fixture


def test_a_photo_taken_again_under_the_same_name_is_read_again(setref, draw, tmp_path):  # noqa: F811
    verdicts = []
    for name, cards in (("right.jpg", SET), ("wrong.jpg", WRONG)):
        shutil.copy(draw(name, " ".join(cards)), tmp_path / "photo.jpg")
        verdicts.append(setref("check", tmp_path / "photo.jpg").code)
    assert verdicts == [0, 1]


@pytest.mark.parametrize("places", ["", "123"])
def test_the_lock_is_free_while_a_picture_is_read(table, draw, monkeypatch, places):  # noqa: F811
    def see_file(path, really=photo_reader.see_file):
        with locked(table.home / "games.lock", 0):
            return really(path)

    monkeypatch.setattr(photo_reader, "see_file", see_file)
    picture = draw(f"lock{places}.jpg", " ".join(SET))
    assert table.json("claim", "alice", picture, *places)["entry"]["valid"]


@pytest.fixture
def six(draw):  # noqa: F811
    return draw("table 2.jpg", *TABLE)


@pytest.mark.parametrize(
    ("places", "cards"),
    [("1 3 4", "1rof 2rof 3rof"), ("6, 1, 2", "1gst 1rof 2gdf"), ("4,1,3", "3rof 1rof 2rof")],
)
def test_places_pick_cards_from_a_picture(setref, six, places, cards):
    assert setref("check", six, *places.split()) == setref("check", *cards.split())


@pytest.mark.parametrize("start", ["claim Team 1 ", "Team 1: ", "Team 1\n", "t "])
def test_places_in_a_line(setref, six, start):
    setref.ok("new", "Team 1", "bob")
    assert "SET  Team 1 +1" in setref.ok("play", stdin=f'{start}"{six}" 1 3 4')


def test_places_in_a_claim_and_a_fix(table, six):
    assert not table.json("claim", "alice", six, 1, 2, 3)["entry"]["valid"]
    table.ok("fix", 1, six, 1, 3, 4)
    assert table.scores() == {"alice": 1, "bob": 0}
    assert "in the pile of alice" in table.ok("check", six, 1, 3, 4)


def test_a_number_may_end_the_name_of_the_picture(setref, six, tmp_path):
    shutil.copy(six, tmp_path / "table 2")
    assert setref("check", tmp_path / "table 2", 1, 3, 4).code == 0


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("claim alice {} 1 3", "card-count"),
        ("claim alice {} 1 3 7", "no-such-place"),
        ("claim alice {} 0 1 3", "no-such-place"),
        ("claim alice {} 1 3 3", "place-twice"),
        ("claim alice {} 1 3 3rof", "picture-among-words"),
        ("check 1 3 4 {}", "picture-among-words"),
        ("solve {} 1 3 4", "places-unused"),
    ],
)
def test_places_that_are_refused(table, six, words, code):
    assert table.refused(*(each.format(six) for each in words.split()))["code"] == code


def test_only_a_doubt_about_a_picked_card_matters(table, six, monkeypatch):
    clear = api.look(six)
    one, two, three, four, five, _six = clear.cards
    rows = ((one, two._replace(sure=False), three), (four, five, five))
    doubtful = clear._replace(rows=rows, unread=(((0, 0), (9, 0), (9, 9), (0, 9)),))
    monkeypatch.setattr(photos, "sighting_in", lambda _path: doubtful)
    assert table.refused("claim", "bob", six, 1, 3, 5)["code"] == "seen-twice"
    error = table.refused("claim", "bob", six, 3, 2, 1)
    assert error["code"] == "unsure-card"
    assert error["message"].endswith("setref claim bob 2rof 2gdf 1rof")
    assert table.json("claim", "bob", six, 1, 3, 4)["entry"]["valid"]
