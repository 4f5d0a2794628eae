import pytest

import setref as api
from tests.command import SET

NUMBERINGS = [
    *(
        [style.format(number) for number in numbers]
        for numbers in ((1, 2, 3), (4, 5, 6), (2, 3, 4), (1, 3, 12))
        for style in (
            *("{}.", "{})", "({})", "[{}]", "{}:", "{} -", "{} —", "{}/", "{}.)", "**{}.**"),
            *("#{}", "№{}", "№ {}", "No. {}", "card {}", "Card #{}:", "card{}:", "карта {}:"),
            *("card number {}:", '"{}":', "- {}.", "{} карта:", "{} |", "<{}>", "{{{}}}"),
        )
    ),
    *map(str.split, ("3. 2. 1.", "1. 1. 1.", "1. 2) 3:", "① ② ③", "❶ ❷ ❸", "⑴ ⑵ ⑶", "1️⃣ 2️⃣ 3️⃣")),
    *map(str.split, ("a) b) c)", "(A) (B) (C)", "а) б) в)", "i. ii. iii.", "One: Two: Three:")),
    *map(str.split, ("first: second: third:", "1st 2nd 3rd", "первая вторая третья")),
    ["card one:", "card two:", "card three:"],
]
COLORS = ("red", "green", "purple")


def listed(numbering, card, between=" "):
    items = zip(numbering, COLORS, strict=True)
    return between.join(f"{mark} {card.format(color)}" for mark, color in items)


@pytest.mark.parametrize("numbering", NUMBERINGS, ids=" ".join)
def test_numbering_is_never_a_count(setref, numbering):
    pairs, singles = api.read_cards("2rof 2gof 2pof"), api.read_cards("1rof 1gof 1pof")
    for between in (" ", ", ", "\n"):
        assert api.read_cards(listed(numbering, "a {} solid oval", between)) == singles
        assert api.read_cards(listed(numbering, "two {} solid ovals", between)) == pairs
        with pytest.raises(api.RefusalError, match="incomplete-card"):
            api.read_cards(listed(numbering, "{} solid oval", between))
    checked = setref.json("check", " " + listed(numbering, "two {} solid ovals"))
    assert checked["cards"] == [card._asdict() for card in pairs]


@pytest.mark.parametrize(
    "text",
    [
        "1rof 2. green solid oval 3. purple solid oval",
        "a red solid oval, 2. green solid oval, 3. purple solid oval",
        "the cards: 1.red solid oval 2.green solid oval 3.purple solid oval",
        "1. red solid oval 2. green solid oval 3. two purple solid ovals",
        "1: color: red, solid oval 2: color: green, solid oval 3: color: purple, solid oval",
        "1. красный полный овал 2. зелёный полный овал 3. синий полный овал",
    ],
)
def test_a_card_with_only_a_list_number_lacks_its_own(setref, text):
    assert "lacks its number" in setref.refused("check", text)["message"]


@pytest.mark.parametrize(
    "text",
    [
        "1 a red solid oval 2 a green solid oval 3 a purple solid oval",
        "1, a red solid oval; 2, a green solid oval; 3, a purple solid oval",
        "1rof 2. a green solid oval 3. a purple solid oval",
        "a red solid oval 2. a green solid oval 3. a purple solid oval",
        "a red solid oval (1), a green solid oval (2), a purple solid oval (3)",
        "number 1: a red solid oval, number 2: a green solid oval, number 3: a purple solid oval",
    ],
)
def test_a_number_beside_a_single_shape_is_numbering(setref, text):
    assert setref.json("check", text) == setref.json("check", "1rof", "1gof", "1pof")


@pytest.mark.parametrize(
    "card",
    [
        "{} {} {} {}",
        "{}, {}, {}, {}",
        "{} - {} - {} - {}",
        "{}-{}-{}-{}",
        "{}:{}:{}:{}",
        "{}. {}. {}. {}.",
        "({}) ({}) ({}) ({})",
        "[Card: {}, {}, {}, {}]",
        "number: {}. color: {}. shape: {}. shading: {}.",
        "{1} {2} {3} {0}.",
        "{1} {2} {3} ({0})",
        "({1}, {2}, {3}, {0})",
        "a {1} card {0} {2} {3}",
    ],
)
def test_counts_that_look_like_numbering_are_counts(setref, card):
    cards = ("1 red oval solid", "2 green squiggle striped", "3 purple diamond open")
    for between in (" ", "\n"):
        text = between.join(card.format(*each.split()) for each in cards)
        assert setref.json("check", text) == setref.json("check", *SET)


@pytest.mark.parametrize("card", ["{1}:{0}:{2}:{3}", "{1}-{2}-{3}-{0}.", "[{}. {}. {}. {}]"])
def test_a_count_inside_a_numbered_card_is_not_more_numbering(setref, card):
    text = listed(["1)", "2)", "3)"], card.format(2, "{}", "ovals", "solid"))
    assert setref.json("check", text) == setref.json("check", "2rof", "2gof", "2pof")


@pytest.mark.parametrize("mark", ["(2)", "2:", "2 -", "card 2"])
def test_a_number_that_repeats_is_a_count(setref, mark):
    text = listed([mark] * 3, "{} solid ovals")
    assert setref.json("check", text) == setref.json("check", "2rof", "2gof", "2pof")


def test_in_the_easy_deck_3rd_is_three_red_diamonds(setref):
    codes = setref.json("check", "--deck", "easy", "1rd 2rd 3rd")
    assert codes == setref.json("check", "--deck", "easy", "1rdf 2rdf 3rdf")
