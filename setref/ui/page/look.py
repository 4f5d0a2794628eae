"""setref's look: the one set of colours, sizes and spacings for pages, exports and paper.

A style sheet gets them as CSS variables from `variables`. A picture takes them from the constants.
"""

from collections.abc import Mapping

from setref.rules.cards import Card

INKS = {"red": "#d1242f", "green": "#12803c", "purple": "#6b2fa8"}
"""The cards' three colours."""
SEATS = ("#1769c4", "#c2500a", "#0b7f74", "#b8297a", "#856a00", "#6247d6", "#0e6f94", "#5b6270")
"""Each player has one of these, by their seat. White text is legible on all of them."""
PENS_IN_THE_DARK = (
    "#6db3ff",
    "#ff9d5c",
    "#4fd1c0",
    "#ff8ac4",
    "#e3c341",
    "#b3a1ff",
    "#6fd0f2",
    "#b4bac6",
)
"""The colours of the seats, made light enough for a thin line on the dark theme."""
ORNAMENT = (
    Card(1, "red", "squiggle", "solid"),
    Card(2, "green", "diamond", "striped"),
    Card(3, "purple", "oval", "open"),
    Card(3, "green", "squiggle", "open"),
    Card(2, "red", "oval", "striped"),
    Card(1, "purple", "diamond", "solid"),
)
"""Two SETs that differ in everything, for decoration."""
FONT = 'system-ui, -apple-system, Roboto, "Segoe UI", "Liberation Sans", sans-serif'

LIGHT = {
    "paper": "#f8f4ec",
    "panel": "#ffffff",
    "ink": "#221c2e",
    "quiet": "#5f5a6b",
    "line": "#ddd5c6",
    "good": "#0f7034",
    "bad": "#bc1c28",
    "notice": "#8a5300",
    "main": "#5f2aa0",
    "on-color": "#ffffff",
    "night": "#2a1748",
    "gold": "#ffd24a",
}
"""`night` is the ground of what is celebrated, with white and `gold` on it."""
DARK = {
    "paper": "#16121e",
    "panel": "#241e31",
    "ink": "#f4f0fa",
    "quiet": "#b3acc2",
    "line": "#463d59",
    "good": "#5fd88a",
    "bad": "#ff8f94",
    "notice": "#ffc95c",
    "main": "#c4a2ff",
    "on-color": "#16121e",
}
SIZES = {
    "small": "0.85rem",
    "large": "1.25rem",
    "huge": "1.8rem",
    "tight": "0.375rem",
    "space": "0.75rem",
    "wide": "1.5rem",
    "round": "0.875rem",
}
"""Three sizes of text beside the usual one, three spacings, and the rounding of corners."""


def variables(dark_too: bool = True) -> str:
    """Return the CSS that defines the variables.

    The classes `seat-0` and on get `--seat`, a ground for white text, and `--pen`, for a line.
    """
    sheet = f":root {{ {_declared({**LIGHT, **INKS, **SIZES, 'font': FONT})} }}\n"
    sheet += "".join(
        f".seat-{n} {{ --seat: {color}; --pen: {color}; }}\n" for n, color in enumerate(SEATS)
    )
    if dark_too:
        dark = f":root {{ {_declared(DARK)} }}"
        dark += "".join(f" .seat-{n} {{ --pen: {it}; }}" for n, it in enumerate(PENS_IN_THE_DARK))
        sheet += f"@media screen and (prefers-color-scheme: dark) {{ {dark} }}\n"
    return sheet


def _declared(values: Mapping[str, str]) -> str:
    return " ".join(f"--{name}: {value};" for name, value in values.items())
