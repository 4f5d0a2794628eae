"""What the terminal shows when `serve` starts: the links to its pages, and how to open them."""

from collections.abc import Iterator

from setref.ui.language import _
from setref.ui.text import Line, Span, line


def opening(board: str, camera: str | None, local_camera: str) -> Iterator[Line]:
    """List the links of one game's server: its board, and its camera pages if it has them."""
    yield from (Line(), line(_("The board, for a big screen:")), link(board))
    if camera:
        yield from (line(_("The camera, for a phone over the table:")), link(camera))
        yield line(Span(certificate_warning(), "quiet"))
        yield from (line(_("This computer's own camera, with no warning:")), link(local_camera))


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


def certificate_warning() -> str:
    return _(
        "The browser will warn that the connection is not private, since setref made the "
        "certificate itself. On Android tap Advanced, then Proceed. On an iPhone tap Show Details, "
        "then visit this website."
    )
