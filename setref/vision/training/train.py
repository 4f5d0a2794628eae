"""Training one network: a second process draws samples while this one learns from them."""

import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor, nn

from setref.vision.geometry import Floats, Picture
from setref.vision.photo.networks import as_input
from setref.vision.training.drawing.sampling import Dice
from setref.vision.training.optimizer import Optimizer
from setref.vision.training.restore import restore

Samples = tuple[Picture, Floats]

KEPT_ROUNDS = 40
"""Batches come from the samples of so many rounds, kept in arrays that are allocated once."""


class Recipe(NamedTuple):
    seed: int
    """Round `n` is drawn from the seed `(seed, n)`. A seed of one number is never used."""
    network: Callable[[], nn.Module]
    loss: Callable[[Tensor, Tensor], Tensor]
    samples: Callable[[Dice, int], Samples]
    mirrored: Callable[[Samples, int], Samples]
    rounds: int
    fresh: int
    """Samples drawn in a round."""
    steps: int
    """Batches learnt from in a round."""
    batch: int
    free_axes: dict[int, str]
    """The axes of the input that may have any size."""


def train(recipe: Recipe, path: Path, resume: bool) -> None:
    """Write the weights to `path`, every ten rounds and at the end.

    They begin at random. To `resume` is to begin with those in `path`, and at half the pace.
    """
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(recipe.seed)
    network = recipe.network().to(memory_format=torch.channels_last)
    if resume:
        pictures, _ = recipe.samples(np.random.default_rng((recipe.seed, 0)), 4 * recipe.batch)
        restore(network, path, torch.from_numpy(as_input(pictures)))
    optimizer, started = Optimizer(network, 0.5 if resume else 1), time.monotonic()
    losses = []
    for step, (pictures, answers) in enumerate(_batches(recipe), start=1):
        inputs = torch.from_numpy(as_input(pictures))
        loss = recipe.loss(network(inputs), torch.from_numpy(answers))
        optimizer.step(loss.sum(), (step - 1) / (recipe.rounds * recipe.steps))
        losses.append(loss.tolist())
        if step % (10 * recipe.steps) == 0 or step == recipe.rounds * recipe.steps:
            _export(network, inputs[:1], recipe.free_axes, path)
            seconds, means = time.monotonic() - started, np.mean(losses, axis=0).round(3)
            print(
                f"{path.stem}: round {step // recipe.steps}, {seconds:.0f} s, {means}", flush=True
            )
            losses.clear()


def _batches(recipe: Recipe) -> Iterator[Samples]:
    dice = np.random.default_rng((recipe.seed, 0))
    room = KEPT_ROUNDS * recipe.fresh
    picture, answer = recipe.samples(dice, 1)
    pictures, answers = picture.repeat(room, axis=0), answer.repeat(room, axis=0)
    with ProcessPoolExecutor(1, get_context("spawn"), cv2.setNumThreads, (1,)) as drawer:

        def drawing(round_: int) -> Callable[[], Samples]:
            seeded = np.random.default_rng((recipe.seed, round_))
            return drawer.submit(recipe.samples, seeded, recipe.fresh).result

        coming = [drawing(round_) for round_ in (1, 2, 3)]
        for done in range(recipe.rounds):
            start = done * recipe.fresh % room
            stop = start + recipe.fresh
            pictures[start:stop], answers[start:stop] = coming.pop(0)()
            coming.append(drawing(done + 4))
            for _ in range(recipe.steps):
                chosen = dice.integers(min((done + 1) * recipe.fresh, room), size=recipe.batch)
                batch: Samples = (pictures[chosen], answers[chosen])
                for axis in np.flatnonzero(dice.integers(2, size=2)):
                    batch = recipe.mirrored(batch, int(axis))
                yield batch
        drawer.shutdown(cancel_futures=True)


def _export(network: nn.Module, example: Tensor, free_axes: dict[int, str], path: Path) -> None:
    # The newer exporter needs a further package, and gives nothing more for a chain of layers.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network,
            (example,),
            path,
            input_names=["pictures"],
            dynamic_axes={"pictures": free_axes},
            dynamo=False,
        )
