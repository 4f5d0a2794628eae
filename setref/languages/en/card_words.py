"""The English words for cards."""

from itertools import product

from setref.languages.tables.card_words import CardWords


def _nouns(text: str) -> list[str]:
    """Return each word in the singular and in the plural."""
    return [noun + ending for noun in text.split() for ending in ("", "s")]


def _phrases(firsts: str, seconds: str) -> list[str]:
    """Return each of the first words followed by each of the second."""
    return [" ".join(pair) for pair in product(firsts.split(), seconds.split())]


def _times(digit: str) -> list[str]:
    """Return the ways to write a count in digits, such as `2`, `2x` and `× 2`."""
    return [form.format(digit) for form in ("{}", "{}x", "x{}", "{} x", "x {}", "{} ×", "× {}")]


WORDS = CardWords(
    main={
        1: ["one"],
        2: ["two"],
        3: ["three"],
        "red": _nouns("red"),
        "green": _nouns("green"),
        "purple": _nouns("purple"),
        "oval": _nouns("oval"),
        "squiggle": _nouns("squiggle"),
        "diamond": _nouns("diamond"),
        "solid": _nouns("solid"),
        "striped": ["striped"],
        "open": _nouns("open"),
    },
    also={
        1: [*_times("1"), "single", "lone"],
        2: [*_times("2"), "double", "pair", "couple"],
        3: [*_times("3"), "triple", "trio"],
        "green": _nouns("turquoise"),
        "purple": _nouns("violet blue lilac mauve"),
        "oval": _nouns("pill capsule ellipse oblong stadium"),
        "squiggle": [
            *_nouns("wave tilde swirl peanut worm snake bean wiggle zigzag"),
            *"squiggly squigglies wavy wiggly".split(),
            *_phrases("wave wavy squiggly wiggly curvy", "line lines"),
            *_phrases("s", "shape shapes shaped"),
        ],
        "diamond": [*_nouns("rectangle rhomb"), *"rhombus rhombuses rhombi".split()],
        "solid": [
            *"filled full opaque".split(),
            *_phrases("filled colored coloured", "in"),
            *_phrases("fully completely", "filled shaded"),
        ],
        "striped": [
            *_nouns("stripe"),
            *"stripy stripey shaded hatched hatching lined partial halffilled".split(),
            *"lines dashed dashes crosshatched halfshaded".split(),
            "cross hatched",
            *_phrases("half semi partly partially", "filled full solid shaded"),
            "filled with stripes",
            "filled with lines",
        ],
        "open": [
            *_nouns("outline"),
            *"empty outlined hollow unfilled unshaded blank clear nofill".split(),
            *_phrases("no without", "fill filling shading shade"),
            *_phrases("not non un", "filled"),
            "not filled in",
        ],
    },
    harmless=[
        *"a an the and with of only".split(),
        *_nouns("card number count color colour shape symbol shading fill filling pattern"),
        *_nouns("shade texture form amount"),
        *"colored coloured shaped quantity".split(),
    ],
    numerals=["one", "two", "three"],
    series=[
        "a b c d e f g h i j k l m n o p q r s t u",
        "first second third fourth",
        "1st 2nd 3rd 4th",
    ],
)
