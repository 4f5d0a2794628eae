"""Check that setref installs from wheels alone on each system that the README names.

    python -m tests.wheels

It asks the package index through uv, and installs nothing.
"""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

PYTHONS = ("3.11", "3.14")
SYSTEMS = [
    # The platform, the version of macOS, and whether photos and cameras work there.
    ("x86_64-manylinux_2_28", "", True),
    ("aarch64-manylinux_2_28", "", True),
    ("x86_64-pc-windows-msvc", "", True),
    ("aarch64-pc-windows-msvc", "", True),
    ("aarch64-apple-darwin", "11.0", False),
    ("aarch64-apple-darwin", "13.0", True),
    ("x86_64-apple-darwin", "11.0", False),
    ("x86_64-apple-darwin", "14.0", True),
]


def resolved(platform, macos, camera, python, *options):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--system-certs"]
    command += ["--python-platform", platform, "--python-version", python, "--no-python-downloads"]
    command += ["--no-header", "--no-annotate", *options, *(["--extra", "camera"] * camera)]
    done = subprocess.run(
        command,
        cwd=Path(__file__).parent.parent,
        env=os.environ | ({"MACOSX_DEPLOYMENT_TARGET": macos} if macos else {}),
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        sys.exit(f"{platform} {macos}, Python {python}:\n{done.stderr}")
    return set(done.stdout.split())


def main():
    """An installer takes the newest release even if it must be compiled, so both must agree."""
    for system, python in product(SYSTEMS, PYTHONS):
        wheels = resolved(*system, python, "--only-binary", ":all:")
        if compiled := resolved(*system, python) - wheels:
            sys.exit(f"{system}, Python {python}: no wheels for {sorted(compiled)}")


if __name__ == "__main__":
    main()
