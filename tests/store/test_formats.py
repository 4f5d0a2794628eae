"""Games of every released format version open whole. The fixtures are never regenerated."""

import json
import re
import shutil

import pytest

from setref.records.codec import VERSION
from tests.command import FIXTURES

VERSIONS = [FIXTURES / f"format-{version}" for version in range(1, VERSION + 1)]


def includes(new, old):
    """Return whether the new document says all that the old one did, in the current version."""
    if isinstance(old, dict):
        old = old | {"version": VERSION} if "version" in old else old
        return all(key in new and includes(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(includes, new, old))
    return new == old


@pytest.mark.parametrize("fixture", VERSIONS, ids=lambda path: path.name)
def test_a_stored_folder_opens_and_plays_on(setref, fixture):
    shutil.copytree(fixture / "home", setref.home)
    exported = json.loads((fixture / "export.json").read_text(encoding="utf-8"))
    assert includes(setref.json("export", "--all"), exported)
    current = setref.json("status")["number"]
    assert setref.json("undo", "--game", current)["game"]["id"] == exported[-1]["id"]


@pytest.mark.parametrize("fixture", VERSIONS, ids=lambda path: path.name)
def test_an_export_is_taken_in(setref, fixture):
    setref.ok("import", fixture / "export.json")
    exported = json.loads((fixture / "export.json").read_text(encoding="utf-8"))
    assert includes(setref.json("export", "--all"), exported)


def versions_in(*paths):
    """Return every format version that the files name."""
    texts = (path.read_text(encoding="utf-8") for path in paths)
    return {int(version) for text in texts for version in re.findall(r'"version": ?(\d+)', text)}


def test_a_new_game_is_stored_and_exported_in_the_current_version(table):
    assert versions_in(table.home / "games" / "1.json") == {VERSION}
    assert table.json("export")["version"] == VERSION


@pytest.mark.parametrize("fixture", VERSIONS, ids=lambda path: path.name)
def test_an_old_file_takes_the_current_version_when_it_is_added_to(setref, fixture):
    shutil.copytree(fixture / "home", setref.home)
    before = setref.files()
    setref.ok("export", "--all")
    assert setref.files() == before
    setref.ok("undo", "--game", number := setref.json("status")["number"])
    assert versions_in(setref.home / "games" / f"{number}.json") == {VERSION}


@pytest.mark.parametrize("fixture", VERSIONS, ids=lambda path: path.name)
def test_an_old_export_is_stored_and_exported_in_the_current_version(setref, fixture, tmp_path):
    setref.ok("import", fixture / "export.json")
    assert versions_in(*setref.home.rglob("*.json")) == {VERSION}
    setref.ok("export", "--all", "-o", tmp_path / "again.json")
    assert versions_in(tmp_path / "again.json") == {VERSION}


def test_an_unknown_kind_of_entry_is_a_newer_setrefs_and_no_damage(table, elsewhere):
    table.ok("miss", "bob")
    exported = table.ok("export").replace('"miss"', '"bonus"')
    assert "newer setref" in elsewhere.refused("import", "-", stdin=exported)["message"]
    path = table.home / "games" / "1.json"
    path.write_text(path.read_text().replace('"miss"', '"bonus"'))
    assert table.refused("status", exit_code=3)["code"] == "newer-file"
