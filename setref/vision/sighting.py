"""The types that say what one picture shows. This module needs no image library."""

from typing import NamedTuple

from setref.rules.cards import CARDS, VALUES, Card

Pixel = tuple[int, int]
Corners = tuple[Pixel, Pixel, Pixel, Pixel]
"""A card's corners in pixels of the upright picture, clockwise from the top left. They may lie past
the picture's edge."""
Evidence = tuple[tuple[float, ...], ...]
"""For each attribute, the logarithm of each value's probability, in the order of `VALUES`."""


def likeliest(evidence: Evidence) -> Card:
    """Return the card that has the most probable value of each attribute."""
    rows = zip(VALUES.values(), evidence, strict=True)
    return CARDS[tuple(values[row.index(max(row))] for values, row in rows)]


class SeenCard(NamedTuple):
    """A card in a picture, with its place. If it is not `sure`, it is only the best reading."""

    card: Card
    sure: bool
    corners: Corners


class Sighting(NamedTuple):
    """All that was found in one picture."""

    rows: tuple[tuple[SeenCard, ...], ...]
    """The cards as they lie, in rows from top to bottom, each from left to right."""
    unread: tuple[Corners, ...]
    """The places that seem to hold a face-up card which could not be read, such as one that is
    covered or cut off by the edge."""
    size: tuple[int, int]
    """The width and height of the upright picture."""

    @property
    def cards(self) -> tuple[SeenCard, ...]:
        """All the cards, in reading order."""
        return tuple(seen for row in self.rows for seen in row)

    @property
    def sure(self) -> bool:
        """Whether these are all the cards in the picture, and each is what it is said to be."""
        return not self.unread and all(seen.sure for seen in self.cards)
