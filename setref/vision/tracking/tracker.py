"""From what each frame showed to takes and a view of the table, in either set-up.

It has no clock and sees no pixels: the same glimpses always give the same news.
"""

from collections.abc import Mapping, Sequence

from setref.rules.cards import Card
from setref.vision.sighting import Corners, SeenCard
from setref.vision.tracking import distances
from setref.vision.tracking.distances import NEIGHBOURS, SAME_PLACE, length, near
from setref.vision.tracking.held_up import HeldUp
from setref.vision.tracking.news import (
    Advice,
    Condition,
    Confused,
    Glimpse,
    News,
    PutBack,
    Rows,
    Sizes,
    Take,
    View,
)
from setref.vision.tracking.overhead import STEADY, Overhead

__all__ = [
    "Advice",
    "Condition",
    "Confused",
    "Glimpse",
    "News",
    "PutBack",
    "Sizes",
    "Take",
    "Tracker",
    "View",
]

HELD_UP = 1.5
"""A card that looks so many times longer than any on the table is being shown to the camera."""
LEAST_PIXELS = 80
"""Along a card. In fewer, stripes are only a tint."""
BLOCKED_AFTER = 1
"""Seconds. A hand that only passes is not worth a word."""
SHORT_TABLE_SETTLES = 2
"""Seconds, since the dealer may not have finished."""


class Tracker:
    def __init__(self) -> None:
        self.view = View()
        self._tabletop = Overhead()
        self._shown = HeldUp()
        self._claim: tuple[Card, ...] = ()
        self._whole_since: float | None = None

    @property
    def has_table(self) -> bool:
        return bool(self._tabletop.belief.known)

    @property
    def places(self) -> dict[Card, Corners]:
        """The cards that are being followed. The next glimpse says which places are uncovered."""
        return self._tabletop.belief.places or self._shown.places

    def see(self, glimpse: Glimpse, sizes: Sizes) -> list[News]:
        table, cards = self._tabletop, glimpse.sighting.cards
        had_table = self.has_table
        longest = max((length(slot) for slot in table.belief.slots), default=0) * had_table
        held_up = [seen for seen in cards if length(seen.corners) > HELD_UP * longest]
        lying = [seen for seen in cards if not had_table or seen not in held_up]
        news = table.see(glimpse, lying, sizes)
        # Cards that were shown and then seen to leave the table are one claim.
        news = [n for n in news if not (isinstance(n, Take) and set(n.cards) == set(self._claim))]
        if self.has_table and not had_table:
            news += self._withdrawn(glimpse.at, cards)
        claim = self._shown.see(glimpse, held_up, sizes)
        if claim and len(table.taken.intersection(claim)) < 2:
            self._claim = claim
            news.append(Take(glimpse.at, claim))
        if self.has_table:
            self.view = self._table_view(glimpse, lying, sizes)
        else:
            group = distances.main_group(held_up)
            rows = _rows(glimpse, {seen: seen for seen in group if seen.card not in table.taken})
            places = [*(seen.corners for seen in group), *glimpse.sighting.unread]
            self.view = View(rows, Condition.CLEAR, _advice(glimpse, places))
        return news

    def _withdrawn(self, at: float, cards: Sequence[SeenCard]) -> list[News]:
        """What looked like a claim has turned out to be the beginning of a deal."""
        claim, self._claim, self._shown = self._claim, (), HeldUp()
        dealt = claim and {seen.card for seen in cards}.issuperset(claim)
        return [PutBack(at, claim)] if dealt else []

    def _table_view(self, glimpse: Glimpse, cards: Sequence[SeenCard], sizes: Sizes) -> View:
        table, belief = self._tabletop, self._tabletop.belief
        believed = {seen: SeenCard(c, True, seen.corners) for seen, c in belief.in_sight.items()}
        doubts = self._doubts(glimpse, cards)
        missing = bool(belief.gone or belief.hidden)
        if missing:
            rows = _amended(self.view.rows, belief.places)
        else:
            rows = _rows(glimpse, {s: s for s in cards if s.corners in doubts} | believed)
        if missing or doubts or not table.quiet:
            self._whole_since = None
        elif self._whole_since is None:
            self._whole_since = glimpse.at
        wait = STEADY if len(belief.known) >= sizes.table else SHORT_TABLE_SETTLES
        settled = self._whole_since is not None and glimpse.at - self._whole_since >= wait
        unseen_for = (glimpse.at - belief.known[card].last_seen for card in belief.hidden)
        blocked = max(unseen_for, default=0) >= BLOCKED_AFTER
        advice = _advice(glimpse, [*belief.places.values(), *doubts])
        return View(rows, Condition.BLOCKED if blocked else Condition.CLEAR, advice, settled)

    def _doubts(self, glimpse: Glimpse, cards: Sequence[SeenCard]) -> list[Corners]:
        """What may be a card of the table, and is not known for one."""
        belief, taken = self._tabletop.belief, self._tabletop.taken
        places, slots = list(belief.places.values()), belief.slots
        strangers = [
            seen.corners
            for seen in cards
            if seen not in belief.in_sight
            and (seen.card not in taken or near(seen.corners, slots, SAME_PLACE))
        ]
        return [
            corners
            for corners in (*strangers, *glimpse.sighting.unread)
            if near(corners, slots, NEIGHBOURS)
            and not near(corners, places, SAME_PLACE)
            and any(distances.alike_in_size(corners, place, HELD_UP) for place in places)
        ]


def _rows(glimpse: Glimpse, wanted: Mapping[SeenCard, SeenCard]) -> Rows:
    rows = (tuple(wanted[seen] for seen in row if seen in wanted) for row in glimpse.sighting.rows)
    return tuple(filter(None, rows))


def _amended(rows: Rows, places: Mapping[Card, Corners]) -> Rows:
    """The rows as they last were, less the cards that were taken and with a row of new ones."""
    fresh = {card: SeenCard(card, True, place) for card, place in places.items()}
    kept = [tuple(fresh.pop(seen.card) for seen in row if seen.card in fresh) for row in rows]
    return tuple(filter(None, [*kept, tuple(fresh.values())]))


def _advice(glimpse: Glimpse, places: Sequence[Corners]) -> tuple[Advice, ...]:
    applies = {
        Advice.TOO_DARK: glimpse.dark,
        Advice.TOO_BRIGHT: glimpse.bright,
        Advice.TOO_FAR: bool(places) and distances.usual_length(places) < LEAST_PIXELS,
        Advice.CUT_OFF: any(distances.cut_off(place, glimpse.sighting.size) for place in places),
    }
    return tuple(advice for advice in applies if applies[advice])
