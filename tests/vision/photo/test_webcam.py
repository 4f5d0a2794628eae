"""Thin lines through a cheap camera."""

import numpy as np

from setref.rules.cards import FULL
from setref.vision.geometry import floats, pixels
from setref.vision.photo.reader import see
from setref.vision.training.drawing.canvas import Canvas
from setref.vision.training.drawing.filming import filmed
from setref.vision.training.drawing.layouts import grid
from tests.vision.drawn import PRINTING

STRIPED = [card for card in FULL.cards if card.shading == "striped"]


def frame_of(seed, cards):
    dice = np.random.default_rng(seed)
    canvas = Canvas(np.full((400, 560, 3), (150, 140, 80), np.uint8))
    for card, place in zip(cards, grid(dice, 2, 4, gap=0.2, untidiness=0.03), strict=False):
        canvas.lay_card(card, PRINTING, floats(place * 140 + (280, 200)))
    return filmed(pixels(canvas.picture * 0.75), dice, blur=0.5)


def test_most_red_striped_cards_are_read_with_no_other_to_go_by():
    """The worst of the drawn cameras leave no red to be seen."""
    reds = [card for card in STRIPED if card.color == "red"] * 3
    seen = [see(frame_of(seed, [card])).cards[0] for seed, card in enumerate(reds)]
    assert sum(each.card == card for each, card in zip(seen, reds, strict=True)) >= 21


def test_striped_cards_of_all_colours_are_read_side_by_side():
    right = 0
    for seed in range(6):
        cards = STRIPED[seed % 3 :: 3][:8]
        sure = {seen.card for seen in see(frame_of(seed, cards)).cards if seen.sure}
        assert sure <= set(cards)
        right += len(sure)
    assert right >= 36
