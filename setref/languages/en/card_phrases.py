"""The English phrases that stand around cards."""

from setref.languages.tables.card_phrases import CardPhrases

WORDS = CardPhrases(
    article="an?",
    link="and|colou?red",
    plural=".*(?:s(?<!rhombus)|rhombi)",
    described="card|shapes",
    card="card",
    count_label="numbers?|count|quantity|amount|shapes|symbols",
    number_sign=r"no\.",
    ordinal=r"first|second|third|fourth|\d(?:st|nd|rd|th)",
    every_card="(?:all|both)(?: of them|(?: three| 3)?(?: cards)?)|each(?: card| one)?",
    verb="are|is|have|has",
    first_count="[123]x|an?|one|two|three",
    one="one|single",
    attribute="colou?r|shape|shad|fill|pattern",
    several="two|three",
    cards="cards",
)
