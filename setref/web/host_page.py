"""The host's page: each table's state, the piles that wait, the clock and the steps."""

import time
from collections.abc import Callable, Iterable, Mapping

from setref import limits
from setref.errors import ImpossibleError, UnreadableError
from setref.records.stamps import now
from setref.referee.results import Report
from setref.tournaments import reseating
from setref.tournaments.crosstable import Crosstable, TournamentTable
from setref.tournaments.facts import Reseating
from setref.tournaments.organiser import Organiser, check_round_is_over
from setref.tournaments.room_notes import MOST_MINUTES, Piles, RoundClock, scores_at
from setref.ui.page.render import plain_texts
from setref.ui.text import Block, Line
from setref.ui.views import tournament as tournament_views
from setref.web.game_page import refusal_text
from setref.web.live_tournament import LiveTournament
from setref.web.pages import Dialog, Form, Page, Tap, digest
from setref.web.score_form import score_form, scores_in

_ASKED_BACK = ("tables-open", "round-played", "seats-played", "tie-unsettled")
"""The refusals that the host can overrule or settle."""


class HostPage(Page):
    template = "host_page.html"

    def __init__(self, tournament: LiveTournament, links: Mapping[str, str]) -> None:
        self.tournament, self.links = tournament, links
        self.said: list[str] = []
        """What the last tap brought about, where the tables do not show it."""
        self._taps: dict[str, Tap] = {
            **{name: self._opener(name) for name in ("menu", "players", "earlier", "finalists")},
            "scores": self._scores,
            "enter": self._enter,
            "confirm": lambda form: self._record(*self._reported(form)),
            "discard": self._discard,
        }
        self._steps: dict[str, Tap] = {
            "start": lambda _form: self._set(tournament.clock.started(time.time())),
            "pause": lambda _form: self._set(tournament.clock.paused(time.time())),
            "extend": lambda _form: self._set(tournament.clock.extended(time.time())),
            "minutes": lambda form: self._set(
                RoundClock.of(form.number("minutes", 0, MOST_MINUTES))
            ),
            "join": lambda form: self._reseat(
                reseating.joining, form.text("value") or form.text("name")
            ),
            "leave": lambda form: self._reseat(reseating.leaving, form.text("value")),
            "next": self._next,
            "final": self._final,
            "undo": lambda form: self._say(
                tournament_views.undone(self._organiser.undo(_forced(form)))
            ),
            "end": self._end,
        }

    def version(self) -> object:
        return self.tournament.revision, self.said

    def seen(self) -> str:
        return digest((len(self.crosstable.tournament.steps), self.tournament.clock))

    def tap(self, name: str, form: Form) -> Dialog | None:
        """A step is refused if another has been taken since the page was drawn."""
        if not (act := self._taps.get(name) or self._steps.get(name)):
            raise UnreadableError("not-for-this-page")
        self.tournament.poll()
        if name in self._steps and form.text("seen") != self.seen():
            raise ImpossibleError("table-moved-on")
        self.said = []
        try:
            dialog = act(form)
        except ImpossibleError as error:
            if error.code not in _ASKED_BACK:
                raise
            return self._question(name, form, error)
        self.said += map(refusal_text, self.tournament.referee.notices())
        return dialog

    @property
    def crosstable(self) -> Crosstable:
        return self.tournament.crosstable

    @property
    def tables(self) -> list[TournamentTable]:
        """Those of the latest round, after any earlier one that is open or has piles waiting."""
        last, reopened = self.crosstable.last, {it.label for it in self.crosstable.reopened}
        waiting = self.tournament.notes.waiting
        every = self.crosstable.tables()
        return [it for it in every if it.round == last or it.label in reopened or waiting(it)]

    @property
    def fault(self) -> str:
        return refusal_text(self.tournament.fault) if self.tournament.fault else ""

    @property
    def _organiser(self) -> Organiser:
        return Organiser(self.tournament.referee.store, self.tournament.id)

    def _opener(self, macro: str) -> Tap:
        return lambda _form: Dialog("host_dialogs.html", macro, {"page": self})

    def _question(self, tap: str, form: Form, error: ImpossibleError) -> Dialog:
        kept = [(name, each) for name in ("count", "force", "choose") for each in form.all(name)]
        fields = {"page": self, "tap": tap, "error": error, "kept": kept}
        return Dialog("host_dialogs.html", "question", fields)

    def _say(self, blocks: Iterable[Block]) -> None:
        self.said = plain_texts([next(each for each in blocks if isinstance(each, Line))])

    def _set(self, clock: RoundClock) -> None:
        self.tournament.note(lambda notes: notes.with_clock(self.crosstable, clock))

    def _scores(self, form: Form) -> Dialog:
        table = self.tournament.table_of(form.text("value"))
        return score_form(
            table, "enter", scores_at(table) if table.game and table.game.over else []
        )

    def _enter(self, form: Form) -> Dialog | None:
        table = self.tournament.table_of(form.text("seats").partition(" ")[0])
        if isinstance(scores := scores_in(form, table, "enter"), Dialog):
            return scores
        self._record(table, Piles.of(table, scores))
        return None

    def _reported(self, form: Form) -> tuple[TournamentTable, Piles]:
        """A button carries the very scores that stood beside it."""
        game_id, *scores = form.text("value").split(" ")
        table = self.tournament.table_of(game_id)
        for piles in self.tournament.notes.waiting(table):
            if list(map(str, piles.scores)) == scores:
                return table, piles
        raise ImpossibleError("table-moved-on")

    def _record(self, table: TournamentTable, piles: Piles) -> None:
        """The same result twice is one. It settles whatever else the table has sent."""
        if not (table.game and table.game.over and scores_at(table) == piles.scores):
            report = Report([], piles.scores, False, now(), table=table.label, replace=True)
            self.tournament.referee.result(report._replace(tournament=self.tournament.id))
        self.tournament.note(lambda notes: notes.without(lambda it: it.game == piles.game))

    def _discard(self, form: Form) -> None:
        _table, piles = self._reported(form)
        self.tournament.note(lambda notes: notes.without(lambda it: it == piles))

    def _reseat(self, step: Callable[[Crosstable, str], Reseating], name: str) -> None:
        self._say(tournament_views.reseated(self._organiser.reseat(lambda it: step(it, name))))

    def _next(self, form: Form) -> None:
        self._organiser.next_round(_forced(form), form.all("choose"))

    def _final(self, form: Form) -> None:
        count = form.number("count", 2, limits.TOURNAMENT_PLAYERS)
        self._organiser.final(count, _forced(form), form.all("choose"))

    def _end(self, form: Form) -> None:
        check_round_is_over(self.crosstable, _forced(form))
        self._organiser.end(form.all("choose"))


def _forced(form: Form) -> bool:
    return bool(form.text("force"))
