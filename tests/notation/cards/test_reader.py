from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import setref as api
from setref import languages
from setref.languages.tables.card_words import CardWords
from setref.languages.tables.cards import CardWriting
from setref.notation.cards.codes import code_of
from setref.rules.cards import FULL
from tests.command import SET

THREE = ["1 red oval solid", "2 green squiggle striped", "3 purple diamond open"]


def read(text, **options):
    return " ".join(map(code_of, api.read_cards(text, **options)))


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Two GREEN Striped Squiggles", "2gst"),
        ("2 gr sq st", "2gst"),
        ("th pu di op", "3pde"),
        ("<card number='1' color='red' shape='pill' shading='filled'/>", "1rof"),
        ('{"count": 3, "colour": "violet", "shape": "rhombus", "fill": "hollow"}', "3pde"),
        ("blue_wave_half-filled_two", "2pst"),
        ("a card with one turquoise capsule, no fill", "1goe"),
        ("two red tildes not filled", "2rse"),
        ("one red ellipse unfilled (empty)", "1roe"),
        ("3 red rectangles, empty outline", "3rde"),
        ("1;red;oval;solid", "1rof"),
        ("２\u00a0ｒｅｄ\tovals lined", "2rot"),
        ("двумя сиреневыми волнами в полоску", "2pst"),
        ("ТРЁХ ЗЕЛЕНЫХ ПРЯМОУГОЛЬНИКОВ БЕЗ ЗАЛИВКИ", "3gde"),
        ("одна синяя волна не закрашенная", "1pse"),
        ("незакрашенный красный ромб один", "1rde"),
        ("три зеле\u0308ных заштрихованных овала", "3got"),
        ("2 кр ов сп", "2rof"),
        ("один red овал solid", "1rof"),
        ("FOR1 tsg2", "1rof 2gst"),
        ("1rof2gst3pde", "1rof 2gst 3pde"),
        ("1кос 2ЗВШ брф3", "1rof 2gst 3pde"),
        ("1rof two green waves striped 3pde", "1rof 2gst 3pde"),
        ("1 red oval open empty 2 red ovals", "1roe 2roe"),
        ("1 red oval solid filled, 2 red ovals striped", "1rof 2rot"),
        ("1. two red ovals solid\n2. 1gst\n3) one red oval open", "2rof 1gst 1roe"),
    ],
)
def test_phrasings(text, codes):
    assert read(text) == codes


@pytest.mark.parametrize("between", ["; ", ", ", "\n", " ", "\r\n- ", " • ", " and ", " | ", " / "])
def test_three_cards_however_they_are_parted(between):
    assert read(between.join(THREE)) == " ".join(SET)
    assert read(between.join(card.replace(" ", ", ") for card in THREE)) == " ".join(SET)


@pytest.mark.parametrize(
    "arguments",
    [
        THREE,
        [" ".join(THREE)],
        " ".join(THREE).split(),
        [f"- {card}" for card in THREE],
        ["-", *SET],
    ],
)
def test_three_cards_however_the_shell_passes_them(setref, arguments):
    assert setref.json("check", *arguments) == setref.json("check", *SET)


def test_a_card_does_not_run_from_one_quoted_argument_into_the_next(setref):
    error = setref.refused("check", "1 red oval", "solid 2 green squiggle striped", THREE[2])
    assert error["code"] == "incomplete-card"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1 red oval not solid", "unknown-word"),
        ("1 red oval не полосатый", "unknown-word"),
        ("1 red oval ≠ solid", "unknown-word"),
        ("1 red oval без штриховки", "unknown-word"),
        ("1 r oval solid", "unknown-word"),
        ("1 red oval half empty", "unknown-word"),
        ("1 красный овал по", "ambiguous-word"),
        ("1 red oval", "incomplete-card"),
        ("1 red green oval solid", "incomplete-card"),
        ("1 red red oval solid", "incomplete-card"),
        ("1 red oval; solid 2 red oval solid", "incomplete-card"),
        ("1 red oval no-fill (outlined), 2 red oval, 3 red oval open", "incomplete-card"),
        ("1red oval", "incomplete-card"),
        ("4 red ovals solid", "bad-code"),
        ("1ros", "bad-code"),
        ("1ro", "bad-code"),
        ("1rof2", "bad-code"),
        ("1рof", "bad-code"),
        ("1rof " * 401, "too-long"),
    ],
)
def test_refusals(text, code):
    with pytest.raises(api.RefusalError) as refusal:
        api.read_cards(text)
    assert refusal.value.code == code


def test_a_refusal_suggests_and_stops(setref):
    assert "Did you mean purple?" in setref.refused("check", "1 purpel oval solid")["message"]
    assert "f filled, t striped, e empty" in setref.refused("check", "1ros")["message"]


def test_the_card_that_lacks_a_word_is_the_one_named(setref):
    text = "red solid oval, two green striped squiggles, three purple open diamonds"
    assert '"red, solid, oval" lacks its number' in setref.refused("check", text)["message"]


def test_every_code_in_every_order_and_alphabet():
    alphabets = [each.code_letters for each in languages.all_tables(CardWriting)]
    for card in FULL.cards:
        for code in (code_of(card, letters) for letters in alphabets if letters):
            assert {api.read_cards("".join(order)) for order in permutations(code)} == {(card,)}


def test_no_word_has_two_meanings():
    meanings = {}
    for language in languages.all_tables(CardWords):
        tables = [*language.main.items(), *language.also.items(), (None, language.harmless)]
        for value, words in tables:
            for word in words:
                assert meanings.setdefault(word, value) == value, word


def test_the_easy_deck_needs_no_shading_and_takes_no_other():
    assert read("1ro2gs 3 purple diamonds solid 1 green oval", deck="easy") == "1rof 2gsf 3pdf 1gof"
    for text in ("1rot", "1 red oval open"):
        with pytest.raises(api.RefusalError, match="card-not-in-deck"):
            api.read_cards(text, deck="easy")


WORDS = st.sampled_from("1 2 red gr oval solid filled no fill не 1rof 1. 2. ( ) ; , \n".split(" "))


@given(st.text() | st.lists(WORDS | st.text(max_size=2)).map(" ".join))
@settings(max_examples=200)
def test_any_text_gives_cards_or_a_refusal(text):
    try:
        answer = api.read_cards(text)
    except api.RefusalError as refusal:
        answer = api.explain(refusal)
    assert set(answer) <= set(FULL.cards) if isinstance(answer, tuple) else answer
