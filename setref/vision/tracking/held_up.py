"""Watching a laptop's webcam, where a player claims a SET by showing its cards.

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
    """Follows the cards that are shown to the camera, and offers each claim once."""

    def __init__(self) -> None:
        self.tracks: list[Track] = []
        self._offered: list[Track] = []
        """The cards of the last claim, which is not offered again while it stays in view."""
        self._tremors = 0
        """In how many frames all the cards have trembled."""

    def see(self, glimpse: Glimpse, cards: Sequence[Observation], turn: Turn) -> Take | None:
        """Take in one frame, and return a claim if one has now been shown for long enough."""
        size, at = turn.mode.size, glimpse.at
        shown = _shown_together(cards, size)
        withdrawn = any(at - track.last_seen > thresholds.PAUSE for track in self.tracks)
        if len(shown) == size:
            known = (it for it in (self.tracks, self._offered) if self._follow(it, shown, at))
            self.tracks = next(known, []) or [Track(seen, at) for seen in shown]
        elif len(shown) > size or withdrawn:
            self.tracks = []
        if not self.tracks or self.tracks is self._offered or not self._is_due(glimpse, turn):
            return None
        self._offered = tracks = self.tracks
        return Take(at, cards_of(tracks), cards_of(it for it in tracks if not it.sure))

    def _follow(self, tracks: list[Track], shown: Sequence[Observation], at: float) -> bool:
        """Add the readings to the tracks if they are of the same cards, and return whether so.

        Cards that come back to another place after a long absence are a new claim.
        """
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

    def _is_due(self, glimpse: Glimpse, turn: Turn) -> bool:
        """Return whether the cards are read well enough to offer, and are not part of a deal."""
        first, places = self.tracks[0], [track.place for track in self.tracks]
        unsure = sum(not track.sure for track in self.tracks)
        taken_away = glimpse.calm and glimpse.vacated.issuperset(places)
        waited = taken_away or glimpse.at - first.first_seen >= thresholds.STEADY_IN_BUSTLE
        if not first.steady or unsure > thresholds.MOST_UNSURE_SHOWN or (unsure and not waited):
            return False
        (width, height), length = glimpse.size, usual_length(places)
        too_large_for_a_table = turn.deck.table * thresholds.ROOM * length**2 > width * height
        aside = (sum(map(centre, places)) / len(places) - complex(width, height) / 2) / length
        across, down = abs(aside.real), abs(aside.imag)
        central = across < thresholds.CENTRAL_ACROSS and down < thresholds.CENTRAL_DOWN
        in_a_hand = self._tremors >= thresholds.LEAST_TREMORS
        return bool(self._offered or too_large_for_a_table or central or taken_away or in_a_hand)


def _shown_together(cards: Sequence[Observation], size: int) -> list[Observation]:
    """Return the cards that are held or laid together, where a claim has `size` cards.

    A thumb can pass for a card, though hardly for a sure one, so the sure cards are preferred if
    there are enough. Among very many doubtful cards they are not: that is a table, badly seen.
    """
    group = main_group([seen.corners for seen in cards if seen.distinct])
    sure = main_group([seen.corners for seen in cards if seen.sure])
    if len(sure) >= size and len(group) <= thresholds.MOST_CLAIMS_IN_VIEW * size:
        group = sure
    return [seen for seen in cards if seen.corners in group]
