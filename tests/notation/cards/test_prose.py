import re
import subprocess
import sys

import pytest

import setref as api
from setref.notation.cards.codes import code_of
from tests.command import ROOT, SET


def read(text, **options):
    return " ".join(map(code_of, api.read_cards(text, **options)))


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("a red solid oval", "1rof"),
        ("an open, green rhombus", "1gde"),
        ("a card with a red oval with a solid fill", "1rof"),
        ("a red solid oval two green striped squiggles a purple open diamond", "1rof 2gst 1pde"),
        ("a single red oval with an open outline, a green solid wavy line", "1roe 1gsf"),
        ("a red oval solid 2, a green oval solid 3", "2rof 3gof"),
        ("1red, a green solid oval", "1rde 1gof"),
        ("a pair of green striped diamonds", "2gdt"),
        ("2x red open ovals, 3 × green solid beans, purple oval dashed x2", "2roe 3gsf 2pot"),
        ("пара красных пустых овалов, 3х зелёных открытых ромба", "2roe 3gde"),
        ("quantity: 2. color: red. form: oval. shade: solid.", "2rof"),
        ("2red solid ovals", "2rof"),
        ("2red solid ovals, a green open diamond, 3purple open ovals", "2rof 1gde 3poe"),
        ("1red 2red 3red", "1rde 2rde 3rde"),
        ("TwoRedSolidOvals 3зелёных пустых ромба", "2rof 3gde"),
        ("2 red solid squigglies, 3 green snakes with lines", "2rsf 3gst"),
        ("two mauve open wavy lines", "2pse"),
        ("две красные волнистые линии, закрашенные полностью", "2rsf"),
        ("одна полностью закрашенная синяя закорючка", "1psf"),
        ("одна красная волна не закрашена", "1rse"),
    ],
)
def test_everyday_phrases(text, codes):
    assert read(text) == codes


@pytest.mark.parametrize(
    "arguments",
    [
        ["all red solid: 1 oval, 2 squiggles, 3 diamonds"],
        ["all red solid:", "1 oval", "2 squiggles", "3 diamonds"],
        "all red solid 1 oval 2 squiggles 3 diamonds".split(),
        ["All three cards are red and solid - an oval, a pair of snakes, three red diamonds."],
        ["all red, solid:\n1. an oval\n2. two squiggles\n3. three diamonds"],
        ["1 oval, 2 squiggles, 3 diamonds (all solid red)"],
        ["все красные закрашенные: 1 овал, 2 волны, 3 ромба"],
        ["у всех красный цвет и сплошная заливка — один овал, две волны, три ромба"],
        ["1 овал, 2 волны, 3 ромба, все три красные сплошные"],
    ],
    ids=" ".join,
)
def test_what_the_cards_share_is_said_once(setref, arguments):
    assert setref.json("check", *arguments) == setref.json("check", "1rof 2rsf 3rdf")


def test_all_but_one_attribute_may_be_shared():
    assert read("all red solid ovals: 1, 2, 3") == "1rof 2rof 3rof"
    assert read("все по три красных овала: пустые, полосатые, полные") == "3roe 3rot 3rof"
    assert read("all red solid: 1 oval, 2 diamonds", deck="easy") == "1rof 2rdf"


@pytest.mark.parametrize(
    "text",
    [
        "a red solid ovals",
        "a red solid oval card",
        "a red card with solid ovals",
        "red ovals with a solid fill",
        "a) red solid oval",
        "красный закрашенный овал",
        "two pairs of red solid ovals",
        "4x red solid ovals",
        "2 red wavy lines",
        "2 red ovals no lines",
        "2 red nonsolid ovals",
        "1st red oval",
        "1 красный овал не полностью закрашенный",
        "1 красный овал закрашенный не полностью",
        "1 красный овал не закрашенный полностью",
        "all red solid: 1 oval, 2 green squiggles, 3 diamonds",
        "all red solid: 1 oval, 2 squiggles, 3 diamonds green",
        "all red: 1 solid oval, 2gst, 3pde",
        "all red: solid 1 oval, 2 squiggles, 3 diamonds",
        "all red green: 1 solid oval, 2 solid ovals",
        "all red solid: 1. oval 2. squiggle 3. diamond",
        "all three red ovals: solid, striped, open",
        "all of the three cards red ovals: solid, striped, open",
        "all one color: red solid oval, red open oval",
        "все одного цвета: красный пустой овал, красный полный овал",
        "not all red: 1 solid oval, 2 solid ovals",
        "2 ovals all red solid; 3 diamonds",
    ],
)
def test_what_could_be_misread_is_refused(text):
    with pytest.raises(api.RefusalError):
        api.read_cards(text)


def test_the_easy_deck_shares_no_other_shading(setref):
    text = "all red open: 1 oval, 2 ovals, 3 ovals"
    error = setref.refused("check", "--deck", "easy", text)
    assert error["code"] == "card-not-in-deck"


@pytest.mark.parametrize(
    ("lines", "player"),
    [
        ("new alice bob\na red oval solid 1 2gst 3pde", "alice"),
        ("new alice bob\nb\na red oval solid 1 2gst 3pde", "alice"),
        ("new alice bob\na a red solid oval 2gst 3pde", "alice"),
        ("new alice bob\nb a red solid oval 2gst 3pde", "bob"),
        ("new alice bob\na: a pair of green striped squiggles 1rof 3pde", "alice"),
        ("new carol bob\nb\na red solid oval 2gst 3pde", "bob"),
        ("new carol bob\nb\na pair of green striped squiggles 1rof 3pde", "bob"),
        ("new alice bob\nbob 1 red oval shade: solid 2gst 3pde", "bob"),
        ("new alice bob\nb all red solid: 1 oval, 2 squiggles, 3 diamonds", "bob"),
        ("new allan bob\nb\nall red solid: 1 oval, 2 squiggles, 3 diamonds", "bob"),
    ],
)
def test_whose_line_it_is(setref, lines, player):
    setref.ok("play", stdin=lines)
    assert setref.scores()[player] == 1


@pytest.mark.parametrize("start", ["", "new alice bob\n", "new alice bob\nb\n"])
@pytest.mark.parametrize("cards", ["red solid oval 2gst", "pair of green striped squiggles 1rof"])
def test_an_a_that_may_be_a_player_or_a_count_is_refused(setref, start, cards):
    result = setref("play", stdin=f"{start}a {cards} 3pde")
    assert "Whose is it?" in result.out + result.err
    assert setref.json("log")["entries"] == []


@pytest.mark.parametrize(
    ("code", "meant"),
    [
        ("1ros", {"solid": "f", "striped": "t", "open": "e"}),
        ("1rss", {"solid": "f", "striped": "t"}),
        ("1rof2gds3pde", {"solid": "f", "striped": "t"}),
        ("1roo", {"open": "e"}),
        ("1bof", {"purple": "p"}),
        ("1коп", {"solid": "с", "striped": "ш", "open": "б"}),
        ("1зоз", {"solid": "с", "striped": "ш"}),
        ("1rgf", {}),
        ("1ro", {}),
    ],
)
def test_a_bad_code_gives_the_letters_that_its_initials_may_mean(code, meant):
    with pytest.raises(api.RefusalError, match="bad-code") as refusal:
        api.read_cards(code)
    assert {trait.value: letter for trait, letter in refusal.value.fields["meant"]} == meant


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        (" ".join(SET), "en.cards"),
        ("1 red oval solid", "en.cards en.card_words en.card_phrases"),
        ("all red: a) a solid oval b) two open ovals", "en.cards en.card_words en.card_phrases"),
        ("1кос", "en.cards ru.cards"),
        ("1 кр ов сп", "en.cards en.card_words en.card_phrases ru.card_words ru.card_phrases"),
    ],
)
def test_only_the_word_tables_that_a_text_needs_are_loaded(text, tables):
    script = f"import setref, sys; setref.read_cards({text!a}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    found = re.findall(r"setref\.languages\.(\w\w\.card\w+)", loaded)
    assert set(found) == set(tables.split())
