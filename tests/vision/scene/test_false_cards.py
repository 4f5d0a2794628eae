import pytest

from setref.rules.cards import FULL
from setref.vision.geometry import floats
from setref.vision.photo.classify import Kind
from setref.vision.scene.cached_reader import glimpse_of
from setref.vision.scene.false_cards import without_blots
from setref.vision.training.drawing.layouts import place
from tests.vision.drawn import reading_of


def card(number, x, length=150):
    return reading_of(FULL.cards[number], floats(place(0, 0) * length + (x, 300)))


@pytest.mark.parametrize(
    ("third", "heat", "kept"),
    [
        (card(2, 340), 0.6, True),
        (card(2, 340, length=190), 0.6, False),
        (card(2, 440), 0.6, False),
        (card(2, 440), 0.9, True),
        (card(0, 900), 0.9, False),
        (card(0, 340), 0.6, False),
    ],
)
def test_a_blot_is_faint_and_alone_or_repeats_a_card_of_the_table(third, heat, kept):
    readings = without_blots([card(0, 100), card(1, 220), third], [0.9, 0.9, heat])
    assert [reading.sure for reading in readings] == [True, True, kept]
    assert (readings[2].kind is Kind.PART) == (third.card == readings[0].card)


def test_a_clear_card_of_the_table_that_is_misread_as_another_is_still_a_card():
    readings = [card(0, 100), card(1, 220), card(0, 340)._replace(confidence=0.9)]
    assert without_blots(readings, [0.9] * 3) == readings


@pytest.mark.parametrize(
    ("heat", "height", "followed"), [(0.9, 720, True), (0.6, 720, False), (0.6, 350, True)]
)
def test_an_unsure_card_is_followed_if_it_is_clear_or_cut_by_the_edge(heat, height, followed):
    (seen,) = glimpse_of([card(0, 100)._replace(confidence=0.9)], [heat], 0, (1280, height)).cards
    assert (seen.sure, seen.distinct) == (False, followed)
