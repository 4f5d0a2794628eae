"""Putting cards in the order in which a person would read them off a table."""

from collections.abc import Sequence

import numpy as np

from setref.vision.geometry import Floats, Quad, axes, floats
from setref.vision.sighting import Corners


def in_rows(quads: Sequence[Quad]) -> list[list[int]]:
    """Return the indices of the quads in rows, from top to bottom and from left to right.

    A row is followed from card to card, so it may slant or bend.
    """
    if not len(quads):
        return []
    level = _levelled(quads)
    centres, heights = level.mean(axis=1), np.ptp(level[..., 1], axis=1)
    rows: list[list[int]] = []
    for index in np.argsort(centres[:, 0]).tolist():
        steps = [abs(centres[index, 1] - centres[row[-1], 1]) for row in rows]
        if steps and min(steps) < heights[index] / 2:
            rows[steps.index(min(steps))].append(index)
        else:
            rows.append([index])
    return sorted(rows, key=lambda row: centres[row, 1].mean())


def corners_of(quad: Quad) -> Corners:
    """Round a quad to whole pixels, and start it at its top left corner."""
    start = quad.sum(axis=1).argmin()
    a, b, c, d = ((round(x), round(y)) for x, y in np.roll(quad, -start, axis=0).tolist())
    return a, b, c, d


def _levelled(quads: Sequence[Quad]) -> Floats:
    """Turn all the quads together by up to 45 degrees, so that most cards lie square."""
    slants = []
    for quad in quads:
        angles = [(np.arctan2(y, x) + np.pi / 2) % np.pi - np.pi / 2 for x, y in axes(quad)]
        slants.append(min(angles, key=abs))
    slant = np.median(slants)
    cosine, sine = np.cos(slant), np.sin(slant)
    return floats(np.stack(quads) @ floats([(cosine, -sine), (sine, cosine)]))
