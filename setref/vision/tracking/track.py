"""One physical card: where it lies, what has become of it, and the evidence for what it is."""

from collections.abc import Iterable
from enum import Enum, auto
from operator import mul

from setref.rules.cards import VALUES, Card
from setref.vision.sighting import Corners, SeenCard, likeliest
from setref.vision.tracking import thresholds
from setref.vision.tracking.distances import near
from setref.vision.tracking.news import Chances, Observation


class Whereabouts(Enum):
    LYING = auto()
    FADED = auto()  # It is still there, and cannot be read now.
    HIDDEN = auto()
    MOVED = auto()  # It is seen elsewhere at the table, which may be on top of a pile.
    CHANGED = auto()  # A near twin is read in its stead: the same card, unless a take needs it.
    GONE = auto()


class Track:
    def __init__(self, seen: Observation, at: float) -> None:
        self.first_seen, self.home = at, seen.corners  # Its place when the table was last at rest.
        self.chances, self._weights = seen.chances, [0.0] * len(seen.chances)
        self._latest: Chances = ()
        self._certain: set[object] = set()
        self.see(seen, at)

    def see(self, seen: Observation, at: float, moves: bool = True) -> None:
        self.state, self.last_seen = Whereabouts.LYING, at
        self.left_at: float | None = None
        self.heir: Track | None = None  # The newcomer that it has moved to, or changed into.
        if moves:
            self.place = seen.corners
        self.add(seen.chances)

    def add(self, chances: Chances) -> None:
        """A reading that is kept from frame to frame counts once."""
        if chances == self._latest:
            return
        rows = []
        for n, (values, theirs) in enumerate(zip(VALUES.values(), chances, strict=True)):
            old, new = self._weights[n], max(theirs) ** thresholds.STEEPNESS
            pairs = zip(self.chances[n], theirs, strict=True)
            rows.append(tuple((old * a + new * b) / (old + new) for a, b in pairs))
            self._weights[n] = min(old + new, thresholds.MOST_WEIGHT)
            if max(theirs) >= thresholds.CERTAIN:
                self._certain.add(values[theirs.index(max(theirs))])
        self.chances, self._latest, self.card = tuple(rows), chances, likeliest(tuple(rows))
        self.sure = self._certain >= {*self.card} and min(map(max, rows)) >= thresholds.AGREED

    def differences(self, chances: Chances) -> int:
        """In how many attributes a reading contradicts the evidence."""
        pairs = zip(self.chances, chances, strict=True)
        return sum(sum(map(mul, ours, theirs)) < thresholds.AT_ODDS for ours, theirs in pairs)

    def lies_in(self, places: Iterable[Corners]) -> bool:
        return near(self.place, places, thresholds.SAME_PLACE)

    def may_be(self, other: "Track") -> bool:
        return other.card == self.card or not (self.sure or self.differences(other.chances))

    def is_back_as(self, new: "Track") -> bool:
        return self.may_be(new) and new.first_seen > self.last_seen

    @property
    def seen(self) -> SeenCard:
        return SeenCard(self.card, self.sure and self.state is not Whereabouts.CHANGED, self.place)

    @property
    def age(self) -> float:
        return self.last_seen - self.first_seen

    @property
    def steady(self) -> bool:
        return self.age >= thresholds.STEADY

    @property
    def proven(self) -> bool:
        """Whether it is a card at all."""
        return self.sure or self.age >= thresholds.PAUSE

    @property
    def under_a_finger(self) -> bool:
        """A reading with a symbol too few tells nothing about the card."""
        return self.sure and self.heir is not None and self.heir.card.number < self.card.number


def cards_of(tracks: Iterable[Track]) -> tuple[Card, ...]:
    return tuple(track.card for track in tracks)
