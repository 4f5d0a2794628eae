"""The Russian phrases that stand around cards."""

from setref.languages.tables.card_phrases import CardPhrases

WORDS = CardPhrases(
    card="карта|карточка",
    count_label="число|количество|фигур|символов",
    ordinal=r"первая|вторая|третья|четвертая|\d-я",
    every_card="(?:все|обе)(?: три| трое| 3)?(?: карты)?|у всех(?: трех)?(?: карт)?|везде",
    verb="по",
    first_count="один|одна|два|две|три|пара",
    one=r"од\w+",
    attribute="цвет|форм|заливк",
    several="две|три",
    cards="карт",
)
