"""The pages of a tournament, of a player and of many games, and the slips, in Chromium."""

import re
from itertools import product

import pytest

from tests.browser import chromium
from tests.command import SET, WRONG, scores_of
from tests.tournaments.test_tournaments import SEVEN, show, tables
from tests.ui.test_page import HOSTILE

CLASS = [
    " ".join(parts)
    for parts in product(
        ["Преображенская", "Рождественская", "Мирошниченко", "Белова"],
        ["Александра", "Екатерина", "Елизавета", "Вера"],
        ["Вячеславовна", "Дмитриевна"],
    )
]
BROKEN_WORDS = r"""all => all.flatMap(({firstChild: text}) =>
    [...(text?.data ?? "").matchAll(/\S+/g)].filter(word => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }))"""


@pytest.fixture(scope="module")
def tab():
    with chromium() as browser:
        yield browser.new_page()


@pytest.fixture
def written(setref, tab, tmp_path):
    """The page that a command writes, at 1280 by 720 once it has been seen to fit a phone."""

    def open_page(*command):
        setref.ok(*command, "-o", path := tmp_path / "page.html")
        tab.goto(path.as_uri())
        for width in (320, 1280):
            tab.set_viewport_size({"width": width, "height": 720})
            assert tab.evaluate("document.documentElement.scrollWidth") == width
            assert tab.locator("bdi").evaluate_all(BROKEN_WORDS) == []
        assert tab.locator("img, script").count() == 0
        return tab

    return open_page


@pytest.mark.parametrize("size", [2, 4])
def test_a_class_fits_a_projector_and_earlier_rounds_follow(setref, written, monkeypatch, size):
    monkeypatch.setenv("SETREF_LANG", "ru")
    setref.ok("tournament", "start", "Кубок", *CLASS, "--table-size", size, "--seed", 1)
    page = written("tournament", "show")
    assert (page.locator("main").bounding_box()["height"], page.locator("td").count()) == (720, 0)
    setref.ok("result", "--table", 1, *range(size))
    setref.ok("tournament", "next", "--force")
    page = written("tournament", "show")
    assert page.locator("main").bounding_box()["height"] == 720
    assert page.locator("main td.name").count() == len(CLASS)
    for n, games in enumerate(show(setref)["rounds"], start=1):
        names = page.locator(f"#round-{n} bdi").all_inner_texts()
        assert names == [name for game in games for name in scores_of(game)]
    assert page.locator("#round-1 span").all_inner_texts()[size - 2 : size + 1] == ["1", "0", ""]


def test_the_terminal_has_no_ranks_before_a_result(setref):
    setref.ok("tournament", "start", "Cup", "Ann", "Bob")
    assert "1 Ann" not in setref.ok("tournament", "show")
    setref.ok("result", "--table", 1, 5, 5)
    assert "1 Ann" in setref.ok("tournament", "show")


def test_a_slip_has_the_seats_in_the_order_that_its_command_takes(setref, written):
    setref.ok("tournament", "start", "Our Cup", HOSTILE, *reversed(SEVEN), "--seed", 1)
    setref.ok("result", "--table", 1, 1, 2, 3, 4)
    setref.ok("tournament", "next", "--force")
    setref.ok("tournament", "start", "Later", "Xena", "Yuri")
    page = written("tournament", "show", "--slips", "--round", 1, "--tournament", "Our Cup")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
    for n, slip in enumerate(page.locator("article").all(), start=1):
        command = slip.locator("code").inner_text()
        assert command == f"setref result --table 1.{n} --tournament 'Our Cup' N N N N"
        where = ("--table", f"1.{n}", "--tournament", "Our Cup", "--replace")
        game = setref.json("result", *where, 4, 3, 2, 1)
        assert slip.locator("td bdi").all_inner_texts() == list(scores_of(game))
    assert n == 2


def test_slips_need_a_page_and_a_table_to_play(setref, tmp_path):
    setref.ok("tournament", "start", "Cup", "Ann", "Bob")
    slips, path = ("tournament", "show", "--slips"), tmp_path / "slips.html"
    for more in ([], ["-o", tmp_path / "slips.csv"]):
        assert setref.refused(*slips, *more)["code"] == "slips-need-page"
    done = setref.json(*slips, "-o", path)
    assert (done["file"], tables(done)) == (str(path), [["Ann", "Bob"]])
    setref.ok("tournament", "leave", "Bob")
    assert setref.refused(*slips, "-o", path)["code"] == "no-slips"


def test_a_profile_has_all_that_the_terminal_shows_and_the_games_an_index(setref, written):
    claims = [f"alice: {' '.join(cards)}" for cards in (SET, WRONG)]
    setref.load(f"new alice, '{HOSTILE}'", *claims, "alice+", "end")
    setref.ok("result", "alice", 1, CLASS[0], 7)
    page = written("stats", "alice")
    shown, printed = (
        re.findall(r"-?\w[\w.%]*", text)
        for text in (page.inner_text("body"), setref.ok("stats", "alice"))
    )
    assert {*printed} - {*shown} == set()
    start, won, lost = (
        float(it.split(",")[1]) for it in page.get_attribute("polyline", "points").split()
    )
    assert won < min(start, lost)  # A page counts y from its top.
    assert written("stats").locator("td.name").count() == 3
    page = written("export", "--all")
    page.locator("nav a").last.click()
    assert page.locator(":target h2").all_inner_texts() == ["Game 2"]


def test_certificates_give_the_leaders_places_and_the_others_thanks(setref, written, tmp_path):
    names = [HOSTILE, "Zoe", "Yan", "Di", "Ann", "Absent"]
    setref.ok("tournament", "start", "Cup", *names[:5], "--table-size", 5)
    seated = scores_of(show(setref)["rounds"][0][0])
    setref.ok("result", "--table", 1, *(5 - names.index(name) for name in seated))
    setref.ok("tournament", "join", names[5])
    setref.ok("tournament", "leave", names[5])
    setref.ok("tournament", "end")
    page = written("tournament", "show", "--certificates")
    assert page.locator("h2").all_inner_texts() == [HOSTILE, "Zoe", "Yan", "Ann", "Di"]
    places = ["First place", "Second place", "Third place", *["For taking part"] * 2]
    assert page.locator(".place").all_inner_texts() == places
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 5


def test_certificates_need_a_winner_and_never_name_the_last_place(setref, tmp_path):
    command, output = ("tournament", "show", "--certificates"), ("-o", tmp_path / "cup.html")
    setref.ok("tournament", "start", "Empty", "Ann", "Bob")
    assert setref.refused(*command, *output)["code"] == "certificates-early"
    setref.ok("tournament", "end")
    assert setref.refused(*command, *output)["code"] == "no-certificates"
    setref.ok("tournament", "start", "Cup", "Ann", "Bob", "Cy")
    setref.ok("result", "Ann", 1, "Bob", 3, "Cy", 2)
    setref.ok("tournament", "end")
    assert setref.refused(*command)["code"] == "certificates-need-page"
    for more in (["--slips"], ["--round", 1]):
        assert setref.refused(*command, *output, *more)["code"] == "certificates-alone"
    made = setref.json(*command, *output)["certificates"]
    assert [(it["player"], it["place"]) for it in made] == [("Bob", 1), ("Cy", 2), ("Ann", None)]
