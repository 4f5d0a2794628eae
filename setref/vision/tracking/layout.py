"""Following the cards of a table from frame to frame by their places."""

from collections import Counter
from collections.abc import Iterable, Sequence

from setref.vision.sighting import Corners, SeenCard
from setref.vision.tracking import thresholds
from setref.vision.tracking.distances import apart, joined, lies_at, main_group, near
from setref.vision.tracking.news import Glimpse, Observation
from setref.vision.tracking.thresholds import NEIGHBOURS
from setref.vision.tracking.track import Track, Whereabouts, cards_of


class Layout:
    """The cards that make up the table, the gaps between them, and any other cards in view."""

    def __init__(self) -> None:
        self.tracks: list[Track] = []
        """The cards of the table."""
        self.newcomers: list[Track] = []
        """All other cards in view. They are being dealt or moved, lie on a pile, or are misread."""
        self.gaps: list[Corners] = []
        """The places that cards have left and no card has filled."""

    def that_are(self, *states: Whereabouts) -> list[Track]:
        """Return the cards of the table that are in any of these states."""
        return [track for track in self.tracks if track.state in states]

    @property
    def gone(self) -> list[Track]:
        return self.that_are(Whereabouts.GONE)

    @property
    def hidden(self) -> list[Track]:
        return self.that_are(Whereabouts.HIDDEN)

    @property
    def unseen(self) -> list[Track]:
        """The cards of which nothing is known now, since they are hidden or out of the picture."""
        return self.that_are(Whereabouts.HIDDEN, Whereabouts.AWAY)

    @property
    def seen(self) -> list[SeenCard]:
        return [track.seen for track in self.tracks]

    @property
    def slots(self) -> list[Corners]:
        """Every place where a card belongs, filled or not."""
        return [*(track.home for track in self.tracks), *self.gaps]

    def at_table(self, tracks: Sequence[Track], reach: float = NEIGHBOURS) -> list[Track]:
        """Return the tracks that lie at the table, and not apart from it on a pile.

        They adjoin a slot, or else a group that is large enough to be the table in a new place.
        """
        group = main_group(places := [track.place for track in tracks], reach)
        is_table = len(group) > thresholds.MOVED_TABLE_SHARE * len(self.tracks)
        anchors = self.slots + (group if is_table else [])
        places = joined(places, anchors, reach)
        return [track for track in tracks if track.place in places]

    def update(self, glimpse: Glimpse, cards: Sequence[Observation]) -> None:
        """Give every track its state in this frame. `cards` leaves out those that are held up."""
        free = list(cards)
        missing = [track for track in self.tracks if not _find_in_place(track, free, glimpse)]
        self.newcomers = [_newcomer(it, self.newcomers, glimpse.at) for it in free if it.distinct]
        heirs = self.at_table(self.newcomers) if missing else []
        for track in missing:
            track.heir = next((new for new in heirs if _has_moved_to(track, new, glimpse)), None)
            heirs = [new for new in heirs if new is not track.heir]
        for track in missing:
            heirs.sort(key=lambda new: apart(new.place, track.place))
            there = (seen for seen in cards if lies_at(seen.corners, track.place))
            replaced = any(seen.legible or (seen.distinct and track.left_at) for seen in there)
            if track.heir:
                track.state = Whereabouts.MOVED
            elif twin := next((new for new in heirs if _is_misread_as(track, new, glimpse)), None):
                track.state, track.heir = Whereabouts.CHANGED, twin
            elif replaced or track.place in glimpse.vacated:
                track.state, track.left_at = Whereabouts.GONE, track.left_at or glimpse.at
            elif track.place in glimpse.away:  # If it was seen to go, it has not come back since.
                track.state = Whereabouts.GONE if track.left_at else Whereabouts.AWAY
            elif track.lies_in([*glimpse.unchanged, *glimpse.unread]) and not glimpse.dark:
                track.state = Whereabouts.FADED
            else:
                track.state = Whereabouts.HIDDEN
        _mark_doubles([track for track in self.that_are(Whereabouts.LYING) if track.sure])

    def replace(self, old: Sequence[Track], new: Sequence[Track] = ()) -> None:
        """Stop following the old cards, which leave gaps, and follow the new ones."""
        self.tracks = [*(track for track in self.tracks if track not in old), *new]
        self.newcomers = [track for track in self.newcomers if track not in new]
        if old or new:
            self._leave_gaps(track.home for track in old)

    def settle(self) -> None:
        """Accept each card where and as it is now read, since no take came of what has changed."""
        for track in self.tracks:
            left, heir = track.home, track.heir
            if heir and heir.steady and not track.under_a_finger:
                track.add_reading(heir.chances)
                track.place, track.left_at, track.last_seen = heir.place, None, heir.last_seen
            track.home = track.place
            if heir:
                self._leave_gaps([left])

    def _leave_gaps(self, places: Iterable[Corners]) -> None:
        """Add the places to the gaps, and drop any gap that a card or another gap now fills."""
        candidates, self.gaps = [*self.gaps, *places], []
        for place in candidates:
            if not near(place, self.slots, thresholds.IN_SLOT):
                self.gaps.append(place)


def _find_in_place(track: Track, free: list[Observation], glimpse: Glimpse) -> bool:
    """Move the reading at a card's place from `free` to its track, and return whether there was
    one.

    The reading must not contradict the card. It must be sure if the place looks vacated, and it
    must name the very card if that was seen to go.
    """
    for seen in free:
        if lies_at(seen.corners, track.place) and not track.differences(seen.chances):
            doubted = track.place in glimpse.vacated and not seen.sure
            if not doubted and (seen.card == track.card or not track.left_at):
                free.remove(seen)
                track.see(seen, glimpse.at, moves=glimpse.calm)
                return True
    return False


def _mark_doubles(tracks: Sequence[Track]) -> None:
    """Mark the tracks that are read as the same card, since a deck holds each card once."""
    counts = Counter(cards_of(tracks))
    for track in tracks:
        track.doubled |= counts[track.card] > 1


def _newcomer(seen: Observation, before: Iterable[Track], at: float) -> Track:
    """Return the track for a reading: that of a newcomer which lay there before, or a new one."""
    for new in before:
        stayed = apart(seen.corners, new.home) < thresholds.NEWCOMER_DRIFT
        if stayed and not new.differences(seen.chances):
            new.see(seen, at)
            return new
    return Track(seen, at)


def _has_moved_to(track: Track, new: Track, glimpse: Glimpse) -> bool:
    """Return whether the newcomer is this card in another place.

    A doubtful reading is enough only if the card's own place is seen to be empty.
    """
    left = track.place in glimpse.vacated and not lies_at(new.place, track.place)
    return new.card == track.card and (new.sure or left)


def _is_misread_as(track: Track, new: Track, glimpse: Glimpse) -> bool:
    """Return whether the newcomer may be this card misread, where it lay or pushed aside."""
    is_twin = track.differences(new.chances) <= thresholds.TWIN_DIFFERENCES
    if lies_at(new.place, track.place):
        return not track.left_at and is_twin
    as_it_left = abs(new.first_seen - (track.left_at or glimpse.at)) < thresholds.PASSING
    pushed = track.place in glimpse.vacated and apart(new.place, track.place) < NEIGHBOURS
    return pushed and as_it_left and is_twin
