"""Whole drawn photos, with the truth about what is in them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from setref.rules.cards import FULL, VALUES, Card
from setref.vision.geometry import SQUARE, Floats, Picture, Quad, floats, pixels, project, within
from setref.vision.training.drawing.canvas import Canvas
from setref.vision.training.drawing.clutter import (
    lay_fingers,
    lay_hand,
    lay_laptop,
    lay_lettering,
    lay_thing,
)
from setref.vision.training.drawing.exposure import lit, photographed
from setref.vision.training.drawing.filming import filmed
from setref.vision.training.drawing.layouts import any_layout, at_the_edge, grid, view
from setref.vision.training.drawing.printings import Printing, any_printing
from setref.vision.training.drawing.sampling import (
    Dice,
    any_color,
    blend_of,
    happens,
    one_of,
    rotation,
)
from setref.vision.training.drawing.surfaces import WOODS, any_surface

Exposure = Callable[[Picture, Dice, float], Picture]
CAMERAS = (photographed, filmed)
SYMBOL = floats([(x, y) for x in np.linspace(-0.6, 0.6, 7) for y in (-0.13, 0, 0.13)])
"""Points spread over a symbol in the middle of a card."""


class DrawnCard(NamedTuple):
    card: Card
    quad: Quad
    shown: Floats
    """How much of each symbol is in view, from 0 to 1."""

    @property
    def classes(self) -> list[int]:
        """The index of each of the card's values, as the networks number them."""
        return [each.index(value) for each, value in zip(VALUES.values(), self.card, strict=True)]


class Scene(NamedTuple):
    picture: Picture
    cards: list[DrawnCard]
    things: list[Quad]
    """Where the clutter lies."""
    owners: Picture
    """For each pixel, the index of the card that shows there."""


def tidy_table(
    dice: Dice,
    rows: Sequence[Sequence[Card]],
    size: tuple[int, int],
    printing: Printing | None = None,
) -> Scene:
    """Draw a careful photo of these cards in these rows, on a plain table."""
    columns = max(map(len, rows), default=1)
    length = 0.82 * min(size[0] / (0.82 * columns), size[1] / (1.18 * max(len(rows), 1)))
    camera = view(dice, size, length, tilt=dice.uniform(0, 0.3), angle=dice.normal(0, 0.03))
    places = grid(dice, len(rows), columns, gap=0.16, untidiness=0.015)
    table = any_surface(dice, *size) // 5 + pixels(0.6 * blend_of(dice, WOODS))
    printing, canvas = printing or any_printing(dice), Canvas(pixels(table))
    for number, row in enumerate(rows):
        for card, quad in zip(row, places[number * columns :], strict=False):
            canvas.lay_card(card, printing, project(quad, camera))
    picture = photographed(lit(canvas.picture, dice, harshness=0.25), dice, blur=0.6)
    return Scene(picture, _drawn_cards(canvas, printing), [], canvas.owners)


def any_scene(
    dice: Dice,
    size: tuple[int, int],
    length: float,
    blur: float,
    cameras: Sequence[Exposure] = CAMERAS,
) -> Scene:
    """Draw random cards in random conditions, about `length` pixels long in the middle."""
    drift_x, drift_y = dice.normal(0, 0.012 * length, 2)
    canvas = Canvas(any_surface(dice, *size), dice.uniform(0.05, 0.55), (drift_x, drift_y))
    if happens(dice, 0.25):
        _lay_second_surface(canvas, dice, size)
    spots = dice.uniform(0, size, (one_of(dice, (0, 1, 1, 2, 4)), 2))
    things = [lay_thing(canvas, dice, floats(spot), length) for spot in spots]
    things += _lay_intruders(canvas, dice.spawn(1)[0], length)
    quads = _places(dice, size, length) if happens(dice, 0.96) else []
    if quads and happens(dice, 0.12):
        lay_hand(canvas, dice, quads[0].mean(axis=0), dice.uniform(0, 2 * np.pi), length)
    printing = any_printing(dice)
    for quad, index in zip(quads, dice.permutation(len(FULL.cards)), strict=False):
        canvas.lay_card(FULL.cards[index], printing, quad, tone=dice.uniform(0.95, 1.02))
    if happens(dice, 0.15):
        things.append(lay_thing(canvas, dice, floats(dice.uniform(0, size)), length))
    if quads and happens(dice, 0.25):
        _lay_hand_on(canvas, dice, one_of(dice, quads), length)
    picture = _through_camera(canvas, dice, blur, cameras)
    return Scene(picture, _drawn_cards(canvas, printing), things, canvas.owners)


def six_card_scene(dice: Dice, length: float, blur: float) -> Scene:
    """Draw six cards on a plain table, each pair from another deck, and many densely striped."""
    size = (int(2.4 * length), int(2.4 * length))
    angle = dice.normal(0, 0.06) if happens(dice, 0.6) else dice.uniform(0, 2 * np.pi)
    camera = view(dice, size, length, tilt=dice.uniform(0, 0.8), angle=angle)
    canvas = Canvas(np.full((*size, 3), any_color(dice), np.uint8))
    for pair in np.reshape(grid(dice, 2, 3, gap=0.03, untidiness=0.02), (3, 2, 4, 2)):
        dense = happens(dice, 0.5)
        printing = any_printing(dice, dense)
        cards = [card for card in FULL.cards if not dense or card.shading != "open"]
        for quad in pair:
            canvas.lay_card(one_of(dice, cards), printing, project(quad, camera))
    if happens(dice, 0.1):
        _lay_hand_on(canvas, dice, one_of(dice, canvas.cards)[1], length)
    picture = _through_camera(canvas, dice, blur, CAMERAS)
    return Scene(picture, _drawn_cards(canvas, printing), [], canvas.owners)


def _through_camera(
    canvas: Canvas, dice: Dice, blur: float, cameras: Sequence[Exposure]
) -> Picture:
    """Light the canvas, and pass it through one of the cameras."""
    camera = one_of(dice, cameras)
    return camera(lit(canvas.picture, dice, min(1, dice.uniform(0.3, 1.3))), dice, blur)


def _places(dice: Dice, size: tuple[int, int], length: float) -> list[Quad]:
    """Return the places of a random layout's cards that a random camera has in view."""
    tilt = dice.uniform(0, 0.5) if happens(dice, 0.6) else dice.uniform(0.5, 1.05)
    square_on = np.pi / 2 * dice.integers(2) + dice.normal(0, 0.08)
    angle = square_on if happens(dice, 0.55) else dice.uniform(0, 2 * np.pi)
    camera = view(dice, size, length, tilt, angle)
    roll = rotation(dice.uniform(0, 2 * np.pi) if happens(dice, 0.2) else 0)
    middle, aside = floats(size) / 2, dice.normal(0, 0.3, 2)
    quads = []
    for place in any_layout(dice):
        quad = floats(place + aside)
        in_front = (quad @ camera[2, :2] + camera[2, 2]).min() > 0.45
        quad = floats((project(quad, camera) - middle) @ roll + middle)
        if in_front and (quad.max(axis=0) > 0).all() and (quad.min(axis=0) < size).all():
            quads.append(quad)
    return quads


def _lay_second_surface(canvas: Canvas, dice: Dice, size: tuple[int, int]) -> None:
    """Cover part of the table with another surface, like a mat, a board or the floor."""
    corners = SQUARE * size * dice.uniform(0.25, 0.7, 2) @ rotation(dice.normal(0, 0.4))
    surface = any_surface(dice, size[0] // 16 * 16, size[1] // 16 * 16)
    whole = np.full(surface.shape[:2], 255, np.uint8)
    canvas.lay(surface, floats(corners + dice.uniform(0, size)), whole)


def _lay_intruders(canvas: Canvas, dice: Dice, length: float) -> list[Quad]:
    """Sometimes lay things that could pass for part of a card, and return their places."""
    things = []
    if happens(dice, 0.35):
        things.append(lay_thing(canvas, dice, at_the_edge(dice, canvas.picture, length), length))
    for lay in (lay_laptop, lay_lettering, lay_fingers):
        if happens(dice, 0.15):
            things += lay(canvas, dice, length)
    return things


def _lay_hand_on(canvas: Canvas, dice: Dice, quad: Quad, length: float) -> None:
    """Lay a hand that holds the card by its margin, or reaches right over it."""
    angle = dice.uniform(0, 2 * np.pi)
    tip = quad.mean(axis=0) + floats((0, length * dice.uniform(-0.3, 0.45))) @ rotation(angle)
    lay_hand(canvas, dice, tip, angle, length * dice.uniform(0.8, 1.2))


def _drawn_cards(canvas: Canvas, printing: Printing) -> list[DrawnCard]:
    height, width = canvas.owners.shape
    cards = []
    for index, (card, quad) in enumerate(canvas.cards):
        points = np.concatenate([SYMBOL + np.array((0, y)) for y in printing.places(card.number)])
        spots = np.round(within(quad, floats(points))).astype(int)
        x, y = spots[:, 0], spots[:, 1]
        inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        shown = inside & (canvas.owners[y % height, x % width] == index)
        cards.append(DrawnCard(card, quad, floats(shown.reshape(card.number, -1).mean(axis=1))))
    return cards
