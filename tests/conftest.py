import gc
import os
import shutil
import sys

import pytest
from hypothesis import settings

from setref.ui import language
from tests.command import Setref

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# Or each process would compile setref and the tests anew.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The tests' processes fill the cores already, and more threads would only spin.
os.environ.update(OPENBLAS_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")
# No server of the tests asks the desktop to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
gc.set_threshold(50_000)


def pytest_configure():
    """Keep the tests' folders in memory, where the system has ample room for that."""
    memory = "/dev/shm"
    if os.access(memory, os.W_OK) and shutil.disk_usage(memory).free > 2**30:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", memory)


def pytest_collection_finish():
    """The modules and the collected tests stay to the end, so the collector need not scan them."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _environment(tmp_path, monkeypatch):
    """No test sees the real data folder, or the language and terminal of whoever runs it."""
    for name in list(os.environ):
        if name.startswith(("SETREF_", "LC_", "OPENCV_FFMPEG_")) or name in (
            "COLUMNS",
            "FORCE_COLOR",
            "LANGUAGE",
            "NO_COLOR",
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


@pytest.fixture(autouse=True)
def no_flush(monkeypatch):
    """Only a power cut could show the difference. A process that a test spawns still flushes."""
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)
