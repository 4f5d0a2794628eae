"""Corrections: from the entries as recorded to the game as if it had been typed right."""

from collections.abc import Sequence
from dataclasses import replace

from setref.errors import ImpossibleError
from setref.rules import events
from setref.rules.events import Event, Setup
from setref.rules.players import name_key


class History:
    """The setup and the events with every correction applied. Entries count from 1."""

    def __init__(self, setup: Setup, recorded: Sequence[Event]) -> None:
        self.setup = setup
        self.events = dict(enumerate(recorded, start=1))
        self.void: set[int] = set()
        """The entries that were undone or struck."""
        self.fixed: set[int] = set()
        self.targets: dict[int, int] = {}
        """For an undo, redo, fix or void, the entry that it acts on."""
        corrections = [n for n, each in self.events.items() if isinstance(each, events.Correction)]
        if corrections:
            self._undo_and_redo()
            for n in reversed(corrections):  # Last first, since a void can itself be struck.
                self._strike(n)
            self._rename()
            for n in corrections:
                self._amend(n)

    def _undo_and_redo(self) -> None:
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
        event = self.events[n]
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

    def _amend(self, n: int) -> None:
        if isinstance(event := self.events[n], events.Fix) and n not in self.void:
            self.events[event.target] = fixed(self.events[event.target], event)
            self.fixed.add(event.target)

    def _rename(self) -> None:
        """Last first, so that one pass gives each entry the name that its player ends up with."""
        final: dict[str, str] = {}
        seats: dict[str, object] = {}  # Which of the seats that are merged later a name has.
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
            self._merge({seats.get(key, key): name_key(renamed(key)) for key in keys}, moves[::-1])
        self.setup = self.setup.renamed(renamed)

    def _merge(self, present: dict[object, str], moves: Sequence[tuple[int, object]]) -> None:
        """One who had two seats is there while either is: other comings and goings are struck."""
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
    """The event as the fix has it. Cards turn a point or a miss into a claim."""
    if isinstance(event, events.Call) and fix.cards:
        return events.Claim(fix.player or event.player, fix.cards)
    if isinstance(event, events.Call) and fix.point:
        return events.Point(fix.player or event.player)
    if isinstance(event, events.Call | events.Adjust) and not (fix.cards or fix.point):
        return replace(event, player=fix.player or event.player)
    code = "cannot-fix-result" if isinstance(event, events.Result) else "cannot-fix"
    raise ImpossibleError(code, entry=fix.target)
