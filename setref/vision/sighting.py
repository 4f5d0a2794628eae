"""What one picture shows. This module needs no image library."""

from typing import NamedTuple

from setref.rules.cards import CARDS, VALUES, Card

Pixel = tuple[int, int]
Corners = tuple[Pixel, Pixel, Pixel, Pixel]
"""Pixels of the upright picture, clockwise from the top left. They may lie past its edge."""
Evidence = tuple[tuple[float, ...], ...]
"""For each attribute, the logarithm of each value's probability, in the order of `VALUES`."""


def likeliest(evidence: Evidence) -> Card:
    rows = zip(VALUES.values(), evidence, strict=True)
    return CARDS[tuple(values[row.index(max(row))] for values, row in rows)]


class SeenCard(NamedTuple):
    card: Card
    sure: bool
    corners: Corners


class Sighting(NamedTuple):
    rows: tuple[tuple[SeenCard, ...], ...]
    """The cards as they lie, from the top and from the left."""
    unread: tuple[Corners, ...]
    """What looks like a face-up card and was not read: cut by the edge, say, or covered."""
    size: tuple[int, int]
    """The width and height of the upright picture."""

    @property
    def cards(self) -> tuple[SeenCard, ...]:
        """In reading order."""
        return tuple(seen for row in self.rows for seen in row)

    @property
    def sure(self) -> bool:
        """Whether these are all the cards in the picture, and each is what it is said to be."""
        return not self.unread and all(seen.sure for seen in self.cards)
