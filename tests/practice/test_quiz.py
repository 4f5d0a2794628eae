"""Answers that are typed, on a pipe and on a terminal."""

import re

import pytest
from rich.cells import cell_len

from setref.practice import quiz
from tests.practice.test_questions import codes, having, questions
from tests.terminal import Terminal
from tests.ui.test_language import english_words


def right_lines(question, yes="yes", no="no"):
    answer = question["answer"]
    if question["kind"] == "find":
        return [" ".join(map(str, reversed(places))) for places in answer]
    if question["kind"] == "third":
        return codes([answer])
    return [(yes if answer else no) if question["kind"] == "judge" else str(answer)]


def one(setref, kind, seed=1):
    """A question, and what the command makes of lines typed at it."""
    options = ("--kind", kind, "--count", 1, "--seed", seed)
    (question,) = questions(setref, *options)
    return question, lambda *lines: setref("practice", *options, stdin="\n".join(lines))


def test_a_whole_practice_records_nothing(table, monkeypatch):
    lines = [line for each in questions(table, "--seed", 2) for line in right_lines(each)]
    times = iter([0])
    monkeypatch.setattr(quiz.Quiz.__init__, "__defaults__", (lambda: next(times, 75),))
    before = table.files()
    out = table.ok("practice", "--seed", 2, stdin="\r\n".join([*lines, "left over"]))
    assert (out.count("RIGHT"), out.count("WRONG")) == (13, 0)
    assert out.endswith("8 of 8 right, in 1 min 15 s.\n")
    assert table.files() == before


@pytest.mark.parametrize("seed", range(8))
def test_a_wrong_judgement_is_explained_attribute_by_attribute(setref, seed):
    question, ask = one(setref, "judge", seed)
    out, cards = ask(*right_lines(question, "No.", "Y")).out, question["cards"]
    for values, words in enumerate(["all alike", "two alike, one different", "all different"], 1):
        assert re.findall(rf"  (\w+): .*\({words}\)", out) == having(cards, values)
    watch = (
        "SETs that hide: take two cards, work out the third, and look for it."
        if question["answer"]
        else f"Two alike and one different, in: {having(cards, 2)[0]}."
    )
    assert re.search(rf"(?s)WRONG.*0 of 1 right.*Watch for:\n  {watch}\n$", out)


def test_a_wrong_third_card_shows_where_it_fails(setref):
    question, ask = one(setref, "third")
    wrong = question["answer"] | {"number": question["answer"]["number"] % 3 + 1}
    out = ask(*codes([wrong])).out
    assert re.search(r"it is not a SET.\n  number: .*one different\)\nThe third card:", out)
    assert out.endswith("one different, in: number.\n")


def test_wrong_numbers_are_explained(setref):
    out = setref.ok("practice", "--kind", "rules", "--count", 12, "--seed", 1, stdin="99\n" * 12)
    assert "WRONG  Deal 0: the SET leaves 12, and a table is filled only up to 12." in out
    assert "WRONG  Deal 3: no card is taken away, so the table grows to 15." in out
    sets, calls, *why = re.search(r"(\d) SETs and (\d).*\n.*\n.*: \+(\d) .*, -(\d) ", out).groups()
    assert [sets, calls] == why
    assert re.findall(r"(?m)^  (\w+):", out) == ["Dealing", "Scoring"]


@pytest.mark.parametrize(
    ("kind", "slips"),
    [
        ("judge", ["maybe", "1", "\x1b[2J", "y" * 3000]),
        ("third", ["red oval", "1rox", "1rof 2rof", "{shown}", ","]),
        ("find", ["1 2", "1 1 2", "0 1 2", "1 2 13", "1 2 3 4", "123", "1 2 x"]),
        ("rules", ["many", "1.5", "9" * 30]),
    ],
)
def test_a_slip_is_asked_again_and_not_counted(setref, kind, slips):
    question, ask = one(setref, kind)
    for slip in slips:
        typed = slip.format(shown="".join(codes(question["cards"][:1])))
        code, out, err = ask(typed, "", "?", *right_lines(question))
        assert (code, "WRONG" in out, "Watch" in out, "\x1b" in err) == (0, False, False, False)
        assert err
        assert "1 of 1 right" in out


def test_a_set_counts_once_and_a_wrong_triple_is_only_a_thing_to_watch(setref):
    question, ask = one(setref, "find")
    first, *rest = right_lines(question)
    wrong = next(f"1,2,{n}" for n in (3, 4) if [1, 2, n] not in question["answer"])
    _code, out, err = ask(first, first, wrong, *rest)
    assert "already" in err
    assert (out.count("RIGHT"), out.count("WRONG")) == (6, 1)
    assert re.search(r"1 of 1 right.*\nWatch for:\n  Two alike", out)


def test_hints_give_one_card_and_then_two_of_a_set_that_is_left(setref):
    question, ask = one(setref, "find")
    out = ask("hint", "hint", "hint", right_lines(question)[0], "hint").out
    hints = re.findall(r"(?:this card:|completes them\?)\n((?: ?\d+\..*\n)+)", out)
    first, second = question["answer"][:2]
    assert [[*map(int, re.findall(r"(\d+)\.", each))] for each in hints] == [
        first[:1],
        first[:2],
        first[:2],
        second[:1],
    ]
    assert "Hints: 3.\nFound 1 of 6" in out


def test_skip_shows_the_sets_that_were_left(setref):
    question, ask = one(setref, "find")
    out = ask(right_lines(question)[0], "skip").out
    left = re.findall(r"(\d+) (\d+) (\d+): all different", out)
    assert [[*map(int, places)] for places in left] == question["answer"][1:]
    assert "0 of 1 right" in out


@pytest.mark.parametrize("ending", ["", "quit\nskip\n"])
def test_leaving_early_counts_what_was_answered(setref, ending):
    (answer,) = right_lines(questions(setref, "--seed", 1)[0])
    assert "1 of 1 right" in setref.ok("practice", "--seed", 1, stdin=f"{answer}\n{ending}")


def test_from_the_rules_to_the_end_in_russian_at_40_columns(setref, monkeypatch):
    monkeypatch.setenv("SETREF_LANG", "ru")
    monkeypatch.setenv("COLUMNS", "40")
    command = setref.ok("правила").split("setref ")[-1].strip()
    *asked, _table = questions(setref, "--seed", 1)
    lines = [line for each in asked for line in right_lines(each, "да", "нет")]
    typed = "\n".join(["что", *lines, "подсказка", "1 2 3", "дальше"])
    code, out, err = setref(command, "--жребий", 1, stdin=typed)
    assert (code, "Верно 7 из 8." in out, english_words(out + err)) == (0, True, set())
    assert max(map(cell_len, (out + err).splitlines())) <= 40


@pytest.mark.parametrize(("key", "code"), [("\x03", 130), ("\x04", 0)])
def test_on_a_terminal_the_table_stays_in_view(setref, key, code):
    question, _ask = one(setref, "find")
    with Terminal("practice", "--kind", "find", "--count", "1", "--seed", "1") as terminal:
        terminal.wait("Type hint.\n>")
        screen = terminal.enter(right_lines(question)[0], lambda it: re.search("Found.*\n>", it))
        assert all(each in screen for each in ("RIGHT", "(all ", "\n 1. ", "\n12. "))
        terminal.type(key)
        assert terminal.exit_code() == code
        assert "0 of 0 right" in terminal.text
