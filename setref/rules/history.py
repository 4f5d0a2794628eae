"""Applies a game's corrections, to give its events as if they had been typed right at first."""

from collections.abc import Sequence
from dataclasses import replace

from setref.errors import ImpossibleError
from setref.rules import events
from setref.rules.events import Event, Setup
from setref.rules.players import name_key


class History:
    """A game's setup and events with every correction applied. Entries are numbered from 1."""

    def __init__(self, setup: Setup, recorded: Sequence[Event]) -> None:
        self.setup = setup
        self.events = dict(enumerate(recorded, start=1))
        self.void: set[int] = set()
        """The numbers of the entries that were undone or struck."""
        self.fixed: set[int] = set()
        """The numbers of the entries that a fix has changed."""
        self.targets: dict[int, int] = {}
        """Maps each undo, redo, fix or void to the entry that it acts on."""
        corrections = [n for n, each in self.events.items() if events.rewrites_history(each)]
        if corrections:
            self._undo_and_redo()
            for n in reversed(corrections):  # Go backwards, since a void can itself be struck.
                self._strike(n)
            self._apply_renames()
            for n in corrections:
                self._apply_fix(n)

    def _undo_and_redo(self) -> None:
        """Find the target of each undo and redo, and void the entries that stay undone."""
        done: list[int] = []
        undone: list[int] = []
        for n, event in self.events.items():
            if isinstance(event, events.Undo):
                if not done:
                    raise ImpossibleError("nothing-to-undo")
                undone.append(done.pop())
                self.targets[n] = undone[-1]
            elif isinstance(event, events.Redo):
                if not undone:
                    raise ImpossibleError("nothing-to-redo")
                done.append(undone.pop())
                self.targets[n] = done[-1]
            else:
                done.append(n)
                undone.clear()
        standing = {*done, *self.targets}
        self.void.update(n for n in self.events if n not in standing)

    def _strike(self, n: int) -> None:
        """Strike what entry `n` does away with, and check its target if it is a void or a fix."""
        event = self.events[n]
        if isinstance(event, events.Result) and n not in self.void:
            staying = events.Correction | events.Join | events.Leave
            self.void.update(it for it in range(1, n) if not isinstance(self.events[it], staying))
        if not isinstance(event, events.Void | events.Fix):
            return
        if not 1 <= event.target < n:
            raise ImpossibleError("no-such-entry", entry=event.target, count=n - 1)
        self.targets[n] = event.target
        if isinstance(event, events.Void):
            target = self.events[event.target]
            if isinstance(target, events.Undo | events.Redo):
                raise ImpossibleError("cannot-void-undo", entry=event.target)
            if isinstance(target, events.Rename):
                raise ImpossibleError("cannot-void-rename", old=target.old, new=target.new)
            if n not in self.void:
                self.void.add(event.target)

    def _apply_fix(self, n: int) -> None:
        """Change the target of entry `n`, if that entry is a fix that still counts."""
        if isinstance(event := self.events[n], events.Fix) and n not in self.void:
            self.events[event.target] = fixed(self.events[event.target], event)
            self.fixed.add(event.target)

    def _apply_renames(self) -> None:
        """Give every event, and the setup, the names that the players end up with.

        The entries are walked from the last to the first, so that one pass is enough.
        """
        final: dict[str, str] = {}  # By name key, the name that the player ends up with.
        # By name key, the seat that the name stands for at this point. A seat that is merged into
        # another later is identified by the number of that rename, and any other by its last key.
        seats: dict[str, object] = {}
        moves: list[tuple[int, object]] = []

        def renamed(name: str) -> str:
            return final.get(name_key(name), name)

        for n, event in reversed(self.events.items()):
            if isinstance(event, events.Rename):
                if n not in self.void:
                    old, new = name_key(event.old), name_key(event.new)
                    final[old] = renamed(event.new)
                    seats[old] = n if event.merge else seats.get(new, new)
                    if event.merge:
                        moves.append((n, seats.get(new, new)))
                continue
            if isinstance(event, events.PlayerEvent) and n not in self.void:
                moves.append((n, seats.get(key := name_key(event.player), key)))
            if final:
                self.events[n] = events.renamed(event, renamed)
        if any(isinstance(self.events[n], events.Rename) for n, _seat in moves):
            keys = map(name_key, self.setup.players)
            present = {seats.get(key, key): name_key(renamed(key)) for key in keys}
            self._strike_double_moves(present, moves[::-1])
        self.setup = self.setup.renamed(renamed)

    def _strike_double_moves(
        self, present: dict[object, str], moves: Sequence[tuple[int, object]]
    ) -> None:
        """Strike the joins and leaves that a merge of two seats makes pointless.

        A player who had two seats is present while either seat is. So a join or a leave at one seat
        is struck if the other is occupied then. `present` maps each occupied seat to its player's
        key, and `moves` lists entry numbers, in order, each with the seat that it is about.
        """
        for n, seat in moves:
            event = self.events[n]
            if isinstance(event, events.Rename) and n in present:
                present[seat] = present.pop(n)
            elif isinstance(event, events.Join | events.Leave | events.Call):
                player = name_key(event.player)
                present.pop(seat, None)
                if not isinstance(event, events.Call) and player in present.values():
                    self.void.add(n)
                if not isinstance(event, events.Leave):
                    present[seat] = player


def fixed(event: Event, fix: events.Fix) -> Event:
    """Return the event as the fix changes it. Cards turn a point or a miss into a claim."""
    if isinstance(event, events.Call) and fix.cards:
        return events.Claim(fix.player or event.player, fix.cards)
    if isinstance(event, events.Call) and (fix.point or fix.miss):
        return (events.Point if fix.point else events.Miss)(fix.player or event.player)
    if isinstance(event, events.Call | events.Adjust) and not (fix.cards or fix.point or fix.miss):
        return replace(event, player=fix.player or event.player)
    code = "cannot-fix-result" if isinstance(event, events.Result) else "cannot-fix"
    raise ImpossibleError(code, entry=fix.target)
