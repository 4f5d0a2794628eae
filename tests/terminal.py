"""The real program in a pseudo-terminal, and the screen that a person would see."""

import os
import signal
import time

import pexpect
import pyte

from tests.command import PROGRAM


def hear_ctrl_c():
    """A job in the background inherits SIGINT as ignored, and would pass that on to setref."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Terminal:
    def __init__(self, *arguments, columns=80, rows=24, program=PROGRAM, **environment):
        self.child = pexpect.spawn(
            program[0],
            [*program[1:], *arguments],
            dimensions=(rows, columns),
            env={**os.environ, **environment},
            encoding="utf-8",
            preexec_fn=hear_ctrl_c,
        )
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(columns, rows)
        self.screen.write_process_input = self.child.send  # It is asked where the cursor is.
        self._stream = pyte.Stream(self.screen)
        self.raw = ""
        self.last_read = 0.0

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.child.close(force=True)

    @property
    def rows(self):
        cells, columns = self.screen.buffer, range(self.screen.columns)
        return [
            "".join(cells[y][x].data for x in columns).rstrip() for y in range(self.screen.lines)
        ]

    @property
    def text(self):
        return "\n".join(self.rows)

    def type(self, keys):
        self.child.send(keys)

    def enter(self, line, expect):
        self.type(line + "\r")
        return self.wait(expect)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def read(self, seconds):
        """Take in what the program has written, if it writes within the time."""
        try:
            data = self.child.read_nonblocking(65536, seconds)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.last_read = time.perf_counter()
        self.raw += data
        self._stream.feed(data)
        return True

    def wait(self, expected, seconds=20):
        """The screen, once it shows the text or passes the check, and has stopped changing."""
        shows = expected if callable(expected) else lambda text: expected in text
        deadline = time.monotonic() + seconds
        while self.read(0.02) or not shows(self.text):
            assert time.monotonic() < deadline, f"waited for {expected!r}, and saw:\n{self.text}"
        return self.text

    def exit_code(self):
        self.wait(lambda _text: not self.child.isalive())
        return self.child.exitstatus
