"""The laptop's webcam: a claim is a few cards that are shown to it.

Three cards that lie still are also how a first deal begins. So they are offered only if
something speaks against a deal: their size, their place, their being a SET, or their leaving.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from setref.rules.cards import Card
from setref.vision.sighting import Corners, SeenCard
from setref.vision.tracking import distances
from setref.vision.tracking.news import Glimpse, Sizes
from setref.vision.tracking.overhead import STEADY
from setref.vision.tracking.takes import is_set

LAPSE = 3
"""Seconds for which the cards may be blurred or covered, and still be the same showing."""
PAUSE, LONG_PAUSE = 2, 4
"""A quick dealer, and any dealer, seldom stops for so many seconds."""
AGAIN = 5
"""The same cards are a new claim after so many seconds out of sight."""
TREMOR = 0.015
"""In card lengths: cards that all move so much from frame to frame are in a hand."""
ROOM = 1.4
"""A card on a table needs so many times its own area."""


@dataclass
class _Showing:
    cards: list[SeenCard]
    first_seen: float
    last_seen: float
    together: bool
    """Whether they came all at once."""
    tremors: int = 0


class HeldUp:
    def __init__(self) -> None:
        self._offered: _Showing | None = None
        self._showing: _Showing | None = None
        self._fewer_for = 0

    @property
    def places(self) -> dict[Card, Corners]:
        return {seen.card: seen.corners for seen in self._showing.cards} if self._showing else {}

    def see(self, glimpse: Glimpse, cards: Sequence[SeenCard], sizes: Sizes) -> tuple[Card, ...]:
        """The claim that is to be offered now, if any."""
        # A thumb or a blot on the cloth can pass for a card, though hardly for sure. Many
        # doubts, however, are a table that is badly seen.
        group = distances.main_group(cards)
        if len(group) <= 3 * sizes.shown:
            group = distances.main_group([seen for seen in cards if seen.sure])
        showing = self._follow(glimpse, group, sizes.shown)
        if showing is None or showing is self._offered:
            return ()
        if self._offered and _repeats(showing, self._offered):
            self._offered = showing
        elif self._due(showing, glimpse, sizes):
            self._offered = showing
            return tuple(seen.card for seen in showing.cards)
        return ()

    def _follow(self, glimpse: Glimpse, group: Sequence[SeenCard], size: int) -> _Showing | None:
        showing = self._showing
        if len(group) == size and all(seen.sure for seen in group):
            before = self.places
            if showing and before.keys() == {seen.card for seen in group}:
                moves = (distances.apart(before[seen.card], seen.corners) for seen in group)
                showing.tremors += min(moves) > TREMOR
                showing.cards, showing.last_seen = list(group), glimpse.at
            else:
                self._showing = _Showing(list(group), glimpse.at, glimpse.at, self._fewer_for < 2)
        elif showing and (len(group) > size or glimpse.at - showing.last_seen > LAPSE):
            self._showing = None
        self._fewer_for = self._fewer_for + 1 if 0 < len(group) < size else 0
        return self._showing

    def _due(self, showing: _Showing, glimpse: Glimpse, sizes: Sizes) -> bool:
        seen_for = showing.last_seen - showing.first_seen
        if seen_for < STEADY:
            return False
        width, height = glimpse.sighting.size
        length = distances.usual_length(seen.corners for seen in showing.cards)
        too_large = ROOM * sizes.table * distances.WIDTH * length**2 > width * height
        taken_away = glimpse.calm and glimpse.uncovered >= self.places.keys()
        if self._offered or too_large or taken_away or showing.tremors >= 2:
            return True
        middle = sum(distances.centre(seen.corners) for seen in showing.cards) / len(showing.cards)
        aside = (middle - complex(width, height) / 2) / length
        central = abs(aside.real) < 0.3 and abs(aside.imag) < 0.6
        valid = is_set([seen.card for seen in showing.cards])
        pause = PAUSE if showing.together else LONG_PAUSE
        return (central and (valid or showing.together)) or (valid and seen_for >= pause)


def _repeats(showing: _Showing, offered: _Showing) -> bool:
    """Whether the same cards were only covered for a while."""
    places = {seen.card: seen.corners for seen in offered.cards}
    if places.keys() != {seen.card for seen in showing.cards}:
        return False
    unmoved = all(distances.apart(places[s.card], s.corners) < TREMOR for s in showing.cards)
    return unmoved or showing.first_seen - offered.last_seen < AGAIN
