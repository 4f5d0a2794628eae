"""The question "Is there a SET?", and practice, on a page."""

import io
import re
from base64 import b64decode
from itertools import combinations

from PIL import Image

import setref as api
from setref.notation.cards.codes import code_of
from setref.rules.cards import FULL
from tests.command import EXAMPLES
from tests.dealer import is_set
from tests.played import ONE
from tests.web.phone import Server, picked

NO_SET = "1rof 2rof 1gof 2gof 1rsf 2rsf 1gsf 2gsf 1rot 2rot 1got 2got"
PHOTO = (EXAMPLES / "drawn-table.jpg").read_bytes()


def test_a_photo_is_answered_by_steps_and_a_card_on_it_is_mended(server):
    phone = server.phone()
    phone.photo("Is there a SET?", PHOTO)
    assert "There is a SET." in phone.text
    assert "3 SETs" in phone.tap("Tell more").text
    marked = [phone.tap("Tell more").dialog.html.count('class="found"') for _ in range(2)]
    assert (marked, phone.offers("Tell more")) == ([1, 3], False)
    phone.tap("2 purple solid ovals", "It is no card")
    assert "Cards seen: 11. By the record the table has 12." in phone.text
    assert "Cards seen" not in phone.tap("Add a card").tap("Confirm", **picked("2pof")).text


def test_a_photo_comes_back_as_a_jpeg_and_a_bad_one_is_refused(server):
    phone = server.phone()
    Image.open(io.BytesIO(PHOTO)).save(other := io.BytesIO(), "WEBP")
    reply = phone.photo("Is there a SET?", other.getvalue())
    shown = Image.open(io.BytesIO(b64decode(reply["photo"].partition(",")[2])))
    assert shown.format == "JPEG"
    assert phone.photo("Another photo", b"no photo")["code"] == "not-a-picture"


def test_an_unsure_card_under_the_camera_is_mended_and_an_unread_one_named(filmed):
    filmed.camera.shows(NO_SET.replace("1rof", "3pde?").removesuffix(" 2got"), unread=1)
    phone = filmed.phone().tap("Is there a SET?")
    assert "There is" not in phone.text
    phone.tap("3 purple open diamonds ?").tap("Confirm", **picked("1rof"))
    assert "There is" not in phone.text
    phone.tap("not read").tap("Confirm", **picked("2got"))
    assert "There is no SET." in phone.text
    assert phone.dialog.html.count('class="card"') == 12


def test_no_set_warns_of_a_card_in_a_pile_and_closes_when_the_table_changes(filmed):
    filmed.setref.ok("claim", "bob", *ONE.split())
    filmed.camera.shows(NO_SET)
    phone = filmed.phone().tap("Is there a SET?")
    assert "1 red solid oval is seen, and by entry 1 in the pile of bob." in phone.text
    filmed.setref.ok("no-set")
    assert "There is no SET" not in phone.text


def test_a_table_that_is_not_still_gives_no_answer(filmed):
    filmed.camera.shows(NO_SET, still=False)
    assert "no clear view" in filmed.phone().refused("Is there a SET?")


def test_a_chain_after_a_point_by_eye_says_how_to_go_on(setref):
    setref.load("new alice, bob --mode chain", "a+")
    assert "in the log" in Server(setref, camera=True).phone().refused("Is there a SET?")


def shown_cards(phone):
    names = re.findall("<title>(.*?)</title>", phone.screen.html)
    return [code_of(api.read_cards(name)[0]) for name in names]


def test_a_whole_practice_outlives_restarts_and_records_nothing(server):
    before = server.setref.files()
    phone = server.phone().tap("Menu", "Learn", "Practice", "A bit of everything")
    for n in range(1, 8):
        cards, text = shown_cards(phone), phone.text.partition("✕")[2]
        assert f"Question {n} of 8" in phone.text
        numbers = [*map(int, re.findall(r"\d+", text))]
        if len(cards) == 3:
            phone.tap("Yes" if is_set(cards) == (n > 1) else "No")
        elif cards:
            (third,) = (it for it in map(code_of, FULL.cards) if is_set([*cards, it]))
            phone.tap("Answer", **picked(third))
        elif "points" in text:
            phone.tap(str(numbers[0] - numbers[1]))
        else:
            phone.tap("0" if "taken" in text and numbers[0] > 12 else "3")
        assert ("RIGHT" if n > 1 else "WRONG") in phone.text
        server.wait(10)
        server.restart()
        phone.tap("Next question")

    cards = dict(enumerate(shown_cards(phone), start=1))
    sets = [it for it in combinations(cards, 3) if is_set(map(cards.get, it))]
    assert phone.refused("SET") == "Choose three cards."
    assert phone.tap("Hint").dialog.form["place"] == [str(sets[0][0])]
    for found, places in enumerate(sets, start=1):
        phone.tap("SET", place=places)
        assert (f"Found {found} of 6" if found < 6 else "See the result") in phone.text
    assert "7 of 8 right, in 1 min 10 s. Hints: 1. Watch for:" in phone.tap("See the result").text
    assert server.setref.files() == before


def test_the_daily_puzzle_is_the_commands_own(server):
    phone = server.phone().tap("Menu", "Learn", "Practice").tap("Today's puzzle", easy="on")
    (puzzle,) = server.setref.json("practice", "--daily", "--deck", "easy")["questions"]
    assert [api.read_cards(it)[0]._asdict() for it in shown_cards(phone)] == puzzle["cards"]
    shown = re.findall(r"(\d+ \d+ \d+): It is a SET", phone.tap("Show the answer").text)
    assert [it.split() for it in shown] == [[*map(str, places)] for places in puzzle["answer"]]
