"""Which cards are believed to lie on the table, and what became of each that is not in sight."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from setref.rules.cards import Card
from setref.vision.sighting import Corners, SeenCard
from setref.vision.tracking import distances
from setref.vision.tracking.distances import SAME_PLACE, alike_in_size, apart, near
from setref.vision.tracking.news import Glimpse
from setref.vision.tracking.takes import Departure, resembles

MOST_GAPS = 8
TWIN_PATIENCE = 1
"""Seconds."""
IN_SLOT = 0.6
"""In card lengths: how far from where one belongs a card may be laid down again."""


@dataclass
class CardTrack:
    place: Corners
    home: Corners
    """Its place when the table was last at rest."""
    first_seen: float
    last_seen: float
    last_at_home: float
    found_gone: float | None = None
    aside: bool = False
    """Whether it was last seen lying away from the table."""
    emptied: bool = False


class CardTracks:
    def __init__(self) -> None:
        self.known: dict[Card, CardTrack] = {}
        self.gone: list[Departure] = []
        self.hidden: list[Card] = []
        self.refilled = False
        """Whether another card, sure or not, lies where one has gone."""
        self.in_sight: dict[SeenCard, Card] = {}
        """The known card that each reading stands for."""
        self._gaps: list[Corners] = []
        self._lying: dict[Card, tuple[SeenCard, float]] = {}
        self._at = 0.0

    @property
    def places(self) -> dict[Card, Corners]:
        return {card: known.place for card, known in self.known.items()}

    @property
    def slots(self) -> list[Corners]:
        """Where the table's cards belong, with the gaps that takes have left."""
        return [*(known.home for known in self.known.values()), *self._gaps]

    @property
    def strays(self) -> list[Departure]:
        """Cards that have moved to where the table had none."""
        slots = self.slots
        return [
            Departure(card, known.last_at_home, known.found_gone or self._at)
            for card, known in self.known.items()
            if known.last_seen == self._at and not near(known.place, slots, IN_SLOT)
        ]

    def lain(self, card: Card) -> float:
        """For how long a card that is sure now has been read in one place."""
        seen, since = self._lying.get(card, (None, self._at))
        return self._at - since if seen and seen.sure else 0

    def at_table(self, cards: Sequence[SeenCard]) -> list[SeenCard]:
        """Those that are part of the layout, and not of a pile."""
        group = distances.main_group(cards)
        seeds = [seen.corners for seen in group] if len(group) > len(self.known) / 2 else []
        return distances.joined(cards, [*self.slots, *seeds])

    def update(self, glimpse: Glimpse, cards: Sequence[SeenCard], taken: Container[Card]) -> None:
        """Account for every known card. `cards` are those seen at the table's distance."""
        self._at = glimpse.at
        if bump := distances.bump_between(self.places, glimpse.sighting.cards):
            self._follow(bump)
        self._time(cards)
        at_table = self.at_table([seen for seen in cards if seen.card not in taken])
        self.gone, self.hidden, self.in_sight = [], [], {}
        uncovered = glimpse.uncovered - self._moved_to_gaps(glimpse, cards)
        for card, known in self.known.items():
            seen = _reading_of(card, known.place, cards)
            if seen and seen in at_table and (seen.sure or card not in uncovered):
                self.in_sight[seen] = card
                known.last_seen, known.aside, known.emptied = glimpse.at, False, False
                at_home = apart(seen.corners, known.home) < SAME_PLACE
                if at_home and (seen.sure or known.found_gone is None):
                    known.last_at_home, known.found_gone = glimpse.at, None
                known.place = seen.corners if self.lain(card) else known.place
            else:
                known.aside |= self.lain(card) > 0
                self._miss(card, cards, uncovered=card in uncovered)
        places = [self.known[departure.card].place for departure in self.gone]
        self.refilled = any(_lies_at(seen, place) for seen in cards for place in places)

    def admit(self, seen: SeenCard) -> None:
        self.known[seen.card] = CardTrack(seen.corners, seen.corners, self._at, self._at, self._at)
        self.in_sight[seen] = seen.card

    def remove(self, cards: Sequence[Card]) -> None:
        self._gaps = [*self._gaps, *(self.known.pop(card).home for card in cards)][-MOST_GAPS:]
        self.gone = [departure for departure in self.gone if departure.card not in cards]
        self.in_sight = {seen: card for seen, card in self.in_sight.items() if card not in cards}

    def rest(self) -> None:
        """Where the cards lie now is where they belong."""
        for known in self.known.values():
            known.home = known.place

    def forget(self) -> None:
        self.known, self.gone, self.hidden, self.in_sight, self._gaps = {}, [], [], {}, []

    def _follow(self, bump: distances.Bump) -> None:
        self._gaps = list(map(bump.moved, self._gaps))
        for known in self.known.values():
            known.place, known.home = bump.moved(known.place), bump.moved(known.home)

    def _moved_to_gaps(self, glimpse: Glimpse, cards: Sequence[SeenCard]) -> set[Card]:
        """Follow cards that have closed a gap, and are too badly lit there to be sure."""
        moved = set()
        for card, sure, corners in cards:
            left = glimpse.calm and card in glimpse.uncovered and card in self.known
            if left and not sure and near(corners, self._gaps, SAME_PLACE):
                self.known[card].place = corners
                moved.add(card)
        return moved

    def _time(self, cards: Iterable[SeenCard]) -> None:
        before, self._lying = self._lying, {}
        for seen in sorted(cards, key=lambda seen: seen.sure):
            first, since = before.get(seen.card, (seen, self._at))
            stayed = apart(first.corners, seen.corners) < 2 * distances.UNMOVED
            lying = (first._replace(sure=seen.sure), since) if stayed else (seen, self._at)
            self._lying[seen.card] = lying

    def _miss(self, card: Card, cards: Sequence[SeenCard], uncovered: bool) -> None:
        """It has gone if its place shows the table or another card, and else it is hidden."""
        known = self.known[card]
        others = (seen.card for seen in cards if seen.sure and _lies_at(seen, known.place))
        successor = next(others, None)
        if known.aside or uncovered or (successor and self._replaces(successor, card)):
            if known.found_gone is None:
                known.found_gone = self._at
            known.emptied |= not any(_lies_at(seen, known.place) for seen in cards)
            times = known.last_at_home, known.found_gone
            self.gone.append(Departure(card, *times, successor, known.emptied))
        else:
            self.hidden.append(card)

    def _replaces(self, successor: Card, card: Card) -> bool:
        """A passing shadow can make a near twin of a card, and a finger one with fewer symbols."""
        lasting = successor.number >= card.number and self.lain(successor) >= TWIN_PATIENCE
        return lasting or not resembles(card, successor)


def _reading_of(card: Card, place: Corners, cards: Sequence[SeenCard]) -> SeenCard | None:
    """A card that was sure once is still there if something much like it lies in its place."""
    sure = (seen for seen in cards if seen.sure and seen.card == card)
    likely = (
        seen
        for seen in cards
        if not seen.sure and _lies_at(seen, place) and resembles(card, seen.card)
    )
    return next(sure, None) or next(likely, None)


def _lies_at(seen: SeenCard, place: Corners) -> bool:
    """A card that is held above the place looks larger."""
    return apart(seen.corners, place) < SAME_PLACE and alike_in_size(seen.corners, place, 1.2)
