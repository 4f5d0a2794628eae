"""A camera that moves, through the networks and the tracker."""

import cv2
import numpy as np
import pytest

from setref.vision.scene.camera_motion import CameraMotion
from setref.vision.scene.landmarks import pose_by_cards
from setref.vision.scene.pose import Pose
from setref.vision.scene.reader import SceneReader
from setref.vision.sighting import SeenCard
from setref.vision.tracking.news import Advice, LostTrack, Observation
from tests.vision.films.acting import Play
from tests.vision.films.games import Game
from tests.vision.films.hand_held import HandHeld
from tests.vision.films.scoring import codes_of
from tests.vision.films.stage import CARD_OF, Laid, Moment, Stage, slot
from tests.vision.scene.test_scene_reader import FIRST, SMALL, check, watch

CARDS = tuple(Laid(code, slot(number)) for number, code in enumerate(FIRST))


def test_a_hand_held_camera_sees_a_take_after_a_pan():
    play = Play(4)
    for code in FIRST:
        play.lay(code)
    play.wait(1)
    play.pan()
    play.take("bob", FIRST[2:5])
    check(play, HandHeld(4))


@pytest.fixture(scope="module")
def stage():
    made = Stage(1, SMALL, surface=(170, 125, 85), margin=1.2)
    made.tremor = 0
    return made


@pytest.mark.parametrize("steps", [1, 8], ids=["jerk", "pan"])
def test_a_column_that_leaves_the_picture_is_still_on_the_table(stage, steps):
    pans = (Moment(CARDS, bump=(-3 * n / steps, 0, 0)) for n in range(steps + 1))
    first, *between, last = map(stage.frame, pans)
    news, view = watch((first, 4), *((it, 1) for it in between), (last, 10))
    assert (news, codes_of(view.cards), view.advice) == ([], set(FIRST), (Advice.CUT_OFF,))


def test_a_camera_that_swings_off_the_table_offers_nothing_and_finds_it_again(stage):
    shots = [stage.frame(Moment(CARDS[:6], bump=(0.1 * n, 0, n))) for n in range(4)]
    bare, back = stage.frame(Moment()), stage.frame(Moment(CARDS[:3], bump=(-0.8, 0.3, 10)))
    shots = [(shots[0], 4), *((it, 1) for it in shots), (bare, 10)]
    assert watch(*shots)[0] == []
    (take,), _view = watch(*shots, (back, 5))
    assert codes_of(take.cards) == set(FIRST[3:6])


def test_no_card_leaves_in_a_pan_that_passes_for_a_small_move():
    """In this game, a row's marks are followed onto the next row as the last leaves the picture."""
    game = Game(26083, hand_held=True)
    pictures = list(map(game.stage().frame, game.acted().moments[:72]))
    reader = SceneReader(game.turn)
    news = [item for n in range(58, 72) for item in reader.see(pictures[n], n / 5)]
    assert (news, reader.tracker.finish(), len(reader.tracker.view.cards)) == ([], [], 12)


def test_the_cards_give_the_pose_though_a_blur_makes_them_all_unsure():
    def corners(x):
        return (x, 0), (x + 64, 0), (x + 64, 100), (x, 100)

    places = [(CARD_OF[code], 80 * number) for number, code in enumerate(FIRST[:4])]
    followed = [SeenCard(card, True, corners(x)) for card, x in places]
    blurred = [Observation(card, False, corners(x + 80), (), True) for card, x in places]
    assert pose_by_cards(followed, blurred, Pose()).on_table(corners(80)) == corners(0)


def test_a_table_that_is_not_found_again_is_lost_and_another_is_followed(stage):
    others = ["1gde", "2gdt", "3pse", "1pst", "3rse", "2rde"]
    elsewhere = tuple(Laid(code, 1.5 * slot(n) + 1, 1, 1.3) for n, code in enumerate(others))
    shots = [(stage.frame(Moment(CARDS, bump=(0.1 * n, 0, 0))), 2) for n in range(3)]
    news, view = watch(*shots, (stage.frame(Moment(elsewhere)), 32))
    assert ([type(it) for it in news], codes_of(view.cards)) == ([LostTrack], set(others))


def test_a_claim_is_offered_though_earlier_ones_have_put_the_pose_askew(monkeypatch):
    askew, follow = [Pose([(1, 0, 0), (0, 1, 0), (-1e-3, 0, 1)])], CameraMotion.follow

    def follow_askew_at_first(motion, picture, last):
        pose = follow(motion, picture, last)
        return askew.pop() if askew else pose

    monkeypatch.setattr(CameraMotion, "follow", follow_askew_at_first)
    play = Play(1)
    play.wait(0.6)
    play.hold_up("alice", FIRST[:3])
    check(play, Stage(1, SMALL))


def test_swings_of_exposure_and_focus_are_no_motion(stage):
    picture = cv2.resize(stage.frame(Moment(CARDS)), (400, 225), interpolation=cv2.INTER_AREA)
    motion, pose = CameraMotion(1), Pose()
    motion.follow(picture, pose)
    motion.renew(pose, [], calm=True, anyway=True)
    swung = cv2.GaussianBlur(cv2.convertScaleAbs(picture, alpha=0.6), (0, 0), 0.8)
    assert motion.follow(swung, pose) is pose
    moved = motion.follow(np.roll(swung, 7, axis=1), pose)
    assert moved.on_table(((207, 100),) * 4) == ((200, 100),) * 4
