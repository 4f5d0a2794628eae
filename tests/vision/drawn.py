"""Drawn photos for the tests. A seed is one number, and training uses only pairs."""

import io

import numpy as np
from PIL import Image

from setref.rules.cards import FULL, VALUES
from setref.vision.photo.classify import Kind, Reading, evidence_of
from setref.vision.sighting import likeliest
from setref.vision.training.drawing.printings import any_printing
from setref.vision.training.drawing.scenes import tidy_table

PRINTING = any_printing(np.random.default_rng(0))
"""A clear one. Some that training draws are too faint for anyone to be sure of."""


def dealt(seed, rows=3, columns=4, size=(960, 720)):
    """The rows of cards, and a photo of them."""
    dice = np.random.default_rng(seed)
    order = dice.permutation(len(FULL.cards))[: rows * columns].reshape(rows, columns)
    cards = [[FULL.cards[index] for index in row] for row in order]
    return cards, tidy_table(dice, cards, size, PRINTING)


def rows_of(sighting):
    return [[seen.card for seen in row] for row in sighting.rows]


def encoded(image, format_, **options):
    file = io.BytesIO()
    (image if isinstance(image, Image.Image) else Image.fromarray(image)).save(
        file, format_, **options
    )
    return file.getvalue()


def reading_of(card, quad, confidence=1.0, ink=(0, 0), **chances):
    """As the reader would give it. `color=(0.6, 0, 0.4)` puts that attribute in doubt."""
    odds = [
        chances.get(attribute, [float(each == value) for each in values])
        for (attribute, values), value in zip(VALUES.items(), card, strict=True)
    ]
    evidence = evidence_of(np.array(odds))
    return Reading(quad, Kind.CARD, likeliest(evidence), confidence, evidence, ink)
