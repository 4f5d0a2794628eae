"""The camera over the table: when a change in the cards is a take, and when it is none."""

from collections.abc import Sequence

from setref.rules.cards import Card
from setref.vision.sighting import SeenCard
from setref.vision.tracking import distances
from setref.vision.tracking.card_tracks import IN_SLOT, CardTracks
from setref.vision.tracking.distances import NEIGHBOURS, SAME_PLACE, near
from setref.vision.tracking.news import Confused, Glimpse, News, PutBack, Sizes, Take
from setref.vision.tracking.takes import buried, next_take

STEADY = 0.35
"""Seconds for which a thing must be seen in a calm view to be believed."""
STEADY_IN_BUSTLE = 1.5
"""The same, while hands are about."""
PATIENCE = 5
"""For so long a change may go unexplained in a clear view: some pick up a SET card by card."""
BLOCKED_PATIENCE = 4
"""So many times longer while a card is hidden."""
NEXT_SIZE = 1.5
"""Seconds after a take in which the size of the next may yet be told."""
LEAST_TABLE = 5
"""Fewer cards than this may be a claim that is shown to the camera."""


class Overhead:
    def __init__(self) -> None:
        self.belief = CardTracks()
        self.takes: list[tuple[Card, ...]] = []
        self.quiet = 0.0
        """For how long nothing has moved, gone or been hidden."""
        self._piled: set[Card] = set()
        """Cards that went to a pile in no take."""
        self._lost_after: tuple[Card, ...] = ()
        """The last take before a change that was not explained. The next need not link to it."""
        self._missing: tuple[set[Card], set[Card]] = (set(), set())
        self._stirred_at = 0.0
        self._changed_at = 0.0
        self._taken_at = 0.0
        self._waited = 0.0
        """For how many calm seconds, in all, a change has gone unexplained."""

    @property
    def taken(self) -> set[Card]:
        """Cards that are in somebody's pile."""
        return self._piled.union(*self.takes) - self.belief.known.keys()

    @property
    def _last_take(self) -> tuple[Card, ...]:
        return self.takes[-1] if self.takes else ()

    def see(self, glimpse: Glimpse, cards: Sequence[SeenCard], sizes: Sizes) -> list[News]:
        """At most one take comes of a glimpse, since the next may be of another size."""
        belief = self.belief
        belief.update(glimpse, cards, self.taken)
        lying = [seen for seen in cards if seen.sure and belief.lain(seen.card) >= STEADY]
        news: list[News] = [PutBack(glimpse.at, take) for take in self._put_back(lying)]
        if belief.known or news:
            self._admit(lying)
        else:
            self._begin(lying, LEAST_TABLE)
        self._time(glimpse)
        if take := self._take(glimpse.at, sizes.leaving):
            self.takes.append(take)
            belief.update(glimpse, cards, self.taken)  # A pile may have lost its link to the table.
            self._missing, self._waited, self._taken_at = self._now_missing(), 0, glimpse.at
            news.append(Take(glimpse.at, take))
        elif self._unexplained(glimpse.at, sizes.leaving):
            least = 1 if belief.in_sight else LEAST_TABLE
            self._piled |= {card for card, known in belief.known.items() if known.aside}
            self._piled |= {stray.card for stray in belief.strays[:2]}
            belief.forget()
            self._begin(lying, least)
            self._waited, self._lost_after = 0, self._last_take
            news.append(Confused(glimpse.at))
        elif self.quiet >= STEADY and not belief.gone:
            belief.rest()
        return news

    def _begin(self, lying: Sequence[SeenCard], least: int) -> None:
        """Believe what is seen. A table that is largely of taken cards is a new game's."""
        group = distances.main_group(lying)
        if len(group) < least:
            return
        taken = self.taken
        if sum(seen.card in taken for seen in group) > len(group) / 3:
            self.takes, self._piled, taken = [], set(), set()
        self.belief.forget()
        for seen in group:
            if seen.card not in taken:
                self.belief.admit(seen)

    def _put_back(self, lying: Sequence[SeenCard]) -> list[tuple[Card, ...]]:
        """Takes that lie at the table again. Three cards spread out beside it are a pile."""
        slots = self.belief.slots
        at_table = {seen.card: seen for seen in distances.joined(lying, slots)}
        back = [
            take
            for take in self.takes
            if all(card in at_table for card in take)
            and any(near(at_table[card].corners, slots, IN_SLOT) for card in take)
        ]
        for take in back:
            self.takes.remove(take)
        return back

    def _admit(self, lying: Sequence[SeenCard]) -> None:
        """Newly dealt cards, and a taken one that has come back alone to stay."""
        belief, taken, slots = self.belief, self.taken, self.belief.slots
        hidden = [belief.known[card].place for card in belief.hidden]
        candidates = [
            seen
            for seen in lying
            if seen.card not in taken
            or (belief.lain(seen.card) >= PATIENCE and near(seen.corners, slots, SAME_PLACE))
        ]
        for seen in belief.at_table(candidates):
            if seen.card not in belief.known and not near(seen.corners, hidden, SAME_PLACE):
                belief.admit(seen)

    def _now_missing(self) -> tuple[set[Card], set[Card]]:
        return {each.card for each in self.belief.gone}, set(self.belief.hidden)

    def _time(self, glimpse: Glimpse) -> None:
        gone, hidden = missing = self._now_missing()
        if gone != self._missing[0] or self._in_the_way():
            self._changed_at = glimpse.at
        if missing != self._missing or not glimpse.calm:
            self._stirred_at = glimpse.at
        quiet = glimpse.at - self._stirred_at
        if not gone and not hidden:
            self._waited = 0
        elif gone or self._elsewhere():
            self._waited += max(0, quiet - self.quiet) / (BLOCKED_PATIENCE if hidden else 1)
        self._missing, self.quiet = missing, quiet

    def _in_the_way(self) -> bool:
        """Whether what hides one card may also lie where another seems to have gone."""
        places = self.belief.places
        hidden = [places[card] for card in self.belief.hidden]
        return any(near(places[each.card], hidden, NEIGHBOURS) for each in self.belief.gone)

    def _take(self, at: float, size: int) -> tuple[Card, ...]:
        """Remove the next take from the table, if there is one that can be believed by now."""
        belief = self.belief
        clear = self.quiet >= STEADY and not belief.hidden
        if not belief.gone or not (clear or at - self._changed_at >= STEADY_IN_BUSTLE):
            return ()
        previous = () if self._last_take == self._lost_after else self._last_take
        take = next_take(belief.gone, belief.strays, size, previous)
        if len(belief.gone) == len(take) and (top := buried(belief.gone, belief.known)):
            take = [top.successor or card if card == top.card else card for card in take]
            belief.remove([top.card])
        belief.remove(take)
        return tuple(take)

    def _unexplained(self, at: float, size: int) -> bool:
        """Once the dealer has refilled, more waiting would only mix one take with the next."""
        belief = self.belief
        hopeless = belief.gone and (belief.refilled or len(belief.gone) > 2 * size)
        at_once = hopeless and not belief.hidden and at - self._taken_at >= NEXT_SIZE
        return self.quiet >= STEADY and bool(at_once or self._waited >= PATIENCE)

    def _elsewhere(self) -> bool:
        """Whether there is a table in sight, and all of it came after the hidden cards."""
        known = self.belief.known
        lost_at = max(known[card].last_seen for card in self.belief.hidden)
        newer = [known[card].first_seen > lost_at for card in self.belief.in_sight.values()]
        return len(newer) >= LEAST_TABLE and all(newer)
