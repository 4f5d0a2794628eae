"""The race for the next SET: who has called, which cards have left, and how the two are settled.

A `Race` never changes. Each method returns the next one, and reads no clock and no file.
"""

from typing import NamedTuple

from setref.rules import events
from setref.rules.game import Game, Ruling
from setref.rules.players import name_key
from setref.rules.state import State
from setref.table.matching import OWED_SECONDS, Call, Owed, owner_of
from setref.table.offers import Cards, Offer, turn_in
from setref.vision.tracking.turn import Turn


class Race(NamedTuple):
    game: Game
    call: Call | None = None
    offers: tuple[Offer, ...] = ()
    """Every take of this game whose cards are off the table, in the order that they left."""
    owed: tuple[Owed, ...] = ()

    @property
    def waiting(self) -> list[Offer]:
        """The offers that no entry answers."""
        game = self.game
        unanswered = (it for it in self.offers if not it.entry or game.ruling(it.entry).void)
        return [] if game.over else [it for it in unanswered if it.is_new(game.state)]

    def owner(self, offer: Offer) -> str | None:
        """Return the player who was named for an offer, or whose call it was taken in."""
        call = self.call
        return offer.player or (call.player if call and call.id == offer.call else None)

    def state_before(self, entry: int) -> State:
        return self.game.ruling(entry - 1).state if entry > 1 else self.game.opening

    @property
    def turn(self) -> Turn:
        """What the next cards to leave the table have to be like."""
        turn = turn_in(self._state_of_next_take)
        for offer in self.waiting:
            turn = turn if offer.put_back else turn.after(offer.cards)
        return turn

    @property
    def _state_of_next_take(self) -> State:
        owed = next((each for each in self.owed if each.right), None)
        return self.state_before(owed.entry) if owed else self.game.state

    def replacing(self, old: Offer, new: Offer | None) -> "Race":
        offers = (new if each.id == old.id else each for each in self.offers)
        return self._replace(offers=tuple(filter(None, offers)))

    def without_call(self) -> "Race":
        """End the call. Cards that were lifted for it and put back are no longer offered."""
        return self._replace(call=None, offers=tuple(it for it in self.offers if not it.put_back))

    def at_time(self, now: float) -> "Race":
        """Stop waiting for the cards of entries that are old."""
        return self._replace(owed=tuple(it for it in self.owed if now <= it.at + OWED_SECONDS))

    def with_take(self, offer: Offer, seen_at: float) -> "Race":
        """Add a take, and give it to the call or the entry that it belongs to."""
        for lifted in self.offers:
            if lifted.put_back and set(lifted.as_seen) == set(offer.as_seen):
                return self.replacing(lifted, lifted._replace(put_back=False))
        is_set = bool(offer.unsure) or offer.verdict(self._state_of_next_take).valid
        taken = self.call and any(each.call == self.call.id for each in self.offers)
        owner = owner_of(seen_at, is_set, None if taken else self.call, self.owed)
        if not offer.is_new(self.game.state):
            owner = None
        if isinstance(owner, Owed):
            offer = offer._replace(entry=owner.entry, completes=owner.right)
        elif self.game.over:
            return self
        elif owner:
            offer = offer._replace(call=owner.id)
        owed = tuple(each for each in self.owed if each is not owner)
        return self._replace(offers=(*self.offers, offer), owed=owed)

    def with_put_back(self, cards: Cards) -> "Race":
        """Withdraw a take. If it was made in the call that stands, it is still that call."""
        race = self
        for offer in (each for each in self.offers if set(each.as_seen) == set(cards)):
            called = self.call and offer.call == self.call.id
            race = race.replacing(offer, offer._replace(put_back=True) if called else None)
        return race

    def following(self, game: Game, ruled_at: float | None, answer: Offer | None = None) -> "Race":
        """Take in the new entries of the game, whoever made them.

        An entry by eye is owed its take from the time `ruled_at`, which is None if no camera will
        report one. `answer` is the offer that the entries were made for, if that is known.
        """
        seen = len(self.game.rulings)
        if game.header.id != self.game.header.id or len(game.rulings) < seen:
            return Race(game)
        race = self
        for ruling in game.rulings[seen:]:
            race = race._replace(game=game._replace(rulings=game.rulings[: ruling.n - 1]))
            race = race._after(ruling, ruled_at, answer)
        owed = tuple(each for each in race.owed if not game.ruling(each.entry).void)
        race = race._replace(game=game, owed=owed)
        return race if race._caller_may_call() else race.without_call()

    def _after(self, ruling: Ruling, ruled_at: float | None, answer: Offer | None) -> "Race":
        """Let one entry answer its offer, and end the call unless it is about an earlier take."""
        event, call = ruling.event, self.call
        if isinstance(event, events.Rename):
            unnamed = tuple(each._replace(player=None) for each in self.offers)
            return self._replace(offers=unnamed).without_call()
        if not isinstance(event, events.Call):
            return self.without_call() if isinstance(event, events.NoSet) else self
        by_eye = isinstance(event, events.Point)
        if offer := answer or self._offer_meant_by(event):
            answered = offer._replace(entry=ruling.n, call=None, player=None, completes=by_eye)
            race = self.replacing(offer, answered)
            goes_on = call and offer.call != call.id and event.player != call.player
            return race if goes_on else race.without_call()
        if ruled_at is not None and (by_eye or not (ruling.verdict and ruling.verdict.valid)):
            return self._replace(owed=(*self.owed, Owed(ruling.n, ruled_at, by_eye))).without_call()
        return self.without_call()

    def _offer_meant_by(self, event: events.Call) -> Offer | None:
        """Return the waiting offer that an entry stands for, the player's own before others."""
        if isinstance(event, events.Claim):
            return next((it for it in self.waiting if it.is_meant_by(event.cards)), None)
        own = [it for it in self.waiting if self.owner(it) == event.player]
        offers = own or [it for it in self.waiting if not self.owner(it)]
        if isinstance(event, events.Point):
            return next((it for it in offers if not it.put_back), None)
        state = self.game.state
        return next((it for it in offers if it.put_back or not it.verdict(state).valid), None)

    def _caller_may_call(self) -> bool:
        state, key = self.game.state, name_key(self.call.player if self.call else "")
        seated = state.seats[key].present if key in state.seats else state.open_seats
        return seated and key not in state.locked and not self.game.over
