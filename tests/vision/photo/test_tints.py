"""The solids of a picture check the shading of the other cards."""

import pytest

from setref.rules.cards import Card
from setref.vision.geometry import floats
from setref.vision.photo.classify import read
from setref.vision.photo.cross_check import cross_checked
from setref.vision.training.drawing.layouts import place
from tests.vision.drawn import dealt, reading_of


def checked(solids, depth, solid_chance):
    """The shading of a green card that lies beside red solids, and whether that is sure."""
    quads = [floats(place(x, 0) * 100) for x in range(4)]
    readings = [
        reading_of(Card(number, "red", "oval", "solid"), quads.pop())._replace(depth=each)
        for number, each in enumerate(solids, start=1)
    ]
    chances = (solid_chance, 1 - solid_chance, 0)
    green = reading_of(Card(1, "green", "oval", "solid"), quads.pop(), shading=chances)
    checked = cross_checked([*readings, green._replace(depth=depth)])
    (card,) = (each for each in checked if each.card.color == "green")
    return card.card.shading, card.sure


def test_a_tint_is_a_pale_solid_until_it_lies_beside_real_ones():
    assert checked([], 0.33, 0.985) == ("solid", True)
    assert checked([0.7, 0.75], 0.3, 0.985) == ("striped", False)


def test_a_solid_needs_more_than_usual_since_dense_stripes_blur_to_one():
    assert checked([], 0.33, 0.97) == ("solid", False)


def test_a_doubt_is_settled_by_a_solid_that_is_as_dark():
    assert checked([], 0.5, 0.9) == ("solid", False)
    assert checked([0.5], 0.5, 0.9) == ("solid", True)


@pytest.mark.parametrize(("solid_chance", "sure"), [(0.5, False), (0.01, False), (0.001, True)])
def test_paleness_never_makes_stripes_sure_since_it_may_be_glare(solid_chance, sure):
    assert checked([0.7, 0.75], 0.1, solid_chance) == ("striped", sure)


def test_one_solid_in_glare_does_not_mislead_the_others():
    assert checked([0.7, 0.75, 0.3], 0.3, 0.97) == ("striped", False)


def test_solids_are_read_as_far_darker_than_stripes():
    _, scene = dealt(1, size=(640, 480))
    depths = {"solid": [], "striped": [], "open": []}
    for reading in read(scene.picture, [drawn.quad for drawn in scene.cards]):
        depths[reading.card.shading].append(reading.depth)
    assert 0 < max(depths["striped"]) < 0.6 * min(depths["solid"])


@pytest.mark.parametrize(("stripes", "sure"), [(0.15, True), (0.3, False)])
def test_solids_vouch_for_more_beside_stripes_that_are_far_paler(stripes, sure):
    cards = [Card(n, "red", "oval", shading) for shading in ("solid", "striped") for n in (1, 2)]
    quads = [floats(place(x, 0) * 100) for x in range(5)]
    readings = [
        reading_of(card, quads.pop())._replace(depth=0.55 if card.shading == "solid" else stripes)
        for card in cards
    ]
    doubt = reading_of(Card(3, "red", "oval", "solid"), quads.pop(), shading=(0.55, 0.45, 0))
    assert cross_checked([*readings, doubt._replace(depth=0.5)])[-1].sure == sure


@pytest.mark.parametrize(("shape", "sure"), [("oval", True), ("squiggle", False)])
def test_a_striped_squiggle_needs_more_since_a_narrow_open_one_looks_striped(shape, sure):
    card, quad = Card(1, "red", shape, "striped"), floats(place(0, 0) * 100)
    reading = reading_of(card, quad, shading=(0, 0.995, 0.005))._replace(depth=0.2)
    assert cross_checked([reading])[0].sure == sure


def test_a_solid_that_is_much_paler_than_the_others_is_unsure():
    assert checked([0.58, 0.6], 0.38, 0.999) == ("solid", False)
