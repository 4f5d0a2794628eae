"""Running the trained networks."""

from functools import cache
from pathlib import Path

import cv2
import numpy as np

from setref.vision.geometry import Floats, Picture, floats

WEIGHTS = Path(__file__).with_name("weights")


def run(name: str, pictures: Picture) -> Floats:
    """Return the named network's output for a stack of pictures of one size."""
    net = _loaded(name)
    net.setInput(floats(as_input(pictures)))
    return floats(net.forward())


def as_input(pictures: Picture) -> Floats:
    """Scale pixels so that light grey is 0, and make the colours the second axis."""
    return ((floats(pictures) - np.float32(160)) / np.float32(64)).transpose(0, 3, 1, 2)


@cache
def _loaded(name: str) -> cv2.dnn.Net:
    return cv2.dnn.readNetFromONNX(np.fromfile(WEIGHTS / f"{name}.onnx", np.uint8))
