"""Short drawn scenes, through the networks and the tracker."""

from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from setref.notation.cards.codes import code_of
from setref.vision.photo import networks
from setref.vision.photo.detect import find
from setref.vision.scene import cached_reader
from setref.vision.scene.bare_table import Around, same_detail, shows_table
from setref.vision.scene.cached_reader import SIDE, CachedReader
from setref.vision.scene.changes import shrunk
from setref.vision.scene.occlusion import Occlusion
from setref.vision.scene.pose import Pose
from setref.vision.scene.reader import SceneReader
from setref.vision.tracking.news import Advice, Condition
from tests.vision.films.acting import Play
from tests.vision.films.games import Game
from tests.vision.films.scoring import codes_of, scored, watched
from tests.vision.films.stage import BACK, Laid, Moment, Stage, slot

SMALL = (960, 540)
GAME = Game(1, deck="easy")
FIRST = GAME.dealer().table
STILL = Pose()


def read(reader, picture, at=0, busy=False):
    return reader.see(picture, shrunk(picture, SIDE), STILL, at, busy)


def read_moving(pictures):
    """The cards of each picture. Every one has a pose of its own, as if the camera moved."""
    reader = CachedReader()
    return [
        reader.see(picture, shrunk(picture, SIDE), Pose(), 0.2 * number, busy=False).cards
        for number, picture in enumerate(pictures)
    ]


@pytest.fixture
def play():
    play = Play(1)
    for code in FIRST:
        play.lay(code)
    play.wait(0.8)
    return play


def check(play, stage, game=GAME):
    play.wait(1)
    news, view = watched(game, play, stage)
    score = scored(play.truths, news)
    assert (score.missed, score.invented, score.lost) == ([], [], [])
    assert all(delay <= 1 for _, delay in score.delays)
    assert codes_of(view.cards) == set(play.codes)


def test_takes_are_found_through_a_bump_and_a_change_of_light(play):
    play.bump()
    play.change_light()
    play.wait(0.4)
    play.take("bob", FIRST[2:5], keep=False)
    play.wait(1)
    play.deal(FIRST[2:5])
    check(play, Stage(3, SMALL))


def test_cards_held_up_to_a_webcam_are_offered():
    play = Play(1)
    play.hold_up("alice", FIRST[:3])
    check(play, Stage(1, SMALL))


def watch(*shots):
    """Each shot is a picture, and for how many frames it stays."""
    reader, news = SceneReader(GAME.turn), []
    for number, picture in enumerate(p for p, frames in shots for _ in range(frames)):
        news += reader.see(picture, number / 5)
    return news, reader.tracker.view


def plain_table(surface):
    """Nine cards, the same without the last column, and the rows and columns of its pixels."""
    stage = Stage(1, SMALL, surface=surface)
    stage.tremor = 0
    cards = tuple(Laid(code, slot(number)) for number, code in enumerate(FIRST))
    full, short = stage.frame(Moment(cards)), stage.frame(Moment(cards[:6]))
    return full, short, *np.nonzero(np.abs(full.astype(int) - short).max(axis=2) > 60)


@pytest.fixture(scope="module")
def wood():
    """A plain table with nine cards, the same without its last column, and where that column is."""
    full, short, _, columns = plain_table((170, 125, 85))
    return full, short, slice(columns.min() - 2, columns.max() + 3)


def test_a_place_that_shows_the_table_is_a_card_gone(wood):
    full, short, _ = wood
    (take,), _ = watch((full, 4), (short, 4))
    assert codes_of(take.cards) == set(FIRST[6:])


def test_a_sleeve_in_a_colour_of_the_table_is_known_by_crossing_it(wood):
    full, short, columns = wood
    full, covered = full.copy(), short.copy()
    full[:, columns.stop + 40 :] = covered[:, columns.stop + 40 :] = (40, 60, 120)
    covered[:, columns.start :] = (40, 60, 120)
    news, view = watch((full, 4), (covered, 10))
    assert (news, view.condition) == ([], Condition.BLOCKED)


def test_a_sleeve_of_just_the_colour_of_the_table_is_known_by_its_hand(wood):
    full, short, columns = wood
    top = np.nonzero(np.abs(full.astype(int) - short).max(axis=2) > 60)[0].min()
    covered = short.copy()
    covered[: top - 30, columns] = (230, 185, 165)
    news, view = watch((full, 4), (covered, 10))
    assert (news, view.condition) == ([], Condition.BLOCKED)
    (take,), _ = watch((full, 4), (covered, 4), (short, 4))
    assert codes_of(take.cards) == set(FIRST[6:])


def test_a_hand_that_rested_beyond_a_column_is_no_sleeve_once_it_has_gone(wood):
    full, short, columns = wood
    top = np.nonzero(np.abs(full.astype(int) - short).max(axis=2) > 60)[0].min()
    rested = full.copy()
    rested[: top - 10, columns] = (230, 185, 165)
    (take,), _ = watch((full, 4), (rested, 4), (short, 4))
    assert codes_of(take.cards) == set(FIRST[6:])


def test_a_pile_at_the_end_of_a_row_is_no_hand_if_a_card_of_the_row_still_shows():
    stage = Stage(1, SMALL, surface=(170, 125, 85))
    stage.tremor = 0
    codes = Game(1).dealer().table
    cards = [Laid(code, slot(number)) for number, code in enumerate(codes)]
    left = [laid for number, laid in enumerate(cards) if number not in (1, 4, 10)]
    tables = (cards, left, [*left, Laid(BACK, slot(1) - 1.3)])
    full, short, piled = (stage.frame(Moment(tuple(table))) for table in tables)
    piled[np.abs(piled.astype(int) - short).max(axis=2) > 30] = (200, 40, 40)
    (take,), _ = watch((full, 4), (piled, 4))
    assert codes_of(take.cards) == {codes[1], codes[4], codes[10]}


def test_a_blue_pile_at_the_end_of_a_column_is_no_hand(wood):
    full, short, columns = wood
    top = np.nonzero(np.abs(full.astype(int) - short).max(axis=2) > 60)[0].min()
    piled = short.copy()
    piled[: top - 30, columns] = (90, 50, 150)
    (take,), _ = watch((full, 4), (piled, 4))
    assert codes_of(take.cards) == set(FIRST[6:])


def test_a_lone_card_that_is_found_faintly_on_a_white_table_has_not_gone():
    picture = Stage(1, SMALL, surface=(235, 235, 232)).frame(Moment((Laid("1roe", slot(4)),)))
    glimpse, occlusion = read(CachedReader(), picture), Occlusion(picture)
    (seen,) = glimpse.cards
    for _ in range(2):
        occlusion.look(picture, STILL, [seen])
        faint = glimpse._replace(cards=(seen._replace(sure=False, distinct=False),))
        completed = occlusion.completed(faint)
    assert (completed.vacated, completed.unchanged) == (set(), {seen.corners})


def test_a_grain_that_runs_like_the_symbols_is_not_the_card():
    waves = np.sin(np.arange(40))[:, None, None] + np.zeros((40, 30, 3))
    card, dimmed, grain = (
        (a + b * waves).astype(np.uint8) for a, b in ((150, 80), (60, 30), (150, 4))
    )
    inside = np.ones((40, 30), bool)
    assert (same_detail(dimmed, card, inside), same_detail(grain, card, inside)) == (True, False)


def test_a_gap_between_planks_is_not_the_symbol_that_lay_over_it():
    card, streaked, planks = (np.full((40, 30, 3), 200, np.uint8) for _ in range(3))
    card[18:22, 9:21] = streaked[18:22, 2:28] = (200, 40, 40)
    planks[18:22, 2:28] = 90
    inside = np.ones((40, 30), bool)
    assert (same_detail(streaked, card, inside), same_detail(planks, card, inside)) == (True, False)


def test_a_blot_that_a_take_uncovers_is_not_the_card_that_lay_on_it():
    stage = Stage(9118)
    stage.tremor = 0
    codes = ["3rsf", "3pof", "2gsf", "1gof", "2gof", "3gof"]
    cards = tuple(Laid(code, slot(number)) for number, code in enumerate(codes))
    (take,), _ = watch((stage.frame(Moment(cards)), 4), (stage.frame(Moment(cards[:3])), 4))
    assert codes_of(take.cards) == set(codes[3:])


def test_an_arm_that_is_nearly_the_colour_of_the_wood_is_no_table(wood):
    full, short, columns = wood
    covered = short.copy()
    covered[:, columns.start :][:, :125] = short[:, columns.start :][:, :125] * (0.96, 0.93, 1.06)
    news, view = watch((full, 4), (covered, 10))
    assert (news, view.condition) == ([], Condition.BLOCKED)


def test_something_that_lies_exactly_on_three_cards_is_known_by_its_colour(wood):
    full, short, _ = wood
    covered = short.copy()
    covered[np.abs(full.astype(int) - short).max(axis=2) > 30] = (110, 50, 150)
    news, view = watch((full, 4), (covered, 10))
    assert (news, view.condition) == ([], Condition.BLOCKED)


def test_a_take_is_found_under_the_edge_of_a_shadow_that_has_just_come(wood):
    full, short, columns = wood
    shadow = np.clip(0.6 + (np.arange(SMALL[1]) - 230) / 200, 0.6, 1)[:, None, None]
    shaded = short.copy()
    shaded[:, columns.start - 200 :] = short[:, columns.start - 200 :] * shadow
    (take,), _ = watch((full, 4), (shaded, 4))
    assert codes_of(take.cards) == set(FIRST[6:])


def test_a_sleeve_like_a_shadow_is_known_by_leaving_the_other_cards_bright(wood):
    full, short, columns = wood
    covered = short.copy()
    covered[:, columns.start - 12 :] = short[:, columns.start - 12 :] * 0.6
    news, view = watch((full, 4), (covered, 10))
    assert (news, view.condition) == ([], Condition.BLOCKED)


def test_a_look_alike_away_from_the_table_leaves_a_card_sure():
    cards = [Laid(code, slot(number)) for number, code in enumerate(FIRST)]
    picture = Stage(1, SMALL).frame(Moment((*cards, Laid(FIRST[0], 3))))
    sighting = read(CachedReader(), picture)
    assert sorted(code_of(s.card) for s in sighting.cards if s.sure) == sorted(FIRST)


def test_a_faint_card_is_not_taken_for_its_twin_that_lay_there_before():
    stage = Stage(6105, SMALL)
    stage.tremor = 0
    others = [*FIRST[:7], "2rot"]  # Beside red lines, a faint purple is sure.
    cards = [Laid(code, slot(number)) for number, code in enumerate(others)]
    tables = (
        Moment((*cards, *(Laid(code, slot(8)) for code in last)), light=(0.7,) * 3)
        for last in (["3pse"], [], ["3gse"])
    )
    _, view = watch(*((stage.frame(table), 10) for table in tables))
    assert codes_of(view.cards) == {*others, "3gse"}


def test_the_dark_takes_no_cards(wood):
    news, view = watch((wood[0], 4), (wood[0] // 60, 10))
    assert (news, view.condition, view.advice) == ([], Condition.BLOCKED, (Advice.TOO_DARK,))


@pytest.mark.parametrize(("code", "advice"), [("2rof", ()), ("2roe", (Advice.TOO_BRIGHT,))])
def test_white_paper_is_too_bright_only_if_it_leaves_a_card_in_doubt(code, advice):
    picture = Stage(1, SMALL, surface=(60, 40, 30)).frame(Moment((Laid(code, 0),)))
    _, view = watch((cv2.convertScaleAbs(picture, alpha=1, beta=120), 4))
    assert view.advice == advice


def test_a_picture_of_another_size_is_the_same_table(wood):
    news, view = watch((wood[0], 4), (np.ascontiguousarray(np.rot90(wood[0])), 6))
    assert (news, codes_of(view.cards), view.settled) == ([], set(FIRST), True)


def test_noise_and_tremor_do_not_run_the_networks(play, monkeypatch):
    stage, reader = Stage(1, SMALL), SceneReader(GAME.turn)
    stage.tremor = 0.5
    for number, moment in enumerate(play.moments):
        reader.see(stage.frame(moment), number / 5)
        monkeypatch.setattr(networks, "run", None)
    assert codes_of(reader.tracker.view.cards) == set(FIRST)


def test_a_camera_that_trembles_over_a_dark_table_is_calm_and_keeps_its_readings(play, monkeypatch):
    stage = Stage(11, SMALL, surface=(20, 14, 10))
    stage.tremor = 0.8
    frames = [stage.frame(play.moments[0]) for _ in range(12)]
    reader, occlusion = CachedReader(), Occlusion(frames[0])
    places = read(reader, frames[0]).cards
    assert all(occlusion.look(frame, STILL, places) for frame in frames)
    monkeypatch.setattr(networks, "run", None)
    for frame in frames:
        frame[:60, :60] = 255
        assert len(read(reader, frame, 0.1, busy=True).cards) == len(FIRST)


def test_a_faint_card_is_seen_to_go_from_under_a_shadow_though_the_camera_moves():
    stage = Stage(1, SMALL, surface=(235, 235, 232))
    frames = [stage.frame(Moment(it, shadow=1.45j)) for it in ((Laid("1gde", 0j),), ())]
    assert [[code_of(it.card) for it in cards] for cards in read_moving(frames)] == [["1gde"], []]


def test_a_card_dealt_out_of_focus_is_unsure_until_the_focus_is_back():
    stage = Stage(3, SMALL)
    cards = tuple(Laid(code, slot(number)) for number, code in enumerate(FIRST))
    before, after = (stage.frame(Moment(it)) for it in (cards[1:], cards))
    seen = read_moving([before, cv2.GaussianBlur(after, (0, 0), 1.8), after])
    dealt = [[it.sure for it in each if code_of(it.card) == FIRST[0]] for each in seen]
    assert dealt == [[], [False], [True]]


def test_a_faint_card_on_a_table_of_its_own_colour_is_seen_to_go():
    stage, reader = Stage(1, SMALL, surface=(235, 235, 232)), CachedReader()
    stage.tremor = 0
    for cards in ((Laid("1roe", slot(0)), Laid("3rof", slot(4))), ()):
        frame = (stage.frame(Moment(cards)) * 0.15).astype(np.uint8)
        assert len(read(reader, frame).cards) == len(cards)


def test_a_live_table_of_which_the_finder_misses_a_card_is_not_settled(wood, monkeypatch):
    assert watch((wood[0], 15))[1].settled
    monkeypatch.setattr(cached_reader, "find", lambda picture: find(picture)[:8])
    _, view = watch((wood[0], 15))
    assert (len(view.cards), view.settled, view.unread > 0) == (8, False, True)


def test_a_dark_arm_on_a_dark_table_is_known_by_its_hand():
    full, covered, rows, columns = plain_table((44, 27, 10))
    covered[: rows.min() - 30, columns.min() : columns.max()] = (60, 33, 24)
    assert watch((full, 4), (covered, 10))[0] == []


@pytest.mark.parametrize(("on_paper", "bare"), [((100, 95, 92), True), ((85, 60, 40), False)])
def test_a_darker_place_is_table_only_if_the_card_beside_it_keeps_its_colour(on_paper, bare):
    """Brown hair over a brown table looks like a shadow, except where it crosses a card."""
    then = np.full((40, 60, 3), (170, 120, 80), np.uint8)
    then[10:30, 10:24] = then[10:30, 36:50] = (200, 190, 185)
    now = np.full_like(then, (85, 60, 40))
    now[10:30, 36:50] = on_paper
    inside, cards = np.zeros((2, 40, 60), bool)
    inside[10:30, 10:24] = cards[10:30, 36:50] = True
    table = ~(inside | cards)
    memory = SimpleNamespace(picture=then, light=np.ones(3, np.float32), moved=False)
    assert shows_table(now, memory, Around(inside, table, table, cards)) == bare
