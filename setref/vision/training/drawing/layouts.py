"""Laying cards out, and viewing them through a camera. On the table a card is 1 unit long."""

import numpy as np

from setref.vision.geometry import SQUARE, Floats, Picture, Quad, floats
from setref.vision.training.drawing.sampling import Dice, happens, one_of, rotation, scale_between

HALF_CARD = floats((0.32, 0.5))


def place(x: float, y: float, angle: float = 0) -> Quad:
    return floats(SQUARE * HALF_CARD @ rotation(angle) + (x, y))


def grid(dice: Dice, rows: int, columns: int, gap: float, untidiness: float) -> list[Quad]:
    """Return the places of a grid of cards, row by row, around the middle of the table."""
    pitch = 2 * HALF_CARD + gap * dice.uniform(0.6, 1.4, 2)
    places = []
    for row, column in np.ndindex(rows, columns):
        x, y = (column - (columns - 1) / 2, row - (rows - 1) / 2) * pitch
        slip_x, slip_y, twist = dice.normal(0, untidiness, 3)
        places.append(place(x + slip_x, y + slip_y, 2 * twist))
    return places


def any_layout(dice: Dice) -> list[Quad]:
    return one_of(dice, (_dealt, _dealt, _dealt, _dealt, _scattered, _scattered, _fanned))(dice)


def view(dice: Dice, size: tuple[int, int], length: float, tilt: float, angle: float) -> Floats:
    """Return the perspective of a camera leaning by `tilt`, with cards `length` pixels long."""
    distance = max(size) / length * dice.uniform(0.9, 2) + 1
    turn = np.eye(3)
    turn[:2, :2] = rotation(angle)
    lean = np.array([(1, 0, 0), (0, np.cos(tilt), 0), (0, -np.sin(tilt) / distance, 1)])
    film = np.array([(length, 0, size[0] / 2), (0, length, size[1] / 2), (0, 0, 1)])
    return floats(film @ lean @ turn)


def at_the_edge(dice: Dice, picture: Picture, length: float) -> Floats:
    """Return a point near the picture's edge, where a card `length` pixels long is cut off."""
    size, axis = picture.shape[1::-1], dice.integers(2)
    spot = dice.uniform(0, size)
    spot[axis] = one_of(dice, (0, size[axis])) + dice.normal(0, 0.15 * length)
    return floats(spot)


def _dealt(dice: Dice) -> list[Quad]:
    rows, columns = one_of(dice, ((3, 4), (4, 3), (3, 5), (5, 6), (3, 3), (1, 3), (1, 7), (2, 3)))
    gap = scale_between(dice, 0.03, 0.5) if happens(dice, 0.85) else 0
    untidiness = scale_between(dice, 0.004, 0.05) + gap * dice.uniform(0, 0.1)
    return [quad for quad in grid(dice, rows, columns, gap, untidiness) if happens(dice, 0.94)]


def _scattered(dice: Dice) -> list[Quad]:
    reach, room = dice.uniform(0.8, 2.8), dice.uniform(0.65, 1.15)
    centres = [dice.normal(0, 0.2, 2)]
    for centre in dice.uniform(-reach, reach, (one_of(dice, (0, 6, 20, 40)), 2)):
        if np.hypot(*(np.array(centres) - centre).T).min() > room:
            centres.append(centre)
    return [place(x, y, dice.uniform(0, np.pi)) for x, y in centres]


def _fanned(dice: Dice) -> list[Quad]:
    """Return the places of a few cards that are fanned out as in a hand."""
    count, step, apart = one_of(dice, (2, 3, 3, 3, 4)), dice.uniform(0, 0.6), dice.uniform(0.3, 0.7)
    offsets = (np.arange(count) - (count - 1) / 2) * dice.choice((-1, 1))
    return [place(n * apart, 0.5 * apart * step * n * n, n * step) for n in offsets]
