"""The tracker, which turns what each frame showed into takes and a view of the table.

It serves a camera over the table and a laptop's webcam at once. It has no clock and sees no
pixels, so the same glimpses always give the same news.
"""

from collections.abc import Callable, Sequence

from setref.rules.cards import Card
from setref.vision.sighting import Corners, SeenCard
from setref.vision.tracking import thresholds
from setref.vision.tracking.distances import (
    centre,
    cut_off,
    joined,
    length,
    main_group,
    near,
    usual_length,
)
from setref.vision.tracking.held_up import HeldUp
from setref.vision.tracking.news import (
    Advice,
    Condition,
    Glimpse,
    LostTrack,
    News,
    PutBack,
    Take,
    View,
)
from setref.vision.tracking.overhead import Overhead
from setref.vision.tracking.track import Whereabouts, cards_of
from setref.vision.tracking.turn import Turn


class Tracker:
    """Gives the cards on the table to an `Overhead` and any others to a `HeldUp`.

    Its `turn` moves on with each take, and a caller that knows the game better may set it.
    `in_rows` arranges places in rows, and returns their indices.
    """

    def __init__(
        self, turn: Turn, in_rows: Callable[[tuple[Corners, ...]], list[list[int]]]
    ) -> None:
        self.turn, self.table = turn, Overhead()
        self._glimpse: Glimpse | None = None
        self._in_rows, self._held_up = in_rows, HeldUp()
        self._turn_before: dict[tuple[Card, ...], Turn] = {}
        """The turn to go back to if the cards of the last take are put back."""

    @property
    def followed(self) -> list[SeenCard]:
        """The cards that are followed. The next glimpse must say which places they have left."""
        return self.table.seen or [track.seen for track in self._held_up.followed]

    def see(self, glimpse: Glimpse) -> list[News]:
        """Take in one frame, and return what it shows to have happened."""
        self._glimpse = glimpse
        if glimpse.lost:
            self.table.stir(glimpse.at)
            return []
        table, had_table = self.table, bool(self.table.tracks)
        longest_lying = thresholds.HELD_UP * max(map(length, table.slots)) if had_table else 0
        raised = [seen for seen in glimpse.cards if length(seen.corners) > longest_lying]
        lying = [seen for seen in glimpse.cards if not had_table or seen not in raised]
        # Cards that were shown and then seen to leave the table are one claim.
        news: list[News] = [
            item
            for item in table.see(glimpse, lying, self.turn)
            if not (isinstance(item, Take) and self._held_up.has_offered(item.cards))
        ]
        if table.tracks and not had_table:
            news += self._held_up.withdraw(glimpse.at, cards_of(table.tracks))
            self._held_up = HeldUp()
        else:
            news += self._held_up.see(glimpse, raised, self.turn, table.taken)
        for item in news:
            self._move_turn(item)
        return news

    def start_anew(self, lost_at: float) -> list[News]:
        """Follow whatever the camera sees from now on, since the table was not found again."""
        self.table.forget_places()
        self._held_up = HeldUp()
        self._move_turn(news := LostTrack(lost_at))
        return [news]

    def _move_turn(self, item: News) -> None:
        """Keep the turn in step with the news. Losing track counts as a SET taken by eye."""
        if isinstance(item, Take):
            self._turn_before = {item.cards: self.turn}
            self.turn = self.turn.after(item.cards)
        elif isinstance(item, PutBack):
            self.turn = self._turn_before.get(item.cards, self.turn)
        elif self.turn.last:
            self.turn = self.turn.after(())

    def finish(self) -> list[News]:
        """Report any cards that have gone unexplained, now that no more frames will come."""
        return self.table.give_up() if self.table.gone else []

    @property
    def view(self) -> View:
        """The table as it is believed to be. Until one is followed, the main group in sight."""
        if not (glimpse := self._glimpse):
            return View()
        table, taken = self.table, self.table.taken
        in_sight = [
            SeenCard(it.card, it.sure, it.corners) for it in glimpse.cards if it.card not in taken
        ]
        places = [it.place for it in table.tracks] or main_group([it.corners for it in in_sight])
        cards = [it.seen for it in table.tracks] or [it for it in in_sight if it.corners in places]
        # Anything else that looks like a card and adjoins the table may be a card of it.
        others = [*(seen.corners for seen in in_sight), *glimpse.unread]
        others = [place for place in others if not near(place, places, thresholds.SAME_PLACE)]
        doubts = joined(others, places, thresholds.NEIGHBOURS)
        all_sure = all(it.state is Whereabouts.LYING and it.seen.sure for it in table.tracks)
        still_for = min(table.quiet, min((track.age for track in table.tracks), default=0))
        wait = thresholds.STEADY if len(cards) >= self.turn.deck.table else thresholds.PAUSE
        blocked = any(glimpse.at - it.last_seen >= thresholds.PASSING for it in table.hidden)
        gaps = table.gaps if table.tracks else []
        cards = [seen._replace(corners=glimpse.in_picture(seen.corners)) for seen in cards]
        cells = [*cards, *[None] * len(gaps)]
        rows = self._in_rows((*(it.corners for it in cards), *map(glimpse.in_picture, gaps)))
        still = still_for >= wait and not (table.unseen or table.gone or glimpse.lost)
        doubts += _beside(glimpse.strays(), places) if still else []
        return View(
            tuple(tuple(cells[index] for index in row) for row in rows),
            Condition.BLOCKED if blocked or glimpse.lost else Condition.CLEAR,
            _advice(glimpse, [*map(glimpse.in_picture, [*places, *doubts] or glimpse.unread)]),
            settled=still and all_sure and not doubts,
            still=still,
            unread=len(doubts),
        )


def _beside(symbols: Sequence[Corners], places: Sequence[Corners]) -> list[Corners]:
    """Return the symbols that are as near to one of the places as a neighbouring card would be."""

    def adjoins(symbol: Corners, place: Corners) -> bool:
        return abs(centre(symbol) - centre(place)) < thresholds.NEIGHBOURS * length(place)

    return [symbol for symbol in symbols if any(adjoins(symbol, place) for place in places)]


def _advice(glimpse: Glimpse, places: Sequence[Corners]) -> tuple[Advice, ...]:
    """Return what is wrong with the light, or with how the camera frames these places."""
    applies = {
        Advice.TOO_DARK: glimpse.dark,
        Advice.TOO_BRIGHT: glimpse.bright,
        Advice.TOO_FAR: bool(places) and usual_length(places) < thresholds.LEAST_PIXELS,
        Advice.CUT_OFF: any(cut_off(place, glimpse.size) for place in places),
    }
    return tuple(advice for advice in applies if applies[advice])
