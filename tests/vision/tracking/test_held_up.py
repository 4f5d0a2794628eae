"""Cards that are shown to a webcam, and first deals that look like them."""

import pytest

from tests.vision.tracking.sketch import (
    CLASSIC,
    FIRST,
    FRESH,
    OTHERS,
    SECOND,
    TABLE,
    ULTRA,
    Scene,
    slot,
    take,
)


@pytest.mark.parametrize("at_once", [1, 3])
def test_a_slow_first_deal_is_no_take(at_once):
    scene, order = Scene([]), TABLE[::-1]
    for count in range(at_once, 13, at_once):
        scene.lay(order[:count], map(slot, range(count)))
        assert scene.run(8) == []
    assert scene.view.settled


def test_a_deal_that_begins_with_a_set_is_no_take():
    scene = Scene([])
    for start in range(0, 12, 3):
        scene.lay(TABLE[start : start + 3], map(slot, range(start, start + 3)))
        assert scene.run(10) == []


def test_a_deal_that_began_like_a_claim_is_withdrawn():
    scene = Scene([])
    scene.lay(FIRST, map(slot, range(6, 9)))
    assert scene.run(3) == [take(FIRST)]
    scene.lay(TABLE[3:], map(slot, [*range(6), 9, 10, 11]))
    assert scene.run(1) == [("PutBack", set(FIRST))]
    scene.lift(FIRST)
    assert scene.run(1) == [take(FIRST)]


def in_a_row(scene, codes, shift=0, pitch=120):
    scene.cards = {code: 300 + 200j + shift + pitch * n for n, code in enumerate(codes)}


@pytest.mark.parametrize("size", [3, 4])
def test_cards_shown_close_up_are_offered_once(size):
    scene = Scene([], CLASSIC if size == 3 else ULTRA)
    in_a_row(scene, OTHERS[:size], pitch=200)
    assert scene.run(1, large=OTHERS, unsure=OTHERS[:1]) == []
    assert scene.run(0.6, large=OTHERS) == [take(OTHERS[:size])]
    assert scene.run(20, hidden=OTHERS) + scene.run(20, large=OTHERS) == []
    in_a_row(scene, OTHERS[:size], shift=30, pitch=200)
    assert scene.run(4, hidden=OTHERS) + scene.run(1, large=OTHERS) == []
    in_a_row(scene, OTHERS[:size], pitch=200)
    assert not scene.view.settled
    assert scene.run(6, hidden=OTHERS) + scene.run(1, large=OTHERS) == [take(OTHERS[:size])]


def test_a_card_that_stays_unsure_is_shown_with_a_mark_and_only_once():
    scene = Scene([])
    in_a_row(scene, FIRST, pitch=200)
    assert scene.run(2, large=FIRST, unsure=FIRST[:1]) == [take(["1rof?", *FIRST[1:]])]
    assert scene.run(2, large=FIRST) == []


def test_a_doubt_beside_them_does_not_hold_back_cards_that_are_shown():
    scene = Scene([])
    in_a_row(scene, OTHERS[:3], shift=250j, pitch=200)
    scene.lay(FRESH[:1], [300 + 750j])
    assert scene.run(1, large=scene.cards, unsure=FRESH) == [take(OTHERS[:3])]


def test_three_sure_cards_on_a_table_of_doubts_are_no_claim():
    scene = Scene([])
    scene.lay(TABLE, map(slot, range(12)))
    assert scene.run(10, unsure=TABLE[3:]) == []


def test_small_cards_in_a_shaking_hand_are_offered():
    scene, news = Scene([]), []
    for shift in (0, 5, 1):
        in_a_row(scene, OTHERS[:3], shift)
        news += scene.run(0.2)
    assert news == [take(OTHERS[:3])]


def test_cards_that_might_begin_a_deal_are_offered_when_they_leave():
    scene = Scene([])
    in_a_row(scene, OTHERS[:3])
    assert scene.run(10) == []
    scene.cards = {}
    assert scene.run(1) == [take(OTHERS[:3])]


def test_cards_held_up_in_front_of_the_table_are_one_take(scene):
    scene.lift(FIRST)
    scene.lay(FIRST, [400 + 360j, 600 + 360j, 800 + 360j])
    assert scene.run(2, large=FIRST, hidden=SECOND) == [take(FIRST)]
    scene.lift(FIRST)
    assert scene.run(10) == []


def test_piles_that_are_left_in_view_after_the_game_are_no_claim():
    scene = Scene(TABLE[:6])
    for codes in (FIRST, SECOND):
        scene.lift(codes)
        assert scene.run(1) == [take(codes)]
    in_a_row(scene, [FIRST[0], SECOND[0], FRESH[0]], pitch=200)
    assert scene.run(10, large=scene.cards) == []


def test_each_of_two_claims_is_offered_once_as_the_camera_goes_between_them():
    scene, news = Scene([]), []
    for codes, shift in ((FIRST, 0), (SECOND, 0), (FIRST, 30), (SECOND, 30)):
        in_a_row(scene, codes, shift, pitch=200)
        news += scene.run(8, large=codes, moved=True)
    assert news == [take(FIRST), take(SECOND)]


def test_a_fourth_card_withdraws_a_claim_and_no_three_of_the_deal_are_offered_after_it():
    scene = Scene([])
    in_a_row(scene, FIRST, pitch=200)
    assert scene.run(1, large=TABLE) == [take(FIRST)]
    in_a_row(scene, TABLE[:4], pitch=200)
    assert scene.run(1, large=TABLE) == [("PutBack", set(FIRST))]
    assert scene.run(30, large=TABLE, away=FIRST[:1]) == []
    scene.lift(TABLE[3:4])
    assert scene.run(1.4, large=TABLE) == [take(FIRST)]
