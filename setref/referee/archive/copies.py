"""Joins two copies of one game, or refuses if they contradict each other.

The copies are compared event by event, whatever the times of the entries. For example:

    this copy               the other copy           joined
    al+ bo+                 al+ bo+ al-              al+ bo+ al-
    al+ bo+ al-             al+                      this copy itself
    al+ rename              al+ bo+ rename           al+ bo+ rename
    al+ bo+                 al+ al-                  refused: they differ at entry 2

In the third row, both sides made the same rename, but one had played on first. If either copy has
forgotten a player, the other is made to forget them too before they are compared.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple, Self

from setref.errors import ImpossibleError
from setref.records.anonymity import names_in, without
from setref.records.codec import entry_data, header_data, read_entry, read_header
from setref.rules.events import Adjust, Entry, Header, Rename
from setref.rules.game import Game, replay
from setref.rules.players import name_key
from setref.tournaments.crosstable import is_unplayed


class Copy(NamedTuple):
    """The facts of one copy of a game."""

    header: Header
    entries: Sequence[Entry]

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(game.header, game.entries)

    @classmethod
    def unpack(cls, text: str) -> Self:
        header, *entries = json.loads(text)
        return cls(read_header(header), [read_entry(entry) for entry in entries])

    def pack(self) -> str:
        """Return the copy as JSON text, in which thousands of games take little memory."""
        return json.dumps([header_data(self.header), *map(entry_data, self.entries)])

    def joined(self, other: "Copy") -> "Copy":
        """Return a copy with the facts of both, or this very object if the other adds nothing.

        Raise an `ImpossibleError` if the copies contradict each other.
        """
        reseated = _seating(self) != _seating(other)
        if (other.header.forgotten or self.header.forgotten) and not reseated:
            other = other._forgetting_like(self)
            if (mine := self._forgetting_like(other)) != self:
                return mine.joined(other)
        if is_unplayed(*self) or is_unplayed(*other):
            return max(self, other, key=_precedence_as_table)
        if self.header != other.header:
            raise ImpossibleError("conflicting-start", id=self.header.id)
        own, others = ([entry.event for entry in copy.entries] for copy in (self, other))
        pairs = enumerate(zip(own, others, strict=False))
        same = next((n for n, (one, two) in pairs if one != two), min(len(own), len(others)))
        # A rename that was made on both sides may have come after more play on one of them.
        if all(isinstance(each, Rename) and each in own[same:] for each in others[same:]):
            return self
        if all(isinstance(each, Rename) and each in others[same:] for each in own[same:]):
            return Copy(self.header, [*self.entries[:same], *other.entries[same:]])
        tails = sorted((self.entries[same:], other.entries[same:]), key=_tail_order)
        if self.header.setup.tournament and _only_renames(tails[1]):
            # The tournament renamed a player while the table was being played elsewhere.
            known = [entry.event for entry in tails[0]]
            renames = [entry for entry in tails[1] if entry.event not in known]
            return Copy(self.header, [*self.entries[:same], *tails[0], *renames])
        raise ImpossibleError("conflict", id=self.header.id, entry=same + 1)

    def _forgetting_like(self, other: "Copy") -> "Copy":
        """Return this copy without the names that the other has forgotten.

        The other copy no longer has those names. They are found by position: where it has a neutral
        name, this copy has the real one.
        """
        if not (gone := set(other.header.forgotten) - set(self.header.forgotten)):
            return self
        own, others = (
            names_in(it.header, (each.event for each in it.entries)) for it in (self, other)
        )
        known: dict[str, str] = {}
        for name, there in zip(own, others, strict=False):
            if known.setdefault(name_key(name), there) != there:
                break  # From here on the copies differ.
        aliases = {key: alias for key, alias in known.items() if alias in gone}
        for _at, event in self.entries:
            if isinstance(event, Rename):
                old, new = name_key(event.old), name_key(event.new)
                if alias := aliases.get(old) or (event.merge and aliases.get(new)):
                    aliases |= {key: alias for key in (old, new) if key not in aliases}
        game = without(replay(self.header, self.entries), aliases)
        header, entries = game.header, list(game.entries)

        def agreed(typed: str | None, mine: str | None, theirs: str | None) -> str | None:
            """Choose between two scrubbed versions of free text that was `typed`.

            The other copy's wins if it is unchanged or has a new alias, since that side knew which
            other people the text might mean.
            """
            return theirs if theirs == typed or any(it in (theirs or "") for it in gone) else mine

        for n, (was, two) in enumerate(zip(self.entries, other.entries, strict=False)):
            at, one = entries[n]
            if isinstance(one, Adjust) and isinstance(two.event, Adjust):
                why = agreed(getattr(was.event, "why", None), one.why, two.event.why)
                entries[n] = Entry(at, replace(one, why=why))
        title = agreed(self.header.setup.name, header.setup.name, other.header.setup.name)
        forgotten = tuple(sorted({*header.forgotten, *gone}))
        setup = header.setup._replace(name=title)
        return Copy(header._replace(setup=setup, forgotten=forgotten), entries)


def _precedence_as_table(copy: Copy) -> tuple[object, ...]:
    """Return a key by which the copy of a tournament table to keep is the greater.

    A played table beats an unplayed one. Of two unplayed ones, the later seating wins.
    """
    return not is_unplayed(*copy), *_seating(copy)


def _seating(copy: Copy) -> tuple[datetime, tuple[str, ...]]:
    """Return what identifies a seating. Names match by position only if the seatings are equal."""
    return copy.header.started_at, copy.header.setup.entrants


def _tail_order(entries: Sequence[Entry]) -> tuple[bool, list[datetime]]:
    """Return a key that sorts runs of entries by time, but a run of only renames last."""
    return _only_renames(entries), [entry.at for entry in entries]


def _only_renames(entries: Sequence[Entry]) -> bool:
    return all(isinstance(entry.event, Rename) for entry in entries)
