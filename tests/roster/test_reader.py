"""The names that are read from a text list or a CSV, and the files that are refused."""

from collections.abc import Sequence
from random import Random

import pytest

from setref.errors import UnreadableError
from setref.roster import reader as roster_reader

CLASS = ["Amelia Brown", "Aaron Patel", "Zoë O'Neil"]
RUSSIAN = ["Пётр Иванов", "Анна Ильина", "Юлия Ким"]


def read_roster(data, column=None, encoding=None):
    return roster_reader.read_roster(data, lambda *_code, **_fields: None, column, encoding)


def saved(top: str, line: str, foot: str = "", names: Sequence[str] = CLASS) -> bytes:
    """Return a file with a line for each name, whose parts are {n}, {first} and {last}."""
    parts = (name.split() for name in names)
    lines = [line.format(n=n, first=first, last=last) for n, (first, last) in enumerate(parts, 1)]
    return (top + "\n".join(lines) + "\n" + foot).encode()


def refusal(data: bytes, **options: str) -> tuple[str, dict[str, object]]:
    with pytest.raises(UnreadableError) as caught:
        read_roster(data, **options)
    return caught.value.code, caught.value.fields


@pytest.mark.parametrize(
    ("top", "line", "foot"),
    [
        ("", "{first} {last}", ""),
        ("\ufeff\n", " {first}\u00a0 {last}\u200b \r\n\r", "\x1a"),
        ("", "{n}. {first} {last}", "4.\n"),
        ("", "{n}) {last}, {first}", ""),
        ("", "{n} {first} {last}", ""),
        ("", "{n}.\t{first} {last}", ""),
        ("Guests:\n", "• {first} {last}", ""),
        ("# who is coming\n", "- [x] {first} {last},", ""),
        ("Chess club\n5A\n\n", "{first} {last}", "\nTotal: 3\nTeacher: Mrs Gray\n"),
        ("Autumn 2026\n------\n", "{last}, {first}", "3 pupils\n"),
        ("Autumn Cup\nMrs Gray\nName\n", "{last}, {first}", "3\n"),
        ("", '"{last}, {first}"', ""),
        ("Class 5A, autumn\n", "{last}, {first};5A", ""),
        ("", "{n},{first} {last},5A,{first}@example.org,2015-01-0{n}", ""),
        ("", "S10{n}\t{first} {last}\tMrs Gray", ""),
        ("Autumn Cup\n", "{n}. {first} {last}", ""),
        ("Autumn Cup,\n,\n", "{first} {last},5A", ""),
        ("Players\n\nName\n", "{first} {last}", ""),
        ("Students\nNo,Who,Teacher\n", "{n},{first} {last},Mrs {last}", "Teacher,Mrs Gray"),
        ("Name,Kind,Fetched by\n", "{first} {last},Student,Mother", ""),
        ("Students\n", "{n},{first} {last}", ""),
        ("", "{first} {last},Student", ""),
        ("Nom,Téléphone\n", "{first} {last},555 010{n}", ""),
        ("No.,Who,Teacher\n", "{n},{first} {last},Mrs {last}", ""),
        ("Name,Class\n", "{last}, {first},5A", ""),
        ("Name, Hobby\n", "{first} {last}, Chess", ""),
        ("Name,E-mail\n", "{first} {last},a@example.org;b@example.org", ""),
        ("Hill School,,\nStudents:,3,\n,,\nNo,Name,Age\n", '{n},"{last}, {first}",9', "Total,,3"),
        ("sep=;\nClass;Student\n", "5A;{first} {last}", ";Total students\n5A;\n"),
        ("Parent's name\tPupil's name\tName (teacher)\n", "Jo {last}\t{first} {last}\tAl", ""),
        ("Last name;Middle name;First name\n", "{last};Jo;{first}", ""),
        ("studentId,first_name,LastName\n", "{n},{first},{last}", ""),
        ("Name,Surname\n", "{first},{last}", "Name,Surname\n"),
        ("Full name,Surname\n", "{first} {last},{last}", ""),
        ("Student,Name,Forename,Surname\n", "{n},{last} {first},{first},{last}", ""),
        ("| # | Player |\n|---|---|\n", "| {n} | {first} {last} |", ""),
    ],
)
def test_a_class_is_read_however_it_is_laid_out(top: str, line: str, foot: str) -> None:
    assert read_roster(saved(top, line, foot)) == CLASS


@pytest.mark.parametrize(
    ("top", "line", "foot"),
    [
        ("Список 5 «А» класса\n\n", "{n}. {first} {last}", "Всего: 3"),
        ("№ п/п;Ф.И.О. ученика;ФИО родителя\n", "{n};{first} {last};Ольга {last}", "Итого;3;"),
        ("Фамилия;Имя;Отчество;Класс\n", "{last};{first};Олеговна;5А", ""),
        ("Классный руководитель;Ученик\n", "Орлова А. И.;{first} {last}", ""),
        ("Фамилия, имя;Дата рождения\n", "{first} {last};0{n}.02.2015", ""),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1251"])
def test_a_russian_class_is_read(top: str, line: str, foot: str, encoding: str) -> None:
    assert read_roster(saved(top, line, foot, RUSSIAN).decode().encode(encoding)) == RUSSIAN


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ann\n\nGuest\nMark\nCount Basie", "Ann|Guest|Mark|Count Basie"),
        ("Player 1\nPlayer 2", "Player 1|Player 2"),
        ("50 Cent\nAnna 5A\n007\n🦊", "50 Cent|Anna 5A|007|🦊"),
        ("Hill School\nDale School", "Hill School|Dale School"),
        ("Ann,absent\nBob,9\nCy,7", "Ann|Bob|Cy"),
        ("Ann\nBob,9\nCy,7", "Ann|Bob|Cy"),
        ("From,Name\nDale,Ann\nHill School,Bob", "Ann|Bob"),
        ("Ann\n2. Bob\n3. Cy", "Ann|Bob|Cy"),
        ("*Ann*\nTotal Recall\nSum", "*Ann*|Total Recall|Sum"),
        ("Ann, Bob, Cy", "Ann|Bob|Cy"),
        ("Ann\n\tBob\n\tCy", "Ann|Bob|Cy"),
        ('"Ann\nBob\nCy', "Ann|Bob|Cy"),
        ("Class 5A\nAnn\nClass 5B\nBob", "Ann|Bob"),
        ("Ann Lee\nvan Dyke, Mary Jo\nAl King, Jr.\nCy", "Ann Lee|Mary Jo van Dyke|Al King Jr.|Cy"),
        ("First,Last\nAnn,\nBob,Last", "Ann|Bob Last"),
    ],
)
def test_no_player_is_lost_or_invented(text: str, names: str) -> None:
    assert read_roster(text.encode()) == names.split("|")


@pytest.mark.parametrize(
    ("text", "candidates"),
    [
        ("Ann,Lee\nBob,Ray", ["1 (Ann)", "2 (Lee)"]),
        ("Ann Lee, Al Fox\nBob Ray, Cy Day", ["1 (Ann Lee)", "2 (Al Fox)"]),
        ("No,Name,Child\n1,Jo,Ann\n2,Al,Bob", ["2 (Name: Jo)", "3 (Child: Ann)"]),
        ("Teacher,Age\nJo,9\nAl,8", ["1 (Teacher: Jo)", "2 (Age: 9)"]),
        ("1,a@example.org\n2,b@example.org", ["1 (1)", "2 (a@example.org)"]),
    ],
)
def test_a_column_in_doubt_is_asked_for(text: str, candidates: list[str]) -> None:
    assert refusal(text.encode()) == ("roster-column", {"candidates": candidates})


@pytest.mark.parametrize("column", ["3,2", "c+B", "prénom + NOM", "Prénom,2", "Nom, prénom"])
def test_a_column_is_named_by_heading_number_or_letter(column: str) -> None:
    data = saved("Rang;Nom;Prénom;Nom, prénom\n", "{n};{last};{first};{last}, {first}")
    assert read_roster(data, column) == CLASS


def test_a_named_column_settles_what_is_a_header_and_what_a_comma_parts() -> None:
    assert read_roster(b"Red,Blue\nAnn,Al\nBob,Cy", "blue") == ["Al", "Cy"]
    assert read_roster(b"Ann, Red\nBob, Blue", "1") == ["Ann", "Bob"]


@pytest.mark.parametrize("column", ["", "0", "3", "Z", "Pupil", "1,1", "1+"])
def test_a_column_that_is_not_there_is_refused(column: str) -> None:
    candidates = ["1 (Name: Ann)", "2 (Age: 9)"]
    assert refusal(b"Name,Age\nAnn,9", column=column)[1] == {"candidates": candidates}


def test_two_of_one_name_are_refused_by_their_rows() -> None:
    text = 'sep=,\nName,Note\n\nПётр Ким,"two\nlines"\nAnn,\n"КИМ, ПЕТР",\n'
    assert refusal(text.encode()) == ("roster-twice", {"name": "ПЕТР КИМ", "first": 4, "second": 7})


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Al: Fox", "bad-name"),
        ("Al, absent", "bad-name"),
        ("Al,Cy", "bad-name"),
        ("A" * 61, "too-long"),
        ("A\x1b[2J", "unprintable"),
    ],
)
def test_a_bad_name_is_refused_by_its_row(name: str, cause: str) -> None:
    code, fields = refusal(f"Ann\n\nBob\n{name}".encode())
    assert (code, fields["row"]) == ("roster-row", 4)
    assert str(fields["cause"]).startswith(cause)


def test_a_name_outside_its_column_is_not_passed_over() -> None:
    assert refusal(b"No,Name\n1,Ann\n2,Bob\nCy Day") == (
        "roster-stray",
        {"row": 4, "name": "Cy Day"},
    )
    assert read_roster(b"No,Name\n1,Ann\n2,Bob\nBring a pencil") == ["Ann", "Bob"]


def test_the_limits() -> None:
    names = [f"Player {number}" for number in range(5_000)]
    assert read_roster("\n".join(["Name", *names[:500], "Total"]).encode()) == names[:500]
    for text in "\n".join(names[:501]), "\n".join(names), ",".join(names):
        assert refusal(text.encode()) == ("roster-too-long", {"limit": 500})
    assert refusal(b"Ann".ljust(5_000_001)) == ("file-too-big", {"limit": 5})


@pytest.mark.parametrize("data", [b"", b" \n,,\n", b"Name,Class\n"])
def test_a_file_without_names_is_refused(data: bytes) -> None:
    assert refusal(data) == ("roster-empty", {})


def test_any_jumble_is_read_or_refused() -> None:
    random = Random(1)
    pieces = 'Ann|Bo Li|Name|Last|Class|Total|1.|2|5A|"|-|#|sep=|:| |\t|;|,|,|, |\n|\n|\n|\r'.split(
        "|"
    )
    outcomes = set()
    for _ in range(1_000):
        data = "".join(random.choices(pieces, k=random.randrange(16))).encode()
        try:
            assert all(read_roster(data, random.choice([None, None, "1", "Ann"])))
            outcomes.add("read")
        except UnreadableError as error:
            outcomes.add(error.code)
    assert outcomes >= {"read", "roster-column", "roster-row", "roster-empty"}


@pytest.mark.parametrize("encoding", ["utf-8", "klingon", "base64", "", "a\0"], ids=ascii)
def test_an_encoding_that_does_not_fit_is_refused(encoding: str) -> None:
    assert refusal("Анна".encode("cp866"), encoding=encoding)[0] == "roster-encoding"
