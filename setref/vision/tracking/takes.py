"""Working out which of the cards that have left the table were taken together.

The *certain* cards were read for sure, and seen to go. The *possible* ones may have gone too: one
that has moved may be the top of a player's pile, one that is now read as a near twin may have been
replaced, and an unsure one that has vanished may have been a real card.

The search tries every choice of cards as the first take, and looks one take further to see whether
that choice explains the other certain cards. Each explanation has a `Cost`. The cheapest wins, and
of equally cheap ones the earliest. In these examples ABC, DEF and AGH are SETs, and every card was
read for sure.

1. A, B and C go, and half a second later D, E and F. All six are certain.

       first take   then   cost
       ABC          DEF    no wrong take, no assumed card
       DEF          ABC    no wrong take, no assumed card
       ABD          CEF    none: ABD is no SET, and it did not leave before the rest

   ABC is returned, since it left first. The next call finds DEF.

2. A and B go, and C turns up beside the table. ABC costs one assumed card, and nothing else
   explains A and B, so it is returned: C is the top of the pile.

3. A goes, and B, C, G and H all move at once. ABC and AGH each cost two assumed cards, and both
   need A. Nothing is returned, and the tracker waits for later frames.

Being a SET tells only which cards went together. It never changes what a card is read as.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import eq
from statistics import fmean
from typing import NamedTuple

from setref.vision.tracking import thresholds
from setref.vision.tracking.track import Track, Whereabouts, cards_of
from setref.vision.tracking.turn import Turn

Tracks = Sequence[Track]


class Cost(NamedTuple):
    """How unlikely an explanation is. One wrong take outweighs any number of assumed cards."""

    wrong_takes: int
    """How many of its takes are no SET. Cards that it leaves unexplained count as one more."""
    assumed_cards: int
    """How many of its cards were not seen to go."""


def next_take(certain: Tracks, possible: Tracks, turn: Turn) -> Tracks:
    """Return the cards of the earliest take, or no cards if that cannot be told yet."""
    if len(certain) > thresholds.MOST_TAKES_AT_ONCE * turn.mode.size:
        return ()
    explanations = list(_explanations(certain, possible, turn))
    if not explanations:
        return ()
    least, best = min(explanations, key=lambda each: (each[0], _left_at(each[1])))
    cheapest = [take for cost, take in explanations if cost == least]
    rivals = [take for take in cheapest if take != best and set(take) & set(best)]
    clearly_first = all(_left_at(it) - _left_at(best) > thresholds.SAME_MOMENT for it in rivals)
    return best if clearly_first else ()


def _explanations(certain: Tracks, possible: Tracks, turn: Turn) -> Iterator[tuple[Cost, Tracks]]:
    """Yield the cost and the first take of each way to explain the cards that have gone."""
    for first in combinations([*certain, *possible], turn.leaving):
        rest = [track for track in certain if track not in first]
        gone_by = max(track.left_at or track.last_seen for track in first)
        went_first = not _assumed(first) and all(gone_by <= track.last_seen for track in rest)
        if not (went_first or _is_credible(first, turn)):
            continue
        wrong, next_turn = _is_wrong(first, turn), turn.after(cards_of(first))
        if not rest:
            yield Cost(wrong, _assumed(first)), first
        elif went_first and (not wrong or len(rest) == next_turn.leaving):
            yield Cost(wrong + 1, 0), first
        if 0 < len(rest) <= next_turn.leaving and not wrong:
            spare = [track for track in possible if track not in first]
            for more in combinations(spare, next_turn.leaving - len(rest)):
                second = [*rest, *more]
                if _is_credible(second, next_turn):
                    yield Cost(_is_wrong(second, next_turn), _assumed([*first, *second])), first


def _is_credible(tracks: Tracks, turn: Turn) -> bool:
    """Return whether these cards may be one take, though their times do not show it.

    Cards that are no SET are credible if one was seen to go and one may be misread. A SET is
    credible if one of its cards was seen to go, or if they did not all change in the same
    attributes. Three cards that have all changed their colour show only that a lamp came on.
    """
    one_has_gone = _assumed(tracks) < len(tracks)
    if _is_wrong(tracks, turn):
        return one_has_gone and not all(track.seen.sure for track in tracks)
    kept_attributes = {tuple(map(eq, it.card, (it.heir or it).card)) for it in tracks}
    return one_has_gone or len(kept_attributes) > 1


def _is_wrong(tracks: Tracks, turn: Turn) -> bool:
    return not turn.valid_claim(cards_of(tracks))


def _assumed(tracks: Tracks) -> int:
    """Count the cards that were not seen to go."""
    return sum(track.state is not Whereabouts.GONE for track in tracks)


def _left_at(tracks: Tracks) -> float:
    """Estimate when the cards left: midway between last seeing each and seeing its empty place."""
    return fmean((track.last_seen + (track.left_at or track.last_seen)) / 2 for track in tracks)
