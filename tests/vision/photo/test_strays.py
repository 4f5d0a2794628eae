"""What is no card does not hold up an answer, and a card that is cut off or covered does."""

import numpy as np
import pytest

from setref.rules.cards import FULL
from setref.vision.geometry import floats
from setref.vision.photo.classify import Kind
from setref.vision.photo.cross_check import cross_checked
from setref.vision.photo.detect import Detection, find
from setref.vision.photo.reader import read_places, see, sighting_of
from setref.vision.training.drawing.canvas import Canvas
from setref.vision.training.drawing.clutter import lay_fingers, lay_hand, lay_laptop, lay_lettering
from setref.vision.training.drawing.layouts import place
from tests.vision.drawn import PRINTING, reading_of

WHITE = (220, 215, 200)
CARDS = FULL.cards[5::13][:6]


def at(x, y, length=130):
    return floats(place(0, 0) * length + (x, y))


PLACES = [at(x, y) for y in (230, 370) for x in (300, 400, 500)]


def table():
    canvas = Canvas(np.full((600, 800, 3), (150, 145, 140), np.uint8))
    for card, quad in zip(CARDS, PLACES, strict=True):
        canvas.lay_card(card, PRINTING, quad)
    return canvas


def holds_up(quad, paper=WHITE, evident=False, cards=6):
    read = [reading_of(*each)._replace(paper=WHITE) for each in zip(CARDS, PLACES, strict=True)]
    part = reading_of(CARDS[0], quad)._replace(kind=Kind.PART, paper=paper, evident=evident)
    return not sighting_of(cross_checked([*read[:cards], part]), (800, 600)).sure


@pytest.mark.parametrize("paper", [WHITE, (130, 127, 125)], ids=["lit", "shaded"])
def test_a_suspect_with_the_size_place_and_paper_of_a_card_holds_up_the_answer(paper):
    assert holds_up(at(600, 230), paper)


STRAYS = {
    "large": (at(640, 230, length=210), WHITE),
    "small": (at(600, 230, length=80), WHITE),
    "far": (at(780, 230), WHITE),
    "across two cards": (at(350, 230), WHITE),
    "brown": (at(600, 230), (210, 160, 110)),
    "dark": (at(600, 230), (70, 68, 64)),
}


@pytest.mark.parametrize("stray", STRAYS)
def test_one_that_lacks_any_of_them_does_so_only_with_a_symbol_or_no_card_to_go_by(stray):
    assert not holds_up(*STRAYS[stray])
    assert holds_up(*STRAYS[stray], evident=True)
    assert holds_up(*STRAYS[stray], cards=0)


@pytest.mark.parametrize("quad", [at(350, 230), at(100, 500)], ids=["across", "bare"])
def test_what_the_finder_alone_takes_for_a_card_is_set_aside(quad):
    picture = table().picture
    readings = read_places(picture, [*find(picture), Detection(quad, 0.9)])
    assert sighting_of(cross_checked(readings), (800, 600)).sure


@pytest.mark.parametrize("lay", [lay_fingers, lay_laptop, lay_lettering])
def test_things_beside_the_cards_leave_the_table_sure(lay):
    for seed in range(4):
        canvas = Canvas(np.full((600, 800, 3), (150, 145, 140), np.uint8))
        lay(canvas, np.random.default_rng(seed), 130)
        for card, quad in zip(CARDS, PLACES, strict=True):
            canvas.lay_card(card, PRINTING, quad)
        sighting = see(canvas.picture)
        assert ([seen.card for seen in sighting.cards], sighting.sure) == (list(CARDS), True)


@pytest.mark.parametrize("quad", [at(795, 300), at(400, 595)], ids=["side", "end"])
def test_a_card_cut_off_far_from_the_others_holds_up_the_answer(quad):
    canvas = table()
    canvas.lay_card(FULL.cards[80], PRINTING, quad)
    assert not see(canvas.picture).sure


def test_a_card_under_a_hand_holds_up_the_answer():
    canvas = table()
    lay_hand(canvas, np.random.default_rng(0), floats((505, 355)), 0, 130)
    assert not see(canvas.picture).sure
