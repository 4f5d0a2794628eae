"""The camera over the table: when a change in the cards is a take, and when it is none."""

from collections.abc import Sequence

from setref.rules.cards import Card
from setref.vision.tracking import thresholds
from setref.vision.tracking.distances import apart, near
from setref.vision.tracking.layout import Layout
from setref.vision.tracking.news import Glimpse, LostTrack, News, Observation, PutBack, Take
from setref.vision.tracking.takes import next_take
from setref.vision.tracking.thresholds import IN_SLOT, LEAST_TABLE, PATIENCE, SPREAD, STEADY
from setref.vision.tracking.track import Track, Whereabouts, cards_of
from setref.vision.tracking.turn import Turn

LYING, FADED, HIDDEN, MOVED, CHANGED, GONE = Whereabouts


class Overhead(Layout):
    def __init__(self) -> None:
        super().__init__()
        self.quiet = 0.0  # For how long nothing has moved, gone or been hidden.
        self._piles: list[Sequence[Track]] = []  # The takes, and each card that went in none.
        self._states: dict[Track, Whereabouts] = {}
        self._stirred_at = self._waited = 0.0

    @property
    def taken(self) -> set[Card]:
        piled = {track.card for pile in self._piles for track in pile if track.sure}
        return piled.difference(cards_of(self.tracks))

    def see(self, glimpse: Glimpse, cards: Sequence[Observation], turn: Turn) -> list[News]:
        """At most one take comes of a glimpse, since it changes the turn."""
        self.update(glimpse, cards)
        news: list[News] = [PutBack(glimpse.at, cards_of(pile)) for pile in self._put_back()]
        self._admit(anew=not self.tracks and not news)
        self._time(glimpse)
        if take := self._take(glimpse.at, turn):
            return [*news, take]
        if self.quiet < STEADY:
            return news
        # Once the dealer has refilled, more waiting would only mix one take with the next.
        refilled = any(self._refilled(track) for track in self.that_are(GONE) if track.proven)
        # So many near twins are a change of light, or a take that was refilled unseen.
        twins = [it for it in self.that_are(CHANGED) if it.sure and it.heir and it.heir.steady]
        hopeless = (refilled or len(twins) >= turn.leaving) and not self.that_are(HIDDEN)
        if hopeless or self._waited >= PATIENCE:
            return [*news, *self.give_up()]
        if not self.that_are(GONE, HIDDEN):
            self.rest()
            # What is unread for longer than it was read is a pattern in the cloth.
            faded = self.that_are(FADED)
            self.replace([it for it in faded if glimpse.at - it.last_seen > it.age + PATIENCE])
        return news

    def give_up(self) -> list[News]:
        """Stop waiting for a take that explains what has gone, and follow the rest."""
        missing = self.that_are(GONE, CHANGED, *([HIDDEN] if self._waited >= PATIENCE else []))
        missing += self.that_are(MOVED) if len(self.that_are(MOVED)) == 1 else []
        self._piles += [[track] for track in missing if track.state in (GONE, MOVED)]
        self.replace(missing)
        self._admit(anew=True)
        lost = [track for track in missing if track.proven and track.state is not MOVED]
        return [LostTrack(min(it.left_at or it.last_seen for it in lost))] if lost else []

    def _put_back(self) -> list[Sequence[Track]]:
        """Takes that lie at the table again. Three cards spread out beside it are a pile."""
        lying, back = [*self.at_table([it for it in self.newcomers if it.steady]), *self.tracks], []
        for pile in self._piles:
            if len(pile) > 1 and all(any(map(old.is_back_as, lying)) for old in pile):
                places = (it.place for old in pile for it in lying if old.is_back_as(it))
                back += [pile] if any(near(place, self.slots, IN_SLOT) for place in places) else []
        self._piles = [pile for pile in self._piles if pile not in back]
        return back

    def _admit(self, anew: bool) -> None:
        """Newly dealt cards. A table that is largely of taken cards is a new game's."""
        taken, heirs = self.taken, [track.heir for track in self.tracks]
        missing = self.that_are(GONE, HIDDEN, FADED)
        dealt = self.at_table(
            [it for it in self.newcomers if it.steady and it not in heirs], SPREAD
        )
        if anew and len(dealt) >= LEAST_TABLE and len(taken & {*cards_of(dealt)}) > len(dealt) / 3:
            self._piles, self.gaps, taken = [], [], set()
        if self.tracks or not anew or sum(new.sure for new in dealt) >= LEAST_TABLE:
            unseen = [track.place for track in self.that_are(HIDDEN, FADED)]
            known = (it for it in dealt if it.card in taken or any(map(it.may_be, missing)))
            piled = {it for it in known if not it.lies_in(self.gaps)}
            dealt = self.at_table([new for new in dealt if new not in piled], SPREAD)
            self.replace([], [new for new in dealt if not new.lies_in(unseen)])

    def _time(self, glimpse: Glimpse) -> None:
        states = {track: track.state for track in self.that_are(GONE, HIDDEN, MOVED)}
        before = {track: state for track, state in self._states.items() if track in self.tracks}
        if states != before or not glimpse.calm:
            self._stirred_at = glimpse.at
        quiet, hidden = glimpse.at - self._stirred_at, self.that_are(HIDDEN)
        hidden_at = max((track.last_seen for track in hidden), default=glimpse.at)
        newer = [track.first_seen > hidden_at for track in self.that_are(LYING)]
        if self.that_are(GONE) or (len(newer) >= LEAST_TABLE and all(newer)):  # Or another table.
            pace = PATIENCE / thresholds.BLOCKED_PATIENCE if hidden else 1
            self._waited += pace * max(0, quiet - self.quiet)
        else:
            self._waited = 0
        self._states, self.quiet = states, quiet

    def _take(self, at: float, turn: Turn) -> Take | None:
        """Remove the next take from the table, if there is one that can be believed by now."""
        gone, hidden = self.that_are(GONE), self.that_are(HIDDEN)
        # What hides a card may hide that it went with the others, or lie where they seem gone.
        places = [track.place for track in gone]
        if any(it.left_at or near(it.place, places, thresholds.NEIGHBOURS) for it in hidden):
            return None
        since = at - max((track.left_at or at for track in gone), default=at)
        if (self.quiet < STEADY or hidden) and since < thresholds.STEADY_IN_BUSTLE:
            return None
        # A card under one that has moved may have been the top of a pile.
        tops = {track: track.heir.place for track in self.that_are(MOVED) if track.heir}
        certain = [it for it in gone if it.proven and not it.lies_in(tops.values())]
        possible = [track for track in gone if track not in certain]
        twins = [track for track in self.that_are(CHANGED) if self._may_be_replaced(track)]
        possible += [] if hidden else [*twins, *(tops if len(tops) <= turn.mode.size else ())]
        if not (tracks := next_take(certain, possible, turn)):
            return None
        piles = [tops[track] for track in tracks if track in tops]
        self.replace(tracks)
        self.tracks = [track for track in self.tracks if not track.lies_in(piles)]
        self._piles.append(tracks)
        self._waited = 0
        guessed = () if set(twins) <= set(tracks) else twins
        unsure = cards_of(track for track in tracks if track in guessed or not track.sure)
        return Take(at, cards_of(tracks), unsure)

    def _may_be_replaced(self, track: Track) -> bool:
        """A near twin can be another card if it lies otherwise, or if the dealer has been."""
        shifted = apart((track.heir or track).place, track.place) > thresholds.UNMOVED
        dealt = not (gone := self.that_are(GONE)) or any(map(self._refilled, gone))
        return dealt or (shifted and not track.under_a_finger)

    def _refilled(self, gone: Track) -> bool:
        return near(gone.place, (it.place for it in self.newcomers + self.that_are(LYING)), IN_SLOT)
