"""Decides whose a take is, from the times of the calls and of the take."""

from collections.abc import Sequence
from typing import NamedTuple

OVERTAKING_SECONDS = 0.25
"""A call that was made earlier takes the place of one that came up to this long before it."""
QUICKEST_TAKE_SECONDS = 1
"""The camera needs about this long to believe a take. So cards that it reports sooner after a call
had left the table before that call."""
GRACE_SECONDS = 3
"""Cards that were named in time may be picked up for this long after the clock has run out."""
PICKING_UP_SECONDS = 5
"""After a ruling by eye, the cards usually leave within this time."""
OWED_SECONDS = 20
"""After this long, a point that was given by eye no longer waits for its cards."""


class Call(NamedTuple):
    """A player has called SET, and has until the deadline to show the cards."""

    id: str
    player: str
    at: float
    """When it reached the table."""
    tapped_at: float
    """When it was made, by the word of its phone."""
    deadline: float
    contested: bool = False
    """Whether another player has tried to call since, and so may be reaching for cards too."""

    def covers(self, seen_at: float) -> bool:
        """Return whether a take that the camera reported at this time was made during the call."""
        grace = 0 if self.contested else GRACE_SECONDS
        return self.at + QUICKEST_TAKE_SECONDS <= seen_at <= self.deadline + grace


class Owed(NamedTuple):
    """An entry that was ruled by eye before the camera saw its cards leave."""

    entry: int
    at: float
    right: bool
    """Whether it was ruled a SET."""


def owner_of(
    seen_at: float, is_set: bool, call: Call | None, owed: Sequence[Owed]
) -> Call | Owed | None:
    """Return the call or the entry that a take belongs to, or None if the players must be asked.

    Say that Alice's call is ruled right at 0 s, and Bob calls at 2 s. A SET that leaves at 4 s is
    hers, as she is still picking it up. One that leaves at 8 s may be his, or hers if she is slow,
    so nobody gets it. If Bob had not called, that one would be hers too.
    """
    called = call if call and call.covers(seen_at) else None
    for each in owed:
        at_once = seen_at <= each.at + PICKING_UP_SECONDS
        if each.right and at_once and (is_set or not called):
            return each
        if each.right == is_set and (at_once or (is_set and seen_at <= each.at + OWED_SECONDS)):
            return None if called else each
    return called
