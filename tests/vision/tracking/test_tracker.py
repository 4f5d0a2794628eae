"""What is a take under a camera over the table, and what the view shows."""

import subprocess
import sys

import pytest

from setref.notation.cards.codes import code_of
from setref.rules.cards import FULL
from setref.rules.modes.classic import Classic
from setref.vision.tracking.news import Advice, Condition
from setref.vision.tracking.turn import Turn
from tests.vision.tracking.sketch import (
    CLASSIC,
    FIRST,
    FRESH,
    LOST,
    OTHERS,
    PAIRS,
    SECOND,
    TABLE,
    ULTRA,
    Scene,
    slot,
    take,
)


def test_the_light_modules_need_no_image_library():
    program = (
        "import sys, setref.vision.capture.camera, setref.vision.capture.recording;"
        "sys.exit(bool({'numpy', 'cv2', 'PIL'} & sys.modules.keys()))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@pytest.mark.parametrize(("turn", "count"), [(PAIRS, 2), (CLASSIC, 3), (ULTRA, 4)])
def test_a_take_is_as_many_cards_as_the_mode_says(turn, count):
    scene = Scene(turn=turn)
    scene.lift(TABLE[2 : 2 + count])
    assert scene.run(0.4) == []
    assert scene.run(0.2) == [take(TABLE[2 : 2 + count])]
    assert scene.run(30) == []
    assert scene.believed == scene.cards.keys()


def test_three_hidden_cards_have_not_gone(scene):
    assert scene.run(60, hidden=FIRST) == []
    assert scene.view.condition is Condition.BLOCKED
    assert (scene.believed, scene.view.settled) == (set(TABLE), False)
    assert scene.run(1) == []
    assert (scene.view.condition, scene.view.settled) == (Condition.CLEAR, True)


def test_a_take_waits_for_a_hand_beside_it_but_not_for_one_far_off(scene):
    scene.lift(FIRST)
    assert scene.run(10, hidden=SECOND[:1]) == []
    assert scene.run(2, hidden=OTHERS[-1:]) == [take(FIRST)]


def test_cards_in_a_moving_hand_may_be_on_their_way_to_a_gap(scene):
    points = scene.lift(FIRST)
    assert scene.run(1, calm=False) == []
    scene.lay(FIRST, reversed(points))
    assert scene.run(10) == []


def test_a_take_is_found_after_a_refill_that_was_not_seen(scene):
    scene.lay(FRESH, scene.lift(FIRST))
    assert scene.run(0.6, hidden=FIRST) == [take(FIRST)]
    assert scene.believed == scene.cards.keys()


def test_gaps_that_are_closed_are_no_take():
    scene = Scene([*TABLE, *FRESH])
    gaps = scene.lift(FIRST)
    assert scene.run(1) == [take(FIRST)]
    scene.lay(FRESH, gaps)
    assert scene.run(10) == []
    assert scene.view.settled


def test_a_card_that_closes_a_gap_in_a_poor_light_is_still_followed():
    scene = Scene([*TABLE, *FRESH])
    gaps = scene.lift(FIRST)
    assert scene.run(1) == [take(FIRST)]
    scene.lay(FRESH, gaps)
    assert scene.run(10, unsure=FRESH) == []
    scene.lift(FRESH)
    assert scene.run(1) == [take(FRESH)]


def test_three_cards_added_are_no_take(scene):
    scene.lay(FRESH, map(slot, (12, 13, 14)))
    assert scene.run(10) == []
    assert scene.believed == {*TABLE, *FRESH}


def test_cards_that_leave_the_picture_have_not_left_the_table(scene):
    assert scene.run(60, away=FIRST) == []
    assert (scene.believed, scene.view.settled) == (set(TABLE), False)
    scene.lift(SECOND)
    assert scene.run(1, away=FIRST) == [take(SECOND)]


def test_a_take_that_is_partly_out_of_the_picture_waits_for_the_camera(scene):
    scene.lift(FIRST)
    assert scene.run(10, away=FIRST[:1]) == []
    assert scene.run(1) == [take(FIRST)]


def test_nothing_is_offered_while_the_cameras_motion_cannot_be_told(scene):
    scene.lift(FIRST)
    assert scene.run(4, lost=True) == []
    assert scene.view.condition is Condition.BLOCKED
    assert scene.run(1) == [take(FIRST)]


def test_a_chain_is_not_linked_across_a_change_that_was_not_explained():
    pairs = [["1gsf", "1rsf"], ["1gdf", "1pof"]]
    scene = Scene(["1gof", "2psf", *pairs[0], *pairs[1], *OTHERS], turn=PAIRS)
    scene.lift(["1gof", "2psf"])
    assert scene.run(1) == [take(["1gof", "2psf"])]
    scene.lift(OTHERS[-1:])
    assert scene.run(7) == [LOST]
    scene.lift(pairs[0])
    assert scene.run(0.4, calm=False) == []
    scene.lift(pairs[1])
    assert scene.run(2) == list(map(take, pairs))


@pytest.mark.parametrize("codes", [TABLE[:1], TABLE[:4], OTHERS, TABLE])
def test_a_change_that_no_take_explains_starts_again(scene, codes):
    scene.lift(codes)
    assert scene.run(10) == [LOST]
    assert scene.believed == scene.cards.keys()


def test_a_set_may_be_picked_up_card_by_card(scene):
    for code in FIRST[:2]:
        scene.lift([code])
        assert scene.run(2) == []
    scene.lift(FIRST[2:])
    assert scene.run(1) == [take(FIRST)]


def test_what_is_left_of_an_unread_take_is_not_added_to_the_next(scene):
    scene.run(1)
    scene.lay(FRESH[:2], scene.lift(FIRST[:2]))
    assert scene.run(0.6, unsure=FRESH) == [LOST]
    scene.lift(SECOND[:1])
    assert scene.run(2, unsure=FRESH) == []


def test_busy_hands_do_not_put_off_starting_again(scene):
    scene.lift(TABLE[:1])
    news = [item for _ in range(8) for item in scene.run(1) + scene.run(1, calm=False)]
    assert news == [LOST]


def test_cards_on_either_side_of_an_empty_column_are_one_table():
    scene = Scene([])
    scene.lay(TABLE[:9], [slot(n) + (200 if n > 2 else 0) for n in range(9)])
    scene.run(1)
    scene.lift(FIRST)
    assert scene.run(1) == [take(FIRST)]


def test_a_new_mode_is_asked_which_cards_go_together():
    class OneColor(Classic):
        def verdict(self, cards, last):
            return super().verdict(cards, last)._replace(valid=len({c.color for c in cards}) == 1)

    greens, purples = ["2gst", "1gde", "3got"], ["3pde", "1pst", "2pof"]
    scene = Scene(turn=Turn(OneColor(), FULL))
    scene.lift([*greens, *purples])
    assert scene.run(2) in ([take(greens), take(purples)], [take(purples), take(greens)])


def test_the_view_keeps_the_gaps_that_a_take_leaves(scene):
    scene.lift(TABLE[2:5])
    scene.run(1)
    gaps = [[n for n, seen in enumerate(row) if not seen] for row in scene.view.grid]
    assert gaps == [[1], [1], [0]]
    scene.lay(FRESH, map(slot, (2, 3, 4)))
    scene.run(1)
    assert [len(row) for row in scene.view.grid] == [len(row) for row in scene.view.rows] == [4] * 3


def test_the_last_three_cards_are_a_take_and_a_new_game_can_follow():
    scene = Scene(TABLE[:6])
    for codes in (FIRST, SECOND):
        scene.lift(codes)
        assert scene.run(3) == [take(codes)]
    scene.lay(reversed(TABLE), map(slot, range(12)))
    assert scene.run(3) == []
    assert scene.believed == set(TABLE)


def test_a_camera_that_is_carried_to_another_table_starts_again(scene):
    scene.cards = {code_of(c): slot(n + 12) for n, c in enumerate(FULL.cards[1:7])}
    assert scene.run(30, hidden=TABLE) == [LOST]
    assert scene.believed == scene.cards.keys()


def test_advice(scene):
    assert scene.view.advice == ()
    scene.run(0.2, dark=True)
    assert scene.view.advice == (Advice.TOO_DARK,)
    scene.run(0.2, in_picture=lambda place: tuple((x, y - 150) for x, y in place))
    assert scene.view.advice == (Advice.CUT_OFF,)
    assert scene.run(0.2, in_picture=lambda place: tuple((x // 3, y // 3) for x, y in place)) == []
    assert scene.view.advice == (Advice.TOO_FAR,)
