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


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the networks on drawn pictures.")
    parser.add_argument("--only", choices=RECIPES, help="train one network and not all")
    parser.add_argument("--rounds", type=int, help="a shorter or longer training")
    parser.add_argument("--into", type=Path, default=WEIGHTS, help="the folder for the weights")
    options = parser.parse_args()
    for name in [options.only] if options.only else RECIPES:
        recipe = RECIPES[name]
        train(
            recipe._replace(rounds=options.rounds or recipe.rounds), options.into / f"{name}.onnx"
        )


if __name__ == "__main__":
    main()
