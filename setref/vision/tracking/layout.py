"""The cards of the table, followed from frame to frame by their places."""

from collections.abc import Iterable, Sequence

from setref.vision.sighting import Corners
from setref.vision.tracking import thresholds
from setref.vision.tracking.distances import apart, joined, lies_at, main_group, near
from setref.vision.tracking.news import Glimpse, Observation
from setref.vision.tracking.thresholds import NEIGHBOURS
from setref.vision.tracking.track import Track, Whereabouts


class Layout:
    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self.newcomers: list[Track] = []  # All other cards: being dealt or moved, piled or misread.
        self.gaps: list[Corners] = []

    def that_are(self, *states: Whereabouts) -> list[Track]:
        return [track for track in self.tracks if track.state in states]

    @property
    def slots(self) -> list[Corners]:
        return [*(track.home for track in self.tracks), *self.gaps]

    def at_table(self, tracks: Sequence[Track], reach: float = NEIGHBOURS) -> list[Track]:
        """Those that are part of the layout, and not of a pile."""
        group = main_group(places := [track.place for track in tracks], reach)
        anchors = self.slots + (group if len(group) > len(self.tracks) / 2 else [])
        places = joined(places, anchors, reach)
        return [track for track in tracks if track.place in places]

    def update(self, glimpse: Glimpse, cards: Sequence[Observation]) -> None:
        """Give every track its state. `cards` are those seen at the table's distance."""
        if bump := glimpse.bump:
            self.gaps = list(map(bump, self.gaps))
            for track in (*self.tracks, *self.newcomers):
                track.place, track.home = bump(track.place), bump(track.home)
        free = list(cards)
        missing = [track for track in self.tracks if not _found(track, free, glimpse)]
        self.newcomers = [_newcomer(it, self.newcomers, glimpse.at) for it in free if it.distinct]
        heirs = self.at_table(self.newcomers) if missing else []
        for track in missing:
            track.heir = next((new for new in heirs if _moved(track, new, glimpse)), None)
            heirs = [new for new in heirs if new is not track.heir]
        for track in missing:
            heirs.sort(key=lambda new: apart(new.place, track.place))
            there = (seen for seen in cards if lies_at(seen.corners, track.place))
            replaced = any(seen.sure or (seen.distinct and track.left_at) for seen in there)
            if track.heir:
                track.state = Whereabouts.MOVED
            elif twin := next((new for new in heirs if _misread(track, new, glimpse)), None):
                track.state, track.heir = Whereabouts.CHANGED, twin
            elif replaced or track.place in glimpse.vacated:
                track.state, track.left_at = Whereabouts.GONE, track.left_at or glimpse.at
            elif track.lies_in([*glimpse.unchanged, *glimpse.unread]) and not glimpse.dark:
                track.state = Whereabouts.FADED
            else:
                track.state = Whereabouts.HIDDEN

    def replace(self, old: Sequence[Track], new: Sequence[Track] = ()) -> None:
        self.tracks = [*(track for track in self.tracks if track not in old), *new]
        self.newcomers = [track for track in self.newcomers if track not in new]
        if old or new:
            self._leave_gaps(track.home for track in old)

    def rest(self) -> None:
        """No take came of what has moved or changed, so each card belongs where it is read."""
        for track in self.tracks:
            left, heir = track.home, track.heir
            if heir and heir.steady and not track.under_a_finger:
                track.add(heir.chances)
                track.place, track.left_at, track.last_seen = heir.place, None, heir.last_seen
            track.home = track.place
            if heir:
                self._leave_gaps([left])

    def _leave_gaps(self, places: Iterable[Corners]) -> None:
        candidates, self.gaps = [*self.gaps, *places], []
        for place in candidates:
            if not near(place, self.slots, thresholds.IN_SLOT):
                self.gaps.append(place)


def _found(track: Track, free: list[Observation], glimpse: Glimpse) -> bool:
    """Take the reading at a card's place, unless it is at odds with the card or with its going."""
    for seen in free:
        if lies_at(seen.corners, track.place) and not track.differences(seen.chances):
            doubted = track.place in glimpse.vacated and not seen.sure
            if not doubted and (seen.card == track.card or not track.left_at):
                free.remove(seen)
                track.see(seen, glimpse.at, moves=glimpse.calm)
                return True
    return False


def _newcomer(seen: Observation, before: Iterable[Track], at: float) -> Track:
    for new in before:
        stayed = apart(seen.corners, new.home) < 2 * thresholds.UNMOVED
        if stayed and not new.differences(seen.chances):
            new.see(seen, at)
            return new
    return Track(seen, at)


def _moved(track: Track, new: Track, glimpse: Glimpse) -> bool:
    """A card that is only hidden is not taken to have moved on the word of a doubtful reading."""
    left = track.place in glimpse.vacated and not lies_at(new.place, track.place)
    return new.card == track.card and (new.sure or left)


def _misread(track: Track, new: Track, glimpse: Glimpse) -> bool:
    """Whether the newcomer may be this card, where it lay or as it was pushed aside."""
    if lies_at(new.place, track.place):
        return not track.left_at and track.differences(new.chances) <= 1
    as_it_left = abs(new.first_seen - (track.left_at or glimpse.at)) < thresholds.PASSING
    pushed = track.place in glimpse.vacated and apart(new.place, track.place) < NEIGHBOURS
    return pushed and as_it_left and track.differences(new.chances) <= 1
