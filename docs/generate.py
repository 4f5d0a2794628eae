"""Write the command reference and the pictures, all from the real program.

python -m docs.generate
"""

import io
import os
import tempfile
from html import escape
from itertools import count, groupby
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import expect

from setref.commands.catalogue import groups
from setref.commands.definition import Place
from setref.ui.page import look
from tests.browser import INSECURE, answered, chromium, opened, tap
from tests.command import Setref
from tests.terminal import Terminal
from tests.web.served import Served

DOCS = Path(__file__).parent
COMMANDS_PAGE = DOCS / "reference" / "commands.md"
INKS = {
    "default": "#e6edf3",
    "red": "#ff7b72",
    "green": "#56d364",
    "brown": "#e3b341",
    "magenta": "#d2a8ff",
    "cyan": "#76e3ea",
}
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 19, 12
PHONE, GAP = (360, 700), 32


def commands_page(setref):
    parts = [
        "# Commands\n\nThe output of `setref COMMAND --help`. Each command also has a Russian name,"
        " and so\nhas each option: the help in Russian gives them."
    ]
    for group in groups():
        commands = [command for command in group.commands if command.where & Place.SHELL]
        parts += [f"## {group.title}"] * bool(commands)
        for command in commands:
            usage, *sections = setref.ok(command.name, "--help").strip().split("\n\n")
            page = f"{usage}\n\n{sections[-1]}"
            parts.append(f"### {command.name} ({command.word('ru')})\n\n```text\n{page}\n```")
    return "\n\n".join(parts) + "\n"


def console_picture():
    with Terminal("play", "alice", "bob", "carol", rows=27) as terminal:
        terminal.wait("? help")
        terminal.enter("a 1rof 2gst 3pde", "#1")
        terminal.enter("b 1gdf 2gdf 3pdf", "#2")
        terminal.type("c 2roe 2got 2pof")
        terminal.wait("On Enter: SET")
        return svg(terminal.screen)


def pages_picture(setref):
    """Four phones: the home page, a call, a wrong claim and the ending."""
    for scores in ("Bob 11 Alice 8 Carol 6", "Carol 10 Bob 9 Alice 7", "Bob 12 Carol 7 Alice 6"):
        setref.ok("result", scores)
    picture = Image.new("RGB", (4 * (PHONE[0] + GAP) + GAP, PHONE[1] + 2 * GAP), look.LIGHT["gold"])
    places = count(GAP, PHONE[0] + GAP)

    def add(page, text):
        expect(page.locator("main")).to_contain_text(text)
        answered(page)
        page.wait_for_timeout(500)  # A touched button is dark for a moment.
        left, corners = next(places), Image.new("L", PHONE)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *PHONE), 22, fill=255)
        frame = (left - 8, GAP - 8, left + PHONE[0] + 8, GAP + PHONE[1] + 8)
        ImageDraw.Draw(picture).rounded_rectangle(frame, 30, fill=look.LIGHT["ink"])
        picture.paste(Image.open(io.BytesIO(page.screenshot())), (left, GAP), corners)

    with Served(*INSECURE, SETREF_HOME=str(setref.home)) as served, chromium() as browser:
        page = opened(browser, served.urls["home"], PHONE, reduced_motion="reduce")
        add(page, "Most wins")
        setref.ok("new", "Alice", "Bob", "Carol")
        for name in ["Bob", "Carol", "Alice"] * 5:
            setref.ok("point", name)
        page.goto(served.urls["table"])
        tap(page, "Bob")
        add(page, "Bob calls SET!")
        setref.ok("claim", "Bob", "2gsf", "2gdt", "2poe")
        add(page, "NOT A SET")
        for name in ["Bob", "Carol", "Alice"] * 3 + ["Alice"] * 3:
            setref.ok("point", name)
        add(page, "A first win")
    return picture.quantize(255, dither=Image.Dither.NONE)


def svg(screen):
    width = screen.columns * CELL_WIDTH + 2 * MARGIN
    height = screen.lines * CELL_HEIGHT + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#0d1117"/>',
    ]
    for y in range(screen.lines):
        cells = [(x, cell) for x, cell in sorted(screen.buffer[y].items()) if cell.data.strip()]
        for (color, bold), run in groupby(cells, key=lambda each: (each[1].fg, each[1].bold)):
            columns, characters = zip(*((x, cell.data) for x, cell in run), strict=True)
            places = " ".join(str(MARGIN + x * CELL_WIDTH) for x in columns)
            weight, text = "bold" if bold else "normal", escape("".join(characters))
            parts.append(
                f'<text x="{places}" y="{MARGIN + y * CELL_HEIGHT + 14}" fill="{INKS[color]}"'
                f' font-weight="{weight}">{text}</text>'
            )
    return "\n".join([*parts, "</svg>\n"])


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SETREF_HOME=home, SETREF_LANG="en", TERM="xterm-256color")
        for name in ("COLUMNS", "NO_COLOR", "SETREF_GAME"):
            os.environ.pop(name, None)
        COMMANDS_PAGE.write_text(commands_page(Setref(home)), encoding="utf-8")
        (DOCS / "console.svg").write_text(console_picture(), encoding="utf-8")
        pages_picture(Setref(Path(home) / "pages")).save(DOCS / "pages.png", optimize=True)


if __name__ == "__main__":
    main()
