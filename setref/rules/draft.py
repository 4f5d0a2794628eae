"""A game that is being read from a file of lines, which checks corrections without a full replay.

`Game.add` replays the whole game at each correction, so a file with many of them would take a time
that grows with the square of its length. A `Draft` accepts and refuses the same entries, but keeps
the state before and after each one, and judges again only as far as it must.

For example, take a game of alice and bob in which wrong calls cost a point:

    1 miss bob        2 point alice        3 miss bob        4 void 1

For entry 4 the draft goes back to the state before entry 1, and leaves that miss out. The state
now differs from the old one only in bob's tallies, which cannot make a later entry impossible. So
it stops there, and does not look at entries 2 and 3. Had entry 4 been `void 2`, the deck would hold
three more cards from then on, so entry 3 would be judged again too.

The scores in a draft can therefore be out of date, and `Draft.game` replays the entries to get them
right. An undo or a redo swaps a saved change back in, and a rename only notes the new name.
Whatever these short cuts cannot settle, including every refusal, is left to `Game.add`.
"""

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
    """An event that counts, with the states before and after it."""

    event: Event
    before: State
    after: State


class _Change(NamedTuple):
    """What an entry does to a draft, or what takes that back."""

    state: State
    names: dict[str, str]
    """Maps a seat's key in `state` to the name that a later rename has given it."""
    played: dict[int, _Played | None]
    """The entries that the change touches, by number. None marks one that does not count."""


class Draft:
    """A game in the making, which accepts exactly the entries that `Game.add` accepts."""

    def __init__(self, game: Game) -> None:
        self.header = game.header
        self.entries: list[Entry] = []
        self._now = _Change(game.opening, {}, {})
        self._merged = False
        self._done: list[_Change] = []
        self._undone: list[_Change] = []

    @property
    def state(self) -> State:
        """The state by which to read the next line. Its scores may be out of date."""
        state, names, _played = self._now
        if not names:
            return state
        seats = (seat._replace(name=names.get(key, seat.name)) for key, seat in state.seats.items())
        return state._replace(seats={name_key(seat.name): seat for seat in seats})

    @property
    def blank(self) -> bool:
        """Whether the game is blank. Once a SET is taken, no replay is needed to say no."""
        return not self.state.gone and self.game().blank

    def game(self) -> Game:
        """Replay the entries, and return the fully judged game."""
        return replay(self.header, self.entries)

    def add(self, entry: Entry) -> None:
        """Add an entry. Raise a `RefusalError` if it cannot happen."""
        event = entry.event
        check_room(len(self.entries) + 1, event)
        if isinstance(event, events.Undo) and self._done:
            self._undone.append(self._swap(self._done.pop()))
        elif isinstance(event, events.Redo) and self._undone:
            self._done.append(self._swap(self._undone.pop()))
        else:
            change = None
            with suppress(RefusalError, KeyError):
                change = self._quick_change(event)
            self._done.append(self._swap(change or self._change_by_replay(entry)))
            self._undone.clear()
        self.entries.append(entry)

    def _swap(self, change: _Change) -> _Change:
        """Make the change, and return the change that takes it back."""
        played = self._now.played
        back = self._now._replace(played={n: played.get(n) for n in change.played})
        played.update(change.played)
        self._now = change._replace(played=played)
        return back

    def _change_by_replay(self, entry: Entry) -> _Change:
        """Work out what the entry changes by judging the whole game again."""
        game = self.game().add(entry)
        played, before = dict[int, _Played | None](), game.opening
        for each in game.rulings:
            counts = isinstance(each.event, events.Play) and not each.void
            played[each.n] = _Played(each.event, before, each.state) if counts else None
            before = each.state
        return _Change(game.state, {}, played)

    def _quick_change(self, event: Event) -> _Change | None:
        """Work out what the event changes, or return None if that needs a full replay."""
        state, names, played = self._now
        n = len(self.entries) + 1
        if names and not isinstance(event, events.Rename):
            event = events.renamed(event, self._name_as_judged)
        if isinstance(event, events.Result) and self.entries:
            return None  # A result needs a game with no calls, and the tallies may be stale.
        if isinstance(event, events.Play):
            after = apply(state, event, n).state
            return _Change(after, names, {n: _Played(event, state, after)})
        if isinstance(event, events.Rename):
            self._merged |= event.merge
            holder = self.state.seats.get(name_key(event.new))
            name_is_free = not holder or holder.name == event.old != event.new
            favoured = [*state.rules.no_penalty, *dict(state.rules.head_start)]
            unseated_favoured = set(map(name_key, favoured)) - state.seats.keys()
            gains_favour = name_key(event.new) in unseated_favoured
            if name_is_free and not gains_favour:
                seat_key = name_key(self._name_as_judged(event.old))
                return _Change(state, names | {seat_key: event.new}, {})
        elif self._merged:
            return None  # After a merge, whether a join or leave counts depends on all the others.
        elif isinstance(event, events.Void | events.Fix) and (target := played[event.target]):
            mended = fixed(target.event, event) if isinstance(event, events.Fix) else None
            if mended != target.event:
                return self._rejudge_from(event.target, target, mended)
        return None

    def _name_as_judged(self, name: str) -> str:
        """Return the name that the player had before the renames that are only noted.

        Raise a KeyError if the name is one that another player has been renamed from.
        """
        state, names, _played = self._now
        for key, current in names.items():
            if name_key(current) == name_key(name):
                return state.seats[key].name
        if name_key(name) in names:
            raise KeyError(name)
        return name

    def _rejudge_from(self, first: int, target: _Played, mended: Event | None) -> _Change | None:
        """Judge again from entry `first`, until the correction no longer matters.

        That entry becomes `mended`, or is struck if `mended` is None. Return None if a renamed
        player would lose their seat, which needs a full replay.
        """
        state, changes = target.before, dict[int, _Played | None]()
        for n in range(first, len(self.entries) + 1):
            if old := self._now.played.get(n):
                event = mended if n == first else old.event
                before, state = state, step(state, event, n).state if event else state
                changes[n] = _Played(event, before, state) if event else None
                if _constraints(state) == _constraints(old.after):
                    return self._now._replace(played=changes)
        unseated = self._now.names.keys() - state.seats.keys()
        return None if unseated else self._now._replace(state=state, played=changes)


def _constraints(state: State) -> object:
    """Return the parts of a state that can make a later entry impossible.

    Scores are among them only if reaching a score ends the game.
    """
    goal = state.rules.first_to
    seats = [(key, seat.present, goal and seat.score) for key, seat in state.seats.items()]
    return seats, state.taken.keys(), state._replace(seats={}, taken={})
