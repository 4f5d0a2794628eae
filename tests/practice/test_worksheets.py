"""The page that `practice -o` writes, as Chromium shows and prints it."""

import re
from itertools import groupby
from pathlib import Path

from setref.rules.cards import Card
from setref.ui.card_faces import card_name
from tests.browser import chromium
from tests.practice.test_questions import having, questions


def test_each_copy_differs_and_the_first_is_that_of_the_seed(setref, tmp_path):
    options = ("--seed", 1, "--kind", "rules", "--count", 1)
    asked = questions(setref, *options, "--copies", 30, "-o", tmp_path / "a.html")
    assert [each.pop("sheet") for each in asked] == [*range(1, 31)]
    assert len({each["text"] for each in asked}) == 30
    assert asked[:1] == questions(setref, *options)


def test_a_file_of_the_users_is_kept(setref, tmp_path):
    (path := tmp_path / "sheet.html").write_text("my notes")
    assert Path(setref.json("practice", "-o", path)["kept"]).read_text() == "my notes"
    assert "kept" not in setref.json("practice", "--daily", "-o", path)
    assert "The SET puzzle of 2" in path.read_text("utf-8")


def test_the_sheets_name_every_color_and_the_answers_are_printed_apart(setref, tmp_path):
    asked = questions(setref, "--seed", 1, "--copies", 2, "-o", path := tmp_path / "a.html")
    with chromium() as browser:
        page = browser.new_page()
        page.goto(path.as_uri())
        page.locator("summary").click()
        articles = page.locator("article")
        for n, (_sheet, group) in enumerate(groupby(asked, lambda each: each["sheet"])):
            sheet, blank, key = list(group), articles.nth(n), articles.nth(n + 3)
            colors = re.findall("red|green|purple", blank.inner_text())
            assert colors == [card["color"] for each in sheet for card in each["cards"]]
            assert not re.search(r"\(all |It is|Deal \d", blank.inner_text())
            assert f"Sheet {n + 1}" in key.locator("h1").inner_text()
            answers = key.locator("li b").all_inner_texts()
            assert [text == "It is a SET." for text in answers[:4]] == [
                each["answer"] for each in sheet[:4]
            ]
            assert [[*map(int, text.split())] for text in answers[-6:]] == sheet[-1]["answer"]
            assert [text.split(":")[0] for text in key.locator(".fails").all_inner_texts()] == [
                name for each in sheet[:4] for name in having(each["cards"], 2)
            ]
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 5


def test_a_class_is_marked_from_two_pages_and_not_asked_about_dealing(setref, tmp_path):
    asked = questions(setref, "--seed", 1, "--copies", 30, "-o", path := tmp_path / "a.html")
    assert not any("dealt" in each.get("text", "") for each in asked)

    def written(answer):
        if isinstance(answer, bool):
            return "yes" if answer else "no"
        if isinstance(answer, list):
            return "".join(" ".join(map(str, places)) for places in answer)
        if isinstance(answer, dict):
            return card_name(Card(**answer)) + answer["color"]
        return str(answer)

    with chromium() as browser:
        page = browser.new_page()
        page.goto(path.as_uri())
        key = page.locator(".key li > :last-child").all_text_contents()
        assert [it.replace("\n", "") for it in key] == [written(it["answer"]) for it in asked]
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 30 + 2
