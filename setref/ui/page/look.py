"""setref's look: the one set of colours, sizes and spacings for pages, exports and paper.

A style sheet gets them as CSS variables from `variables`. A picture takes them from the constants.
"""

from collections.abc import Mapping

INKS = {"red": "#d1242f", "green": "#12803c", "purple": "#6b2fa8"}
"""The cards' three colours."""
SEATS = ("#1769c4", "#c2500a", "#0b7f74", "#b8297a", "#856a00", "#6247d6", "#0e6f94", "#5b6270")
"""Each player has one of these, by their seat. White text is legible on all of them."""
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
    """Return the CSS that defines the variables, and `--seat` for the classes `seat-0` and on."""
    sheet = f":root {{ {_declared({**LIGHT, **INKS, **SIZES, 'font': FONT})} }}\n"
    sheet += "".join(f".seat-{n} {{ --seat: {color}; }}\n" for n, color in enumerate(SEATS))
    if dark_too:
        dark = f":root {{ {_declared(DARK)} }}"
        sheet += f"@media screen and (prefers-color-scheme: dark) {{ {dark} }}\n"
    return sheet


def _declared(values: Mapping[str, str]) -> str:
    return " ".join(f"--{name}: {value};" for name, value in values.items())
