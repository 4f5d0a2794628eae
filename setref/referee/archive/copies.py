"""Two copies of one game: whether they agree, and which goes further."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from setref.errors import ImpossibleError
from setref.records.codec import entry_data, header_data, read_entry, read_header
from setref.rules.anonymity import names_in, without
from setref.rules.events import Adjust, Entry, Header, Rename
from setref.rules.game import Game
from setref.rules.players import name_key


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
        return json.dumps([header_data(self.header, self.entries), *map(entry_data, self.entries)])

    def joined(self, other: "Copy") -> "Copy":
        """This copy itself if the other adds nothing. When a thing was done does not matter."""
        if other.header.forgotten or self.header.forgotten:
            other = other._as_forgetful_as(self)
            if (mine := self._as_forgetful_as(other)) != self:
                return mine.joined(other)
        if self.header.setup.tournament and not (self.entries and other.entries):
            # A tournament reseats a table that has no entry, and starts it afresh.
            return max(self, other, key=lambda copy: (bool(copy.entries), copy.header.started_at))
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
        raise ImpossibleError("conflict", id=self.header.id, entry=same + 1)

    def _as_forgetful_as(self, other: "Copy") -> "Copy":
        """Without the names that the other has forgotten, which are told by their places."""
        if not (gone := set(other.header.forgotten) - set(self.header.forgotten)):
            return self
        own, others = (
            names_in(it.header, (each.event for each in it.entries)) for it in (self, other)
        )
        aliases = {
            name_key(name): alias
            for name, alias in reversed(list(zip(own, others, strict=False)))
            if alias in gone
        }
        for _at, event in self.entries[len(other.entries) :]:
            if isinstance(event, Rename) and name_key(event.old) in aliases:
                aliases.setdefault(name_key(event.new), aliases[name_key(event.old)])
        header, entries = without(self.header, self.entries, aliases)
        # Free text may have named someone who had no seat here.
        for n, (one, two) in enumerate(zip(entries, other.entries, strict=False)):
            if (
                isinstance(one.event, Adjust)
                and isinstance(two.event, Adjust)
                and _names(two.event.why, gone)
            ):
                entries[n] = one._replace(event=replace(one.event, why=two.event.why))
        setup, name = header.setup, other.header.setup.name
        setup = setup._replace(name=name) if _names(name, gone) else setup
        forgotten = tuple(sorted({*header.forgotten, *gone}))
        return Copy(header._replace(setup=setup, forgotten=forgotten), entries)


def _names(text: str | None, aliases: set[str]) -> bool:
    return any(alias in (text or "") for alias in aliases)
