"""The laptop's webcam: a claim is a few cards that are shown to it.

Three cards that lie still are also how a first deal begins, and may be a SET by chance. So they
are offered only if their size, their place, a tremor or their leaving speaks against a deal.
"""

from collections.abc import Sequence

from setref.vision.tracking import thresholds
from setref.vision.tracking.distances import apart, centre, main_group, usual_length
from setref.vision.tracking.news import Glimpse, Observation, Take
from setref.vision.tracking.track import Track, cards_of
from setref.vision.tracking.turn import Turn


class HeldUp:
    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self._offered: list[Track] = []
        self._tremors = 0

    def see(self, glimpse: Glimpse, cards: Sequence[Observation], turn: Turn) -> Take | None:
        # A thumb can pass for a card, though hardly for sure. Many doubts are a table badly seen.
        size, group = turn.mode.size, main_group([it.corners for it in cards if it.distinct])
        sure = main_group([seen.corners for seen in cards if seen.sure])
        group = sure if len(sure) >= size and len(group) <= 3 * size else group
        shown = [seen for seen in cards if seen.corners in group]
        if len(shown) == size:
            same = (
                it for it in (self.tracks, self._offered) if self._follow(it, shown, glimpse.at)
            )
            self.tracks = next(same, []) or [Track(seen, glimpse.at) for seen in shown]
        elif len(shown) > size or any(
            glimpse.at - it.last_seen > thresholds.PAUSE for it in self.tracks
        ):
            self.tracks = []
        if not self.tracks or self.tracks is self._offered or not self._due(glimpse, turn):
            return None
        self._offered = tracks = self.tracks
        return Take(glimpse.at, cards_of(tracks), cards_of(it for it in tracks if not it.sure))

    def _follow(self, tracks: list[Track], shown: Sequence[Observation], at: float) -> bool:
        """Whether these are the same cards, which were at most covered or away for a moment."""
        free, pairs = list(shown), {}
        for track in sorted(tracks, key=lambda track: not track.sure):
            if fits := [seen for seen in free if not track.differences(seen.chances)]:
                pairs[track] = min(fits, key=lambda seen: seen.card != track.card)
                free.remove(pairs[track])
        moved = [apart(it.place, seen.corners) > thresholds.TREMOR for it, seen in pairs.items()]
        if free or (any(moved) and at - tracks[0].last_seen >= thresholds.PATIENCE):
            self._tremors = 0
            return False
        self._tremors += all(moved)
        for track, seen in pairs.items():
            track.see(seen, at)
        return True

    def _due(self, glimpse: Glimpse, turn: Turn) -> bool:
        first, places = self.tracks[0], [track.place for track in self.tracks]
        unsure = sum(not track.sure for track in self.tracks)
        taken_away = glimpse.calm and glimpse.vacated.issuperset(places)
        waited = taken_away or glimpse.at - first.first_seen >= thresholds.STEADY_IN_BUSTLE
        if not first.steady or unsure > 1 or (unsure and not waited):
            return False
        (width, height), length = glimpse.size, usual_length(places)
        too_large = turn.deck.table * thresholds.ROOM * length**2 > width * height
        aside = (sum(map(centre, places)) / len(places) - complex(width, height) / 2) / length
        central = max(2 * abs(aside.real), abs(aside.imag)) < thresholds.IN_SLOT
        return bool(self._offered or too_large or central or taken_away or self._tremors >= 2)
