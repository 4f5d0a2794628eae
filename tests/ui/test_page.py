"""The HTML export in a real Chromium."""

import re

import pytest

from tests.browser import chromium, opened
from tests.dealer import script

HOSTILE = "<img src=x onerror=alert(1)>"


@pytest.fixture
def exported(setref, tmp_path):
    game = setref.load(
        *script(2, "--name </h2><script>alert(2)</script>")[0],
        f"rename alice '{HOSTILE}'",
        f"rename bob {'W' * 60}",
    )
    setref.ok("export", "-o", tmp_path / "game.html")
    return tmp_path / "game.html", game


def test_names_are_escaped(exported):
    text = exported[0].read_text(encoding="utf-8")
    assert "&lt;img src=x" in text
    assert "<img" not in text
    assert "<script" not in text


def test_the_page_on_a_phone_and_in_print(exported):
    path, game = exported
    claims = [entry for entry in game["entries"] if entry["kind"] == "claim"]
    with chromium() as browser:
        page = opened(browser, path.as_uri())
        assert page.faults == []
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        assert page.locator("td.name").all_inner_texts() == [
            row["player"] for row in game["standings"]
        ]
        assert page.locator(".chart polyline").count() == 3
        drawn = page.locator(".card g").evaluate_all(
            """all => all.map(g =>
                [g.children.length, g.firstChild.href.baseVal, g.getBBox().height > 30])"""
        )
        cards = [card for claim in claims for card in claim["cards"]]
        assert drawn == [[card["number"], f"#{card['shape']}", True] for card in cards]

        page.emulate_media(media="print")
        page.set_viewport_size({"width": 700, "height": 1000})
        assert page.evaluate("document.documentElement.scrollWidth") <= 700


def test_a_player_has_one_color_in_the_standings_and_the_chart(setref):
    setref.load("new alice, bob", "b+")
    page = setref.ok("export", "--format", "html")
    assert re.findall(r'"dot seat-(\d)"></span><bdi>(\w+)', page) == [("1", "bob"), ("0", "alice")]
    assert re.findall(r'<polyline class="pen seat-(\d)', page) == ["0", "1"]


def test_in_the_chart_a_higher_score_stands_higher(setref):
    setref.load("new alice, bob", "a+", "b-")
    lines = re.findall(r'<polyline [^>]*points="([^"]*)"', setref.ok("export", "--format", "html"))
    alice, bob = ([float(point.split(",")[1]) for point in each.split()] for each in lines)
    assert alice[-1] < alice[0] == bob[0] < bob[-1]  # A page counts y from its top.
