"""Watching a laptop's webcam, where a player claims a SET by showing its cards.

Three cards that lie still are also how a first deal begins, and may be a SET by chance. So they
are offered only if their size, their place, a tremor or their leaving speaks against a deal, and
are withdrawn if more cards join them all the same.
"""

from collections import deque
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from setref.rules.cards import Card
from setref.vision.tracking import thresholds
from setref.vision.tracking.distances import apart, centre, main_group, usual_length
from setref.vision.tracking.news import Glimpse, News, Observation, PutBack, Take
from setref.vision.tracking.track import Track, cards_of
from setref.vision.tracking.turn import Turn


@dataclass(eq=False)
class _Claim:
    """Cards that have been offered."""

    tracks: list[Track]
    offered: tuple[Card, ...]
    """The cards as they were read when they were offered."""
    last_seen: float
    has_left: bool = False
    """Whether they were out of sight for so long that they must have been taken away."""


class HeldUp:
    """Follows the cards that are shown to the camera, and offers each claim once."""

    def __init__(self) -> None:
        self._tracks: list[Track] = []
        self._claims: deque[_Claim] = deque(maxlen=thresholds.MOST_CLAIMS_KEPT)
        self._dealt: dict[Card, Track] = {}
        """Cards that have lain together, and are too many for a claim."""
        self._moved_at = 0.0
        """When the camera last moved. It may have looked away, so no absence counts before that."""
        self._tremors = 0
        """In how many frames all the cards have trembled."""

    @property
    def followed(self) -> list[Track]:
        return list(self._dealt.values()) or self._tracks

    def has_offered(self, cards: Iterable[Card]) -> bool:
        """Return whether these cards are of the latest claim."""
        return bool(self._claims) and set(cards) <= set(cards_of(self._claims[-1].tracks))

    def withdraw(self, at: float, dealt: Collection[Card]) -> list[News]:
        """Withdraw each claim that has turned out to be a part of this deal."""
        lying = (it for it in reversed(self._claims) if not it.has_left)
        begun = [it for it in lying if set(cards_of(it.tracks)) <= set(dealt)]
        for claim in begun:
            self._claims.remove(claim)
        return [PutBack(at, claim.offered) for claim in begun]

    def see(
        self, glimpse: Glimpse, cards: Sequence[Observation], turn: Turn, taken: set[Card]
    ) -> list[News]:
        """Take in one frame. Return a claim that has now been shown for long enough, if one has.

        `taken` are the cards that are known to lie on the players' piles.
        """
        size, at = turn.mode.size, glimpse.at
        shown = _shown_together(cards, size)
        self._note_absences(glimpse, cards)
        self._follow_deal(glimpse, shown, size)
        if sum(track.steady for track in self._dealt.values()) > size:
            self._tracks = []
            return self.withdraw(at, self._dealt)
        offered = [claim.tracks for claim in reversed(self._claims)]
        if len(shown) == size:
            known = (it for it in (self._tracks, *offered) if self._follow(it, shown, at))
            if not (tracks := next(known, None)):
                tracks, self._tremors = [Track(seen, at) for seen in shown], 0
            self._tracks = tracks
        elif len(shown) > size or any(at - it.last_seen > thresholds.PAUSE for it in self._tracks):
            self._tracks = []
        tracks = self._tracks
        if not tracks or tracks in offered or not self._is_due(glimpse, turn):
            return []
        if len(taken.intersection(cards_of(tracks))) > thresholds.MOST_TAKEN_SHOWN:
            return []
        self._claims.append(_Claim(tracks, cards_of(tracks), at))
        return [Take(at, cards_of(tracks), cards_of(it for it in tracks if not it.sure))]

    def _note_absences(self, glimpse: Glimpse, cards: Sequence[Observation]) -> None:
        self._moved_at = glimpse.at if glimpse.moved else self._moved_at
        in_sight = {seen.card for seen in cards}
        for claim in self._claims:
            if in_sight.issuperset(cards_of(claim.tracks)):
                claim.last_seen = glimpse.at
            unseen_for = glimpse.at - max(claim.last_seen, self._moved_at)
            claim.has_left |= unseen_for >= thresholds.PATIENCE

    def _follow_deal(self, glimpse: Glimpse, shown: Sequence[Observation], size: int) -> None:
        """Keep the cards of a deal in mind while the camera sees only some of them."""
        legible = [seen for seen in shown if seen.legible]
        is_deal = len(legible) > size
        for seen in legible:
            if seen.card in self._dealt:
                self._dealt[seen.card].see(seen, glimpse.at)
            elif is_deal:
                self._dealt[seen.card] = Track(seen, glimpse.at)
        for card, track in list(self._dealt.items()):
            unseen_for = glimpse.at - max(track.last_seen, self._moved_at)
            is_empty = track.place in glimpse.vacated
            track.left_at = (track.left_at or glimpse.at) if is_empty else None
            has_gone = glimpse.at - (track.left_at or glimpse.at) >= thresholds.STEADY
            if has_gone or (unseen_for > thresholds.PATIENCE and track.place not in glimpse.away):
                del self._dealt[card]
        if len(self._dealt) <= size:
            self._dealt = {}

    def _follow(self, tracks: list[Track], shown: Sequence[Observation], at: float) -> bool:
        """Add the readings to the tracks if they are of the same cards, and return whether so.

        Cards that were taken away, and come back to another place, are a new claim.
        """
        free, pairs = list(shown), {}
        for track in sorted(tracks, key=lambda track: not track.sure):
            if fits := [seen for seen in free if not track.differences(seen.chances)]:
                pairs[track] = min(fits, key=lambda seen: seen.card != track.card)
                free.remove(pairs[track])
        moved = [apart(it.place, seen.corners) > thresholds.TREMOR for it, seen in pairs.items()]
        claim = next((it for it in self._claims if it.tracks is tracks), None)
        if free or (claim and claim.has_left and any(moved)):
            return False
        if claim:
            claim.has_left = False
        self._tremors += all(moved)
        for track, seen in pairs.items():
            track.see(seen, at)
        return True

    def _is_due(self, glimpse: Glimpse, turn: Turn) -> bool:
        """Return whether the cards are read well enough to offer, and are not part of a deal."""
        first, places = self._tracks[0], [track.place for track in self._tracks]
        unsure = sum(not track.sure for track in self._tracks)
        taken_away = glimpse.calm and glimpse.vacated.issuperset(places)
        illegible = sum(not (track.sure or track.legible) for track in self._tracks)
        wait = thresholds.STEADY_IN_BUSTLE if illegible else thresholds.SECOND_LOOK
        waited = taken_away or glimpse.at - first.first_seen >= wait
        if (
            not first.steady
            or illegible > thresholds.MOST_ILLEGIBLE_SHOWN
            or (unsure and not waited)
        ):
            return False
        places = list(map(glimpse.in_picture, places))
        (width, height), length = glimpse.size, usual_length(places)
        too_large_for_a_table = turn.deck.table * thresholds.ROOM * length**2 > width * height
        aside = (sum(map(centre, places)) / len(places) - complex(width, height) / 2) / length
        across, down = abs(aside.real), abs(aside.imag)
        central = across < thresholds.CENTRAL_ACROSS and down < thresholds.CENTRAL_DOWN
        in_a_hand = self._tremors >= thresholds.LEAST_TREMORS
        return bool(self._claims or too_large_for_a_table or central or taken_away or in_a_hand)


def _shown_together(cards: Sequence[Observation], size: int) -> list[Observation]:
    """Return the cards that are held or laid together, where a claim has `size` cards.

    A thumb can pass for a card, though hardly for a legible one, so those are preferred if there
    are enough. Among very many doubtful cards they are not: that is a table, badly seen.
    """
    group = main_group([seen.corners for seen in cards if seen.distinct])
    legible = main_group([seen.corners for seen in cards if seen.legible])
    if len(legible) >= size and len(group) <= thresholds.MOST_CLAIMS_IN_VIEW * size:
        group = legible
    return [seen for seen in cards if seen.corners in group]
