"""Cards that are unsure or misread, and near twins that replace them."""

from setref.notation.cards.codes import code_of
from tests.vision.tracking.sketch import (
    BESIDE,
    DOUBLE,
    FIRST,
    FRESH,
    LOST,
    PAIRS,
    PILE,
    SECOND,
    TABLE,
    Scene,
    slot,
    take,
)


def test_a_card_that_is_sure_only_just_before_it_leaves_is_offered(scene):
    scene.lay(FRESH, map(slot, (12, 13, 14)))
    assert scene.run(1, unsure=FRESH[:1]) + scene.run(0.2) == []
    scene.lift(FRESH)
    assert scene.run(1) == [take(FRESH)]


def test_a_card_that_is_read_in_two_places_is_sure_in_neither(scene):
    scene.lay([DOUBLE], [slot(12)])
    assert (scene.run(2), scene.view.settled) == ([], False)
    scene.lift(FIRST)
    assert scene.run(2) == [take(["1rof", "2gst?", "3pde"])]
    cards = (seen for row in scene.view.rows for seen in row if seen)
    assert [code_of(seen.card) for seen in cards if not seen.sure] == ["2gst"]


def test_a_light_that_changes_three_colours_is_no_take(scene):
    scene.lay(["1pof", "2pst", "3rde"], scene.lift(FIRST))
    assert scene.run(10) == [LOST]


def test_near_twins_that_are_dealt_into_places_seen_bare_hide_no_take(scene):
    points = scene.lift(FIRST)
    assert scene.run(0.2, calm=False) == []
    scene.lay(["1gof", "2rst", "3rde"], points)
    assert scene.run(2) == [take(FIRST)]


def test_a_finger_over_one_symbol_makes_no_new_card(scene):
    scene.lay(["2pde"], scene.lift(["3pde"]))
    assert scene.run(10, hidden=["3pde"]) == []
    assert scene.believed == set(TABLE)


def test_a_set_spread_out_in_view_is_taken_and_not_put_back(scene):
    scene.lay(FIRST, [PILE - 175j, PILE, PILE + 175j])
    assert scene.run(10) == [take(FIRST)]
    scene.lay(FIRST, [BESIDE - 175j, BESIDE, BESIDE + 175j])
    assert scene.run(10) == []


def test_a_take_of_two_is_found_though_a_near_twin_is_dealt_in_its_place():
    scene = Scene(turn=PAIRS)
    _, place = scene.lift(FIRST[:2])
    scene.lay([FIRST[0], "2gsf"], [BESIDE, place + 10])
    assert scene.run(2) == [take(FIRST[:2])]


def test_a_near_twin_that_stays_has_replaced_a_card_unless_it_has_fewer_symbols(scene):
    places = [place + 10 for place in scene.lift(FIRST)]
    scene.lay(["2gsf", "2pde"], places[1:])
    assert scene.run(3, hidden=FIRST[1:]) == []
    scene.lay(["3pdf"], scene.lift(["2pde"]))
    assert scene.run(2, hidden=FIRST[1:]) == [take(FIRST)]


def test_doubtful_cards_that_pass_over_a_gap_do_not_change_the_order_of_takes(scene):
    places, twins = scene.lift(FIRST), ["1roe", "2gsf", "3pdf"]
    scene.run(0.4, calm=False)
    scene.lift(SECOND)
    scene.run(0.4, calm=False)
    scene.lay(twins, places)
    scene.run(0.4, hidden=FIRST, unsure=twins, calm=False)
    scene.lift(twins)
    assert scene.run(2) == [take(FIRST), take(SECOND)]


def test_a_card_that_was_never_sure_is_offered_with_a_mark():
    scene = Scene(TABLE[1:])
    scene.lay(TABLE[:1], [slot(11)])
    assert scene.run(5, unsure=TABLE[:1]) == []
    assert [code_of(s.card) for row in scene.view.rows for s in row if not s.sure] == TABLE[:1]
    assert not scene.view.settled
    scene.lift(FIRST)
    assert scene.run(10) == [take(["1rof?", *FIRST[1:]])]


def test_a_reading_is_not_chosen_because_it_would_make_a_set():
    scene = Scene(TABLE[1:])
    scene.lay(["1pof"], [slot(11)])
    scene.run(3, unsure=["1pof"], chance=0.4)
    scene.lift(["1pof", *FIRST[1:]])
    assert scene.run(1) == [take(["1pof?", *FIRST[1:]])]


def test_a_changed_reading_is_not_the_departure_of_a_card_in_plain_view():
    scene = Scene(TABLE[1:])
    scene.lay(TABLE[:1], [slot(11)])
    scene.run(3, unsure=TABLE[:1])
    scene.lift(FIRST)
    scene.lay(["1pdt"], scene.lift(["1rdt"]))
    assert scene.run(10) == [take(["1rof?", *FIRST[1:]])]
    assert (len(scene.view.cards), scene.view.settled) == (9, False)


def test_a_changed_reading_does_not_make_up_a_take(scene):
    scene.lift(FIRST[1:])
    scene.lay(["1pof"], scene.lift(FIRST[:1]))
    assert scene.run(3) == []
    scene.lift(["1pof"])
    assert scene.run(1) == [take(FIRST)]


def test_a_card_that_is_misread_as_it_is_pushed_aside_has_not_left(scene):
    scene.lay(["1pdt"], [scene.lift(["1rdt"])[0] + 70])
    assert scene.run(10) == []
    assert len(scene.view.cards) == 12


def test_a_card_that_is_misread_as_a_hand_moves_it_is_not_followed_twice(scene):
    scene.lift(["1rdt"])
    scene.lay(["1pdt"], [slot(14)])
    assert scene.run(2, hidden=["1rdt"], unsure=["1pdt"], chance=0.6) == []
    scene.lay(["1rdt"], scene.lift(["1pdt"]))
    assert scene.run(10) == []
    assert (scene.believed, scene.view.settled) == (set(TABLE), True)


def test_a_near_twin_in_a_take_that_was_refilled_unseen_is_another_card(scene):
    scene.lay(["1pof", *FRESH[1:]], scene.lift(FIRST))
    assert scene.run(2) == [take(FIRST)]
    assert (scene.believed, scene.view.settled) == (scene.cards.keys(), True)


def test_three_near_twins_that_differ_each_in_its_own_way_are_new_cards(scene):
    scene.lay(["1pof", "3gst", "3pse"], scene.lift(FIRST))
    assert scene.run(2) == [take(FIRST)]


def test_a_near_twin_is_a_new_card_though_the_deck_ran_out_before_the_last_gap(scene):
    scene.lay(["1pde", FRESH[0]], scene.lift(FIRST[::-1])[:2])
    assert scene.run(2) == [take(FIRST)]


def test_a_near_twin_that_came_with_a_lost_take_is_not_offered_by_the_old_name(scene):
    scene.lay(["1pde", FRESH[0]], scene.lift(["3pde", "2gst"]))
    assert scene.run(2) == [LOST]
    scene.lift(["1pde", *SECOND[:2]])
    assert scene.run(1) == [take(["1pde", *SECOND[:2]])]


def test_a_misreading_that_fits_two_missing_cards_makes_neither_sure_to_have_left(scene):
    scene.lift([*FIRST, "1gde"])
    scene.lay(["1pde"], [(slot(2) + slot(3)) / 2])
    assert scene.run(2) == [take([*FIRST[:2], "3pde?"])]


def test_an_unsure_near_twin_that_is_dealt_into_a_place_seen_bare_hides_no_take(scene):
    place = next(it.corners for it in scene.tracker.followed if code_of(it.card) == FIRST[0])
    scene.lift(FIRST)
    scene.run(0.2, calm=False)
    scene.lay(["1pof", *FRESH[1:]], map(slot, range(3)))
    assert scene.run(1, unsure=["1pof"], vacated=frozenset(), unchanged={place}) == [take(FIRST)]


def test_a_choice_between_two_near_twins_is_marked(scene):
    scene.lay(["1pof", *FRESH[1:], "1pdt"], scene.lift([*FIRST, "1rdt"]))
    assert scene.run(2) == [take(["1rof?", *FIRST[1:]])]


def test_readings_add_up_but_the_same_doubt_never_becomes_sure():
    scene = Scene(TABLE[1:])
    scene.lay(TABLE[:1], [slot(11)])
    for chance in (0.9, 0.91, 0.92) * 9:
        scene.run(0.2, unsure=scene.cards, chance=chance)
    assert [code_of(seen.card) for seen in scene.tracker.followed if not seen.sure] == TABLE[:1]
    scene.lay(["1pof"], scene.lift(TABLE[:1]))
    scene.run(1, unsure=["1pof"], chance=0.6)
    assert (scene.believed, scene.view.settled) == (set(TABLE), False)
    scene.lay(TABLE[:1], scene.lift(["1pof"]))
    scene.run(1)
    assert scene.view.settled


def test_a_blot_beside_the_cards_holds_no_take_back(scene):
    scene.lay(FRESH[:2], [slot(-1), slot(-3)])
    assert scene.run(1, unsure=FRESH[:1], faint=FRESH[:1]) == []
    (blot,) = (seen.corners for seen in scene.tracker.followed if code_of(seen.card) in FRESH)
    scene.lift(FIRST)
    assert scene.run(0.6, hidden=FRESH, unchanged={blot}) == [take(FIRST)]
    assert scene.run(10, hidden=FRESH, unchanged={blot}) == []
    assert scene.believed == set(TABLE[3:])


def test_a_card_that_was_sure_stays_so_in_a_poor_light(scene):
    assert scene.run(10, unsure=FIRST) == []
    assert scene.view.settled
