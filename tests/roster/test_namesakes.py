"""Pupils of one name, and long names. A | parts the lines of a file."""

import pytest

from tests.command import SET, scores_of
from tests.roster.test_notices import refused, rows_in, started
from tests.roster.test_workbooks import workbook

TOLD_APART = [
    ("Name,Class|Ann Lee,5A|Bob Ray,5A|Ann Lee,5B", "Ann Lee 5A|Bob Ray|Ann Lee 5B"),
    ("Ann Lee,5A|Bob Ray,5A|Ann Lee,5B", "Ann Lee 5A|Bob Ray|Ann Lee 5B"),
    ('Name,Year|"Lee, Ann",5|Bob Ray,5|Ann Lee,6', "Ann Lee (5)|Bob Ray|Ann Lee (6)"),
    ("Name,Form|Ann,Year 1|Bob,Year 1|Ann,Year 2", "Ann Year1|Bob|Ann Year2"),
    ("Name,Group|Ann,Red|Bob,Red|Ann,Green", "Ann Red|Bob|Ann Green"),
    ("Name,School ID,Class|Ann,7,5A|Bob,7,5A|Ann,7,5B", "Ann 5A|Bob|Ann 5B"),
    (
        "Class,first_name,middle_name,last_name|5A,Ann,Jo,Lee|5A,Bob,Al,Ray|5B,Ann,May,Lee",
        "Ann Lee Jo|Bob Ray|Ann Lee May",
    ),
    (
        "Фамилия;Имя;Отчество|Ким;Пётр;Ильич|Бут;Лев;Ильич|Ким;Петр;Олегович",
        "Пётр Ким Ильич|Лев Бут|Петр Ким Олегович",
    ),
    (
        "ФИ;Отчество;Класс|Ким Ян;Ильич;5 «А»|Бут Лев;;5 «А»|Ким Ян;Ильич;5-Б",
        "Ким Ян 5А|Бут Лев|Ким Ян 5Б",
    ),
]


@pytest.mark.parametrize(("text", "names"), TOLD_APART)
def test_only_namesakes_get_an_addition(setref, text, names):
    seated, notices = started(setref, text)
    assert (seated, len(rows_in(notices, "roster-namesakes"))) == (names, 2)
    assert "roster-doubt" not in notices


@pytest.mark.parametrize(("text", "names"), TOLD_APART)
def test_a_name_with_an_addition_can_be_typed_without_quotes(setref, text, names):
    started(setref, text)
    one, other, namesake = names.split("|")
    setref.ok("claim", *namesake.split(), *SET)
    setref.ok("play", stdin=f"{namesake} 1roe 2roe 3roe")
    assert setref.scores() == {one: 0, other: 0, namesake: 2}
    setref.ok("tournament", "start", "Cup", "--from", "-", stdin=text.replace("|", "\n"))
    game = setref.json("result", *f"{one} 9 {other} 7 {namesake} 5".split())
    assert scores_of(game) == {one: 9, other: 7, namesake: 5}
    assert "Tables still out" not in setref.ok("tournament")


def test_three_of_one_name_may_need_two_columns(setref):
    rows = [["Name", "Middle name", "Class"], ["Al", "Jo", 5], ["Al", "Jo", 6], ["Al", "Li", 5]]
    assert started(setref, workbook(rows))[0] == "Al Jo (5)|Al Jo (6)|Al Li (5)"


@pytest.mark.parametrize(
    "text",
    [
        "Name,Class|Ann,5A|Ann,5 a",
        "Name,Class|Ann,5A|Ann,",
        "Name,Class|Ann,5A|Ann,#N/A",
        "Name,Class|Ann,5A|Ann,5B|Ann,5B",
        "Name,Class|Ann,5A|Ann,5B|Ann 5B,",
        "Name,Class|Ann,5A|Ann,5B: maths",
        f"Name,Class|{'A' * 58},5A|{'A' * 58},5B",
        "Name,ID,Class|Ann,1,5A|Bob,2,5A|Ann,1,5B",
        "Name,Grade|Ann,4a|Ann,5b",
        "Name,Year|Ann,2014|Ann,2015",
        "Name,Group|Ann,1.2.15|Ann,3.4.15",
        "Name,Email,Date of birth,Mark|Ann,a@b.org,1 May,A|Ann,b@b.org,2 May,B",
        "ФИО;Оценка;Дата рождения|Ким Ян;5;01.02.2015|Ким Ян;4;03.04.2015",
        "Ann,4|Ann,5",
        "Ann, Bob, Ann",
    ],
)
def test_nothing_else_tells_namesakes_apart(setref, text):
    assert refused(setref, text)["code"] == "roster-twice"


def test_a_name_of_sixty_characters_plays_a_tournament_on_a_narrow_screen(setref, monkeypatch):
    name = "Maria de los Angeles Wolfeschlegelsteinhausen-Bergerdorff Jr"
    assert len(name) == 60
    monkeypatch.setenv("COLUMNS", "40")
    views = [
        setref.ok("tournament", "start", "Cup", "--from", "-", stdin=f"{name}\nBob Ray"),
        setref.ok("result", *f"{name} 9 Bob Ray 7".split()),
        setref.ok("tournament", "end"),
    ]
    for view in views:
        assert max(map(len, view.splitlines())) <= 40
        assert name.replace(" ", "") in "".join(view.split())
