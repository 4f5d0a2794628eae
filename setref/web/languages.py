"""The language of each device."""

from setref import languages
from setref.ui.language import _, speaking, spoken


def language_of(*wishes: str) -> str:
    """Return the first language that setref has among these, or else the terminal's.

    A wish is a code, or a browser's list such as "de-AT,de;q=0.9,ru;q=0.8", the best first.
    """
    codes = (it.strip().partition(";")[0].partition("-")[0] for it in ",".join(wishes).split(","))
    return next((it.lower() for it in codes if it.lower() in languages.codes()), spoken())


def other_languages() -> dict[str, str]:
    """Return the languages that a page can switch to, by their codes. Each has its own name."""
    names = {}
    for code in (it for it in languages.codes() if it != spoken()):
        with speaking(code):
            names[code] = _("English")  # A catalogue gives its own language's name for this.
    return names
