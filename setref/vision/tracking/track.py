"""The record of one physical card: its place, its state, and the evidence for which card it is."""

from collections.abc import Iterable
from enum import Enum, auto
from operator import mul

from setref.rules.cards import VALUES, Card
from setref.vision.sighting import Corners, SeenCard, likeliest
from setref.vision.tracking import thresholds
from setref.vision.tracking.distances import near
from setref.vision.tracking.news import Chances, Observation


class Whereabouts(Enum):
    """What the latest frame shows to have become of a followed card."""

    LYING = auto()
    """The card is read in its place."""
    FADED = auto()
    """The card is still in its place, and cannot be read now."""
    HIDDEN = auto()
    """Something covers the card's place, so nothing is known."""
    AWAY = auto()
    """The card's place is out of the picture. It is taken to lie there still."""
    MOVED = auto()
    """The card is seen elsewhere at the table, which may be on top of a pile."""
    CHANGED = auto()
    """A near twin is read in its stead. That counts as the same card, unless a take needs it."""
    GONE = auto()
    """The card's place shows the table or a plainly different card."""


class Track:
    """One physical card, followed across frames. Its `chances` are an average of its readings."""

    def __init__(self, seen: Observation, at: float) -> None:
        self.first_seen = at
        self.home = seen.corners
        """Where the card lay when the table was last at rest."""
        self.chances, self._weights = seen.chances, [0.0] * len(seen.chances)
        self._latest: Chances = ()
        self._certain: set[object] = set()
        """The values of which at least one reading was certain."""
        self.legible = False
        """Whether some reading was too good for this to be a thumb or a blot."""
        self.doubled = False
        """Whether another card was ever read as this one for sure, so that either is misread."""
        self.see(seen, at)

    def see(self, seen: Observation, at: float, moves: bool = True) -> None:
        """Record that the card was read in this frame. Its place is updated only if `moves`."""
        self.state, self.last_seen = Whereabouts.LYING, at
        self.left_at: float | None = None
        """When the card was first seen to be gone, if it has not been seen since."""
        self.heir: Track | None = None
        """The newcomer that this card has moved to, or changed into."""
        self.legible |= seen.legible
        if moves:
            self.place = seen.corners
        self.add_reading(seen.chances)

    def add_reading(self, chances: Chances) -> None:
        """Average a reading into the evidence. One that is repeated unchanged counts only once."""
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
        """Count the attributes in which a reading contradicts the evidence."""
        pairs = zip(self.chances, chances, strict=True)
        return sum(sum(map(mul, ours, theirs)) < thresholds.AT_ODDS for ours, theirs in pairs)

    def lies_in(self, places: Iterable[Corners]) -> bool:
        return near(self.place, places, thresholds.SAME_PLACE)

    def may_be(self, other: "Track") -> bool:
        """Return whether this may be the other card: it is read as that, or is unsure and
        fits it."""
        return other.card == self.card or not (self.sure or self.differences(other.chances))

    def is_back_as(self, new: "Track") -> bool:
        """Return whether a track that appeared after this one was last seen may be the
        same card."""
        return self.may_be(new) and new.first_seen > self.last_seen

    @property
    def seen(self) -> SeenCard:
        """The card as it is reported.

        It is not sure once it has been `doubled`, or while a near twin is read in its place.
        """
        in_doubt = self.doubled or self.state is Whereabouts.CHANGED
        return SeenCard(self.card, self.sure and not in_doubt, self.place)

    @property
    def age(self) -> float:
        """The seconds from the first sight of the card to the latest."""
        return self.last_seen - self.first_seen

    @property
    def steady(self) -> bool:
        """Whether the card has been seen for long enough to be believed."""
        return self.age >= thresholds.STEADY

    @property
    def proven(self) -> bool:
        """Whether this is known to be a real card, and not a hand that passed for one."""
        return self.sure or self.legible or self.age >= thresholds.PAUSE

    @property
    def under_a_finger(self) -> bool:
        """Whether this sure card is now read with fewer symbols, as when a finger covers one."""
        return self.sure and self.heir is not None and self.heir.card.number < self.card.number


def cards_of(tracks: Iterable[Track]) -> tuple[Card, ...]:
    return tuple(track.card for track in tracks)
