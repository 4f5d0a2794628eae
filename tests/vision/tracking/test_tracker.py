"""The tracker, told what each frame showed. No pictures are drawn here."""

import subprocess
import sys

import pytest

from setref.notation.cards.codes import code_of
from setref.rules.cards import FULL, VALUES
from setref.rules.modes import MODES
from setref.rules.modes.base import LastSet
from setref.rules.modes.classic import Classic
from setref.vision.scene.bumps import bump_between
from setref.vision.scene.scene_reader import reading_order
from setref.vision.tracking.distances import centre
from setref.vision.tracking.news import Advice, Condition, Glimpse, Observation
from setref.vision.tracking.tracker import Tracker
from setref.vision.tracking.turn import Turn

CARD_OF = {code_of(card): card for card in FULL.cards}
FIRST, SECOND = ["1rof", "2gst", "3pde"], ["1gde", "2gdt", "3gdf"]
OTHERS = ["1pst", "3rse", "2pof", "3got", "2rde", "1rdt"]
TABLE = [*FIRST, *SECOND, *OTHERS]
FRESH = ["3psf", "1poe", "2rsf"]
LENGTH = 150
CLASSIC, ULTRA, CHAIN = (Turn(MODES[name], FULL) for name in ("classic", "ultra", "chain"))
PAIRS = CHAIN._replace(last=LastSet((), latest=False))
"""A chain whose last SET nobody named, so that any two cards may follow."""
PILE, BESIDE = 100 + 360j, 230 + 360j


def slot(number):
    return complex(400 + 120 * (number // 3), 185 + 175 * (number % 3))


class Scene:
    """Cards at points. A missing card's place is uncovered unless the card is said to be hidden."""

    def __init__(self, codes=TABLE, turn=CLASSIC):
        self.tracker, self.at = Tracker(turn, reading_order), 0
        self.cards = {code: slot(number) for number, code in enumerate(codes)}
        self.length = LENGTH
        assert self.run(1) == []

    @property
    def view(self):
        return self.tracker.view

    @property
    def believed(self):
        return set(map(code_of, self.view.cards))

    def lift(self, codes):
        return [self.cards.pop(code) for code in codes]

    def lay(self, codes, points):
        self.cards.update(zip(codes, points, strict=True))

    def run(self, seconds, hidden=(), unsure=(), large=(), faint=(), chance=0.7, **told):
        """The news, in which an unsure card has a ?. A faint card may be a blot in the cloth."""
        news = []
        for _ in range(round(5 * seconds)):
            self.at += 0.2
            cards = tuple(
                Observation(
                    CARD_OF[code],
                    code not in unsure,
                    self._corners(point, code in large),
                    chances_of(code, chance if code in unsure else 0.99),
                    code not in faint,
                )
                for code, point in self.cards.items()
                if code not in hidden
            )
            followed = self.tracker.followed
            bump = bump_between(followed, cards)
            places = {bump(it.corners) if bump else it.corners: code_of(it.card) for it in followed}
            vacated = frozenset(
                place
                for place, code in places.items()
                if code not in hidden
                and abs(self.cards.get(code, -999) - centre(place)) > self.length / 2
            )
            glimpse = Glimpse(self.at, (1280, 720), cards, (), bump, vacated)
            news += self.tracker.see(glimpse._replace(**told))
        return [(type(item).__name__, marked(item)) for item in news]

    def _corners(self, point, large):
        half = self.length * (1 if large else 0.5)
        corners = (point + half * z for z in (-0.64 - 1j, 0.64 - 1j, 0.64 + 1j, -0.64 + 1j))
        return tuple((round(z.real), round(z.imag)) for z in corners)


def chances_of(code, color_chance):
    """Only the colour is ever in doubt."""
    likely = (0.99, color_chance, 0.99, 0.99)
    return tuple(
        tuple(chance if each == value else (1 - chance) / 2 for each in values)
        for values, value, chance in zip(VALUES.values(), CARD_OF[code], likely, strict=True)
    )


def marked(item):
    cards, unsure = getattr(item, "cards", ()), getattr(item, "unsure", ())
    return {code_of(card) + ("?" if card in unsure else "") for card in cards}


def take(codes):
    return ("Take", set(codes))


LOST = ("LostTrack", set())


@pytest.fixture
def scene():
    return Scene()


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


def test_a_card_that_is_sure_only_just_before_it_leaves_is_offered(scene):
    scene.lay(FRESH, map(slot, (12, 13, 14)))
    assert scene.run(1, unsure=FRESH[:1]) + scene.run(0.2) == []
    scene.lift(FRESH)
    assert scene.run(1) == [take(FRESH)]


def test_three_cards_added_are_no_take(scene):
    scene.lay(FRESH, map(slot, (12, 13, 14)))
    assert scene.run(10) == []
    assert scene.believed == {*TABLE, *FRESH}


def test_a_bump_that_puts_each_card_in_its_neighbours_place_is_no_take(scene):
    scene.cards = {code: point + 120 for code, point in scene.cards.items()}
    assert scene.run(10, hidden=OTHERS[3:]) == []


def test_a_light_that_changes_three_colours_is_no_take(scene):
    scene.lay(["1pof", "2pst", "3rde"], scene.lift(FIRST))
    assert scene.run(10) == [LOST]


def test_near_twins_that_are_dealt_into_places_seen_bare_hide_no_take(scene):
    points = scene.lift(FIRST)
    assert scene.run(0.2, calm=False) == []
    scene.lay(["1gof", "2rst", "3rde"], points)
    assert scene.run(2) == [take(FIRST)]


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


def test_a_finger_over_one_symbol_makes_no_new_card(scene):
    scene.lay(["2pde"], scene.lift(["3pde"]))
    assert scene.run(10, hidden=["3pde"]) == []
    assert scene.believed == set(TABLE)


@pytest.mark.parametrize("pile", [PILE, BESIDE])
def test_the_top_of_a_pile_has_left_the_table(scene, pile):
    scene.lift(FIRST)
    scene.lay(FIRST[:1], [pile])
    assert scene.run(10) == [take(FIRST)]
    assert (scene.believed, scene.view.settled) == ({*SECOND, *OTHERS}, True)


def test_a_set_spread_out_in_view_is_taken_and_not_put_back(scene):
    scene.lay(FIRST, [PILE - 175j, PILE, PILE + 175j])
    assert scene.run(10) == [take(FIRST)]
    scene.lay(FIRST, [BESIDE - 175j, BESIDE, BESIDE + 175j])
    assert scene.run(10) == []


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


def test_starting_again_does_not_take_a_pile_for_part_of_the_table(scene):
    scene.lift(FIRST[:2])
    scene.lay(FIRST[:1], [BESIDE])
    assert scene.run(10) == [LOST]
    assert scene.believed == set(TABLE[2:])


def test_busy_hands_do_not_put_off_starting_again(scene):
    scene.lift(TABLE[:1])
    news = [item for _ in range(8) for item in scene.run(1) + scene.run(1, calm=False)]
    assert news == [LOST]


def test_two_quick_takes_may_both_end_on_piles_beside_the_table(scene):
    scene.lift([*FIRST, *SECOND])
    scene.lay([FIRST[0], SECOND[0]], [BESIDE, BESIDE + 175j])
    assert scene.run(2) in ([take(FIRST), take(SECOND)], [take(SECOND), take(FIRST)])


def test_a_pile_that_is_cut_off_from_the_table_by_a_take_does_not_delay_the_next(scene):
    scene.lift([*FIRST, *SECOND])
    scene.lay([FIRST[0], SECOND[0]], [BESIDE, PILE - 175j])
    assert len(scene.run(0.8)) == 2


def test_a_take_of_two_is_found_though_a_near_twin_is_dealt_in_its_place():
    scene = Scene(turn=PAIRS)
    _, place = scene.lift(FIRST[:2])
    scene.lay([FIRST[0], "2gsf"], [BESIDE, place + 10])
    assert scene.run(2) == [take(FIRST[:2])]


def test_two_quick_takes_of_two_are_not_mixed_when_each_ends_on_a_pile():
    first, second = ["1gst", "1pde"], ["2gsf", "3gse"]
    scene = Scene([*first, *FRESH[:2], *second, *OTHERS], CHAIN.after([*map(CARD_OF.get, FIRST)]))
    scene.lift(first)
    scene.run(0.6, calm=False)
    scene.lift(second)
    scene.run(0.2, calm=False)
    scene.lay([first[0], second[0]], [BESIDE, BESIDE + 175j])
    assert scene.run(2) == [take(first), take(second)]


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


def test_a_pile_that_was_there_from_the_start_is_in_no_take(scene):
    scene.lay(FRESH[:1], [BESIDE])
    assert scene.run(1) == []
    scene.lift([*FIRST, FRESH[0]])
    scene.lay(FIRST[:1], [BESIDE])
    assert scene.run(10) == [take(FIRST)]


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


def test_cards_on_either_side_of_an_empty_column_are_one_table():
    scene = Scene([])
    scene.lay(TABLE[:9], [slot(n) + (200 if n > 2 else 0) for n in range(9)])
    scene.run(1)
    scene.lift(FIRST)
    assert scene.run(1) == [take(FIRST)]


def test_a_misreading_that_fits_two_missing_cards_makes_neither_sure_to_have_left(scene):
    scene.lift([*FIRST, "1gde"])
    scene.lay(["1pde"], [(slot(2) + slot(3)) / 2])
    assert scene.run(2) == [take([*FIRST[:2], "3pde?"])]


def test_a_pile_that_is_laid_while_the_gaps_are_hidden_is_no_part_of_the_table(scene):
    scene.lift(FIRST)
    scene.run(0.2, calm=False)
    scene.lay(FIRST[:1], [PILE])
    assert scene.run(1, vacated=frozenset()) == []
    assert scene.run(1) == [take(FIRST)]
    assert scene.believed == set(TABLE[3:])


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


def test_a_card_that_was_sure_stays_so_in_a_poor_light(scene):
    assert scene.run(10, unsure=FIRST) == []
    assert scene.view.settled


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


def test_advice(scene):
    assert scene.view.advice == ()
    scene.run(0.2, dark=True)
    assert scene.view.advice == (Advice.TOO_DARK,)
    scene.cards = {code: point - 150j for code, point in scene.cards.items()}
    scene.run(0.2)
    assert scene.view.advice == (Advice.CUT_OFF,)
    scene.cards, scene.length = {code: point / 3 + 99j for code, point in scene.cards.items()}, 50
    assert scene.run(0.2) == []
    assert scene.view.advice == (Advice.TOO_FAR,)
