"""The state of a game at one moment, as far as the referee can know it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple, Self

from setref.rules.cards import Card
from setref.rules.events import Setup
from setref.rules.house import Rules
from setref.rules.modes.base import LastSet
from setref.rules.players import Seat, name_key


class Ending(StrEnum):
    """Why a game is over."""

    CLEARED = "cleared"
    NO_SET_LEFT = "no-set-left"
    AGREED = "agreed"
    FIRST_TO = "first-to"
    STOPPED = "stopped"
    RESULT = "result"


class Taking(NamedTuple):
    """The entry in which a card was taken, and the player who took it."""

    entry: int
    player: str


class State(NamedTuple):
    """The seats, the card counts and the ending of a game after some of its entries."""

    rules: Rules
    open_seats: bool
    """Whether the game was started without players, so that any new name may sit down."""
    seats: Mapping[str, Seat]
    """The seats by name key, in seating order."""
    table_count: int
    deck_count: int
    taken: dict[Card, Taking]
    """The cards that were named in accepted claims."""
    gone: int = 0
    """The number of cards that have been taken, named or not."""
    last: LastSet | None = None
    locked: frozenset[str] = frozenset()
    """The name keys of the players who are locked out."""
    ending: Ending | None = None

    @classmethod
    def first_deal(cls, setup: Setup) -> Self:
        """Return the state in which a game with this setup starts."""
        deck = setup.rules.deck
        seats = {name_key(name): setup.rules.seat(name) for name in setup.players}
        return cls(setup.rules, not seats, seats, deck.table, len(deck.cards) - deck.table, {})

    @property
    def names(self) -> list[str]:
        """The names of all who have sat down, whether or not they have left."""
        return [seat.name for seat in self.seats.values()]

    @property
    def present(self) -> list[str]:
        """The names of the players who have not left."""
        return [seat.name for seat in self.seats.values() if seat.present]

    @property
    def untouched(self) -> bool:
        """Whether nobody has called yet, so that a result can stand for the whole game."""
        return not (self.ending or self.gone or any(seat.penalties for seat in self.seats.values()))

    @property
    def links(self) -> tuple[Card, ...]:
        """The cards, already taken, that the mode lets the next SET use again."""
        return self.rules.mode.links(self.last)

    @property
    def due_links(self) -> tuple[Card, ...]:
        """The cards of which the next SET must use one, as far as they are known."""
        return self.links if self.last and self.last.latest and not self.ending else ()

    @property
    def known_table(self) -> list[Card] | None:
        """The cards on the table, or None if they cannot be told from the cards taken."""
        cards = self.rules.deck.cards
        if self.deck_count or len(cards) - len(self.taken) != self.table_count:
            return None
        return [card for card in cards if card not in self.taken]

    @property
    def set_left(self) -> bool | None:
        """Whether the table holds a SET, or None if the referee cannot tell."""
        mode = self.rules.mode
        if self.table_count < mode.leaving(self.last):
            return False
        table = self.known_table
        return None if table is None else any(mode.find(table, self.last))
