"""Pupils who have left, and a gradebook's test pupil. A | parts the lines of a file."""

import pytest

from tests.roster.test_notices import refused, rows_in, started
from tests.ui.test_language import english_words

GRADEBOOK = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz|    Points Possible,,,,,10"
    '|"Lee, Ann",1,S1,alee,5A,9|"Ray, Bob",2,S2,bray,5A,8|"Student, Test",3,{},9f2c,5A,'
)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Status|Ann,Active|Cy,Withdrawn|Bob,Active",
        "Name,Enrollment Status|Ann,|Cy,DROPPED 2/9|Bob,",
        "Name,enrollment_state|Ann,active|Cy,inactive|Bob,active",
        "Name,Notes|Ann,left-handed|Cy,withdrew in May|Bob,not withdrawn",
        "Name,Status|Ann,Active|Ann,Left|Bob,Active",
        "Name|Ann|Cy (left)|Bob",
        "Name|Ann|Cy - withdrawn|Bob",
        "Name|Ann|Cy, withdrawn|Bob",
        "1,Ann||2,Cy,withdrawn|3,Bob",
        "ФИО;Статус|Ann;учится|Cy;Отчислена|Bob;прибыл",
        "ФИО;Статус|Ann;активен|Cy;не активен|Bob;переведён в 6 класс",
        "ФИО;Примечание|Ann;|Cy;выбыл 02.09|Bob;",
        "ФИО;Примечание|Ann;|Cy;переведён в другую школу|Bob;",
    ],
)
def test_a_pupil_who_has_left_is_named_and_not_seated(setref, text):
    names, notices = started(setref, text)
    assert (names, rows_in(notices, "roster-withdrawn")) == ("Ann|Bob", [3])
    assert 3 not in rows_in(notices, "roster-left-out")
    assert "roster-may-have-left" not in notices


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Quiz 1", "Dropped"),
        ("Hand", "Left"),
        ("Status", "Transferred in"),
        ("Notes", "left early"),
        ("Photo consent status", "Withdrawn"),
    ],
)
def test_a_pupil_who_only_may_have_left_is_named_and_seated(setref, heading, cell):
    names, notices = started(setref, f"Name,{heading}|Ann Lee,|Bob Ray,{cell}")
    assert names == "Ann Lee|Bob Ray"
    assert f"3 (Bob Ray, {cell})" in notices["roster-may-have-left"]


def test_a_name_is_no_status(setref):
    names, notices = started(setref, "First,Last|Ann,Left|Лев,Выбылов")
    assert (names, list(notices)) == ("Ann Left|Лев Выбылов", ["roster-left-out"])


def test_a_pupil_who_has_left_is_seated_if_typed(setref):
    assert started(setref, "Name,Status|Ann,|Cy,Withdrawn", "Cy")[0] == "Cy|Ann"


def test_a_list_of_none_but_leavers_is_refused(setref):
    assert refused(setref, "Name,Status|Ann,Left|Bob,Inactive")["code"] == "roster-all-left"


@pytest.mark.parametrize(
    "text",
    [
        GRADEBOOK.format(""),
        'Student,ID|Ann Lee,1|Bob Ray,2||"Student, Test",3',
        "Lee, Ann|Ray, Bob|||Student, Test",
        "Фамилия;Имя|Lee;Ann|Ray;Bob||Ученик;Тестовый",
    ],
)
def test_a_gradebook_s_test_pupil_is_named_and_not_seated(setref, text):
    names, notices = started(setref, text)
    assert (names, rows_in(notices, "roster-test-pupil")) == ("Ann Lee|Bob Ray", [5])


def test_a_pupil_with_a_school_id_is_real(setref):
    assert started(setref, GRADEBOOK.format("S3"))[0] == "Ann Lee|Bob Ray|Test Student"


def test_the_notices_are_russian(setref, monkeypatch):
    monkeypatch.setenv("SETREF_LANG", "ru")
    text = "ФИ;Класс;Статус\nЯн;5А;ушёл домой\nЯн;5Б;\nЛев;5А;выбыл\nТестовый ученик;5А;"
    out = setref.ok("новая", "--из", "-", stdin=text)
    assert all(row in out for row in ("2 (Ян, ушёл домой)", "3 (Ян 5Б)", "4 (Лев, выбыл)", "5 (Т"))
    assert not english_words(out)
