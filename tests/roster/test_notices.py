"""Every row with a word in it is seated, or named as left out. A | parts the lines of a file."""

import re
from random import Random

import pytest

from tests.command import scores_of
from tests.ui.test_language import english_words


def started(setref, data, *options):
    """Start a game from a roster. Return its players, and each notice's message by its code."""
    data = data.replace("|", "\n") if isinstance(data, str) else data
    game = setref.json("new", "--from", "-", *options, stdin=data)
    notices = {each["code"]: each["message"] for each in game.get("notices", [])}
    return "|".join(scores_of(game)), notices


def refused(setref, data, *options):
    data = data.replace("|", "\n") if isinstance(data, str) else data
    return setref.refused("new", "--from", "-", *options, stdin=data)


def rows_in(notices, code):
    return [int(row) for row in re.findall(r"(?:: |\), )(\d+) \(", notices.get(code, ""))]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee|Bob Ray|Lucy Grade",
        "Lucy Grade|Ann Lee|Bob Ray",
        "Ann Lee|Bob Ray||Lucy Grade",
        "Lucy Grade||Ann Lee||Bob Ray",
        "ann lee|bob ray|lucy grade",
        "Hill School|Red Lions|Blue Jays|Dale School",
        "Школа 5|Львы|Тигры|Лесная школа",
        "Анна Класс|Иван Петров|Мария Учитель",
        "Anna de Vries||Bob Ray|Cy Day",
    ],
)
def test_a_word_in_a_name_does_not_make_it_a_title(setref, text):
    names, notices = started(setref, text)
    assert names == text.replace("||", "|")
    assert "roster-left-out" not in notices


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Chess club|Ann Lee|Bob Ray|Page 1 of 1", [1, 4]),
        ("Class List|Ann Lee|Bob Ray|Teacher Signature", [1, 4]),
        ("Ann Lee|Bob Ray|Классный руководитель Орлова А. И.", [3]),
        ("Hill School||Ann Lee|Bob Ray", [1]),
        ("Red team:|Ann Lee||Blue team:|Bob Ray", [1, 4]),
        ("Autumn Cup|1. Ann Lee|2. Bob Ray|Bring a pencil", [1, 4]),
        ("No,Name,Note|1,2,3|1,Ann Lee,|2,,absent|3,Bob Ray,|No,Name,Note", [1, 4, 6]),
        ("No,Name|n/a,Ann Lee|2,Bob Ray|3,|4,", [1]),
        ("Name,ID,Quiz|Points Possible,,10|Ann Lee,1,9|Bob Ray,2,8|Class average,,8.5", [1, 2, 5]),
        ("Name,E-mail|Points Possible,|Ann Lee,a@b.org|Bob Ray,b@b.org|Class median,", [1, 2, 5]),
        ("Name,Student No,Quiz|Out Of,,10|Ann Lee,1,9|Bob Ray,2,8|Highest,,9", [1, 2, 5]),
        ("Last,First,Email,HW|Date,,,2-Sep|Lee,Ann,a@b.org,9|Ray,Bob,b@b.org,8", [1, 2]),
        ("Ann Lee,a@b.org,9|Bob Ray,b@b.org,8|Class Mean,,8.5", [3]),
        ("ФИО;Почта;Тест|Максимум;;10|Ann Lee;a@b.ru;9|Bob Ray;b@b.ru;8|Медиана;;8", [1, 2, 5]),
        ("№;ФИО;Оценка|1;Ann Lee;5|2;Bob Ray;4|;Качество знаний;100%|;Мальчиков: 1;", [1, 4, 5]),
    ],
)
def test_what_is_left_out_is_named(setref, text, rows):
    names, notices = started(setref, text)
    assert names == "Ann Lee|Bob Ray"
    assert rows_in(notices, "roster-left-out") == rows


def test_the_rows_left_out_are_quoted_in_the_output(setref):
    out = setref.ok("tournament", "start", "Cup", "--from", "-", stdin="Chess club\nName\nAnn\nBob")
    assert "NOTE  Rows left out: 1 (Chess club), 2 (Name)." in out


@pytest.mark.parametrize(
    "text",
    [
        "Name,Email,Quiz|Ann,a@b.org,9|Bob,,8|Cy,c@b.org,7",
        "Name,Email,Age|Ann,a@b.org,9|Bob,b@b.org,8|Cy,,7",
        "Name,ID,Class,Quiz|Ann,,5A,9|Bob,2,5A,8|Cy,3,5A,7",
        "Name,Email|Ann,a@b.org|Bob,b@b.org|Cy,",
        "No,Name,Email,Quiz|1,Ann,,9|2,Bob,b@b.org,8|3,Cy,c@b.org,7",
        "No,Name,Quiz|1,Ann,9|2,Bob,8|,Cy,7",
    ],
)
def test_a_pupil_may_lack_an_address_or_a_number(setref, text):
    assert started(setref, text)[0] == "Ann|Bob|Cy"


def test_where_many_lack_an_address_its_lack_is_no_evidence(setref):
    text = "Name,Email,Quiz|Al,a@b.org,9|Bo,,8|Cy,,7|Di,d@b.org,6|Ed,,5"
    names, notices = started(setref, text)
    assert (names, rows_in(notices, "roster-doubt")) == ("Al|Bo|Cy|Di|Ed", [6])


@pytest.mark.parametrize(
    ("text", "candidates"),
    [
        ("Name;Vorname;Klasse|Müller;Anna;5a|Roth;Ben;5a", "1 (Name: Müller), 2 (Vorname: Anna)"),
        ("Prénom;Name|Anna;Roux|Ben;Petit", "1 (Prénom: Anna), 2 (Name: Roux)"),
        ("Фамилия;Ім'я|Кім;Юлія|Бут;Лев", "1 (Фамилия: Кім), 2 (Ім'я: Юлія)"),
        ("Ism,Familiya|Ali,Valiyev|Olim,Karimov", "1 (Ism), 2 (Familiya)"),
    ],
)
def test_half_a_name_is_not_taken_for_the_whole(setref, text, candidates):
    error = refused(setref, text)
    assert error["code"] == "roster-column"
    assert candidates in error["message"]


def test_a_column_that_may_hold_the_rest_of_the_names_is_pointed_out(setref):
    text = "Name;Soyad|Ali;Kaya|Can;Demir"
    names, notices = started(setref, text)
    assert (names, "--column 1+2" in notices["roster-half-names"]) == ("Ali|Can", True)
    assert started(setref, text, "--column", "1+2")[0] == "Ali Kaya|Can Demir"


@pytest.mark.parametrize(
    ("text", "options", "first"),
    [
        ("Ism,Familiya|Ali,Valiyev|Olim,Karimov", ["--column", "1+2"], "Ism Familiya"),
        ("Ism,1.09|Ali Valiyev,+|Olim Karimov,-", [], "Ism"),
        ("Ism|Ali Valiyev|Olim Karimov", [], "Ism"),
        ("Nombre completo|Ali Valiyev|Olim Karimov", [], "Nombre completo"),
        ("Chess Club|Ali Valiyev|Olim Karimov", [], "Chess Club"),
    ],
)
def test_an_option_says_whether_the_first_row_is_a_heading(setref, text, options, first):
    players = "Ali Valiyev|Olim Karimov"
    names, notices = started(setref, text, *options)
    assert names == f"{first}|{players}"
    assert "--heading 1" in notices["roster-first-row"]
    names, notices = started(setref, text, *options, "--heading", "1")
    assert (names, rows_in(notices, "roster-left-out")) == (players, [1])
    names, notices = started(setref, text, *options, "--heading", "0")
    assert (names, "roster-first-row" in notices) == (f"{first}|{players}", False)


def test_a_first_line_with_a_comma_may_be_a_heading(setref):
    assert "roster-first-row" in started(setref, "Ism, Sharif|Ali, Valiyev|Olim, Karimov")[1]


def test_the_heading_may_be_denied_or_stand_lower(setref):
    assert started(setref, "Guest|Ann|Bob", "--heading", "0") == ("Guest|Ann|Bob", {})
    assert started(setref, "Kubok|Ism|Ann|Bob", "--heading", "2")[0] == "Ann|Bob"
    assert refused(setref, "Ann|Bob", "--heading", "2")["code"] == "roster-empty"
    assert refused(setref, "Ann|Bob", "--heading", "yes")["code"] == "bad-number"
    assert setref.refused("new", "Ann", "--heading", "0")["code"] == "roster-unused"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann Lee|Bob Ray|Cy Day", "Ann Lee|Bob Ray|Cy Day"),
        ('"Lee, Ann",5A|"Baker, Omar, Jr.",5A', "Ann Lee|Omar Baker Jr."),
        ("Ann Lee|Baker, Omar, Jr.|Bob Ray", "Ann Lee|Omar Baker Jr.|Bob Ray"),
        ("Al Fox|King, Jr., Al|Day, Cy III|Jo Orr", "Al Fox|Al King Jr.|Cy Day III|Jo Orr"),
        ("Amelia Brown, Noah Smith and Olivia Jones", "Amelia Brown|Noah Smith|Olivia Jones"),
        ("Ann, Bob, and Cy.", "Ann|Bob|Cy"),
        ("Аня, Боря и Вера", "Аня|Боря|Вера"),
    ],
)
def test_a_plain_list_is_read_without_a_notice(setref, text, names):
    assert started(setref, text) == (names, {})


def test_a_suffix_may_stand_in_either_column(setref):
    text = 'Last,First|"Baker, Jr.",Omar|King,"Al, Jr."'
    assert started(setref, text)[0] == "Omar Baker Jr.|Al King Jr."


@pytest.mark.parametrize(
    "line", ["Cy and Di", "Cy Day, Di Fox", "Cy Day / Di Fox", "Cy Day (absent)", "Table 2"]
)
def test_a_line_that_may_not_be_one_name_is_pointed_out(setref, line):
    names, notices = started(setref, f"Ann Lee|{line}|Bob Ray")
    assert (names.count("|"), rows_in(notices, "roster-doubt")) == (2, [2])


@pytest.mark.parametrize("cell", ["#N/A", "#REF!", "#ССЫЛКА!", "Err:502", "=B3&C3", "0"])
def test_a_spreadsheet_s_error_is_no_name(setref, cell):
    error = refused(setref, f"Name,Mark|Ann,4|{cell},5")
    assert (error["code"], "row 3" in error["message"]) == ("roster-row", True)
    assert started(setref, f"Name,Mark|Ann,{cell}")[0] == "Ann"


def test_a_roster_that_is_refused_leaves_no_notice_for_the_next_line(setref, tmp_path):
    (path := tmp_path / "twice.txt").write_bytes("Аня\nАня".encode("cp1251"))
    result = setref("play", "Al", stdin=f'new --from "{path}"\nAl+')
    assert "both name" in result.err
    assert "NOTE" not in result.out + result.err


def test_the_option_and_the_notices_are_russian(setref, monkeypatch):
    monkeypatch.setenv("SETREF_LANG", "ru")
    text = "Кубок\nИсм\nБелова Алиса\nВолков Артём\nГусев Богдан (выбыл)"
    out = setref.ok("новая", "--из", "-", "--заголовок", "2", stdin=text)
    assert "1 (Кубок), 2 (Исм)" in out
    assert "5 (Гусев Богдан (выбыл))" in out
    assert not english_words(out)


def test_no_row_of_any_jumble_is_passed_over(setref):
    random = Random(2)
    others = ["", "Name", "Total: 3", "Chess club", "Class 5A", "Boys", "Teacher: Jo", "5A", "Sum"]
    names = ["Ann Lee", "Bob", "Lucy Grade", "Hill School", "Юлия Ким", "Guest", "Al"]
    read = 0
    for _ in range(40):
        shape = random.choice(["{1}", "{0}. {1}", "{0};{1};9", "{1};a{0}@b.org"])
        lines = [shape.format(*each) for each in enumerate(random.sample(names, 4), start=1)]
        for other in random.sample(others, 2):
            lines.insert(random.choice([0, 1, len(lines)]), other)
        if setref("new", "--from", "-", stdin="\n".join(lines)).code == 0:
            seated, notices = started(setref, "|".join(lines))
            left_out = rows_in(notices, "roster-left-out")
            rest = [line for row, line in enumerate(lines, start=1) if line and row not in left_out]
            assert all(name in line for name, line in zip(seated.split("|"), rest, strict=True))
            read += 1
    assert read > 25
