"""A language is one folder: a copy of the package gains a toy language of a few words."""

import json
import os
import shutil
import subprocess

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from tests.command import PROGRAM, ROOT

TOY_FILES = {
    "__init__.py": "",
    "commands.py": """
from setref.languages.tables.commands import CommandWords
WORDS = CommandWords(
    commands={"new": "novus", "claim": "vindico"},
    options={"--deck": "--fasciculus"},
    choices={"easy": "facilis"},
)
""",
    "card_words.py": """
from setref.languages.tables.card_words import CardWords
WORDS = CardWords(main={"red": ["ruber"], "oval": ["ovum"]})
""",
    "dates.py": """
from setref.languages.tables.dates import DateWords
WORDS = DateWords(days_back={"heri": 1})
""",
}


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    root = tmp_path_factory.mktemp("package")
    shutil.copytree(ROOT / "setref", root / "setref", ignore=shutil.ignore_patterns("*.onnx"))
    folder = root / "setref" / "languages" / "la"
    folder.mkdir()
    for name, text in TOY_FILES.items():
        (folder / name).write_text(text)
    catalog = Catalog()
    catalog.add("NOT A SET", "NON EST SET")
    with (folder / "messages.mo").open("wb") as file:
        write_mo(file, catalog)
    return root


@pytest.fixture
def latin(package):
    def run(*words):
        environment = os.environ | {"SETREF_LANG": "la", "PYTHONPATH": str(package)}
        done = subprocess.run(
            [*PROGRAM, *words], cwd=package, env=environment, capture_output=True, encoding="utf-8"
        )
        assert done.stderr == ""
        return done.stdout

    return run


def test_its_words_are_read_and_shown_and_english_fills_the_gaps(latin):
    latin("novus", "alice", "bob", "--fasciculus", "facilis")
    ruling = latin("vindico", "alice", "1 ruber ovum solid", "2 ruber ovum solid", "3gof")
    assert "NON EST SET" in ruling
    assert "1 red solid oval" in ruling
    (game,) = json.loads(latin("games", "--since", "heri", "--json"))["games"]
    assert game["rules"]["deck"] == "easy"


def test_its_help_has_its_words_and_english_for_the_rest(latin):
    assert {"vindico", "no-set"} <= set(latin("--help").split())
    assert {"--fasciculus", "--penalty"} <= set(latin("novus", "--help").split())
