"""Takes that end on a pile in view, are put back, or follow each other quickly."""

import pytest

from tests.vision.tracking.sketch import (
    BESIDE,
    CARD_OF,
    CHAIN,
    FIRST,
    FRESH,
    LOST,
    OTHERS,
    PAIRS,
    PILE,
    SECOND,
    TABLE,
    Scene,
    slot,
    take,
)


@pytest.mark.parametrize("pile", [PILE, BESIDE])
def test_the_top_of_a_pile_has_left_the_table(scene, pile):
    scene.lift(FIRST)
    scene.lay(FIRST[:1], [pile])
    assert scene.run(10) == [take(FIRST)]
    assert (scene.believed, scene.view.settled) == ({*SECOND, *OTHERS}, True)


def test_the_top_of_a_pile_is_not_dealt_though_it_is_misread_for_a_moment(scene):
    scene.lift(FIRST)
    assert scene.run(2) == [take(FIRST)]
    scene.lay(["1pof"], [BESIDE])
    scene.run(2, unsure=["1pof"])
    assert scene.believed == {*SECOND, *OTHERS}


def test_a_pattern_that_passed_for_a_card_does_not_stand_in_for_the_top_of_a_pile(scene):
    scene.lay(["3psf"], [slot(12)])
    scene.run(3, unsure=["3psf"])
    scene.lift(["3psf", *FIRST])
    scene.lay(FIRST[:1], [BESIDE])
    assert scene.run(2) == [take(FIRST)]


def test_cards_put_back_withdraw_their_take_and_can_be_taken_again(scene):
    points = scene.lift(FIRST)
    assert scene.run(3) == [take(FIRST)]
    scene.lay(FIRST, reversed(points))
    assert scene.run(1) == [("PutBack", set(FIRST))]
    scene.lift(FIRST)
    assert scene.run(1) == [take(FIRST)]


@pytest.mark.parametrize(("first", "second"), [(SECOND, FIRST), (OTHERS[3:], OTHERS[:3])])
def test_two_quick_takes_come_in_order(scene, first, second):
    scene.lift(first)
    assert scene.run(0.4, calm=False) == []
    scene.lift(second)
    assert scene.run(2) == [take(first), take(second)]


def test_quick_takes_in_a_chain_are_told_apart_by_their_links():
    pairs = [["1gst", "1pde"], ["2gsf", "3gse"], ["3pof", "1rdf"]]
    scene = Scene(
        [*FIRST, *(code for pair in zip(*pairs, strict=True) for code in pair), *FRESH], CHAIN
    )
    scene.lift(FIRST)
    assert scene.run(0.6, calm=False) == []
    scene.lift(pairs[0])
    assert scene.run(0.6) == [take(FIRST)]
    assert scene.run(0.2) == [take(pairs[0])]
    scene.lift([*pairs[1], *pairs[2]])
    assert scene.run(1) == [take(pairs[1]), take(pairs[2])]


@pytest.mark.parametrize("first", [FIRST, OTHERS[:3]])
def test_a_set_is_kept_though_the_quick_take_after_it_cannot_be_told(scene, first):
    scene.lift(first)
    assert scene.run(0.4, calm=False) == []
    scene.lift(SECOND[:2])
    assert scene.run(10) == [take(FIRST)] * (first is FIRST) + [LOST]


def test_two_sets_that_leave_unseen_are_told_apart(scene):
    scene.lift([*FIRST, *SECOND])
    assert scene.run(2) in ([take(FIRST), take(SECOND)], [take(SECOND), take(FIRST)])


def test_starting_again_does_not_take_a_pile_for_part_of_the_table(scene):
    scene.lift(FIRST[:2])
    scene.lay(FIRST[:1], [BESIDE])
    assert scene.run(10) == [LOST]
    assert scene.believed == set(TABLE[2:])


def test_two_quick_takes_may_both_end_on_piles_beside_the_table(scene):
    scene.lift([*FIRST, *SECOND])
    scene.lay([FIRST[0], SECOND[0]], [BESIDE, BESIDE + 175j])
    assert scene.run(2) in ([take(FIRST), take(SECOND)], [take(SECOND), take(FIRST)])


def test_a_pile_that_is_cut_off_from_the_table_by_a_take_does_not_delay_the_next(scene):
    scene.lift([*FIRST, *SECOND])
    scene.lay([FIRST[0], SECOND[0]], [BESIDE, PILE - 175j])
    assert len(scene.run(0.8)) == 2


def test_two_quick_takes_of_two_are_not_mixed_when_each_ends_on_a_pile():
    first, second = ["1gst", "1pde"], ["2gsf", "3gse"]
    scene = Scene([*first, *FRESH[:2], *second, *OTHERS], CHAIN.after([*map(CARD_OF.get, FIRST)]))
    scene.lift(first)
    scene.run(0.6, calm=False)
    scene.lift(second)
    scene.run(0.2, calm=False)
    scene.lay([first[0], second[0]], [BESIDE, BESIDE + 175j])
    assert scene.run(2) == [take(first), take(second)]


def test_a_pile_that_was_there_from_the_start_is_in_no_take(scene):
    scene.lay(FRESH[:1], [BESIDE])
    assert scene.run(1) == []
    scene.lift([*FIRST, FRESH[0]])
    scene.lay(FIRST[:1], [BESIDE])
    assert scene.run(10) == [take(FIRST)]


def test_a_pile_that_is_laid_while_the_gaps_are_hidden_is_no_part_of_the_table(scene):
    scene.lift(FIRST)
    scene.run(0.2, calm=False)
    scene.lay(FIRST[:1], [PILE])
    assert scene.run(1, vacated=frozenset()) == []
    assert scene.run(1) == [take(FIRST)]
    assert scene.believed == set(TABLE[3:])


def test_two_quick_takes_are_not_mixed_while_a_hand_hides_some_of_their_gaps():
    near, far = [FIRST[0], *SECOND[1:]], [*FIRST[1:], SECOND[0]]
    scene = Scene([*near, *OTHERS, *far])
    scene.lift(FIRST)
    scene.run(0.4, calm=False)
    scene.lift(SECOND)
    scene.run(0.4, calm=False)
    assert scene.run(2, hidden=far, calm=False) == []
    assert scene.run(1) == [take(FIRST), take(SECOND)]


def test_a_card_that_a_pile_is_laid_on_is_not_taken_in_place_of_the_top():
    scene = Scene(turn=PAIRS)
    scene.lay(FRESH[:1], [BESIDE])
    scene.run(1)
    scene.lift(FIRST[:2])
    scene.run(0.4, calm=False)
    scene.lift(FRESH[:1])
    scene.lay(FIRST[:1], [BESIDE])
    assert scene.run(10) == [take(FIRST[:2])]
