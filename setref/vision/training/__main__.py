"""Rebuild the weights: `python -m setref.vision.training`."""

import argparse
from pathlib import Path

from setref.vision.nets import WEIGHTS
from setref.vision.training import networks
from setref.vision.training.course import Course, train
from setref.vision.training.finder_lessons import finder_lessons, mirrored_maps
from setref.vision.training.loupe_lessons import loupe_lessons, mirrored_close_ups
from setref.vision.training.reader_lessons import mirrored_crops, reader_lessons

COURSES = {
    "finder": Course(
        seed=1,
        network=networks.finder_network,
        loss=networks.finder_loss,
        lessons=finder_lessons,
        mirrored=mirrored_maps,
        rounds=160,
        fresh=128,
        steps=40,
        batch=16,
        free_axes={2: "height", 3: "width"},
    ),
    "reader": Course(
        seed=2,
        network=networks.reader_network,
        loss=networks.reader_loss,
        lessons=reader_lessons,
        mirrored=mirrored_crops,
        rounds=480,
        fresh=800,
        steps=40,
        batch=48,
        free_axes={0: "crops"},
    ),
    "loupe": Course(
        seed=3,
        network=networks.loupe_network,
        loss=networks.loupe_loss,
        lessons=loupe_lessons,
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
    parser.add_argument("--only", choices=COURSES, help="train one network and not all")
    parser.add_argument("--rounds", type=int, help="a shorter or longer training")
    parser.add_argument("--into", type=Path, default=WEIGHTS, help="the folder for the weights")
    options = parser.parse_args()
    for name in [options.only] if options.only else COURSES:
        course = COURSES[name]
        train(
            course._replace(rounds=options.rounds or course.rounds), options.into / f"{name}.onnx"
        )


if __name__ == "__main__":
    main()
