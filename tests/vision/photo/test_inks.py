"""The cards of a picture check each other's colour."""

import numpy as np
import pytest

from setref.rules.cards import Card
from setref.vision.geometry import floats
from setref.vision.photo.classify import read
from setref.vision.photo.crop import crop, ink_of
from setref.vision.photo.inks import with_inks_compared
from setref.vision.sighting import likeliest
from setref.vision.training.drawing.canvas import Canvas
from setref.vision.training.drawing.layouts import place
from tests.vision.drawn import PRINTING, dealt, reading_of

INKS = {"red": (0.6, -0.2), "green": (-0.4, -0.3), "purple": (0.2, 0.4)}


def checked(witnesses, ink, chances, turn=0, fade=1):
    """The colour of a card that lies beside sure ones, and whether that is sure."""
    turning = np.array([(np.cos(turn), np.sin(turn)), (-np.sin(turn), np.cos(turn))]) * fade
    quads = [floats(place(x, 0) * 100) for x in range(10)]
    readings = [
        reading_of(
            Card(number, color, "oval", "open"),
            quads.pop(),
            ink=np.add(INKS[color], 0.02 * number) @ turning,
        )
        for color in witnesses
        for number in (1, 2, 3)
    ]
    striped = Card(1, "red", "oval", "striped")
    readings.append(reading_of(striped, quads.pop(), ink=ink @ turning, color=chances))
    (card,) = (each for each in with_inks_compared(readings) if each.card.shading == "striped")
    return card.card.color, card.sure


@pytest.mark.parametrize("turn", [0, 1.5, 3])
def test_a_doubt_is_settled_by_the_cards_of_the_same_ink_wherever_that_lies(turn):
    assert checked(INKS, INKS["red"], (0.6, 0, 0.4), turn) == ("red", True)
    assert checked(INKS, INKS["purple"], (0.6, 0, 0.4), turn) == ("purple", True)


def test_inks_that_a_camera_has_faded_are_still_three():
    assert checked(INKS, INKS["red"], (0.6, 0, 0.4), fade=0.2) == ("red", True)


def test_two_doubts_of_one_ink_are_settled_by_being_unlike_the_others():
    quads = [floats(place(x, 0) * 100) for x in range(5)]
    readings = [
        reading_of(Card(n, "red", "oval", "open"), quads.pop(), ink=np.add(INKS["red"], n / 50))
        for n in (1, 2, 3)
    ]
    for n, red in ((1, 0.8), (2, 0.3)):
        card, ink = Card(n, "purple", "oval", "striped"), np.add(INKS["purple"], n / 50)
        readings.append(reading_of(card, quads.pop(), ink=ink, color=(red, 0, 1 - red)))
    doubts = with_inks_compared(readings)[3:]
    assert [(each.card.color, each.sure) for each in doubts] == [("purple", True)] * 2


def test_a_sure_purple_with_the_hue_of_the_reds_is_no_longer_sure():
    assert checked([], INKS["red"], (0.02, 0, 0.98)) == ("purple", True)
    assert not checked(INKS, INKS["red"], (0.02, 0, 0.98))[1]


def test_the_only_card_of_its_colour_stays_sure():
    assert checked(["red", "green"], INKS["purple"], (0.03, 0, 0.97)) == ("purple", True)


def test_an_ink_between_two_others_settles_nothing():
    assert not checked(INKS, (0.38, 0.12), (0.6, 0, 0.4))[1]


def test_a_hundred_cards_are_compared_by_a_few_samples():
    quads = [floats(place(n % 10, 2 * (n // 10)) * 100) for n in range(100)]
    cards = [Card(1, color, "oval", "open") for color in [*INKS] * 33]
    inks = [np.add(INKS[card.color], n / 1e4) for n, card in enumerate(cards)]
    readings = [reading_of(c, q, ink=ink) for c, q, ink in zip(cards, quads, inks, strict=False)]
    doubt = reading_of(cards[0], quads[-1], ink=INKS["green"], color=(0.6, 0.4, 0))
    assert with_inks_compared([*readings, doubt])[-1].card.color == "green"


def test_what_is_past_the_edge_of_the_picture_is_no_ink():
    canvas, quad = Canvas(np.full((300, 300, 3), 90, np.uint8)), floats(place(0, 0) * 220 + 150)
    canvas.lay_card(Card(1, "red", "oval", "open"), PRINTING, quad)
    whole, cut = (ink_of(crop(canvas.picture[:rows], quad)) for rows in (300, 200))
    assert cut == pytest.approx(whole, abs=0.15)


def test_a_reading_has_the_evidence_for_its_card_and_the_hue_of_its_ink():
    _, scene = dealt(1, size=(640, 480))
    readings = read(scene.picture, [drawn.quad for drawn in scene.cards])
    hues = [np.array(each.ink) / np.hypot(*each.ink) for each in readings]
    for drawn, reading, hue in zip(scene.cards, readings, hues, strict=True):
        assert likeliest(reading.evidence) == drawn.card
        assert np.exp(reading.evidence).sum(axis=1) == pytest.approx([1] * 4, abs=1e-4)
        nearest = np.argsort(hues @ hue)[-2]
        assert scene.cards[nearest].card.color == drawn.card.color
