"""The Russian words for cards, in every gender, number and case. Grammar is not checked."""

from setref.languages.tables.card_words import CardWords

_ADJECTIVE = "ый ий ой ая яя ое ее ые ие ого его ому ему ым им ом ем ей ую юю ою ею ых их ыми ими"
_NOUN = "а я у ю ом ем е ы и ов ей ам ям ами ями ах ях ой ою ь ью"


def _adjectives(stems: str) -> list[str]:
    endings = _ADJECTIVE.split()
    return [stem + ending for stem in stems.split() for ending in endings]


def _nouns(stems: str) -> list[str]:
    endings = ["", *_NOUN.split()]
    return [stem + ending for stem in stems.split() for ending in endings]


def _phrases(words: list[str], forms: list[str]) -> list[str]:
    """Return each of the words followed by each of the forms."""
    return [f"{word} {form}" for word in words for form in forms]


_FILLED = _adjectives("закрашенн закрашен заполненн залит")
_IS_FILLED = [stem + end for stem in ("закрашен", "заполнен") for end in ("", "а", "о", "ы")]
_WHOLLY = ["полностью", "целиком"]
_LINES = "линия линии линий линию линией линиям линиями линиях".split()

WORDS = CardWords(
    main={
        1: "один одна одно одни одного одной одною одному одну одним одном одних одними".split(),
        2: "два две двух двум двумя двое".split(),
        3: "три трех трем тремя трое".split(),
        "red": _adjectives("красн"),
        "green": _adjectives("зелен"),
        "purple": _adjectives("фиолетов"),
        "oval": _nouns("овал"),
        "squiggle": _nouns("волн"),
        "diamond": _nouns("ромб"),
        "solid": _adjectives("сплошн закрашенн полн"),
        "striped": [*_adjectives("полосат заштрихованн"), *_nouns("штриховк")],
        "open": [*_adjectives("пуст контурн"), *_nouns("контур")],
    },
    also={
        1: [*_adjectives("одиночн одинарн"), "1х", "1 х", "х1"],
        2: [*_adjectives("двойн"), *"пара пару парой паре".split(), "2х", "2 х", "х2"],
        3: [*_adjectives("тройн"), *"тройка тройку тройкой".split(), "3х", "3 х", "х3"],
        "green": _adjectives("бирюзов"),
        "purple": _adjectives("сиренев син лилов пурпурн"),
        "oval": [*_adjectives("овальн"), *_nouns("эллипс капсул овальчик пилюл")],
        "squiggle": [
            *_adjectives("волнист"),
            *_nouns("тильд змейк загогулин закорючк червяк червячк зигзаг фасолин"),
            *"змеек змея змеи змей закорючек червячок".split(),
            *_phrases(_adjectives("волнист"), _LINES),
        ],
        "diamond": _nouns("ромбик прямоугольник"),
        "solid": [
            *_FILLED,
            *_IS_FILLED,
            *_phrases(_WHOLLY, _FILLED + _IS_FILLED),
            *_phrases(_FILLED + _IS_FILLED, _WHOLLY),
        ],
        "striped": [
            *_nouns("полоск полос"),
            *_adjectives("штрихованн штрихов полузакрашенн"),
            *_phrases(["наполовину", "частично"], _FILLED),
            "полосок",
            "полосочку",
            *"заштрихован заштрихована заштриховано заштрихованы".split(),
        ],
        "open": [
            *_adjectives("открыт"),
            *_phrases(["не"], _FILLED + _IS_FILLED),
            *["не" + form for form in _FILLED],
            *_phrases(["без"], ["заливки", "закраски", "заполнения"]),
        ],
    },
    harmless=[
        *"и с со в только".split(),
        *_nouns("заливк карт карточк цвет форм фигур числ количеств"),
        *_nouns("символ текстур закраск штук"),
        *_adjectives("обозначенн нарисованн"),
        *"число количество заполнение заполнением".split(),
    ],
    numerals=["один", "два", "три"],
    series=[
        "а б в г д е ж з и к л м н о п р с т у ф х",
        "первая вторая третья четвертая",
        "1-я 2-я 3-я 4-я",
    ],
)
