"""The manual says what the program does."""

import doctest
import re
import select
import shlex
import shutil
import subprocess
import sys

import pytest

from docs.generate import COMMANDS_PAGE, commands_page
from tests.command import EXAMPLES, PROGRAM, ROOT, Setref

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SCRIPTING = ROOT / "docs" / "reference" / "scripting.md"
SESSION = re.compile(r"```console\n(.*?)```", re.DOTALL)
WITH_SESSIONS = [page for page in PAGES if SESSION.search(page.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("page", WITH_SESSIONS, ids=lambda page: page.name)
def test_the_output_shown_is_real(setref, monkeypatch, tmp_path, page):
    """A line of three dots stands for any lines."""
    monkeypatch.setenv("SETREF_LANG", "ru" if page.name.endswith(".ru.md") else "en")
    monkeypatch.chdir(tmp_path)
    shutil.copytree(EXAMPLES, "examples")
    for session in SESSION.findall(page.read_text(encoding="utf-8")):
        for exchange in re.split(r"^\$ ", session, flags=re.MULTILINE)[1:]:
            home, command, shown = re.match(
                r"(?s)(?:SETREF_HOME=(\w+) )?setref (.*?)\n(.*)", exchange
            ).groups()
            result = (Setref(tmp_path / home) if home else setref)(*shlex.split(command))
            rows = shown.strip("\n").split("\n")
            pattern = "".join(r"(.*\n)+" if row == "..." else re.escape(row + "\n") for row in rows)
            assert re.fullmatch(pattern, (result.out + result.err).strip("\n") + "\n"), (
                command,
                result,
            )
            assert result.code < 2 or "..." not in rows, (command, result)


def test_the_scoreboard_script_shows_each_entry(table):
    script = re.search(r"(?s)```python\n(.*?)```", SCRIPTING.read_text("utf-8"))[1]
    with (
        subprocess.Popen([*PROGRAM, "watch", "--json"], stdout=subprocess.PIPE) as watch,
        subprocess.Popen(
            [sys.executable, "-c", script], stdin=watch.stdout, stdout=subprocess.PIPE
        ) as board,
    ):
        try:
            for _attempt in range(100):  # Until the watch has begun.
                table.ok("miss", "alice")
                if select.select([board.stdout], [], [], 0.3)[0]:
                    break
        finally:
            watch.kill()
        assert re.fullmatch(rb"bob 0   alice -\d+\n", board.stdout.readline())


def test_the_python_examples_run():
    results = doctest.testfile(str(SCRIPTING), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_the_command_reference_is_up_to_date(setref):
    assert COMMANDS_PAGE.read_text(encoding="utf-8") == commands_page(setref)


def anchors_of(page):
    """Return the anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_links_lead_to_a_file_and_a_heading():
    for page in PAGES:
        text = page.read_text(encoding="utf-8")
        for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", text):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            assert not anchor or anchor in anchors_of(target), (page.name, path, anchor)


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    paths = [page.relative_to(ROOT).as_posix() for page in PAGES[1:]]
    assert [path for path in paths if f"]({path})" not in readme] == []
