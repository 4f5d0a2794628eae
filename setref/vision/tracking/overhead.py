"""Watching a table from above, and deciding when a change in its cards is a take."""

from collections.abc import Mapping, Sequence

from setref.rules.cards import Card
from setref.vision.sighting import Corners
from setref.vision.tracking import thresholds
from setref.vision.tracking.distances import apart, near
from setref.vision.tracking.layout import Layout
from setref.vision.tracking.news import Glimpse, LostTrack, News, Observation, PutBack, Take
from setref.vision.tracking.takes import next_take
from setref.vision.tracking.thresholds import IN_SLOT, LEAST_TABLE, PATIENCE, SPREAD, STEADY
from setref.vision.tracking.track import Track, Whereabouts, cards_of
from setref.vision.tracking.turn import Turn


class Overhead(Layout):
    """A layout that also reports takes, cards that are put back, and changes it cannot explain."""

    def __init__(self) -> None:
        super().__init__()
        self.quiet = 0.0
        """For how many seconds nothing has moved, gone or become hidden."""
        self._piles: list[Sequence[Track]] = []
        """The cards of each take. A card that left in no take is a pile of one."""
        self._states: dict[Track, Whereabouts] = {}
        """The cards that were gone, hidden or moved in the previous frame."""
        self._stirred_at = 0.0
        self._waited = 0.0
        """How much of `PATIENCE` has been spent on waiting for a take to explain a change."""

    @property
    def taken(self) -> set[Card]:
        """The cards that are known to have left the table, and have not come back."""
        piled = {track.card for pile in self._piles for track in pile if track.sure}
        return piled.difference(cards_of(self.tracks))

    def see(self, glimpse: Glimpse, cards: Sequence[Observation], turn: Turn) -> list[News]:
        """Return the news of one frame. It has at most one take, since a take changes the turn."""
        self.update(glimpse, cards)
        news: list[News] = [PutBack(glimpse.at, cards_of(pile)) for pile in self._put_back()]
        self._admit_dealt(anew=not self.tracks and not news)
        self._keep_time(glimpse)
        if take := self._take(glimpse.at, turn):
            return [*news, take]
        if self.quiet < STEADY:
            return news
        if self._is_hopeless(turn) or self._waited >= PATIENCE:
            return [*news, *self.give_up()]
        if not self.gone and not self.hidden:
            self.settle()
            # What stays unread for much longer than it was read is a pattern in the cloth.
            faded = self.that_are(Whereabouts.FADED)
            self.replace([it for it in faded if glimpse.at - it.last_seen > it.age + PATIENCE])
        return news

    def give_up(self) -> list[News]:
        """Stop waiting for a take that explains what has gone, and follow the cards that remain."""
        states = [Whereabouts.GONE, Whereabouts.CHANGED]
        if self._waited >= PATIENCE:
            states.append(Whereabouts.HIDDEN)
        missing, moved = self.that_are(*states), self.that_are(Whereabouts.MOVED)
        if len(moved) == 1:  # A card that has moved alone may be the top of a pile.
            missing += moved
        self._piles += [[it] for it in missing if it.state in (Whereabouts.GONE, Whereabouts.MOVED)]
        self.replace(missing)
        self._admit_dealt(anew=True)
        lost = [track for track in missing if track.proven and track.state is not Whereabouts.MOVED]
        return [LostTrack(min(it.left_at or it.last_seen for it in lost))] if lost else []

    def stir(self, at: float) -> None:
        """Count the table as disturbed at this time, since nothing could be seen of it."""
        self._stirred_at, self.quiet = at, 0

    def forget_places(self) -> None:
        """Let go of every card and gap, since it is no longer known where they are."""
        self.tracks, self.newcomers, self.gaps, self._waited = [], [], [], 0

    def _is_hopeless(self, turn: Turn) -> bool:
        """Return whether more waiting cannot explain what has changed."""
        # Once the dealer has refilled, more waiting would only mix one take with the next.
        refilled = any(self._is_refilled(track) for track in self.gone if track.proven)
        # As many near twins as a take has are a change of light, or a take refilled unseen.
        changed = self.that_are(Whereabouts.CHANGED)
        twins = [it for it in changed if it.sure and it.heir and it.heir.steady]
        return (refilled or len(twins) >= turn.leaving) and not self.unseen

    def _put_back(self) -> list[Sequence[Track]]:
        """Return the takes whose cards are all back on the table, and forget their piles.

        One of the cards must lie in a slot. Three that are spread out beside the table are a pile.
        """
        lying = [*self.at_table([it for it in self.newcomers if it.steady]), *self.tracks]
        back = []
        for pile in self._piles:
            if len(pile) > 1 and all(any(map(old.is_back_as, lying)) for old in pile):
                places = (it.place for old in pile for it in lying if old.is_back_as(it))
                if any(near(place, self.slots, IN_SLOT) for place in places):
                    back.append(pile)
        self._piles = [pile for pile in self._piles if pile not in back]
        return back

    def _admit_dealt(self, anew: bool) -> None:
        """Start to follow the newcomers that have been dealt to the table.

        With `anew` they may be a whole new table. If many of its cards were taken before, it is a
        new game's, and the old takes are forgotten.
        """
        taken, heirs = self.taken, [track.heir for track in self.tracks]
        steady = [new for new in self.newcomers if new.steady and new not in heirs]
        dealt = self.at_table(steady, SPREAD)
        dealt_again = len(taken.intersection(cards_of(dealt)))
        new_game = dealt_again > thresholds.NEW_GAME_SHARE * len(dealt)
        if anew and len(dealt) >= LEAST_TABLE and new_game:
            self._piles, self.gaps, taken = [], [], set()
        if anew and not self.tracks and sum(it.sure or it.legible for it in dealt) < LEAST_TABLE:
            return
        # A card that was taken or is missing lies on a player's pile, unless it fills a gap.
        missing = [*self.that_are(Whereabouts.GONE, Whereabouts.FADED), *self.unseen]
        known = [new for new in dealt if new.card in taken or any(map(new.may_be, missing))]
        # So may one that has never been legible, if it could be a taken card.
        on_piles = [old for pile in self._piles for old in pile if old.card in taken]
        known += [new for new in dealt if not new.legible and any(map(new.may_be, on_piles))]
        piled = {new for new in known if not new.lies_in(self.gaps)}
        dealt = self.at_table([new for new in dealt if new not in piled], SPREAD)
        unseen = [track.place for track in self.that_are(Whereabouts.HIDDEN, Whereabouts.FADED)]
        self.replace([], [new for new in dealt if not new.lies_in(unseen)])

    def _keep_time(self, glimpse: Glimpse) -> None:
        """Update how long the table has been quiet, and how long a change has gone unexplained."""
        astray = self.that_are(Whereabouts.GONE, Whereabouts.HIDDEN, Whereabouts.MOVED)
        states = {track: track.state for track in astray}
        before = {track: state for track, state in self._states.items() if track in self.tracks}
        if states != before or not glimpse.calm:
            self._stirred_at = glimpse.at
        quiet = glimpse.at - self._stirred_at
        if self.gone or self._shows_another_table(glimpse.at):
            pace = PATIENCE / thresholds.BLOCKED_PATIENCE if self.unseen else 1
            self._waited += pace * max(0, quiet - self.quiet)
        else:
            self._waited = 0
        self._states, self.quiet = states, quiet

    def _shows_another_table(self, at: float) -> bool:
        """Return whether the cards in view are a whole table, all newer than the hidden ones."""
        hidden_at = max((track.last_seen for track in self.hidden), default=at)
        lying = self.that_are(Whereabouts.LYING)
        return len(lying) >= LEAST_TABLE and all(it.first_seen > hidden_at for it in lying)

    def _take(self, at: float, turn: Turn) -> Take | None:
        """Remove the next take from the table and return it, if one can be believed by now."""
        if self._is_too_soon(at):
            return None
        # A card that has moved may be the top of a pile. A card that seems to have gone from
        # where it now lies may only be under it, and is so if it was the later of them to go.
        tops = {it: it.heir.place for it in self.that_are(Whereabouts.MOVED) if it.heir}
        gone = [it for it in self.gone if not _is_under(it, tops)]
        twins = [it for it in self.that_are(Whereabouts.CHANGED) if self._may_be_replaced(it)]
        # One that was never read for sure may be a pattern in the cloth, and need not be explained.
        certain = [it for it in gone if it.sure and not it.lies_in(tops.values())]
        possible = [track for track in gone if track not in certain]
        if not self.hidden:
            possible += twins
            if len(tops) <= turn.mode.size:
                possible += tops
        if not (tracks := next_take(certain, possible, turn)):
            return None
        piles = [tops[track] for track in tracks if track in tops]
        self.replace(tracks)
        self.tracks = [track for track in self.tracks if not track.lies_in(piles)]
        self._piles.append(tracks)
        self._waited = 0
        # If the take needs only some of the near twins, the choice among them is a guess.
        guessed = () if set(twins) <= set(tracks) else twins
        unsure = cards_of(it for it in tracks if it in guessed or it.doubled or not it.sure)
        return Take(at, cards_of(tracks), unsure)

    def _is_too_soon(self, at: float) -> bool:
        """Return whether a hand may still be taking cards, or hiding part of the take."""
        # What hides a card may hide that it went with the others, or lie where they seem gone.
        places = [track.place for track in self.gone]
        if any(it.left_at or near(it.place, places, thresholds.NEIGHBOURS) for it in self.hidden):
            return True
        bustling = self.quiet < STEADY or bool(self.hidden)
        last_left_at = max((track.left_at or at for track in self.gone), default=at)
        return bustling and at - last_left_at < thresholds.STEADY_IN_BUSTLE

    def _may_be_replaced(self, track: Track) -> bool:
        """Return whether the near twin that is read in a card's place may be another card.

        It may if it lies a little differently, or if the dealer may have dealt since the card was
        last seen: no place stands empty, or an empty one has been refilled.
        """
        shifted = apart((track.heir or track).place, track.place) > thresholds.UNMOVED
        dealt = not self.gone or any(map(self._is_refilled, self.gone))
        return dealt or (shifted and not track.under_a_finger)

    def _is_refilled(self, gone: Track) -> bool:
        """Return whether another card lies in the slot of one that has gone."""
        others = self.newcomers + self.that_are(Whereabouts.LYING)
        return near(gone.place, (it.place for it in others), IN_SLOT)


def _is_under(track: Track, tops: Mapping[Track, Corners]) -> bool:
    """Return whether a card that had already left its own place has been laid on this one."""
    return track.lies_in(place for top, place in tops.items() if top.last_seen < track.last_seen)
