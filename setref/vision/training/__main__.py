"""Rebuild the weights: `python -m setref.vision.training`."""

import argparse
from pathlib import Path

from setref.vision.photo.networks import WEIGHTS
from setref.vision.training import models
from setref.vision.training.finder_dataset import finder_samples, mirrored_maps
from setref.vision.training.loupe_dataset import loupe_samples, mirrored_close_ups
from setref.vision.training.reader_dataset import mirrored_crops, reader_samples
from setref.vision.training.train import Recipe, train

RECIPES = {
    "finder": Recipe(
        seed=1,
        network=models.finder_network,
        loss=models.finder_loss,
        samples=finder_samples,
        mirrored=mirrored_maps,
        rounds=160,
        fresh=128,
        steps=40,
        batch=16,
        free_axes={2: "height", 3: "width"},
    ),
    "reader": Recipe(
        seed=2,
        network=models.reader_network,
        loss=models.reader_loss,
        samples=reader_samples,
        mirrored=mirrored_crops,
        rounds=480,
        fresh=800,
        steps=40,
        batch=48,
        free_axes={0: "crops"},
    ),
    "loupe": Recipe(
        seed=3,
        network=models.loupe_network,
        loss=models.loupe_loss,
        samples=loupe_samples,
        mirrored=mirrored_close_ups,
        rounds=240,
        fresh=600,
        steps=40,
        batch=48,
        free_axes={0: "crops"},
    ),
}


SECOND_STAGE = {
    "reader": RECIPES["reader"]._replace(seed=12, rounds=110),
    "loupe": RECIPES["loupe"]._replace(seed=13, rounds=140),
}
"""These recipes continue from the weights of the first stage, with new pictures."""
STAGES = {1: RECIPES, 2: SECOND_STAGE}


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the networks on drawn pictures.")
    parser.add_argument("--only", choices=RECIPES, help="train one network and not all")
    parser.add_argument("--stage", type=int, choices=STAGES, help="run one stage and not both")
    parser.add_argument("--rounds", type=int, help="a shorter or longer training")
    parser.add_argument("--into", type=Path, default=WEIGHTS, help="the folder of the weights")
    options = parser.parse_args()
    for stage, recipes in STAGES.items():
        for name, recipe in recipes.items():
            if options.stage in (None, stage) and options.only in (None, name):
                sized = recipe._replace(rounds=options.rounds or recipe.rounds)
                train(sized, options.into / f"{name}.onnx", resume=stage > 1)


if __name__ == "__main__":
    main()
