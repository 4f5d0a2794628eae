"""Drawing outlines and labels on the cards of a photo."""

import io
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from setref.errors import UnreadableError
from setref.vision.geometry import Picture, Quad, area, floats, halved
from setref.vision.photo.decode import Source, open_reduced
from setref.vision.photo.formats import WRITTEN
from setref.vision.sighting import Corners

SURE = (0, 200, 255)
UNSURE = (255, 170, 0)
BLACK = (0, 0, 0)
MOST_PIXELS = 52_000_000
"""A larger picture is marked at half its size."""
PREVIEW_SIDE = 1000
FONT = cv2.FONT_HERSHEY_SIMPLEX


class Outline(NamedTuple):
    """A place to mark on a photo."""

    corners: Corners
    label: str
    """The text to write on it, in ASCII. It may be empty."""
    sure: bool = True
    """A sure outline is solid and blue. An unsure one is dashed and orange."""


def marked(picture: Picture, marks: Iterable[Outline], ending: str) -> bytes:
    """Return the marked picture as a file of the format that `ending` names, such as `.jpg`.

    The file holds only pixels, and none of the photo's metadata.
    """
    format_ = WRITTEN.get(ending.lower())
    if format_ is None:
        raise UnreadableError("mark-ending", ending=ending, endings=tuple(WRITTEN))
    sheet = halved(picture) if picture[..., 0].size > MOST_PIXELS else picture.copy()
    placed = [(floats(mark.corners) * (len(sheet) / len(picture)), mark) for mark in marks]
    for quad, mark in placed:
        _outline(sheet, quad, mark.sure)
    for quad, mark in placed:
        if mark.label:
            _label(sheet, quad, mark.label, SURE if mark.sure else UNSURE)
    file = io.BytesIO()
    try:
        Image.fromarray(sheet).save(file, format_, quality=90, compress_level=1)
    except (OSError, ValueError) as error:
        raise UnreadableError("mark-too-large", ending=ending) from error
    return file.getvalue()


def preview(source: Source) -> bytes:
    """Return a small upright JPEG of a picture, which any browser can show."""
    image = Image.fromarray(open_reduced(source, PREVIEW_SIDE**2 // 2)[0])
    image.thumbnail((PREVIEW_SIDE, PREVIEW_SIDE))
    image.save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def _outline(sheet: Picture, quad: Quad, sure: bool) -> None:
    """Draw an outline, edged in black so that it shows on any table."""
    width = max(2, round(area(quad) ** 0.5 / 35))
    strokes = []
    for start, end in pairwise([*quad, quad[0]]):
        stops = np.linspace(start, end, 2 if sure else 8).round().astype(np.int32)
        strokes += list(stops.reshape(-1, 2, 2))
    cv2.polylines(sheet, strokes, False, BLACK, width + 2 + width // 2, cv2.LINE_AA)
    cv2.polylines(sheet, strokes, False, SURE if sure else UNSURE, width, cv2.LINE_AA)


def _label(sheet: Picture, quad: Quad, text: str, color: tuple[int, int, int]) -> None:
    """Write a label on the card's top edge, where it hides no symbol, and inside the picture."""
    scale = max(0.45, area(quad) ** 0.5 / 210)
    weight, pad = max(1, round(1.6 * scale)), round(5 * scale)
    (width, height), descent = cv2.getTextSize(text, FONT, scale, weight)
    box = np.array((width + 2 * pad, height + descent + pad))
    anchor = quad[np.argsort(quad[:, 1])[:2]].mean(axis=0)
    corner = np.maximum(np.minimum(anchor - box / 2, sheet.shape[1::-1] - box), 0).astype(int)
    cv2.rectangle(sheet, corner.tolist(), (corner + box).tolist(), color, cv2.FILLED)
    start = (int(corner[0] + pad), int(corner[1] + pad + height))
    cv2.putText(sheet, text, start, FONT, scale, BLACK, weight, cv2.LINE_AA)
