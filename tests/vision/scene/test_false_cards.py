import numpy as np
import pytest

from setref.rules.cards import FULL
from setref.vision.geometry import floats
from setref.vision.photo.classify import Kind
from setref.vision.scene.cached_reader import glimpse_of
from setref.vision.scene.false_cards import stands_out, without_blots
from setref.vision.training.drawing.canvas import Canvas
from setref.vision.training.drawing.layouts import place
from tests.vision.drawn import PRINTING, reading_of


def card(number, x, length=150):
    return reading_of(FULL.cards[number], floats(place(0, 0) * length + (x, 300)))


@pytest.mark.parametrize(
    ("third", "plain", "kept"),
    [
        (card(2, 340), False, True),
        (card(2, 340, length=190), False, False),
        (card(2, 440), False, False),
        (card(2, 440), True, True),
        (card(0, 900), True, False),
        (card(0, 340), False, False),
    ],
)
def test_a_blot_is_faint_and_alone_or_repeats_a_card_of_the_table(third, plain, kept):
    readings = without_blots([card(0, 100), card(1, 220), third], [True, True, plain])
    assert [reading.sure for reading in readings] == [True, True, kept]
    assert (readings[2].kind is Kind.PART) == (third.card == readings[0].card)


def test_a_clear_card_of_the_table_that_is_misread_as_another_is_still_a_card():
    readings = [card(0, 100), card(1, 220), card(0, 340)._replace(confidence=0.9)]
    assert without_blots(readings, [True] * 3) == readings


WOOD, WHITE = (150, 110, 70), PRINTING.paper


@pytest.mark.parametrize(
    ("table", "height", "confidence", "heat", "followed"),
    [
        (WHITE, 720, 0.9, 0.9, True),
        (WHITE, 720, 0.5, 0.9, False),
        (WHITE, 720, 1, 0.78, False),
        (WHITE, 350, 0.9, 0.6, False),
        (WOOD, 720, 1, 0.6, True),
        (WOOD, 720, 0.9, 0.78, True),
        (WOOD, 720, 0.9, 0.6, False),
        (WOOD, 350, 0.5, 0.6, True),
    ],
)
def test_what_is_found_faintly_is_followed_only_if_it_has_a_cards_edges(
    table, height, confidence, heat, followed
):
    canvas, reading = Canvas(np.full((720, 400, 3), table, np.uint8), 0), card(0, 200)
    canvas.lay_card(reading.card, PRINTING, reading.quad)
    reading = reading._replace(confidence=confidence)
    plain = stands_out(canvas.picture[:height], reading, heat)
    (seen,) = glimpse_of([reading], [plain], 0, (400, height)).cards
    assert (seen.distinct, seen.sure) == (followed, followed and confidence == 1)
