import os

import pytest
from hypothesis import settings

from setref.ui import language
from tests.command import Setref

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _environment(tmp_path, monkeypatch):
    """No test sees the real data folder, or the language and terminal of whoever runs it."""
    for name in list(os.environ):
        if name.startswith(("SETREF_", "LC_")) or name in (
            "COLUMNS",
            "FORCE_COLOR",
            "LANGUAGE",
            "NO_COLOR",
            "PYTHONDONTWRITEBYTECODE",  # Or each process would compile setref anew.
            "PYTHONIOENCODING",
        ):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SETREF_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    language.speak("en")


@pytest.fixture
def setref(tmp_path):
    return Setref(tmp_path / "home")


@pytest.fixture
def elsewhere(tmp_path):
    """Another laptop."""
    return Setref(tmp_path / "elsewhere")


@pytest.fixture
def table(setref):
    """A game of alice and bob, just dealt."""
    setref.ok("new", "alice", "bob")
    return setref


@pytest.fixture
def no_flush(monkeypatch):
    """For tests that write hundreds of times, and would mostly wait for the disk."""
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)
