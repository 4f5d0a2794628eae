"""The colour of thin lines is sure only where the picture can have kept it."""

import numpy as np
import pytest

from setref.rules.cards import Card
from setref.vision.geometry import floats
from setref.vision.photo.cross_check import cross_checked
from setref.vision.training.drawing.layouts import place
from tests.vision.drawn import reading_of

WHITE, YELLOW, PINK, BLUE = (200, 200, 195), (220, 180, 120), (195, 130, 205), (130, 160, 200)
GREY, RED, PURPLE = (0.05, 0), (0.7, 0), (0.15, -0.35)


def checked(chances, ink, paper=WHITE, beside=(), shading="open", length=120):
    """The colour of a card that lies beside red ones with these inks, and whether it is sure."""
    card = reading_of(
        Card(1, "red", "oval", shading), floats(place(0, 0) * length), ink=ink, color=chances
    )
    reds = [
        reading_of(Card(n, "red", "diamond", "open"), floats(place(n, 0) * length), ink=each)
        for n, each in enumerate(beside, start=1)
    ]
    readings = cross_checked([each._replace(paper=paper) for each in (card, *reds)])
    (card,) = (each for each in readings if each.card.shape == "oval")
    return card.card.color, card.sure


def test_grey_lines_are_no_sure_purple_but_a_dark_solid_is():
    assert checked((0.001, 0, 0.999), GREY) == ("purple", False)
    assert checked((0.001, 0, 0.999), GREY, shading="solid") == ("purple", True)


def test_grey_lines_are_believed_on_a_large_card_or_on_overwhelming_evidence():
    assert checked((0.001, 0, 0.999), GREY, length=200) == ("purple", True)
    assert checked((0.00001, 0, 0.99999), GREY) == ("purple", True)


def test_purple_is_plain_only_beside_a_line_that_has_stayed_red():
    assert checked((0.02, 0, 0.98), PURPLE) == ("purple", False)
    assert checked((0.02, 0, 0.98), PURPLE, beside=[RED]) == ("purple", True)
    assert checked((0.02, 0, 0.98), PURPLE, beside=[(0.3, 0.2)]) == ("purple", False)


@pytest.mark.parametrize(("paper", "sure"), [(WHITE, True), (YELLOW, False)])
def test_red_is_plain_only_in_white_light(paper, sure):
    assert checked((0.98, 0, 0.02), RED, paper) == ("red", sure)


def test_pink_light_is_known_to_make_green_look_purple():
    chances = np.array((0.02, 0.2, 0.78))
    assert checked(chances, GREY) == ("purple", False)
    assert checked(chances, GREY, PINK) == ("green", False)


def test_blue_light_is_known_to_make_purple_look_red():
    assert checked((0.8, 0, 0.2), GREY) == ("red", False)
    assert checked((0.8, 0, 0.2), GREY, BLUE) == ("purple", False)
