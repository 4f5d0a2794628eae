"""The table of the phrases that stand around cards in a sentence or a list."""

from typing import NamedTuple


class CardPhrases(NamedTuple):
    """Each field is a regular expression for lower-case text, with no capturing group."""

    article: str = ""
    """The word that gives a count of one in `a red oval`."""
    link: str = ""
    """A word that may stand between an article and its shape: `a red AND solid oval`."""
    plural: str = ""
    """A shape's name in the plural, which no article can count."""
    described: str = ""
    """A noun that takes the article for itself when it follows a shape: `a red oval CARD`."""

    card: str = ""
    """The word for a card as it labels an item of a list: `CARD 2:`."""
    count_label: str = ""
    """A label that comes before a card's count: `QUANTITY: 2`."""
    number_sign: str = ""
    """A written form of `#`: `NO. 2`."""
    ordinal: str = ""
    """A label of `CardWords.series` that needs no bracket or stop after it: `SECOND`."""

    every_card: str = ""
    """The words that bring in what the cards share: `ALL OF THEM are red`."""
    verb: str = ""
    """A word that may follow those: `all of them ARE red`."""
    first_count: str = ""
    """A count in words, with which the first card begins: `all red TWO solid ovals`."""
    one: str = ""
    """The word for one where it means "the same": `all ONE color`."""
    attribute: str = ""
    """The start of an attribute's name, which follows that word: `all one COLOR`."""
    several: str = ""
    """A numeral that counts cards, not shapes: `all of the THREE cards`."""
    cards: str = ""
    """The start of the word for cards, which follows that numeral: `all of the three CARDS`."""
