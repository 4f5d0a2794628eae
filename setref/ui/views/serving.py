"""What the terminal shows when `serve` starts: the links to its pages, and how to open them."""

from collections.abc import Iterator

from setref.ui.language import _
from setref.ui.text import Line, Span, line


def opening(home: str, board: str) -> Iterator[Line]:
    """List the links that go with a table's own."""
    yield from (Line(), line(_("Your home page, with the records and the camera:")), link(home))
    yield from (line(_("The board, for a big screen:")), link(board))


def scan_for_home() -> str:
    """Return the caption of the QR code that opens the home page."""
    return _("Your home page: scan it on the same Wi-Fi, and keep it to yourself. Ctrl-C stops.")


def tournament_opening(board: str, cards: str) -> Iterator[Line]:
    """List the links of a tournament's server: its board, and the cards for its tables."""
    yield from (line(_("The board, for a big screen:")), link(board))
    yield from (line(_("The cards for the tables, to print:")), link(cards))


def scan_for_host() -> str:
    """Return the caption of the QR code that opens the host's page."""
    return _("The host's page. Do not show it to the room. Ctrl-C stops.")


def link(url: str) -> Line:
    return line(Span(url, "link"))


def scan() -> str:
    """Return the caption of the QR code that opens a game's page."""
    return _("Scan this with a phone on the same Wi-Fi. Ctrl-C stops.")
