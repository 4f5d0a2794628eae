"""Two copies of one game: whether they agree, and which goes further."""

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
    """The facts of a game. Packed, thousands of them wait in little memory."""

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
        return json.dumps([header_data(self.header), *map(entry_data, self.entries)])

    def joined(self, other: "Copy") -> "Copy":
        """This copy itself if the other adds nothing. When a thing was done does not matter."""
        reseated = _seating(self) != _seating(other)
        if (other.header.forgotten or self.header.forgotten) and not reseated:
            other = other._as_forgetful_as(self)
            if (mine := self._as_forgetful_as(other)) != self:
                return mine.joined(other)
        if is_unplayed(*self) or is_unplayed(*other):
            return max(self, other, key=_worth_as_table)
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
        tails = sorted((self.entries[same:], other.entries[same:]), key=_lateness)
        if self.header.setup.tournament and _lateness(tails[1])[0]:
            # A tournament renames a player at a table that is being played elsewhere.
            known = [entry.event for entry in tails[0]]
            renames = [entry for entry in tails[1] if entry.event not in known]
            return Copy(self.header, [*self.entries[:same], *tails[0], *renames])
        raise ImpossibleError("conflict", id=self.header.id, entry=same + 1)

    def _as_forgetful_as(self, other: "Copy") -> "Copy":
        """Without the names that the other has forgotten, which are told by their places."""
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
            """The other has the last word on free text: it knew who else there is."""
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


def _worth_as_table(copy: Copy) -> tuple[object, ...]:
    """What was played stands. A table that was not is started afresh when it is reseated."""
    return not is_unplayed(*copy), *_seating(copy)


def _seating(copy: Copy) -> tuple[datetime, tuple[str, ...]]:
    """Only in copies that are seated alike does a place tell whose name it is."""
    return copy.header.started_at, copy.header.setup.entrants


def _lateness(entries: Sequence[Entry]) -> tuple[bool, list[datetime]]:
    """Entries that are all renames can come after any others."""
    return all(isinstance(it.event, Rename) for it in entries), [it.at for it in entries]
