"""Things on a table that are not the face of a card: backs, books, paper, laptops and hands."""

import string

import cv2
import numpy as np

from setref.vision.geometry import SQUARE, Floats, Picture, Quad, floats, frame, pixels, resized
from setref.vision.training.drawing.canvas import Canvas
from setref.vision.training.drawing.layouts import at_the_edge, place
from setref.vision.training.drawing.printings import INKS
from setref.vision.training.drawing.sampling import (
    Dice,
    any_color,
    blend_of,
    clouds,
    happens,
    one_of,
    rotation,
    scale_between,
)
from setref.vision.training.drawing.surfaces import any_surface

SKINS = [(245, 205, 180), (225, 165, 135), (190, 125, 90), (120, 75, 50), (75, 48, 35)]
BACKS = [
    (205, 170, 215),
    (215, 190, 220),
    (110, 50, 150),
    (70, 40, 120),
    (200, 35, 45),
    (40, 70, 160),
]
WHITE = (242, 242, 238)


def any_back(dice: Dice) -> Picture:
    """Draw a card's back: a coloured field, often bordered, with the game's name on three tiles."""
    back = np.full((96, 150, 3), WHITE, np.uint8)
    border = one_of(dice, (0, 4, 6, 9))
    field = back[border : 96 - border, border : 150 - border]
    field[:] = pixels(blend_of(dice, BACKS) if happens(dice, 0.75) else any_color(dice))
    if happens(dice, 0.2):
        field[:] = any_surface(dice, field.shape[1], field.shape[0])
    ink, tiled = blend_of(dice, BACKS[2:]).tolist(), happens(dice, 0.75)
    pitch, half, rim, relief = dice.integers((26, 15, 1, 0), (40, 30, 4, 7)).tolist()
    for index, letter in enumerate("SET"):
        x, y = 78 + pitch * index - 3 * pitch // 2, 48 + int(dice.integers(-4, 5))
        start, end = np.array((x, y - half)), np.array((x + pitch - 7, y + half))
        if tiled:
            cv2.rectangle(back, (start - relief).tolist(), (end - relief).tolist(), ink, -1)
            cv2.rectangle(back, (start - rim).tolist(), (end + rim).tolist(), ink, -1)
            cv2.rectangle(back, start.tolist(), end.tolist(), WHITE, -1)
        _write(back[y - half : y + half, x : x + pitch - 7], dice, letter, ink)
    return pixels(cv2.rotate(back, cv2.ROTATE_90_CLOCKWISE))


def any_print(dice: Dice) -> Picture:
    """Draw a book's cover, a note, a blank slip or a playing card of another game."""
    sheet = np.full((150, 96, 3), WHITE, np.uint8)
    if happens(dice, 0.4):
        sheet[:] = pixels(any_color(dice)) if happens(dice, 0.5) else any_surface(dice, 96, 150)
    ink = (any_color(dice) * dice.random()).tolist()
    for _ in range(one_of(dice, (0, 0, 0, 1, 3, 6))):
        middle = dice.uniform((0, 0), (96, 150))
        blot = middle + dice.normal(0, dice.uniform(4, 14), (dice.integers(3, 12), 2))
        outline = cv2.convexHull(blot.astype(np.int32))
        color = blend_of(dice, one_of(dice, list(INKS.values()))) if happens(dice, 0.5) else ink
        cv2.drawContours(sheet, [outline], 0, list(map(float, color)), one_of(dice, (-1, -1, 1)))
    if happens(dice, 0.6):
        sheet = pixels(cv2.rotate(sheet, cv2.ROTATE_90_CLOCKWISE))
    lines = one_of(dice, (0, 1, 1, 2, 3, 9))
    margin = int(dice.integers(3, 30))
    alphabet = one_of(dice, (string.ascii_uppercase, string.ascii_letters + string.digits))
    for line in np.array_split(sheet[margin:-margin, 6:-6], lines) if lines else ():
        words = "".join(one_of(dice, alphabet) for _ in range(dice.integers(2, 6) + 2 * lines))
        _write(line, dice, words, ink)
    return sheet


def _write(space: Picture, dice: Dice, text: str, ink: list[float]) -> None:
    """Write text stretched to fill the space, in strokes that may be thin or thick."""
    (width, height), _ = cv2.getTextSize(text, cv2.FONT_HERSHEY_SIMPLEX, 1.5, 2)
    letters = np.zeros((height + 10, width + 4), np.uint8)
    cv2.putText(letters, text, (2, height + 2), cv2.FONT_HERSHEY_SIMPLEX, 1.5, (255,), 2)
    thinned = pixels(cv2.erode(letters, np.ones(dice.integers(1, 5, 2), np.uint8)))
    cover = resized(thinned, space.shape[1], space.shape[0])[..., None] / 255
    space[:] = pixels(space * (1 - cover) + cover * ink)


def lay_thing(canvas: Canvas, dice: Dice, centre: Floats, length: float) -> Quad:
    """Lay one thing or a pile, sized for cards `length` pixels long, and return its place."""
    half = floats((0.32, 0.5)) * length
    kind = dice.random()
    thing = any_back(dice) if kind < 0.35 else any_print(dice)
    if kind > 0.65:
        half = floats(half * (scale_between(dice, 0.1, 3), scale_between(dice, 0.5, 3)))
    thing = resized(thing, *(int(side) for side in np.clip(2.4 * half, 4, (96, 150))))
    shape = None
    if kind > 0.9:
        shape = np.zeros(thing.shape[:2], np.uint8)
        radii = (thing.shape[1] // 2, thing.shape[0] // 2)
        cv2.ellipse(shape, radii, radii, 0, 0, 360, (255,), -1, cv2.LINE_AA)
    angle = dice.uniform(0, 2 * np.pi)
    for _ in range(one_of(dice, (1, 1, 2, 4))):
        corners = SQUARE * half @ rotation(angle + dice.normal(0, 0.06))
        quad = floats(corners + centre + dice.normal(0, 0.03 * length, 2))
        canvas.lay(thing, quad, shape)
    return quad


def lay_laptop(canvas: Canvas, dice: Dice, length: float) -> list[Quad]:
    """Lay a laptop that reaches into the picture, and return places that may pass for cards."""
    shell = dice.uniform(20, 235) + dice.uniform(0, 12, 3)
    laptop = np.full((224, 320, 3), pixels(shell))
    key, letter = one_of(dice, ((25, 220), (25, 220), (230, 60)))
    for row, column in np.ndindex(5, 13):
        cap = laptop[12 + 23 * row :, 12 + 23 * column :][:19, :19]
        cap[:] = key
        _write(cap[4:-5, 5:-5], dice, one_of(dice, string.ascii_uppercase), [letter] * 3)
    laptop[140:212, 105:215] = pixels(np.clip(shell * dice.uniform(0.7, 1.2), 0, 255))
    half, angle = floats((1.8, 1.25)) * length, dice.uniform(0, 2 * np.pi)
    corners = SQUARE * half @ rotation(angle)
    near = at_the_edge(dice, canvas.picture, length)
    inwards = floats(canvas.picture.shape[1::-1]) / 2 - near
    corner = corners[(corners @ inwards).argmax()]
    quad = floats(corners - corner * dice.uniform(0.3, 0.9) + near)
    canvas.lay(laptop, quad)
    spots = (quad.mean(axis=0) + 0.75 * corner, near)
    return [floats(place(0, 0, angle + one_of(dice, (0, np.pi / 2))) * length + at) for at in spots]


def lay_lettering(canvas: Canvas, dice: Dice, length: float) -> list[Quad]:
    """Print letters as large as symbols on the cloth, and return a card's place around them."""
    count = int(dice.integers(2, 8))
    shape = np.zeros((48, 36 * count, 3), np.uint8)
    _write(
        shape, dice, "".join(one_of(dice, "ABCDEGOQRSUZ0368aeos") for _ in range(count)), [255] * 3
    )
    ink = (
        blend_of(dice, one_of(dice, list(INKS.values()))) if happens(dice, 0.5) else any_color(dice)
    )
    half = floats((count * dice.uniform(0.1, 0.2), dice.uniform(0.15, 0.3))) * length
    centre, angle = dice.uniform(0, canvas.picture.shape[1::-1]), dice.uniform(0, 2 * np.pi)
    quad = floats(SQUARE * half @ rotation(angle) + centre)
    canvas.lay(np.full_like(shape, pixels(ink)), quad, shape[..., 0].copy())
    return [floats(place(0, 0, angle + np.pi / 2) * length + centre)]


def lay_fingers(canvas: Canvas, dice: Dice, length: float) -> list[Quad]:
    """Lay fingertips at the picture's edge, and return two card-sized places around them.

    Side by side, they look like the ends of ovals.
    """
    shape, nails = np.zeros((2, 96, 128), np.uint8)
    count, width = int(dice.integers(1, 5)), int(dice.integers(16, 25))
    for x in 64 + (np.arange(count) - (count - 1) / 2) * (width + dice.uniform(1, 7)):
        tip = (int(x), int(dice.uniform(14, 30)))
        cv2.line(shape, tip, (int(x + dice.normal(0, 3)), 96), (255,), width, cv2.LINE_AA)
        cv2.ellipse(nails, (tip[0], tip[1] + 2), (width // 3, width // 2 - 1), 0, 0, 360, (1,), -1)
    roundness = 1 - dice.uniform(0.3, 1) * (1 - floats(cv2.blur(shape, (13, 13))) / 255)
    shading = roundness + dice.uniform(0, 0.25) * nails + 0.06 * clouds(dice, (128, 96), 8, 6)
    skin = shading[..., None] * blend_of(dice, SKINS) ** (1, *[dice.uniform(0.94, 1)] * 2)
    side = int(dice.integers(4))
    start, end = np.roll(frame(*canvas.picture.shape[1::-1]), -side, axis=0)[:2]
    turn = rotation((side + 2) * np.pi / 2 + dice.normal(0, 0.2))
    near, depth = start + (end - start) * dice.random(), dice.uniform(0.08, 0.45)
    quad = floats((SQUARE * (0.55, 0.4) + (0, 0.3 - depth)) * length @ turn + near)
    canvas.lay(pixels(np.clip(skin, 0, 255)), quad, shape)
    around = (place(0, dice.uniform(0.1, 0.25) - depth, np.pi / 2) for _ in range(2))
    return [floats(card * length @ turn + near) for card in around]


def lay_hand(canvas: Canvas, dice: Dice, tip: Floats, angle: float, length: float) -> None:
    """Lay a hand and forearm that reach to `tip`, from below if `angle` is 0."""
    shape = np.zeros((256, 96), np.uint8)
    cv2.line(shape, (48, 100), (48, 256), (255,), 40, cv2.LINE_AA)
    cv2.ellipse(shape, (48, 78), (25, 32), 0, 0, 360, (255,), -1, cv2.LINE_AA)
    spread = dice.uniform(11, 19)
    for finger in range(4):
        reach = 8 if finger == 1 else int(dice.uniform(10, 48))
        end = (int(48 + (finger - 1) * spread), reach)
        cv2.line(shape, (31 + 12 * finger, 66), end, (255,), 11, cv2.LINE_AA)
    cv2.line(shape, (32, 95), (int(dice.uniform(7, 20)), 52), (255,), 13, cv2.LINE_AA)
    roundness = 0.55 + 0.45 * floats(cv2.blur(shape, (9, 9))) / 255
    shading = roundness + 0.04 * clouds(dice, (96, 256), 8, 20)
    skin = shading[..., None] * blend_of(dice, SKINS)
    if happens(dice, 0.5):
        skin[130:] = shading[130:, :, None] * any_color(dice)
    corners = (SQUARE + np.array((0, 0.97))) * (0.85, 2.3) * length @ rotation(angle)
    canvas.lay(pixels(np.clip(skin, 0, 255)), floats(corners + tip), shape)
