"""The questions that `practice --json` prints, checked without the rules of the package."""

import re
from collections import Counter
from datetime import UTC, datetime
from itertools import combinations

import pytest

from setref.commands.groups import practice
from setref.notation.cards.codes import code_of
from setref.rules.cards import Card
from tests.command import WRONG

ATTRIBUTES = ("number", "color", "shape", "shading")


def questions(setref, *options):
    return setref.json("practice", *options)["questions"]


def having(cards, values):
    """The attributes in which the cards show so many values."""
    return [name for name in ATTRIBUTES if len({card[name] for card in cards}) == values]


def codes(cards):
    return [code_of(Card(**card)) for card in cards]


@pytest.fixture(params=["full", "easy"])
def many(setref, request):
    def asked(kind, count):
        found = questions(setref, "--kind", kind, "--count", count, "--seed", 1, "--deck", deck)
        assert [each["kind"] for each in found] == [kind] * count
        for cards in (each["cards"] for each in found):
            assert len(set(codes(cards))) == len(cards)
            assert deck == "full" or all(card["shading"] == "solid" for card in cards)
        return found

    deck = asked.deck = request.param
    return asked


def test_half_are_no_sets_and_most_of_those_fail_in_one_attribute(many):
    asked = many("judge", 40)
    assert [each["answer"] for each in asked] == [not having(it["cards"], 2) for it in asked]
    assert Counter(len(having(each["cards"], 2)) for each in asked) == {0: 20, 1: 15, 2: 5}
    assert len({frozenset(codes(each["cards"])) for each in asked}) == 40


def test_the_third_card_makes_a_set_and_they_get_harder(many):
    triples = [[*each["cards"], each["answer"]] for each in many("third", 40)]
    assert not any(having(cards, 2) for cards in triples)
    differing = [len(having(cards, 3)) for cards in triples]
    assert differing == sorted(differing)
    assert set(differing) == {"full": {1, 2, 3, 4}, "easy": {1, 2, 3}}[many.deck]


def test_a_table_has_just_its_six_sets(many):
    for table in many("find", 10):
        triples = combinations(range(1, 13), 3)
        sets = [[*it] for it in triples if not having([table["cards"][n - 1] for n in it], 2)]
        assert (len(table["cards"]), len(sets), table["answer"]) == (12, 6, sets)


def test_the_rules_are_those_in_the_box(many):
    dealt = {}
    for each in many("rules", 24):
        numbers = [*map(int, re.findall(r"\d+", each["text"]))]
        if "points" in each["text"]:
            assert each["answer"] == numbers[0] - numbers[1]
        else:
            dealt["taken" in each["text"], *numbers] = each["answer"]
    full = {(True, 12): 3, (True, 15): 0, (True, 18): 0} | {(False, n): 3 for n in (12, 15, 18)}
    assert dealt == {"full": full, "easy": {(True, 9): 3, (True, 12): 0, (False, 9): 3}}[many.deck]


@pytest.mark.parametrize(
    ("options", "kinds"),
    [
        ([], "judge judge judge third third rules rules find"),
        (["--count", "4"], "judge third rules find"),
    ],
)
def test_the_mix_gets_harder(setref, options, kinds):
    asked = questions(setref, *options)
    assert [each["kind"] for each in asked] == kinds.split()
    assert all([*each][:3] == ["kind", "cards", "answer"] for each in asked)


def test_a_seed_gives_the_same_questions_in_every_language(setref, monkeypatch):
    first = questions(setref, "--seed", 0)
    assert questions(setref, "--seed", 1) != first
    monkeypatch.setenv("SETREF_LANG", "ru")
    assert questions(setref, "--seed", 0) == first


@pytest.mark.parametrize(
    ("day", "deck", "table"),
    [
        ("2026-12-25", "full", "3gdt 1rsf 1gof 1pdf 2gsf 1gse 2gde 1rot 2pof 2rot 1pst 3rdt"),
        ("2027-01-01", "full", "2poe 3goe 1gst 2pdf 1rof 3pot 2pst 3rdf 2rsf 2gdf 3pst 1goe"),
        ("2028-02-29", "full", "2gdt 1pdt 3pst 1pse 2goe 3gof 3rst 3got 1gse 2gsf 1rde 2psf"),
        ("2026-12-25", "easy", "2psf 3rdf 3psf 2pdf 3pof 2rdf 1rof 2rof 2gof 3rsf 2gsf 1pof"),
    ],
)
def test_the_daily_puzzle_never_changes(setref, monkeypatch, day, deck, table):
    for hour in ("00:01", "23:59"):
        time = datetime.fromisoformat(f"{day} {hour}").astimezone(UTC)
        monkeypatch.setattr(practice, "now", lambda time=time: time)
        (puzzle,) = questions(setref, "--daily", "--deck", deck)
        assert (codes(puzzle["cards"]), len(puzzle["answer"])) == (table.split(), 6)


def test_a_player_gets_more_of_the_attribute_that_failed(table):
    table.ok("claim", "alice", *WRONG)
    table.ok("claim", "bob", "1rof", "2gof", "3pdf")
    for player, weak in (("al", "color"), ("bob", "shape")):
        asked = questions(table, "--kind", "judge", "--count", 200, "--seed", 1, "--player", player)
        faults = Counter(name for each in asked for name in having(each["cards"], 2))
        assert faults[weak] > faults.total() / 2
        assert sum(each["answer"] for each in asked) == 100
    assert "one different, in: shape." in table.ok("practice", "--player", "bob")


@pytest.mark.parametrize(("kind", "count"), [("third", 100), ("find", 20)])
def test_a_player_gets_more_of_the_sets_that_they_seldom_find(setref, kind, count):
    setref.load("new alice", "a 1rof 2rof 3rof", "a 1gsf 2psf 3rsf", "a 1rot 2gst 3pdt")

    def all_different(*options):
        asked = questions(setref, "--kind", kind, "--count", count, "--seed", 1, *options)
        if kind == "third":
            return sum(len(having(each["cards"], 2)) == 4 for each in asked)
        sets = ([it["cards"][n - 1] for n in places] for it in asked for places in it["answer"])
        return sum(len(having(cards, 3)) == 4 for cards in sets)

    assert all_different("--player", "alice") > 1.5 * all_different()


def test_a_player_without_claims_is_told_so(table):
    document = table.json("practice", "--player", "bob", "--seed", 1)
    assert [each["code"] for each in document["notices"]] == ["nothing-to-lean-on"]
    assert document["questions"] == questions(table, "--seed", 1)
    assert table.ok("practice", "--player", "bob").startswith("NOTE")


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("--kind sums", "bad-choice"),
        ("--deck hard", "bad-choice"),
        ("--count 0", "bad-number"),
        ("--seed x", "bad-number"),
        ("--player zed", "no-record"),
        ("--copies 2", "copies-need-file"),
        ("--daily --seed 1", "not-with-daily"),
        ("--daily --count 2", "not-with-daily"),
        ("--daily --kind judge", "not-with-daily"),
        ("--daily --player bob", "not-with-daily"),
        ("--daily --copies 2 -o a.html", "not-with-daily"),
        ("-o a.pdf", "worksheet-ending"),
        ("-o a.html --copies 0", "bad-number"),
        ("-o a.html --copies 500 --count 21", "too-many-questions"),
        ("-o a.html --copies 50 --count 1 --kind rules", "copies-alike"),
    ],
)
def test_options_that_are_refused(table, monkeypatch, tmp_path, options, code):
    monkeypatch.chdir(tmp_path)
    assert table.refused("practice", *options.split())["code"] == code
    assert not list(tmp_path.glob("a.*"))


@pytest.mark.parametrize("word", ["quiz", "drill", "puzzle", "train", "worksheet"])
def test_the_words_that_lead_to_it(setref, word):
    assert "Did you mean practice?" in setref.refused(word)["message"]
