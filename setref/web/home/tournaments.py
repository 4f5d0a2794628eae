"""The home page's taps that start a tournament from a class list, or open one."""

from itertools import chain, count
from typing import Annotated

from setref import limits
from setref.errors import Notice, SetrefError, UnreadableError
from setref.notation.names import read_text
from setref.notation.setups import read_players
from setref.records.stamps import now
from setref.roster.reader import read_roster
from setref.rules.house import Rules
from setref.tournaments.facts import SEATINGS, TIE_BREAKS
from setref.tournaments.host_notes import change_notes
from setref.tournaments.organiser import USUAL_TABLE_SIZE, Organiser, planned
from setref.ui.language import _
from setref.ui.phrases import long_day
from setref.web.home.served import Home
from setref.web.table.setups import RULE_CHOICES, HouseRules, setup_of
from setref.web.taps import Go, Link, Text, Texts, Then, dialog, number, one_of, tap, then, upload
from setref.web.wording import refusal_text

_DIALOGS = "home/tournaments.html"


@dialog(_DIALOGS, Link.HOME)
def class_list(home: Home, names: Text, problem: Text) -> dict[str, object]:
    return {"names": names, "problem": problem, "tournaments": home.index.tournaments}


@tap(Link.HOME)
def read_names(home: Home, names: Text) -> Then:
    return _read(names.encode(), names)


@upload(limits.ROSTER_MEGABYTES * limits.MEGABYTE, Link.HOME)
def read_file(home: Home, content: bytes) -> Then:
    return _read(content, "")


def _read(content: bytes, pasted: str) -> Then:
    """Go on to the list as it was read, or back to the form with what is wrong with it."""
    notices: list[str] = []

    def warn(code: str, **fields: object) -> None:
        notices.append(refusal_text(Notice(code, **fields)))

    try:
        return then("entrants", entrant=read_roster(content, warn), notice=notices)
    except SetrefError as error:
        return then("class_list", names=pasted, problem=refusal_text(error))


@dialog(_DIALOGS, Link.HOME)
def entrants(home: Home, entrant: Texts, notice: Texts) -> dict[str, object]:
    """Show who will be seated and what was noticed in the list, before anything is stored."""
    return {
        "names": entrant,
        "notices": notice,
        "table_size": USUAL_TABLE_SIZE,
        "title": _unused_title(home),
        "plan": {"seating": SEATINGS, "tie_break": TIE_BREAKS},
        "rules": Rules(),
        "choices": RULE_CHOICES,
    }


def _unused_title(home: Home) -> str:
    title = _("Cup of {day}").format(day=long_day(now()))
    titles = chain([title], (f"{title} ({number})" for number in count(2)))
    return next(it for it in titles if it not in [each.name for each in home.index.tournaments])


@tap(Link.HOME)
def start_tournament(
    home: Home,
    title: Text,
    entrant: Texts,
    rules: HouseRules,
    table_size: Annotated[int, number(2, limits.PLAYERS)],
    seating: Annotated[str, one_of({it: it for it in SEATINGS})],
    tie_break: Annotated[str, one_of({it: it for it in TIE_BREAKS})],
) -> Go:
    if not (name := read_text(title, limits.TOURNAMENT_NAME_CHARACTERS)):
        raise UnreadableError("tournament-unnamed")
    setup = setup_of(read_players(entrant, limits.TOURNAMENT_PLAYERS), rules)
    tournament = planned(name, setup, table_size, seating, tie_break)
    # The note is made first, so that a held lock cannot refuse the tap after the start.
    _note_opened(home, tournament.id)
    Organiser(home.site.referee.store).start(tournament)
    return Go(home.site.secrets.of(home.serve(tournament.id).id, "host"))


@tap(Link.HOME)
def open_tournament(home: Home, tournament: Text) -> Go:
    served = home.serve(tournament)
    _note_opened(home, served.id)
    return Go(home.site.secrets.of(served.id, "host"))


def _note_opened(home: Home, tournament_id: str) -> None:
    store = home.site.referee.store
    change_notes(store, tournament_id, lambda notes: notes._replace(on_home_page=True))
