"""The picture of a result, which `export` writes as SVG."""

import re
from itertools import combinations
from xml.etree.ElementTree import fromstring

import pytest

from setref.ui.page.look import SEATS
from tests.browser import chromium
from tests.club.test_honours import texts
from tests.ui.test_page import HOSTILE

LONG = ["W" * 60, "Александра Константиновна Преображенская-Щедрина", HOSTILE, "Щ" * 59, "山" * 60]
BOXES = """all => all.map(it => {
    const {x, y, width, height} = it.getBBox();
    return [x, y + height / 5, x + width, y + height * 4 / 5, it.textContent];
})"""


def test_the_winner_comes_first_and_each_keeps_the_color_of_the_seat(setref, tmp_path):
    setref.ok("result", "Ann", 3, HOSTILE, 5, "Cy", 9, "Di", 1, "--date", "2025-03-08")
    path = tmp_path / "game.svg"
    assert setref.json("export", "-o", path)["format"] == "svg"
    assert not re.search(r'<img|<style|style=|var\(|href="[^#]', path.read_text("utf-8"))
    steps = fromstring(path.read_bytes()).findall("{*}path")
    assert [it.get("fill") for it in steps] == [SEATS[1], SEATS[2], SEATS[0]]
    shown = texts(setref)
    assert (shown[:2], shown[-1]) == (["Winner", "Cy"], "SET · 8 March 2025")
    assert {"9 points", "Di"} < {*shown}
    assert setref.refused("export", "--all", "-o", path)["code"] == "picture-of-one"


@pytest.mark.parametrize(
    ("lines", "top"),
    [
        (["new Ann, Bob", "Ann+", "Bob+", "end"], ["A shared win", "Ann, Bob"]),
        (["new Ann", "Ann+", "end"], ["Solitaire", "Ann"]),
        (["new Ann, Bob", "Ann+"], ["The score so far", "Still playing"]),
        (["new"], ["The score so far", "Still playing"]),
    ],
)
def test_only_a_winner_is_called_one(setref, lines, top):
    setref.load(*lines)
    assert texts(setref)[:2] == top


def test_no_text_leaves_the_picture_or_covers_another(setref, tmp_path, monkeypatch):
    monkeypatch.setenv("SETREF_LANG", "ru")
    names = [*LONG, *(f"Pupil-{n}x" for n in range(95))]
    with chromium() as browser:
        page = browser.new_page()
        for scores in ([1] * 100, [4, 3, 2] + [0] * 97):
            setref.json("result", *(f"{a}={b}" for a, b in zip(names, scores, strict=True)))
            setref.ok("export", "-o", path := tmp_path / f"{scores[0]}.svg")
            page.goto(path.as_uri())
            boxes = page.locator("text").evaluate_all(BOXES)
            assert [it for it in boxes if min(it[:2]) < 0 or max(it[2:4]) > 1080] == []
            for a, b in combinations(boxes, 2):
                assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], (a, b)
