"""A game that is being read from lines, where judging it all again at each correction would make
the time grow with the square of its length."""

from contextlib import suppress
from typing import NamedTuple

from setref.errors import RefusalError
from setref.rules import events
from setref.rules.apply import apply
from setref.rules.events import Entry, Event
from setref.rules.game import Game, check_room, replay, step
from setref.rules.history import fixed
from setref.rules.players import name_key
from setref.rules.state import State


class _Played(NamedTuple):
    event: Event
    before: State
    after: State


class _Change(NamedTuple):
    """What an entry does to a draft, or what takes that back."""

    state: State
    names: dict[str, str]
    """By the key of a seat, the name that a rename has given it since it was judged."""
    played: dict[int, _Played | None]


class Draft:
    """Takes the entries that `Game.add` takes. What it cannot tell quickly it leaves to that."""

    def __init__(self, game: Game) -> None:
        self.header = game.header
        self.entries: list[Entry] = []
        self._now = _Change(game.opening, {}, {})
        self._merged = False
        self._done: list[_Change] = []
        self._undone: list[_Change] = []

    @property
    def state(self) -> State:
        """Good for reading a line. Its scores may lag: only `game` works them out."""
        state, names, _played = self._now
        if not names:
            return state
        seats = (seat._replace(name=names.get(key, seat.name)) for key, seat in state.seats.items())
        return state._replace(seats={name_key(seat.name): seat for seat in seats})

    @property
    def blank(self) -> bool:
        """One with a SET is not, which spares judging a long game."""
        return not self.state.gone and self.game().blank

    def game(self) -> Game:
        return replay(self.header, self.entries)

    def add(self, entry: Entry) -> None:
        event = entry.event
        check_room(len(self.entries) + 1, event)
        if isinstance(event, events.Undo) and self._done:
            self._undone.append(self._swap(self._done.pop()))
        elif isinstance(event, events.Redo) and self._undone:
            self._done.append(self._swap(self._undone.pop()))
        else:
            change = None
            with suppress(RefusalError, KeyError):
                change = self._quickly(event)
            self._done.append(self._swap(change or self._slowly(entry)))
            self._undone.clear()
        self.entries.append(entry)

    def _swap(self, change: _Change) -> _Change:
        played = self._now.played
        back = self._now._replace(played={n: played.get(n) for n in change.played})
        played.update(change.played)
        self._now = change._replace(played=played)
        return back

    def _slowly(self, entry: Entry) -> _Change:
        game = self.game().add(entry)
        played, before = dict[int, _Played | None](), game.opening
        for each in game.rulings:
            counts = isinstance(each.event, events.Play) and not each.void
            played[each.n] = _Played(each.event, before, each.state) if counts else None
            before = each.state
        return _Change(game.state, {}, played)

    def _quickly(self, event: Event) -> _Change | None:
        state, names, played = self._now
        n = len(self.entries) + 1
        if names and not isinstance(event, events.Rename):
            event = events.renamed(event, self._as_judged)
        if isinstance(event, events.Result) and self.entries:
            return None  # It depends on whether anybody has called, which is a tally.
        if isinstance(event, events.Play):
            after = apply(state, event, n).state
            return _Change(after, names, {n: _Played(event, state, after)})
        if isinstance(event, events.Rename):
            self._merged |= event.merge
            holder = self.state.seats.get(name_key(event.new))
            favoured = [*state.rules.no_penalty, *dict(state.rules.head_start)]
            strangers = set(map(name_key, favoured)) - state.seats.keys()
            spared = name_key(event.new) in strangers
            if not spared and (not holder or holder.name == event.old != event.new):
                return _Change(state, names | {name_key(self._as_judged(event.old)): event.new}, {})
        elif self._merged:
            return None  # Which comings and goings count depends on all of them.
        elif isinstance(event, events.Void | events.Fix) and (target := played[event.target]):
            mended = fixed(target.event, event) if isinstance(event, events.Fix) else None
            return self._again(event.target, target, mended) if mended != target.event else None
        return None

    def _as_judged(self, name: str) -> str:
        """The name that the player had before the renames. A KeyError if it is another's."""
        state, names, _played = self._now
        for key, current in names.items():
            if name_key(current) == name_key(name):
                return state.seats[key].name
        if name_key(name) in names:
            raise KeyError(name)
        return name

    def _again(self, first: int, target: _Played, mended: Event | None) -> _Change | None:
        """Judge from a mended entry on, until the table is as it was before the correction."""
        state, changes = target.before, dict[int, _Played | None]()
        for n in range(first, len(self.entries) + 1):
            if old := self._now.played.get(n):
                event = mended if n == first else old.event
                before, state = state, step(state, event, n).state if event else state
                changes[n] = _Played(event, before, state) if event else None
                if _gist(state) == _gist(old.after):
                    return self._now._replace(played=changes)
        unseated = self._now.names.keys() - state.seats.keys()
        return None if unseated else self._now._replace(state=state, played=changes)


def _gist(state: State) -> object:
    """All that can make a later entry impossible. Scores cannot, unless one ends the game."""
    goal = state.rules.first_to
    seats = [(key, seat.present, goal and seat.score) for key, seat in state.seats.items()]
    return seats, state.taken.keys(), state._replace(seats={}, taken={})
