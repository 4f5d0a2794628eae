"""Check every screen of the pages, in both languages.

    python -m tests.screens AXE [FOLDER]

AXE is the path of axe-core's `axe.min.js`. With a folder, a picture of each screen at each size is
saved there.
"""

import os
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.browser import chromium
from tests.screens import journeys
from tests.screens.inspector import Inspector


def walk(language, axe, folder=None):
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ.update(SETREF_HOME=home, SETREF_LANG=language)
        inspector = Inspector(browser, language, Path(axe).read_text("utf-8"), folder)
        for journey in journeys.ALL:
            journey(inspector)
        return inspector.screens, inspector.faults


def main(*arguments):
    with ProcessPoolExecutor() as pool:
        walks = [pool.submit(walk, language, *arguments) for language in ("en", "ru")]
        counts, faults = zip(*(it.result() for it in walks), strict=True)
    faults = [fault for each in faults for fault in each]
    print(*faults, f"{sum(counts)} screens were checked, with {len(faults)} faults.", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
