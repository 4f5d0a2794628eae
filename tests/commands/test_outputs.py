"""`-o` and `--mark` never destroy a file that setref did not write."""

from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.command import EXAMPLES

PICTURE = EXAMPLES / "drawn-table.jpg"
WRITERS = [
    *((["export", "-o"], ending) for ending in ("txt", "json", "csv", "xlsx", "html", "bgstats")),
    *((["stats", "-o"], ending) for ending in ("csv", "xlsx", "html", "json")),
    (["export", "-o"], "svg"),
    (["tournament", "show", "-o"], "csv"),
    (["tournament", "show", "--slips", "-o"], "html"),
    (["solve", PICTURE, "--mark"], "jpg"),
    (["hint", PICTURE, "--mark"], "png"),
    (["look", PICTURE, "--mark"], "bmp"),
]


@pytest.fixture
def folder(setref, tmp_path):
    setref.ok("tournament", "start", "Cup", "a", "b")
    setref.ok("result", "a", "9", "b", "7")
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


@pytest.mark.parametrize(("command", "ending"), WRITERS)
def test_the_users_file_is_kept_and_setrefs_own_is_not(setref, folder, command, ending):
    (path := folder / f"notes.{ending}").write_text("my notes")
    kept = Path(setref.json(*command, path)["kept"])
    assert (kept.parent, kept.read_text()) == (folder, "my notes")
    setref.ok("adjust", "a", "1")
    assert "kept" not in setref.json(*command, path)
    assert set(folder.iterdir()) == {path, kept}


@pytest.mark.parametrize("command", [["stats"], ["export", "--all"]])
def test_a_table_of_setrefs_that_the_user_has_added_to_is_theirs(setref, folder, command):
    setref.ok(*command, "-o", path := folder / "table.csv")
    path.write_bytes(mine := path.read_bytes() + b"well done, all\r\n")
    assert "It is kept as" in setref.ok(*command, "-o", path)
    assert mine in [each.read_bytes() for each in folder.iterdir()]


@pytest.mark.parametrize(
    "command",
    ["export", "export --all", "stats", "stats a", "tournament show", "tournament season"],
)
def test_json_is_never_passed_off_as_a_picture_or_a_document(setref, folder, command):
    for ending in ["png", "JPG", "pdf", "docx", "ods", *([] if "export" in command else ["svg"])]:
        error = setref.refused(*command.split(), "-o", folder / f"game.{ending}")
        assert (error["code"], ".html" in error["message"]) == ("ending-not-written", True)
        assert (".svg," in error["message"]) == ("export" in command)
    assert not list(folder.iterdir())


def test_the_roster_survives_being_named_for_the_standings(setref, tmp_path):
    book = Workbook()
    for name in ("Name", "Ann Lee", "Bob Ray"):
        book.active.append([name])
    book.save(path := tmp_path / "class.xlsx")
    roster = path.read_bytes()
    setref.ok("tournament", "start", "Cup", "--from", path)
    assert Path(setref.json("tournament", "show", "-o", path)["kept"]).read_bytes() == roster
