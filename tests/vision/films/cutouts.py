"""Decks of real cards, cut from a folder of labelled photos."""

import json
from collections import defaultdict

import cv2
import numpy as np

from setref.notation.cards.codes import code_of
from setref.vision.geometry import area, floats, frame, mapping, resized
from setref.vision.photo.decode import open_picture
from setref.vision.photo.reader import see

SIZE = (256, 400)
LEAST_CARDS = 24


def real_decks(folder):
    """For each source of photos that has enough cards, their pictures by their codes.

    The labels have no corners, so these are the cards that the reader finds, is sure of, and reads
    as they are labelled. Each is brought to one white, as if all lay under one lamp.
    """
    decks = defaultdict(dict)
    for row in json.loads((folder / "labels.json").read_text(encoding="utf-8")):
        picture, deck = open_picture(folder / row["file"]), decks[row.get("source", "photos")]
        for seen in see(picture).cards:
            code = code_of(seen.card)
            if seen.sure and code in row["cards"] and code not in deck:
                deck[code] = _cut(picture, floats(seen.corners))
    return {source: deck for source, deck in decks.items() if len(deck) >= LEAST_CARDS}


def _cut(picture, quad):
    """Standing on its shorter side."""
    sides = np.hypot(*(quad - np.roll(quad, -1, axis=0)).T)
    if sides[::2].sum() > sides[1::2].sum():
        quad = np.roll(quad, 1, axis=0)
    zoom = max(1, round((area(quad) / np.prod(SIZE)) ** 0.5))
    large = (zoom * SIZE[0], zoom * SIZE[1])
    card = resized(cv2.warpPerspective(picture, mapping(quad, frame(*large)), large), *SIZE)
    paper = np.percentile(card.reshape(-1, 3), 70, axis=0)
    return cv2.transform(card, np.diag(235 / np.maximum(paper, 1)))
