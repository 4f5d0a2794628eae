"""The page of one table of a tournament, for whatever game is at that table now."""

from setref.errors import ImpossibleError
from setref.rules.events import Result
from setref.tournaments.crosstable import TournamentTable
from setref.tournaments.room_notes import Piles, RoomNotes
from setref.web.live_table import LiveTable
from setref.web.live_tournament import LiveTournament
from setref.web.pages import Dialog, Form
from setref.web.photo_desk import PhotoDesk
from setref.web.score_form import score_form, scores_in
from setref.web.table_page import Since, TablePage

_HOSTS_OWN = ("join", "leave", "rematch", "setup", "new", "codes")
_MOST_REPORTS = 4


class RoomTablePage(TablePage):
    template = "room_table_page.html"

    def __init__(
        self, live: LiveTable, photos: PhotoDesk, tournament: LiveTournament, number: int
    ) -> None:
        super().__init__(live, photos, {})
        self.tournament, self.number = tournament, number
        self.taps = {name: tap for name, tap in self.taps.items() if name not in _HOSTS_OWN} | {
            "piles": (Since.GAME, lambda _form: score_form(self._playing(), "send", [])),
            "send": (Since.GAME, self._send),
        }

    def version(self) -> object:
        tournament = self.tournament
        steps = len(tournament.crosstable.tournament.steps)
        return super().version(), steps, tournament.clock, self.sent

    @property
    def table(self) -> TournamentTable | None:
        return self.tournament.table(self.number)

    @property
    def sent(self) -> list[Piles]:
        return self.tournament.notes.waiting(self.table) if self.table else []

    @property
    def closed(self) -> bool:
        """Whether only the host can change it: it has a result, or no game is to be played."""
        game = self.game
        if not game or len(game.state.present) < 2 or self.tournament.crosstable.state.over:
            return True
        return any(isinstance(each.event, Result) and not each.void for each in game.rulings)

    def check(self, form: Form, since: Since) -> None:
        super().check(form, since)
        if self.closed:
            raise ImpossibleError("table-closed")

    def _playing(self) -> TournamentTable:
        return self.tournament.table_of(self.live.playing.game.header.id)

    def _send(self, form: Form) -> Dialog | None:
        table = self._playing()
        if isinstance(scores := scores_in(form, table, "send"), Dialog):
            return scores
        piles = Piles.of(table, scores)

        def add(notes: RoomNotes) -> RoomNotes:
            if piles not in notes.piles and len(notes.waiting(table)) >= _MOST_REPORTS:
                raise ImpossibleError("too-many-reports")
            return notes if piles in notes.piles else notes._replace(piles=[*notes.piles, piles])

        self.tournament.note(add)
        return None
