import json
import re

from setref.notation.cards.codes import CARD_OF_CODE, code_of
from setref.vision.sighting import SeenCard, Sighting
from tests.benchmarks.photos import main, score
from tests.vision.drawn import dealt, encoded

CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))


def sighting(sure, unsure=(), unread=0):
    row = [SeenCard(CARD_OF_CODE[code], code in sure, CORNERS) for code in (*sure, *unsure)]
    return Sighting((tuple(row),), (CORNERS,) * unread, (640, 480))


def test_each_kind_of_fault_is_counted():
    result = score(sighting(["1rof", "2rof"], ["3rof"], unread=1), ["1rof", "3rof", "1gof"], [])
    assert result.faults == {
        "missed": ["1gof"],
        "unsure": ["3rof"],
        "sure_and_wrong": ["2rof"],
        "unread": 1,
    }


def test_an_optional_card_may_be_read_or_left_out():
    for seen in (sighting(["1rof", "2rof"]), sighting(["1rof"]), sighting(["1rof"], unread=1)):
        assert not score(seen, ["1rof"], ["2rof"]).faults


def test_a_folder_is_measured_and_a_wrong_card_fails_it(tmp_path, capsys):
    (cards,), scene = dealt(4, 1, 3, (640, 480))
    (tmp_path / "a.png").write_bytes(encoded(scene.picture, "PNG"))
    codes = list(map(code_of, cards))
    labels = [
        {"file": "a.png", "cards": codes, "difficulty": "ordinary"},
        {"file": "a.png", "cards": codes[1:], "difficulty": "hard"},
    ]
    (tmp_path / "labels.json").write_text(json.dumps(labels))
    assert main([str(tmp_path), "--failures"]) == 1
    failure, _, _, _, perfect, wrong = capsys.readouterr().out.splitlines()
    assert codes[0] in failure
    assert perfect.endswith("| 1 of 1 (100.0%) | 0 of 1 (0.0%) |")
    assert wrong.endswith("| none | 1 |")


def test_each_folder_has_its_own_table_and_must_meet_the_targets(tmp_path, capsys):
    (cards,), scene = dealt(4, 1, 3, (640, 480))
    codes = list(map(code_of, cards))
    for name, labelled in (("right", codes), ("short", [*codes, "1rof", "2rof"])):
        (folder := tmp_path / name).mkdir()
        (folder / "a.png").write_bytes(encoded(scene.picture, "PNG"))
        row = {"file": "a.png", "cards": labelled, "difficulty": "ordinary"}
        (folder / "labels.json").write_text(json.dumps([row]))
    assert main([str(tmp_path / "short"), str(tmp_path / "right")]) == 1
    assert re.findall(r"^\| (\w+) \|", capsys.readouterr().out, re.MULTILINE) == ["short", "right"]
    assert main([str(tmp_path / "right")]) == 0


def test_drawn_scenes_need_no_folder(capsys):
    assert main(["--drawn", "2"]) == 0
    right, cards = map(int, re.search(r"(\d+) of (\d+)", capsys.readouterr().out).groups())
    assert 0 < right <= cards
