import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

from setref.rules.cards import FULL, Attribute, Card, third
from setref.vision.geometry import floats
from setref.vision.photo.classify import Kind, Reading, read
from setref.vision.photo.cross_check import cross_checked
from setref.vision.photo.detect import Detection
from setref.vision.photo.networks import WEIGHTS
from setref.vision.photo.reader import read_places, see, see_file, sighting_of
from setref.vision.training.drawing.canvas import Canvas
from setref.vision.training.drawing.clutter import any_back, lay_hand
from setref.vision.training.drawing.exposure import photographed
from setref.vision.training.drawing.layouts import place
from setref.vision.training.drawing.printings import any_printing
from setref.vision.training.drawing.scenes import any_scene, tidy_table
from setref.vision.training.drawing.surfaces import any_surface
from tests.vision.drawn import PRINTING, dealt, encoded, reading_of, rows_of

A, B, C = FULL.cards[80], FULL.cards[31], FULL.cards[9]


def at(x, y, angle=0, length=220):
    return floats(place(0, 0, angle) * length + (x, y))


def laid(*cards):
    canvas = Canvas(np.full((480, 640, 3), (110, 75, 50), np.uint8))
    for card, quad in cards:
        canvas.lay_card(card, PRINTING, quad)
    return canvas


def assert_corners(sighting, scene):
    for seen, drawn in zip(sighting.cards, scene.cards, strict=True):
        distances = np.linalg.norm(np.array(seen.corners)[:, None] - drawn.quad, axis=2)
        assert distances.min(axis=0).max() < 0.08 * np.linalg.norm(drawn.quad[0] - drawn.quad[2])


@pytest.mark.parametrize(
    ("seed", "rows", "columns", "size"),
    [
        (1, 3, 4, (640, 480)),
        (2, 3, 5, (1280, 720)),
        (3, 5, 6, (1200, 1200)),
        (4, 1, 3, (640, 480)),
        (5, 1, 1, (480, 640)),
        (6, 4, 3, (720, 1280)),
    ],
)
def test_a_table_is_read_in_its_rows(seed, rows, columns, size):
    cards, scene = dealt(seed, rows, columns, size)
    sighting = see(scene.picture)
    assert rows_of(sighting) == cards
    assert sighting.sure
    assert sighting.size == size
    assert_corners(sighting, scene)


def test_every_card_of_the_deck_is_read():
    for part in range(3):
        rows = [
            list(FULL.cards[start : start + 9]) for start in range(27 * part, 27 * part + 27, 9)
        ]
        scene = tidy_table(np.random.default_rng(10 + part), rows, (1400, 700), PRINTING)
        assert rows_of(see(scene.picture)) == rows


@pytest.mark.parametrize("degrees", [20, -35, 90, 180])
def test_rows_follow_the_cards_when_the_camera_is_turned(degrees):
    cards, scene = dealt(7, size=(640, 480))
    turn = cv2.getRotationMatrix2D((320, 240), degrees, 1) + np.array([(0, 0, 80), (0, 0, 160)])
    expected = np.rot90(np.arange(12).reshape(3, 4), round(degrees / 90))
    sighting = see(cv2.warpAffine(scene.picture, turn, (800, 800)))
    assert rows_of(sighting) == [[cards[n // 4][n % 4] for n in row] for row in expected]


def test_in_any_conditions_most_cards_are_read_and_no_sure_card_is_wrong():
    whole = right = 0
    for seed in range(100, 115):
        scene = any_scene(
            np.random.default_rng(seed), (640, 480), 130, blur=1, cameras=[photographed]
        )
        sighting = see(scene.picture)
        assert {seen.card for seen in sighting.cards if seen.sure} <= {d.card for d in scene.cards}
        in_view = {drawn.card for drawn in scene.cards if drawn.shown.min() == 1}
        whole += len(in_view)
        right += len(in_view & {seen.card for seen in sighting.cards})
    assert right >= 0.9 * whole > 50


@pytest.mark.parametrize("seed", range(20, 24))
def test_a_bare_table_has_no_cards_and_that_is_sure(seed):
    sighting = see(any_surface(np.random.default_rng(seed), 640, 480))
    assert (sighting.rows, sighting.sure) == ((), True)


@pytest.mark.parametrize("shape", [(1, 1), (2, 3000), (3000, 2)])
def test_a_picture_of_any_shape_can_be_looked_at(shape):
    assert see(np.zeros((*shape, 3), np.uint8)).cards == ()


def test_a_back_and_a_hand_are_never_sure_cards():
    canvas, dice = laid((A, at(110, 240))), np.random.default_rng(30)
    canvas.lay(any_back(dice), at(290, 240))
    lay_hand(canvas, dice, floats((500, 120)), 0, 220)
    assert [seen.card for seen in see(canvas.picture).cards if seen.sure] == [A]


def test_a_fan_of_three_is_read():
    fan = laid((A, at(190, 260, -0.3)), (B, at(320, 235)), (C, at(450, 260, 0.3)))
    assert rows_of(see(fan.picture)) == [[A, B, C]]


def test_a_card_that_has_lost_a_symbol_to_the_edge_is_left_unread():
    sighting = see(laid((B, at(200, 240)), (A, at(420, 450))).picture)
    assert [(seen.card, seen.sure) for seen in sighting.cards] == [(B, True)]
    assert len(sighting.unread) == 1
    assert not sighting.sure


def test_a_card_seen_twice_is_unsure_both_times():
    sighting = see(laid((A, at(130, 240)), (B, at(320, 240)), (A, at(510, 240))).picture)
    assert [(seen.card, seen.sure) for seen in sighting.cards] == [
        (A, False),
        (B, True),
        (A, False),
    ]
    assert not sighting.sure


def test_no_card_is_sure_in_a_picture_without_colour():
    _, scene = dealt(1, size=(640, 480))
    sighting = see(scene.picture[..., [1, 1, 1]])
    assert sighting.cards
    assert not any(seen.sure for seen in sighting.cards)


@pytest.mark.parametrize(("fading", "sure"), [(0, True), (170, False)])
def test_on_pure_white_paper_a_line_must_be_strong_to_be_sure(fading, sure):
    picture = laid((B, at(200, 240)), (C, at(420, 240))).picture
    sighting = see(cv2.convertScaleAbs(picture, alpha=1.15 - fading / 255, beta=fading))
    assert [(seen.card.shading, seen.sure) for seen in sighting.cards] == [
        ("striped", sure),
        ("solid", True),
    ]


def test_a_pale_card_puts_an_open_one_on_white_paper_in_doubt_but_not_a_striped_one():
    cards = [Card(2, "purple", "oval", shading) for shading in ("striped", "striped", "open")]
    cards[0] = cards[0]._replace(number=3)
    picture = laid(*zip(cards, (at(130, 240), at(320, 240), at(510, 240)), strict=True)).picture
    picture[:, :220] = cv2.convertScaleAbs(picture[:, :220], alpha=0.4, beta=165)
    sighting = see(cv2.convertScaleAbs(picture, alpha=1.15))
    assert [(s.card, s.sure) for s in sighting.cards] == [*zip(cards, (0, 1, 0), strict=True)]


@pytest.mark.parametrize("seed", [2, 5])
def test_dense_stripes_on_small_cards_are_told_from_solids(seed):
    dice = np.random.default_rng(seed)
    rows = [[card for card in FULL.cards if card.shading == s][::5] for s in ("striped", "solid")]
    scene = tidy_table(dice, rows, (900, 480), any_printing(dice, dense=True))
    sighting = see(scene.picture)
    assert (rows_of(sighting), sighting.sure) == (rows, True)


def test_one_place_can_be_read_without_finding():
    picture = laid((A, at(200, 240)), (B, at(420, 240))).picture
    card, table = read(picture, [at(430, 230, 0.1), at(580, 100, length=150)])
    assert (card.card, card.sure, table.sure) == (B, True, False)
    assert np.abs(card.quad.mean(axis=0) - (420, 240)).max() < 5


def test_a_place_that_is_far_off_is_mended_look_by_look():
    picture = laid((B, at(320, 240))).picture
    (card,) = read(picture, [floats((at(0, 0) * (1.1, 1.5)) + (320, 200))])
    assert (card.card, card.sure) == (B, True)


@pytest.mark.parametrize("length", [700, 170])
def test_a_large_jpeg_gives_corners_in_its_own_pixels(length):
    canvas = Canvas(np.full((2500, 3300, 3), 60, np.uint8))
    canvas.lay_card(B, PRINTING, at(2000, 900, length=length))
    sighting = see_file(encoded(canvas.picture, "JPEG"))
    assert (rows_of(sighting), sighting.size) == ([[B]], (3300, 2500))
    assert np.abs(sighting.cards[0].corners - canvas.cards[0][1]).max() < length / 15


def test_the_example_has_twelve_sure_cards_and_a_set():
    sighting = see_file(Path(__file__).parents[3] / "examples" / "drawn-table.jpg")
    cards = {seen.card for seen in sighting.cards}
    assert (len(cards), sighting.sure) == (12, True)
    assert any(third(a, b) in cards for a in cards for b in cards - {a})


def test_the_weights_fit_in_5_megabytes():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.iterdir()) <= 5_000_000


@pytest.mark.parametrize(
    ("modules", "unwanted"),
    [
        ("setref.vision.sighting, setref.vision.photo.formats", {"numpy", "cv2", "PIL"}),
        (
            "setref.vision.photo.reader, setref.vision.training.drawing.scenes",
            {"torch", "pi_heif"},
        ),
    ],
)
def test_nothing_heavy_is_imported_without_need(modules, unwanted):
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not unwanted & set(loaded.stdout.split())


@pytest.mark.parametrize(
    ("rival", "confidence", "sure"), [(A, 0.99, True), (B, 0.99, False), (B, 0.5, True)]
)
def test_of_two_readings_of_one_place_the_better_stays(rival, confidence, sure):
    readings = [
        Reading(at(205, 240), Kind.CARD, rival, confidence),
        Reading(at(200, 240), Kind.CARD, A, 1.0),
    ]
    sighting = sighting_of(cross_checked(readings), (640, 480))
    assert [(seen.card, seen.sure) for seen in sighting.cards] == [(A, sure)]


def test_the_finder_and_the_reader_must_agree():
    picture = laid((A, at(200, 240))).picture
    faint, bare = read_places(
        picture, [Detection(at(200, 240), 0.35), Detection(at(480, 240), 0.9)]
    )
    assert (faint.kind, faint.card, faint.sure) == (Kind.CARD, A, False)
    assert bare.kind is Kind.PART


def test_what_is_far_smaller_than_the_cards_is_never_sure():
    readings = [
        Reading(at(150, 240), Kind.CARD, A, 1.0),
        Reading(at(350, 240, length=70), Kind.CARD, B, 1.0),
        Reading(at(450, 240, length=70), Kind.CARD, C, 0.6),
    ]
    sighting = sighting_of(cross_checked(readings), (640, 480))
    assert [(seen.card, seen.sure) for seen in sighting.cards] == [(A, True), (B, False)]


@pytest.mark.parametrize(("heat", "sure"), [(0.9, True), (0.7, False)])
def test_a_card_without_edges_may_be_a_blot_unless_the_finder_plainly_sees_it(heat, sure):
    canvas = Canvas(np.full((480, 640, 3), PRINTING.paper * 0.95, np.uint8))
    canvas.lay_card(B, PRINTING, at(200, 240))
    place = [Detection(at(200, 240), heat)]
    assert read_places(canvas.picture, place)[0].sure == sure
    assert read_places(laid((B, at(200, 240))).picture, place)[0].sure


@pytest.mark.parametrize(("light", "sure"), [(0.25, True), (0.13, False)])
def test_no_card_is_sure_in_near_darkness(light, sure):
    sighting = see(cv2.convertScaleAbs(laid((C, at(200, 240))).picture, alpha=light))
    assert [(seen.card, seen.sure) for seen in sighting.cards] == [(C, sure)]


@pytest.mark.parametrize(("number", "y", "sure"), [(2, 240, True), (2, 90, False), (3, 90, True)])
def test_a_card_with_an_end_out_of_view_may_have_a_further_symbol(number, y, sure, monkeypatch):
    reading = Reading(at(200, y), Kind.CARD, A._replace(number=number), 0.98, paper=(200,) * 3)
    monkeypatch.setattr("setref.vision.photo.reader.read", lambda *_: [reading])
    assert read_places(laid().picture, [Detection(reading.quad, 0.9)])[0].sure == sure


def test_a_dark_card_cannot_become_sure_when_the_others_settle_its_colour(monkeypatch):
    reading = reading_of(B, at(200, 240), color=(0.6, 0, 0.4))._replace(paper=(30, 30, 30))
    monkeypatch.setattr("setref.vision.photo.reader.read", lambda *_: [reading])
    (dark,) = read_places(laid().picture, [Detection(reading.quad, 0.9)])
    assert not dark.weighed(Attribute.COLOR, (1000, 1, 1)).sure
