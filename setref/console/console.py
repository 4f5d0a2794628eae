"""What the console shows of a table: its transcript, and what stands above the line."""

from collections.abc import Iterable

from setref.commands.definition import Answer
from setref.commands.groups.about import Request
from setref.commands.lines.other_layout import suggest_layout
from setref.console import panels, table_views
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
        show(table_views.happened(table.catch_up()))  # The offer in view must stay the first.
        try:
            answer, earlier = table.enter(text)
        except SetrefError as error:
            text = suggest_layout(error, text, table.game.state, table.caller) or text
            self._refused = text, table_views.refused(error, table.game)
            return text
        self._refused = None
        show(table_views.happened(earlier))
        if isinstance(answer, Answer) and isinstance(answer.data, Recorded):
            show(rulings.ruling(answer.data, scores=False), Part.HEADLINE_AND_END)
        elif isinstance(answer, Answer):
            self.finished = answer.data is Request.QUIT
            from_top = isinstance(answer.data, Solution | Request)
            show(answer.view(answer.data), Part.START if from_top else Part.END)
        show(table_views.happened(table.notices()))
        return ""

    def escape(self, typed: str) -> None:
        """Stop the call clock, and if nothing is typed drop the offer."""
        self._refused = None
        self.table.let_go()
        if not typed:
            self.table.drop()

    def catch_up(self) -> bool:
        """Follow other terminals and the camera, and tell whether the screen has to change."""
        self.transcript.add(table_views.happened(news := self.table.news()))
        offers, before = self.table.offers, self._in_view
        self._in_view = offers and (self.camera_lines(width=0), list(offers.queue))
        return bool(news or self.table.caller) or self._in_view != before

    def camera_lines(self, width: int) -> list[Line]:
        offers = self.table.offers
        return table_views.camera_panel(offers, self.table.game, width) if offers else []

    def prompt_lines(self, text: str) -> list[Line]:
        """What stands above the line being typed."""
        table, caller = self.table, self.table.caller
        offer = table.offers.queue[:1] if table.offers else []
        clock = [panels.clock(caller, table.seconds_left)] if caller and not table.claimant else []
        if self._refused and self._refused[0] == text:
            return clock + self._refused[1]
        key = (text, caller, table.game.number, len(table.game.rulings), offer)
        if self._preview[0] != key:
            self._preview = key, panels.preview(table, text) if text.strip() else []
        if table.offers and offer and not self._preview[1]:
            return [*clock, *table_views.offer(table.offers, table.claimant)]
        return clock + self._preview[1]
