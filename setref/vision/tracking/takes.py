"""Which of the cards that have left the table were taken together."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import eq
from statistics import fmean

from setref.vision.tracking.thresholds import STEADY
from setref.vision.tracking.track import Track, Whereabouts, cards_of
from setref.vision.tracking.turn import Turn

Tracks = Sequence[Track]
Cost = tuple[int, int]
"""Of one way to explain what has left: the takes that are no SET, and the cards not seen to go."""


def next_take(certain: Tracks, possible: Tracks, turn: Turn) -> Tracks:
    """The earliest take, or none if it cannot be told. The possible cards may make up its number.

    A SET tells only which cards went together, and never what a card is.
    """
    if len(certain) > 3 * turn.mode.size or not (ways := list(_ways(certain, possible, turn))):
        return ()
    least, best = min(ways, key=lambda way: (way[0], _when(way[1])))
    rivals = (it for cost, it in ways if cost == least and it != best and set(it) & set(best))
    return best if all(_when(rival) - _when(best) > STEADY / 2 for rival in rivals) else ()


def _ways(certain: Tracks, possible: Tracks, turn: Turn) -> Iterator[tuple[Cost, Tracks]]:
    for first in combinations([*certain, *possible], turn.leaving):
        rest = [track for track in certain if track not in first]
        left_at = max(track.left_at or track.last_seen for track in first)
        earlier = not _assumed(first) and all(left_at <= track.last_seen for track in rest)
        if not (earlier or _credible(first, turn)):
            continue
        wrong, then = _wrong(first, turn), turn.after(cards_of(first))
        if not rest:
            yield (wrong, _assumed(first)), first
        elif earlier and (not wrong or len(rest) == then.leaving):
            yield (wrong + 1, 0), first
        if 0 < len(rest) <= then.leaving and not wrong:
            others = [track for track in possible if track not in first]
            for more in combinations(others, then.leaving - len(rest)):
                if _credible(second := [*rest, *more], then):
                    yield (_wrong(second, then), _assumed([*first, *second])), first


def _credible(tracks: Tracks, turn: Turn) -> bool:
    """A SET, unless all have moved or changed alike, as under a lamp; or a doubt with one gone."""
    gone = _assumed(tracks) < len(tracks)
    if _wrong(tracks, turn):
        return gone and not all(track.seen.sure for track in tracks)
    return gone or len({tuple(map(eq, it.card, (it.heir or it).card)) for it in tracks}) > 1


def _wrong(tracks: Tracks, turn: Turn) -> int:
    return 0 if turn.valid_claim(cards_of(tracks)) else 1


def _assumed(tracks: Tracks) -> int:
    return sum(track.state is not Whereabouts.GONE for track in tracks)


def _when(tracks: Tracks) -> float:
    return fmean((track.last_seen + (track.left_at or track.last_seen)) / 2 for track in tracks)
