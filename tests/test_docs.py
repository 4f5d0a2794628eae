"""The manual says what the program does."""

import doctest
import re
import shlex

import pytest

from docs.generate import commands_page
from tests.command import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SESSION = re.compile(r"```console\n(.*?)```", re.DOTALL)
WITH_SESSIONS = [page for page in PAGES if SESSION.search(page.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("page", WITH_SESSIONS, ids=lambda page: page.name)
def test_the_output_shown_is_real(setref, monkeypatch, page):
    monkeypatch.setenv("SETREF_LANG", "ru" if page.name.endswith(".ru.md") else "en")
    for session in SESSION.findall(page.read_text(encoding="utf-8")):
        for exchange in session.split("$ setref ")[1:]:
            command, _, shown = exchange.partition("\n")
            result = setref(*shlex.split(command))
            assert (result.out + result.err).strip("\n") == shown.strip("\n"), command


def test_the_python_examples_run():
    results = doctest.testfile(
        str(ROOT / "docs" / "scripting.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted > 0
    assert results.failed == 0


def test_the_command_reference_is_up_to_date(setref):
    assert (ROOT / "docs" / "commands.md").read_text(encoding="utf-8") == commands_page(setref)


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for page in PAGES:
        for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), (page.name, link)
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
