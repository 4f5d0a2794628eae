"""What one event does to a game: the points, the deal and the ending."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, assert_never

from setref import limits
from setref.errors import ImpossibleError
from setref.rules import events
from setref.rules.cards import Card
from setref.rules.house import Penalty
from setref.rules.modes.base import LastSet, Verdict
from setref.rules.players import Seat, name_key
from setref.rules.state import Ending, State, Taking

EXTRA_CARDS = 3
"""This many cards are added when all agree that there is no SET."""

_NOBODY: frozenset[str] = frozenset()


class Outcome(NamedTuple):
    """The state after an event, with its verdict, the points it gave and the cards to deal."""

    state: State
    verdict: Verdict | None = None
    points: int = 0
    deal: int = 0


def apply(state: State, event: events.Play, n: int) -> Outcome:
    """Play the event as entry number `n`. Raise a `RefusalError` if it cannot happen now."""
    if state.ending and not isinstance(event, events.Adjust):
        raise ImpossibleError("game-over")
    outcome = _outcome(state, event, n)
    if not outcome.state.ending and (ending := _ending(outcome.state)):
        return outcome._replace(state=outcome.state._replace(ending=ending))
    return outcome


def _outcome(state: State, event: events.Play, n: int) -> Outcome:
    match event:
        case events.Claim():
            return _claim(state, event, n)
        case events.Point():
            return _take(state, _calling_seat(state, event), Verdict(valid=True), (), n)
        case events.Miss():
            return _penalise(state, _calling_seat(state, event), Verdict(valid=False))
        case events.NoSet():
            return _no_set(state)
        case events.End():
            ending = Ending.STOPPED if state.deck_count or state.set_left else Ending.AGREED
            return Outcome(state._replace(ending=ending))
        case events.Adjust():
            seat = _seat_of(state, event.player)
            score, adjusted = seat.score + event.points, seat.adjusted + event.points
            seats = _seats_with(state, seat._replace(score=score, adjusted=adjusted))
            return Outcome(state._replace(seats=seats), points=event.points)
        case events.Recount():
            return Outcome(_recount(state, event))
        case events.Join():
            return Outcome(_join(state, event.player))
        case events.Leave():
            seats = _seats_with(state, _present_seat(state, event.player)._replace(present=False))
            return Outcome(_unlock_if_all_out(state._replace(seats=seats)))
        case events.Result(scores):
            return Outcome(_result(state, scores))
    assert_never(event)


def _ending(state: State) -> Ending | None:
    """Return why the game ends by itself in this state, or None if it goes on."""
    goal = state.rules.first_to
    if goal and any(seat.score >= goal for seat in state.seats.values()):
        return Ending.FIRST_TO
    if state.deck_count or state.set_left is not False:
        return None
    return Ending.NO_SET_LEFT if state.table_count else Ending.CLEARED


def _claim(state: State, claim: events.Claim, n: int) -> Outcome:
    """Judge a claim, and give the SET or the penalty. Refuse cards that were taken before."""
    seat = _calling_seat(state, claim)
    verdict = state.rules.mode.judge(claim.cards, state.rules.deck, state.last)
    if not state.taken.keys().isdisjoint(claim.cards):
        used = [card for card in claim.cards if card in state.taken]
        # A link may be used again, but a claim of taken cards alone is an old claim typed twice.
        links = state.links if len(used) < len(claim.cards) else ()
        for card in used:
            if card not in links:
                raise ImpossibleError("card-taken", card=card, **state.taken[card]._asdict())
    if verdict.valid:
        return _take(state, seat, verdict, claim.cards, n)
    return _penalise(state, seat, verdict)


def _take(state: State, seat: Seat, verdict: Verdict, cards: Sequence[Card], n: int) -> Outcome:
    """Give the player a SET and refill the table. `cards` is empty for a SET taken by eye."""
    leaving = state.rules.mode.leaving(state.last)
    table = state.table_count - leaving
    if table < 0:
        raise ImpossibleError("table-too-small", table=state.table_count)
    deal = min(state.deck_count, max(0, state.rules.deck.table - table))
    after = State(
        state.rules,
        state.open_seats,
        _seats_with(state, Seat(seat.name, seat.score + 1, seat.sets + 1, *seat[3:])),
        table + deal,
        state.deck_count - deal,
        state.taken | dict.fromkeys(cards, Taking(n, seat.name)),
        gone=state.gone + leaving,
        last=LastSet(tuple(cards)) if cards else LastSet(state.links, latest=False),
    )
    return Outcome(after, verdict, 1, deal)


def _penalise(state: State, seat: Seat, verdict: Verdict) -> Outcome:
    """Count a wrong call, and impose the penalty that the house rules set for this player."""
    penalty = state.rules.penalty_for(seat.name)
    on_floor = state.rules.floor and seat.score <= 0
    points = -1 if penalty is Penalty.POINT and not on_floor else 0
    seat = Seat(seat.name, seat.score + points, seat.sets, seat.penalties + 1, *seat[4:])
    state = state._replace(seats=_seats_with(state, seat))
    if penalty is Penalty.LOCKOUT:
        state = _unlock_if_all_out(state._replace(locked=state.locked | {name_key(seat.name)}))
    return Outcome(state, verdict, points)


def _unlock_if_all_out(state: State) -> State:
    """Lift the lockout if it holds everyone who is present, so that play can go on."""
    all_out = state.locked.issuperset(map(name_key, state.present))
    return state._replace(locked=_NOBODY) if all_out else state


def _no_set(state: State) -> Outcome:
    """Deal more cards, or end the game if the deck is empty. Refuse if there must be a SET."""
    if state.set_left:
        raise ImpossibleError("set-left", table=state.known_table)
    most = state.rules.mode.most_without_set(state.rules.deck, state.last)
    if state.table_count > most:
        raise ImpossibleError("set-certain", table=state.table_count, most=most)
    if not state.deck_count:
        return Outcome(state._replace(ending=Ending.AGREED))
    deal = min(state.deck_count, EXTRA_CARDS)
    table, deck = state.table_count + deal, state.deck_count - deal
    after = state._replace(table_count=table, deck_count=deck, locked=_NOBODY)
    return Outcome(after, deal=deal)


def _recount(state: State, recount: events.Recount) -> State:
    """Set the table and the deck to the counted numbers. Cards dealt lift a lockout."""
    table, deck = recount.table, recount.deck
    if deck is None:
        deck = max(0, state.table_count + state.deck_count - table)
    # Cards taken by eye stay gone. If they could be counted back, `known_table` would list them.
    most = len(state.rules.deck.cards) - state.gone
    if table + deck > most:
        raise ImpossibleError("too-many-cards", counted=table + deck, gone=state.gone, most=most)
    if deck and not table:
        raise ImpossibleError("table-not-dealt", deck=deck)
    locked = _NOBODY if deck < state.deck_count and table > state.table_count else state.locked
    return state._replace(table_count=table, deck_count=deck, locked=locked)


def _result(state: State, scores: Sequence[tuple[str, int]]) -> State:
    """End a game in which nobody has called, with the scores of everyone who is present."""
    if not state.untouched:
        raise ImpossibleError("result-after-calls")
    for player, score in scores:
        seat = _present_seat(state, player)
        state = state._replace(seats=_seats_with(state, seat._replace(score=seat.score + score)))
    scored = {name_key(player) for player, _score in scores}
    if any(name_key(player) not in scored for player in state.present):
        raise ImpossibleError("result-lacks-player", players=state.present)
    return state._replace(table_count=0, deck_count=0, ending=Ending.RESULT)


def _join(state: State, name: str) -> State:
    seat = state.seats.get(name_key(name))
    if seat and seat.present:
        raise ImpossibleError("already-seated", player=seat.name)
    seat = seat._replace(present=True) if seat else _new_seat(state, name)
    return state._replace(seats=_seats_with(state, seat))


def _new_seat(state: State, name: str) -> Seat:
    if len(state.seats) >= limits.PLAYERS:
        raise ImpossibleError("too-many-players", limit=limits.PLAYERS)
    return state.rules.seat(name)


def _seat_of(state: State, name: str) -> Seat:
    """Return the player's seat. In a game started without players, a new name gets a new one."""
    if seat := state.seats.get(name_key(name)):
        return seat
    if not state.open_seats:
        raise ImpossibleError("not-seated", player=name)
    return _new_seat(state, name)


def _present_seat(state: State, name: str) -> Seat:
    """Return the player's seat, or refuse if they have left."""
    seat = _seat_of(state, name)
    if not seat.present:
        raise ImpossibleError("player-left", player=seat.name)
    return seat


def _calling_seat(state: State, event: events.PlayerEvent) -> Seat:
    """Return the seat of a player who calls SET, or refuse if they may not call now."""
    seat = _present_seat(state, event.player)
    if name_key(seat.name) in state.locked:
        raise ImpossibleError("locked-out", player=seat.name)
    return seat


def _seats_with(state: State, seat: Seat) -> Mapping[str, Seat]:
    """Return the seats with this one added, or put in place of the same player's."""
    return {**state.seats, name_key(seat.name): seat}
