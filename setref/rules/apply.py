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
"""How many cards are added when all agree that there is no SET."""

_NOBODY: frozenset[str] = frozenset()


class Outcome(NamedTuple):
    state: State
    verdict: Verdict | None = None
    points: int = 0
    deal: int = 0


def apply(state: State, event: events.Play, n: int) -> Outcome:
    """Play the event as entry number `n`, or refuse it."""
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
            return _take(state, _caller(state, event), Verdict(valid=True), (), n)
        case events.Miss():
            return _penalise(state, _caller(state, event), Verdict(valid=False))
        case events.NoSet():
            return _no_set(state)
        case events.End():
            ending = Ending.STOPPED if state.deck_count or state.set_left else Ending.AGREED
            return Outcome(state._replace(ending=ending))
        case events.Adjust():
            seat = _seat(state, event.player)
            score, adjusted = seat.score + event.points, seat.adjusted + event.points
            seats = _with(state, seat._replace(score=score, adjusted=adjusted))
            return Outcome(state._replace(seats=seats), points=event.points)
        case events.Recount():
            return Outcome(_recount(state, event))
        case events.Join():
            return Outcome(_join(state, event.player))
        case events.Leave():
            seats = _with(state, _present(state, event.player)._replace(present=False))
            return Outcome(_unlock_if_all_out(state._replace(seats=seats)))
        case events.Result(scores):
            return Outcome(_result(state, scores))
    assert_never(event)


def _ending(state: State) -> Ending | None:
    goal = state.rules.first_to
    if goal and any(seat.score >= goal for seat in state.seats.values()):
        return Ending.FIRST_TO
    if state.deck_count or state.set_left is not False:
        return None
    return Ending.NO_SET_LEFT if state.table_count else Ending.CLEARED


def _claim(state: State, claim: events.Claim, n: int) -> Outcome:
    seat = _caller(state, claim)
    verdict = state.rules.mode.judge(claim.cards, state.rules.deck, state.last)
    if not state.taken.keys().isdisjoint(claim.cards):
        used = [card for card in claim.cards if card in state.taken]
        # Nothing but cards already taken is the last claim typed again, even where links are due.
        links = state.links if len(used) < len(claim.cards) else ()
        for card in used:
            if card not in links:
                raise ImpossibleError("card-taken", card=card, **state.taken[card]._asdict())
    if verdict.valid:
        return _take(state, seat, verdict, claim.cards, n)
    return _penalise(state, seat, verdict)


def _take(state: State, seat: Seat, verdict: Verdict, cards: Sequence[Card], n: int) -> Outcome:
    leaving = state.rules.mode.leaving(state.last)
    table = state.table_count - leaving
    if table < 0:
        raise ImpossibleError("table-too-small", table=state.table_count)
    deal = min(state.deck_count, max(0, state.rules.deck.table - table))
    after = State(
        state.rules,
        state.open_seats,
        _with(state, Seat(seat.name, seat.score + 1, seat.sets + 1, *seat[3:])),
        table + deal,
        state.deck_count - deal,
        state.taken | dict.fromkeys(cards, Taking(n, seat.name)),
        gone=state.gone + leaving,
        last=LastSet(tuple(cards)) if cards else LastSet(state.links, latest=False),
    )
    return Outcome(after, verdict, 1, deal)


def _penalise(state: State, seat: Seat, verdict: Verdict) -> Outcome:
    penalty = state.rules.penalty_for(seat.name)
    on_floor = state.rules.floor and seat.score <= 0
    points = -1 if penalty is Penalty.POINT and not on_floor else 0
    seat = Seat(seat.name, seat.score + points, seat.sets, seat.penalties + 1, *seat[4:])
    state = state._replace(seats=_with(state, seat))
    if penalty is Penalty.LOCKOUT:
        state = _unlock_if_all_out(state._replace(locked=state.locked | {name_key(seat.name)}))
    return Outcome(state, verdict, points)


def _unlock_if_all_out(state: State) -> State:
    all_out = state.locked.issuperset(map(name_key, state.present))
    return state._replace(locked=_NOBODY) if all_out else state


def _no_set(state: State) -> Outcome:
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
    table, deck = recount.table, recount.deck
    if deck is None:
        deck = max(0, state.table_count + state.deck_count - table)
    # With this bound, cards taken by eye can never be counted back into a known table.
    most = len(state.rules.deck.cards) - state.gone
    if table + deck > most:
        raise ImpossibleError("too-many-cards", counted=table + deck, gone=state.gone, most=most)
    if deck and not table:
        raise ImpossibleError("table-not-dealt", deck=deck)
    locked = _NOBODY if deck < state.deck_count and table > state.table_count else state.locked
    return state._replace(table_count=table, deck_count=deck, locked=locked)


def _result(state: State, scores: Sequence[tuple[str, int]]) -> State:
    if not state.untouched:
        raise ImpossibleError("result-after-calls")
    for player, score in scores:
        seat = _present(state, player)
        state = state._replace(seats=_with(state, seat._replace(score=seat.score + score)))
    scored = {name_key(player) for player, _score in scores}
    if any(name_key(player) not in scored for player in state.present):
        raise ImpossibleError("result-lacks-player", players=state.present)
    return state._replace(table_count=0, deck_count=0, ending=Ending.RESULT)


def _join(state: State, name: str) -> State:
    seat = state.seats.get(name_key(name))
    if seat and seat.present:
        raise ImpossibleError("already-seated", player=seat.name)
    seat = seat._replace(present=True) if seat else _new_seat(state, name)
    return state._replace(seats=_with(state, seat))


def _new_seat(state: State, name: str) -> Seat:
    if len(state.seats) >= limits.PLAYERS:
        raise ImpossibleError("too-many-players", limit=limits.PLAYERS)
    return state.rules.seat(name)


def _seat(state: State, name: str) -> Seat:
    if seat := state.seats.get(name_key(name)):
        return seat
    if not state.open_seats:
        raise ImpossibleError("not-seated", player=name)
    return _new_seat(state, name)


def _present(state: State, name: str) -> Seat:
    seat = _seat(state, name)
    if not seat.present:
        raise ImpossibleError("player-left", player=seat.name)
    return seat


def _caller(state: State, event: events.PlayerEvent) -> Seat:
    seat = _present(state, event.player)
    if name_key(seat.name) in state.locked:
        raise ImpossibleError("locked-out", player=seat.name)
    return seat


def _with(state: State, seat: Seat) -> Mapping[str, Seat]:
    return {**state.seats, name_key(seat.name): seat}
