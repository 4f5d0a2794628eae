"""What the console shows of a table: its transcript, and what stands above the line."""

from collections.abc import Iterable

from setref.commands.definition import Answer
from setref.commands.groups.about import Request
from setref.commands.lines.other_layout import suggest_layout
from setref.console import panels, table_views, typed_table
from setref.console.transcript import Part, Transcript
from setref.errors import SetrefError
from setref.referee.referee import Recorded
from setref.rules.findings import Solution
from setref.table.table import Table
from setref.ui.text import Block, Line
from setref.ui.views import rulings


class Console:
    def __init__(self, table: Table, opening: Iterable[Block]) -> None:
        self.table = table
        self.transcript = Transcript()
        self.transcript.add(opening)
        self.finished = False
        self._refused: tuple[str, list[Line]] | None = None
        self._in_view: object = None
        self._preview: tuple[object, list[Line]] = (None, [])

    def enter(self, text: str) -> str:
        """Carry out a line. If it is refused, this gives what is to stand in the input."""
        table, show = self.table, self.transcript.add
        if not table.offer:  # The line is meant for the offer in view, so that must stay the first.
            table.catch_up()
        try:
            answer = typed_table.enter(table, text)
        except SetrefError as error:
            caller = typed_table.caller_at(table)
            text = suggest_layout(error, text, table.game.state, caller) or text
            self._refused = text, table_views.refused(error, table.game)
            return text
        self._refused = None
        show(table_views.happened(table.news()))
        if isinstance(answer, Answer) and isinstance(answer.data, Recorded):
            show(rulings.ruling(answer.data, scores=False), Part.HEADLINE_AND_END)
        elif isinstance(answer, Answer):
            self.finished = answer.data is Request.QUIT
            from_top = isinstance(answer.data, Solution | Request)
            show(answer.view(answer.data), Part.START if from_top else Part.END)
        show(table_views.happened(table.referee.notices()))
        return ""

    def escape(self, typed: str) -> None:
        """Stop the call clock, and if nothing is typed drop the offer."""
        self._refused = None
        if (offer := self.table.offer) and not typed:
            self.table.drop(offer)
        self.table.cancel_call()

    def catch_up(self) -> bool:
        """Follow other terminals and the camera, and tell whether the screen has to change."""
        table, before = self.table, self._in_view
        table.catch_up()
        table.look()
        self.transcript.add(table_views.happened(news := table.news()))
        self._in_view = self.camera_lines(width=0), table.race.waiting
        return bool(news or table.call) or self._in_view != before

    def camera_lines(self, width: int) -> list[Line]:
        return table_views.camera_panel(self.table, width) if self.table.camera else []

    def prompt_lines(self, text: str) -> list[Line]:
        """Return what stands above the line being typed: the clock, a preview or an offer."""
        table, call, offer = self.table, self.table.call, self.table.offer
        clock = []
        if call and not (offer and offer.call == call.id):
            clock = [panels.clock(call.player, call.deadline - table.clock())]
        if self._refused and self._refused[0] == text:
            return clock + self._refused[1]
        key = (text, call, table.game.number, len(table.game.rulings), offer)
        if self._preview[0] != key:
            self._preview = key, panels.preview(table, text) if text.strip() else []
        return [*clock, *(self._preview[1] or table_views.offer(table))]
