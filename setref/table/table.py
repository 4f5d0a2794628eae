"""One live table, which the console and the pages both use."""

import time
from collections.abc import Callable
from secrets import token_hex
from typing import Protocol

from setref.errors import ImpossibleError, RefusalError, SetrefError, UnreadableError
from setref.records.stamps import now
from setref.referee.referee import Referee
from setref.rules.cards import Card
from setref.rules.events import Claim, Entry, Event, Fix, Miss, Point, Undo
from setref.rules.game import Game, Ruling
from setref.store.changes import Changes
from setref.store.folder import stored
from setref.table.happenings import BackOnTable, Doubted, Elsewhere, Happening
from setref.table.matching import OVERTAKING_SECONDS, OWED_SECONDS, Call
from setref.table.offers import Offer
from setref.table.race import Race
from setref.table.undoing import to_undo
from setref.vision.tracking.news import Condition, LostTrack, News, PutBack, Take, View
from setref.vision.tracking.turn import Turn

Clock = Callable[[], float]
"""A function that gives the time as `time.time` does, by which a camera times its news."""

COUNT_PATIENCE_SECONDS = 4
"""The camera may see too many or too few cards for this long before the dealer is told."""


class TableCamera(Protocol):
    """What a table needs of a camera."""

    @property
    def view(self) -> View: ...
    @property
    def turn(self) -> Turn: ...
    @turn.setter
    def turn(self, turn: Turn) -> None: ...
    def news(self) -> list[News]: ...


class Table:
    """A game in play, with the call that stands and the takes that wait.

    It keeps to its game whatever other terminals start, and holds no lock between two inputs.
    """

    def __init__(
        self,
        referee: Referee,
        race: Race,
        call_seconds: int,
        camera: TableCamera | None = None,
        clock: Clock = time.time,
    ) -> None:
        self.referee, self.race, self.camera = referee, race, camera
        self.call_seconds, self.clock = call_seconds, clock
        self.fault: SetrefError | None = None
        """Why the game's file could not be read at the last try."""
        self._changes = Changes(lambda: [referee.store.path(stored(self.game))])
        self._happened: list[Happening] = []
        self._lost_at = -float("inf")
        self._free_since = self._count_agreed_at = clock()

    @property
    def game(self) -> Game:
        return self.race.game

    @property
    def call(self) -> Call | None:
        return self.race.call

    @property
    def call_is_open(self) -> bool:
        """Whether the call is so new that an earlier tap from a slower phone may replace it."""
        return self.call is not None and self.clock() <= self.call.at + OVERTAKING_SECONDS

    @property
    def offer(self) -> Offer | None:
        """The take that has waited longest. Offers are answered in order."""
        return next(iter(self.race.waiting), None)

    @property
    def view(self) -> View:
        return self.camera.view if self.camera else View()

    @property
    def in_view(self) -> bool:
        """Whether a camera is looking at the table now."""
        return self.view.condition in (Condition.CLEAR, Condition.BLOCKED)

    @property
    def count_differs(self) -> bool:
        """Whether the camera has for some time seen more or fewer cards than the game has."""
        return self.in_view and self.clock() - self._count_agreed_at > COUNT_PATIENCE_SECONDS

    @property
    def undoable(self) -> Call | Offer | Ruling | None:
        """The last thing that the players did: name someone for a take, call, or make an entry."""
        named = self.offer if self.offer and self.offer.player else None
        return named or self.call or next(reversed(to_undo(self.game)), None)

    def buzz(self, player: str, tapped_at: float | None = None) -> None:
        """Take a player's call. The first one stands until it is ruled on or cancelled.

        The first is the one that was tapped first, among those that come at nearly the same time.
        A tap that was made before the last call was settled lost that race, however late it comes.
        """
        self.game.add(Entry(now(), Point(player)))  # This refuses a player who may not call.
        call, arrived_at = self.call, self.clock()
        tapped_at = arrived_at if tapped_at is None else min(arrived_at, tapped_at)
        overtakes = (
            call and call.player != player and self.call_is_open and tapped_at < call.tapped_at
        )
        if tapped_at >= self._free_since and (overtakes or not call):
            at = call.at if call else arrived_at
            call = Call(token_hex(4), player, at, tapped_at, at + self.call_seconds, bool(call))
            self.race = self.race._replace(call=call)
        elif call and call.player != player:
            self.race = self.race._replace(call=call._replace(contested=True))
            if arrived_at > call.deadline:
                raise ImpossibleError("call-stands", player=call.player)

    def cancel_call(self) -> None:
        """Stop the clock, and record nothing."""
        self._become(self.race.without_call())

    def assign(self, offer: Offer, player: str | None) -> None:
        """Say whose an offer is, or with None take that back."""
        self.race = self.race.replacing(offer, offer._replace(player=player, call=None))

    def check(self, offer: Offer, card: Card | None = None) -> None:
        """Replace an offer's first unsure card, or with no card confirm them all."""
        checked = offer._replace(unsure=())
        if card and offer.unsure:
            self.game.state.rules.deck.check([card, *offer.sure])
            cards = list(offer.cards)
            cards[cards.index(offer.unsure[0])] = card
            checked = offer._replace(cards=tuple(cards), unsure=offer.unsure[1:])
        self.race = self.race.replacing(offer, checked)

    def drop(self, offer: Offer) -> None:
        """Let an offer go, with the call that it was taken in, and record nothing."""
        called = self.call and offer.call == self.call.id
        self._become((self.race.without_call() if called else self.race).replacing(offer, None))

    def event_for(self, offer: Offer, player: str) -> Claim | Miss:
        """Return the entry that gives an offer to a player, with its cards as they were read."""
        claim = offer.claim(self.game.state)
        return Claim(player, claim) if claim else Miss(player)

    def record(self, *events: Event, answer: Offer | None = None) -> None:
        """Store entries, unless the game has moved on. `answer` is the offer that they are for."""
        self.follow(self.referee.extend(self.game, events), answer)

    def undo(self) -> None:
        """Take back the last entry that the players made."""
        if not (going := to_undo(self.game)):
            raise UnreadableError("nothing-to-undo")
        self.record(*(Undo() for _ruling in going))

    def score_sure_takes(self) -> None:
        """Record what needs nobody's word: a sure SET whose player is known, and a point's cards.

        A wrong take always waits, so the camera alone never gives a penalty.
        """
        for offer in [each for each in self.race.offers if each.completes]:
            self._complete(offer)
        for offer in self.race.waiting:
            player, sure = self.race.owner(offer), not (offer.unsure or offer.put_back)
            if player and sure and offer.verdict(self.game.state).valid:
                try:
                    self.record(self.event_for(offer, player), answer=offer)
                except RefusalError as error:
                    if error.code != "table-moved-on":  # That is tried again after catching up.
                        self.assign(offer, None)
                        self._happened.append(error)

    def follow(self, game: Game, answer: Offer | None = None) -> None:
        """Take in the game as it is now, which may be another game."""
        time_now = self.clock()
        # Cards that the camera has lost track of have gone already, and no take will come for them.
        expected = self.in_view and time_now > self._lost_at + OWED_SECONDS
        if game.state.gone > self.game.state.gone:
            self._lost_at = -float("inf")
        self._become(self.race.following(game, time_now if expected else None, answer))

    def follow_others(self, game: Game) -> None:
        """Take in the game as other terminals have left it, and tell of their entries."""
        if len(game.rulings) > len(self.game.rulings):
            self._happened.append(Elsewhere(self.game, game))
        self.follow(game)

    def catch_up(self) -> None:
        """Read the game again if its file has changed. A fault is told once."""
        changed = self._changes.since_last_look()
        if changed or self.fault:
            try:
                self.follow_others(self.referee.holding(self.game).game())
                self.fault = None
            except SetrefError as error:
                self.fault = error
                self._happened += [error] if changed else []

    def look(self) -> None:
        """Take in what the camera has seen, and tell it what kind of take comes next."""
        if not self.camera:
            return
        for news in self.camera.news():
            self._hear(news)
        self.race = self.race.at_time(self.clock())
        self.camera.turn = self.race.turn
        view, due = self.view, self.game.state.table_count
        if self.offer or self.game.over or not view.settled or len(view.cards) == due:
            self._count_agreed_at = self.clock()

    def news(self) -> list[Happening]:
        """Return what has happened since this was last asked."""
        happened, self._happened = self._happened, []
        return happened

    def _become(self, race: Race) -> None:
        if self.call and not race.call:
            self._free_since = self.clock()
        self.race = race

    def _hear(self, news: News) -> None:
        if isinstance(news, Take):
            offer = Offer(token_hex(4), news.cards, news.cards, news.unsure)
            self.race = self.race.with_take(offer, news.at)
        elif isinstance(news, PutBack):
            self._put_back(news)
        elif not self.game.over:
            self._happened.append(LostTrack(news.at))
            self._lost_at = -float("inf") if self.race.owed else news.at
            self.race = self.race._replace(owed=())

    def _put_back(self, news: PutBack) -> None:
        taken = self.game.state.taken
        if any(set(offer.as_seen) == set(news.cards) for offer in self.race.waiting):
            self._happened.append(news)
        elif not self.game.over and all(card in taken for card in news.cards):
            self._happened.append(BackOnTable(taken[news.cards[0]].entry))
        self.race = self.race.with_put_back(news.cards)

    def _complete(self, offer: Offer) -> None:
        """Give a point by eye the cards of its take, if they are sure and a SET."""
        ruling = self.game.ruling(offer.entry or 0)
        if isinstance(ruling.event, Point) and not (ruling.void or offer.unsure):
            state = self.race.state_before(ruling.n)
            try:
                if offer.verdict(state).valid:
                    self.record(Fix(ruling.n, cards=offer.claim(state)))
                else:
                    self._happened.append(Doubted(ruling.n))
            except RefusalError as error:  # The point stands without its cards.
                if error.code == "table-moved-on":
                    return
        self.race = self.race.replacing(offer, offer._replace(completes=False))
