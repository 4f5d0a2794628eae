"""What the networks are taught has to mean what the reading code takes it to mean."""

import numpy as np
import pytest

from setref.vision.photo.classify import Kind
from setref.vision.photo.detect import STRIDE, peaks
from setref.vision.photo.networks import run
from setref.vision.training.drawing.scenes import any_scene
from setref.vision.training.finder_dataset import SIDE, map_of, mirrored_maps
from setref.vision.training.loupe_dataset import loupe_samples, mirrored_close_ups
from setref.vision.training.reader_dataset import mirrored_crops, reader_samples


def scene_of(seed):
    return any_scene(np.random.default_rng(seed), (SIDE, SIDE), length=50, blur=1)


def test_the_seed_alone_decides_the_picture():
    assert (scene_of(1).picture == scene_of(1).picture).all()
    assert (scene_of(1).picture != scene_of(2).picture).any()


@pytest.mark.parametrize("axis", [None, 0, 1])
def test_a_perfect_map_gives_the_cards_back(axis):
    scene = scene_of(3)
    quads = [drawn.quad for drawn in scene.cards if drawn.shown.min() == 1]
    samples = scene.picture[None], map_of(scene)[None]
    if axis is not None:
        samples = mirrored_maps(samples, axis)
        for quad in quads:
            quad[:, axis] = SIDE - 1 - quad[:, axis]
    map_ = samples[1][0].transpose(2, 0, 1)[:-1].copy()
    map_[0] = 2 * np.arctanh(1.98 * map_[0] - 0.99)
    found = np.array([place.quad for place in peaks(map_)])
    assert len(quads) > 3
    for quad in quads:
        misses = np.linalg.norm(found[:, :, None] - quad, axis=3).min(axis=1).max(axis=1)
        assert misses.min() < STRIDE / 2


@pytest.mark.parametrize("axis", [0, 1])
def test_the_reader_agrees_with_mirrored_samples(axis):
    crops, answers = mirrored_crops(reader_samples(np.random.default_rng(4), 48), axis)
    cards = answers[:, 0] == Kind.CARD
    outputs, slips = run("reader", crops)[cards], answers[cards, 5:]
    assert (outputs[:, :15].reshape(-1, 5, 3).argmax(axis=2) == answers[cards, :5]).mean() > 0.9
    assert np.abs(outputs[:, 15:] - slips).mean() < 0.8 * np.abs(slips).mean()


@pytest.mark.parametrize("axis", [0, 1])
def test_the_loupe_agrees_with_mirrored_samples(axis):
    close_ups, answers = mirrored_close_ups(loupe_samples(np.random.default_rng(5), 36), axis)
    assert (run("loupe", close_ups).reshape(-1, 3, 3).argmax(axis=2) == answers).mean() > 0.9
