"""A whole symbol that belongs to no card holds up the answer."""

import cv2
import numpy as np
import pytest

from setref.rules.cards import FULL, Card
from setref.vision.geometry import floats
from setref.vision.photo import reader
from setref.vision.photo.detect import find, same_place
from setref.vision.photo.symbols import stray_symbols
from setref.vision.training.drawing.canvas import Canvas
from setref.vision.training.drawing.layouts import place
from tests.vision.drawn import PRINTING, dealt, encoded

RED = (220, 30, 40)


def at(x, y, angle=0):
    return floats(place(0, 0, angle) * 140 + (x, y))


PLACES = [at(x, 110) for x in (100, 220, 340)]


def on_white_paper():
    canvas = Canvas(np.full((400, 600, 3), PRINTING.paper, np.uint8))
    for card, quad in zip(FULL.cards[5::31], PLACES, strict=True):
        canvas.lay_card(card, PRINTING, quad)
    return canvas


@pytest.mark.parametrize("card", FULL.cards[::4], ids=lambda card: "-".join(map(str, card)))
def test_each_symbol_of_a_missed_card_is_found_once(card):
    canvas = on_white_paper()
    canvas.lay_card(card, PRINTING, missed := at(450, 290, angle=FULL.cards.index(card)))
    assert len(stray_symbols(canvas.picture, PLACES)) == card.number
    assert stray_symbols(canvas.picture, [*PLACES, missed]) == []


@pytest.mark.parametrize("way", [reader.see, lambda it: reader.see_file(encoded(it, "JPEG"))])
def test_a_table_of_which_the_finder_misses_a_card_is_not_sure(way, monkeypatch):
    _, scene = dealt(1, size=(640, 480))
    missed = scene.cards[5].quad
    found = [each for each in find(scene.picture) if not same_place(each.quad, missed)]
    monkeypatch.setattr(reader, "find", lambda _: found)
    sighting = way(scene.picture)
    assert [seen.sure for seen in sighting.cards] == [True] * 11
    assert not sighting.sure
    for corners in sighting.unread:
        assert cv2.pointPolygonTest(missed, np.mean(corners, axis=0), False) > 0


def ellipse(axes, color=RED, centre=(450, 290)):
    return lambda picture: cv2.ellipse(picture, centre, axes, 0, 0, 360, color, cv2.FILLED)


def on_a_mat(picture):
    picture[220:, 350:] = (120, 170, 220)
    ellipse((30, 13))(picture)


def triangle(picture):
    cv2.fillPoly(picture, [np.array([(420, 275), (420, 305), (485, 290)])], RED)


MARKS = {
    "symbol": (ellipse((30, 13)), 1),
    "coin": (ellipse((17, 16)), 0),
    "crumb": (ellipse((12, 5)), 0),
    "stain": (ellipse((30, 13), (PRINTING.paper * 0.88).tolist()), 0),
    "cut off": (ellipse((30, 13), centre=(578, 290)), 0),
    "on a mat": (on_a_mat, 0),
    "triangle": (triangle, 0),
}


@pytest.mark.parametrize("mark", MARKS)
def test_a_mark_counts_only_with_the_form_ink_and_paper_of_a_symbol(mark):
    picture, (draw, count) = on_white_paper().picture, MARKS[mark]
    draw(picture)
    assert len(stray_symbols(picture, PLACES)) == count


def test_a_card_that_is_partly_read_is_not_reported_again_for_its_symbols():
    canvas = on_white_paper()
    canvas.picture[200:] = 90
    canvas.lay_card(Card(3, "red", "oval", "solid"), PRINTING, at(300, 378))
    assert len(reader.see(canvas.picture).unread) == 1
