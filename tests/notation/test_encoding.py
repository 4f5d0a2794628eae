"""Text that is not UTF-8, in each kind of file that setref reads."""

import json
import subprocess
import sys

import pytest

import setref as api
from tests.command import scores_of

POLISH = "Piotr Zieliński|Łukasz Wójcik|Małgorzata Dąbrowska|Paweł Woźniak"
TURKISH = "Ayşe Yılmaz|Çağla Şahin|İbrahim Doğan|Gülşen Aydın|Barış Öztürk"
GAME = "new Аня, Борис\nАня+\n"


def saved(names, encoding):
    return names.replace("|", "\r\n").encode(encoding)


def notice(answer):
    (only,) = [each for each in answer["notices"] if each["code"].endswith("code-page")]
    return only["code"], only["message"]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("José Muñoz|Zoë O’Neil|Søren|Émile|JÜRGEN|João", "windows-1252"),
        ("Ann O’Neil|Bob", "windows-1252"),
        ("Grégoire|Hélène", "windows-1252"),
        ("Kurt|Bøje", "windows-1252"),
        ("Piotr Zieliński|Jan Nowak", "windows-1250"),
        ("Cергей Орлов|Анна Б.|ИВАН КИМ|Лев Цой", "windows-1251"),
        ("ИВАНОВ ИВАН|ПЕТРОВА АННА", "windows-1251"),
        ("Amelia Brown|Noah Smith|Olivia Jones|Harry Wilson|Анна Ильина", "windows-1251"),
        ("Пётр Иванов|Анна Ильина", "ibm866"),
        ("José García|María López|Renée Dubois", "macroman"),
        (POLISH, "windows-1250"),
        ("Jiří Dvořák|Jan Novák", "windows-1250"),
        ("Γιώργος|Μαρία|Νίκος", "windows-1253"),
        (TURKISH, "windows-1254"),
        ("דוד כהן|שרה", "windows-1255"),
    ],
)
def test_a_code_page_is_read_and_named(setref, names, encoding):
    game = setref.json("new", "--from", "-", stdin=saved(names, encoding))
    assert list(scores_of(game)) == names.split("|")
    code, message = notice(game)
    assert code == "roster-code-page"
    assert encoding in message
    assert "--encoding" in message


@pytest.mark.parametrize("encoding", ["koi8-r", "mac-cyrillic", "windows-1251"])
def test_an_encoding_that_is_given_needs_no_notice(setref, encoding):
    data = saved("Пётр Иванов|Анна Ильина", encoding)
    game = setref.json("new", "--from", "-", "--encoding", encoding, stdin=data)
    assert list(scores_of(game)) == ["Пётр Иванов", "Анна Ильина"]
    assert "notices" not in game


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Al Fox", "Zoë Lee", "Ann Ян"])
def test_unicode_is_never_taken_for_a_code_page(setref, name, encoding):
    game = setref.json("new", "--from", "-", stdin=name.encode(encoding))
    assert list(scores_of(game)) == [name]
    assert "notices" not in game


def test_a_last_letter_is_not_taken_for_utf_8_that_breaks_off(setref):
    game = setref.json("new", "--from", "-", stdin=saved("Bob|José", "cp1252"))
    assert list(scores_of(game)) == ["Bob", "José"]


def test_a_list_saved_on_a_mac_is_read(setref):
    data = "José García\rAnn Lee\rBob Ray".encode("mac-roman")
    game = setref.json("new", "--from", "-", stdin=data)
    assert list(scores_of(game)) == ["José García", "Ann Lee", "Bob Ray"]


def test_a_wrong_guess_is_named_and_the_option_mends_it(setref):
    data = saved("Ян|Ann Lee", "windows-1251")
    assert "read as windows-1253" in notice(setref.json("new", "--from", "-", stdin=data))[1]
    game = setref.json("new", "--from", "-", "--encoding", "windows-1251", stdin=data)
    assert list(scores_of(game)) == ["Ян", "Ann Lee"]


def test_utf_8_with_a_bad_byte_is_not_read_in_silence(setref):
    data = "Анна\nБорис\n".encode() + b"Jos\xe9\n"
    assert notice(setref.json("new", "--from", "-", stdin=data))[0] == "roster-code-page"


def test_a_piped_line_that_is_not_utf_8_is_refused_alone(setref):
    result = setref("play", stdin="add Аня\n".encode() + b"add Jos\xe9\n" + "Аня+\n".encode())
    assert "Line 2" in result.err
    assert setref.scores() == {"Аня": 1}


def test_lines_in_a_code_page_are_replayed(setref):
    game = setref.json("replay", "-", stdin=GAME.encode("cp1251"))
    assert scores_of(game) == {"Аня": 1, "Борис": 0}
    assert notice(game)[0] == "code-page"
    with pytest.warns(UnicodeWarning, match="windows-1251"):
        assert api.replay(GAME.encode("cp1251")).state.names == api.replay(GAME).state.names


def test_an_export_in_a_code_page_is_imported(setref, elsewhere, tmp_path):
    elsewhere.load("new Анна Ильина, Борис Орлов\n" + "Анна+\nБорис+\n" * 3)
    (path := tmp_path / "old.json").write_bytes(elsewhere.ok("export").encode("cp1251"))
    code, message = notice(setref.json("import", path))
    assert code == "file-code-page"
    assert "old.json" in message
    assert setref.ok("export") == elsewhere.ok("export")


@pytest.mark.parametrize("before", [8191, 262_143, 300_000])
def test_an_import_may_turn_from_ascii_to_utf_8(setref, elsewhere, before):
    """The first two sizes cut the first letter in two at the end of a buffer."""
    elsewhere.load(GAME)
    text = json.dumps(elsewhere.json("export"), ensure_ascii=False)
    assert "notices" not in setref.json(
        "import", "-", stdin=" " * (before - text.index("А")) + text
    )
    assert setref.scores() == {"Аня": 1, "Борис": 0}


@pytest.mark.parametrize(
    ("words", "stdin", "loaded"),
    [
        (["claim", "Аня", "1rof", "2rof", "3rof"], "", False),
        (["play"], "Аня+\n", False),
        (["replay", "-"], GAME, True),
    ],
)
def test_chardet_is_loaded_only_to_read_a_file(setref, words, stdin, loaded):
    setref.ok("new", "Аня", "Борис")
    command = [sys.executable, "-X", "importtime", "-m", "setref", *words]
    result = subprocess.run(command, input=stdin.encode(), capture_output=True, check=True)
    assert (b"chardet" in result.stderr) == loaded
