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
import onnx
import torch
from torch import Tensor, nn

from setref.vision.geometry import Floats, Picture
from setref.vision.photo.networks import as_input
from setref.vision.training.drawing.sampling import Dice

Samples = tuple[Picture, Floats]

KEPT_ROUNDS = 40
"""Batches come from the samples of this many rounds, kept in arrays that are allocated once."""

# The settings of `Optimizer`.
MUON_RATE = 0.012
ADAM_RATE = 0.003
MOMENTUM = 0.9
DECAY = 0.03

FILTER_LENGTH = 1.5
"""A restored filter is scaled to this norm, which is about where training leaves it. The
optimizer's steps are sized for that."""


class Recipe(NamedTuple):
    """All that defines the training of one network."""

    seed: int
    """Round `n` is drawn from the seed `(seed, n)`. Training never seeds its drawing with a single
    number, so tests that do get pictures that it has not seen."""
    network: Callable[[], nn.Module]
    loss: Callable[[Tensor, Tensor], Tensor]
    samples: Callable[[Dice, int], Samples]
    mirrored: Callable[[Samples, int], Samples]
    rounds: int
    fresh: int
    """How many new samples are drawn in a round."""
    steps: int
    """How many batches are learnt from in a round."""
    batch: int
    free_axes: dict[int, str]
    """The axes of the input that may have any size."""


def train(recipe: Recipe, path: Path, resume: bool) -> None:
    """Train a network, and write its weights to `path` every ten rounds and at the end.

    The weights begin at random. With `resume` they begin as those in `path`, and the learning rate
    is halved.
    """
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(recipe.seed)
    network = recipe.network().to(memory_format=torch.channels_last)
    if resume:
        pictures, _ = recipe.samples(np.random.default_rng((recipe.seed, 0)), 4 * recipe.batch)
        _restore(network, path, torch.from_numpy(as_input(pictures)))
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
    """Yield randomly mirrored batches, while a second process draws the next rounds' samples."""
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


class Optimizer:
    """An optimizer that uses Muon for the hidden layers, and Adam for the rest.

    Muon evens out a layer's gradient so that it learns in every direction at once, which suits a
    training that has only minutes of one core.
    """

    def __init__(self, network: nn.Module, top_pace: float) -> None:
        self.network, self.top_pace = network, top_pace
        hidden = [weights for weights in network.parameters() if weights.ndim > 1][1:-1]
        self.momenta = {weights: torch.zeros_like(weights) for weights in hidden}
        others = [weights for weights in network.parameters() if weights not in self.momenta]
        self.adam = torch.optim.Adam(others, betas=(0.9, 0.98))

    def step(self, loss: Tensor, progress: float) -> None:
        """Update the weights once. `progress` is the share of the training that is done.

        The learning rate rises at the start, holds, and falls to nothing as `progress` nears 1.
        """
        pace = self.top_pace * min(0.05 + progress / 0.02, 1, (1 - progress) / 0.7)
        self.network.zero_grad()
        loss.backward()
        self.adam.param_groups[0]["lr"] = ADAM_RATE * pace
        self.adam.step()
        with torch.no_grad():
            for weights, momentum in self.momenta.items():
                momentum.lerp_(weights.grad, 1 - MOMENTUM)
                direction = _evened(weights.grad.lerp(momentum, MOMENTUM).flatten(1))
                weights.mul_(1 - MUON_RATE * pace * DECAY)
                weights.sub_(direction.view(weights.shape), alpha=MUON_RATE * pace)


def _evened(matrix: Tensor) -> Tensor:
    """Bring every singular value of the matrix near to 1, by Newton-Schulz steps."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


def _restore(network: nn.Module, path: Path, batch: Tensor) -> None:
    """Load the weights of an ONNX file into a network, so that its training can go on.

    Afterwards the network gives the same outputs for `batch` as the file's network does.
    """
    graph = onnx.load(path).graph
    stored = {it.name: torch.tensor(onnx.numpy_helper.to_array(it)) for it in graph.initializer}
    nodes = ([stored[name] for name in node.input if name in stored] for node in graph.node)
    saved = filter(None, nodes)
    layers = list(network.children())
    with torch.no_grad():
        for layer, following in zip(layers, [*layers[1:], None], strict=True):
            if isinstance(following, nn.BatchNorm2d):
                weights, bias = next(saved)
                _unfold(layer, following, weights, bias, batch)
            elif isinstance(following, nn.BatchNorm1d):
                (weights,), (gain, shift, mean, variance) = next(saved), next(saved)
                gain = gain / (variance + following.eps).sqrt()
                _unfold(layer, following, (weights * gain).T, shift - gain * mean, batch)
            elif isinstance(layer, nn.Conv2d | nn.Linear):
                layer.load_state_dict(dict(zip(("weight", "bias"), next(saved), strict=True)))
            batch = layer(batch)


def _unfold(
    layer: nn.Module, norm: nn.Module, weights: Tensor, bias: Tensor, batch: Tensor
) -> None:
    """Split exported weights into a layer and its batch normalisation, which the export merged."""
    scale = (weights.flatten(1).norm(dim=1) + 1e-12) / FILTER_LENGTH
    layer.weight.copy_((weights.flatten(1) / scale[:, None]).view(weights.shape))
    outputs = layer(batch).transpose(0, 1).flatten(1)
    norm.weight.copy_(scale * (outputs.var(dim=1, correction=0) + norm.eps).sqrt())
    norm.bias.copy_(bias + scale * outputs.mean(dim=1))
