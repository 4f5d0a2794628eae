"""What the host shows the room: the papers to print, and the ranking on the board."""

from setref.ui.page.certificates import certificates_page
from setref.ui.page.slips import slips_page
from setref.web.taps import Document, Flag, Link, document, tap
from setref.web.tournament.served import ServedTournament


@document(Link.HOST)
def slips(served: ServedTournament) -> Document:
    crosstable = served.crosstable
    return Document(
        "slips.html", list(slips_page(crosstable, crosstable.last, named=False, typed=False))
    )


@document(Link.HOST)
def certificates(served: ServedTournament) -> Document:
    return Document("certificates.html", certificates_page(served.crosstable))


@tap(Link.HOST)
def show_ranking(served: ServedTournament, shown: Flag) -> None:
    served.shows_ranking = shown
