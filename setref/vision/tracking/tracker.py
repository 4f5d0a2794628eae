"""From what each frame showed to takes and a view of the table, in either set-up.

It has no clock and sees no pixels: the same glimpses always give the same news.
"""

from collections.abc import Callable, Sequence

from setref.rules.cards import Card
from setref.vision.sighting import Corners, SeenCard
from setref.vision.tracking import thresholds
from setref.vision.tracking.distances import cut_off, joined, length, main_group, near, usual_length
from setref.vision.tracking.held_up import HeldUp
from setref.vision.tracking.news import Advice, Condition, Glimpse, News, PutBack, Take, View
from setref.vision.tracking.overhead import GONE, HIDDEN, LYING, Overhead
from setref.vision.tracking.turn import Turn


class Tracker:
    def __init__(
        self, turn: Turn, in_rows: Callable[[tuple[Corners, ...]], list[list[int]]]
    ) -> None:
        """The turn moves on with each take. Whoever knows the game better may set it."""
        self.turn, self.table = turn, Overhead()
        self._glimpse: Glimpse | None = None
        self._in_rows, self._held_up = in_rows, HeldUp()
        self._shown: tuple[Card, ...] = ()
        self._turn_before: dict[tuple[Card, ...], Turn] = {}

    @property
    def followed(self) -> list[SeenCard]:
        """The next glimpse says which of their places are vacated."""
        return [track.seen for track in self.table.tracks or self._held_up.tracks]

    def see(self, glimpse: Glimpse) -> list[News]:
        table, had_table = self.table, bool(self.table.tracks)
        reach = thresholds.HELD_UP * max(map(length, table.slots)) if had_table else 0
        raised = [seen for seen in glimpse.cards if length(seen.corners) > reach]
        lying = [seen for seen in glimpse.cards if not had_table or seen not in raised]
        news = table.see(glimpse, lying, self.turn)
        # Cards that were shown and then seen to leave the table are one claim.
        news = [it for it in news if not (isinstance(it, Take) and {*it.cards} <= {*self._shown})]
        if table.tracks and not had_table:
            if self._shown and {seen.card for seen in self.followed}.issuperset(self._shown):
                news.append(PutBack(glimpse.at, self._shown))  # It was the beginning of a deal.
            self._shown, self._held_up = (), HeldUp()
        shown = self._held_up.see(glimpse, raised, self.turn)
        if shown and len(table.taken.intersection(shown.cards)) < 2:
            self._shown, news = shown.cards, [*news, shown]
        for item in news:
            if isinstance(item, Take):
                self._turn_before, self.turn = {item.cards: self.turn}, self.turn.after(item.cards)
            elif isinstance(item, PutBack):
                self.turn = self._turn_before.get(item.cards, self.turn)
            elif self.turn.last:
                self.turn = self.turn.after(())
        self._glimpse = glimpse
        return news

    def finish(self) -> list[News]:
        """No more frames will come to explain what has gone."""
        return self.table.give_up() if self.table.that_are(GONE) else []

    @property
    def view(self) -> View:
        if not (glimpse := self._glimpse):
            return View()
        table, taken = self.table, self.table.taken
        others = [SeenCard(*seen[:3]) for seen in glimpse.cards if seen.card not in taken]
        group = [it.place for it in table.tracks] or main_group([it.corners for it in others])
        cards = [it.seen for it in table.tracks] or [it for it in others if it.corners in group]
        strange = [*(seen.corners for seen in others), *glimpse.unread]
        strange = [place for place in strange if not near(place, group, thresholds.SAME_PLACE)]
        doubts = joined(strange, group, thresholds.NEIGHBOURS)
        whole = not doubts and all(track.state is LYING and track.sure for track in table.tracks)
        still = min(table.quiet, min((track.age for track in table.tracks), default=0))
        wait = thresholds.STEADY if len(cards) >= self.turn.deck.table else thresholds.PAUSE
        blocked = any(
            glimpse.at - it.last_seen >= thresholds.PASSING for it in table.that_are(HIDDEN)
        )
        gaps = table.gaps if table.tracks else []
        cells = [*cards, *[None] * len(gaps)]
        rows = self._in_rows((*(seen.corners for seen in cards), *gaps))
        return View(
            tuple(tuple(cells[index] for index in row) for row in rows),
            Condition.BLOCKED if blocked else Condition.CLEAR,
            _advice(glimpse, [*group, *doubts] or glimpse.unread),
            settled=whole and still >= wait,
        )


def _advice(glimpse: Glimpse, places: Sequence[Corners]) -> tuple[Advice, ...]:
    applies = {
        Advice.TOO_DARK: glimpse.dark,
        Advice.TOO_BRIGHT: glimpse.bright,
        Advice.TOO_FAR: bool(places) and usual_length(places) < thresholds.LEAST_PIXELS,
        Advice.CUT_OFF: any(cut_off(place, glimpse.size) for place in places),
    }
    return tuple(advice for advice in applies if applies[advice])
