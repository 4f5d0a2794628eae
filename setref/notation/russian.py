"""Russian words for cards, in every gender, number and case. Grammar is not checked."""

from setref.notation.vocabulary import Vocabulary

_ADJECTIVE = "ый ий ой ая яя ое ее ые ие ого его ому ему ым им ом ем ей ую юю ою ею ых их ыми ими"
_NOUN = "а я у ю ом ем е ы и ов ей ам ям ами ями ах ях ой ою ь ью"


def _adjectives(stems: str) -> list[str]:
    endings = _ADJECTIVE.split()
    return [stem + ending for stem in stems.split() for ending in endings]


def _nouns(stems: str) -> list[str]:
    endings = ["", *_NOUN.split()]
    return [stem + ending for stem in stems.split() for ending in endings]


def _after(words: str, forms: list[str]) -> list[str]:
    return [f"{word} {form}" for word in words.split() for form in forms]


_FILLED = _adjectives("закрашенн закрашен заполненн залит")

RUSSIAN = Vocabulary(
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
        "green": _adjectives("бирюзов"),
        "purple": _adjectives("сиренев син лилов пурпурн"),
        "oval": [*_adjectives("овальн"), *_nouns("эллипс капсул овальчик")],
        "squiggle": [*_adjectives("волнист"), *_nouns("тильд змейк загогулин"), "змеек"],
        "diamond": _nouns("ромбик прямоугольник"),
        "solid": [*_FILLED, "закрашен", "заполнен"],
        "striped": [
            *_nouns("полоск полос"),
            *_adjectives("штрихованн штрихов полузакрашенн"),
            *_after("наполовину частично", _FILLED),
            "полосок",
            "полосочку",
            "заштрихован",
        ],
        "open": [
            *_after("не", [*_FILLED, "закрашен", "заполнен"]),
            *["не" + form for form in _FILLED],
            *_after("без", ["заливки", "закраски", "заполнения"]),
        ],
    },
    harmless=[
        *"и с со в только".split(),
        *_nouns("заливк карт карточк цвет форм фигур числ количеств"),
        *_adjectives("обозначенн нарисованн"),
        *"число количество заполнение заполнением".split(),
    ],
    code="123кзфоврсшб",
)
