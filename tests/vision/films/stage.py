"""One frame of a drawn video. On the table a card is 1 long, and a point is a complex number."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from setref.notation.cards.codes import code_of
from setref.rules.cards import FULL
from setref.vision.geometry import SQUARE, floats, project, resized
from setref.vision.training.drawing.canvas import Canvas
from setref.vision.training.drawing.clutter import any_back, lay_hand
from setref.vision.training.drawing.layouts import place, view
from setref.vision.training.drawing.printings import any_printing, face
from setref.vision.training.drawing.sampling import clouds
from setref.vision.training.drawing.surfaces import any_surface

CARD_OF = {code_of(card): card for card in FULL.cards}
BACK = "back"
HD = (1280, 720)


class Laid(NamedTuple):
    code: str
    at: complex
    angle: float = 0
    zoom: float = 1


class Hand(NamedTuple):
    owner: int
    """Seeds the skin, the sleeve and the fingers."""
    tip: complex
    angle: float = 0
    holding: tuple[Laid, ...] = ()
    zoom: float = 1


class Moment(NamedTuple):
    cards: tuple[Laid, ...] = ()
    hands: tuple[Hand, ...] = ()
    head: complex | None = None
    shadow: complex | None = None
    light: tuple[float, float, float] = (1, 1, 1)
    bump: tuple[float, float, float] = (0, 0, 0)
    """How far the picture has slid, in card lengths, and turned, in degrees."""
    blur: int = 0


class Stage:
    """A table, a deck, a lamp and a camera. `faces` gives pictures of real cards by their codes."""

    def __init__(self, seed, size=HD, faces=None, surface=None, margin=1 / 6):
        dice = self.dice = np.random.default_rng(seed)
        self.size, self.length = size, size[1] * dice.uniform(0.205, 0.225)
        self.margin = round(size[1] * margin)
        whole = (size[0] + 2 * self.margin, size[1] + 2 * self.margin)
        self.camera = view(dice, whole, self.length, dice.uniform(0, 0.35), dice.normal(0, 0.03))
        self.surface = any_surface(dice, *whole)
        if surface is not None:
            self.surface[:] = surface
        printing, back = any_printing(dice), any_back(dice)

        @cache
        def picture_of(code, zoom):
            whole = (
                back if code == BACK else faces[code] if faces else face(CARD_OF[code], printing)
            )
            length = min(len(whole), int(1.2 * self.length * zoom))
            return resized(whole, int(0.64 * length), length)

        self._picture_of = picture_of
        self._lamp = dice.uniform(0.75, 1) * np.exp(0.06 * clouds(dice, (64, 36), 1, 1))
        grain = dice.standard_normal((size[1] + 64, size[0], 3), np.float32)
        self._grain = (grain * dice.uniform(1.5, 5)).round().astype(np.int8)
        self.tremor = dice.choice((0, 0, 0.6))
        """In pixels, for a camera on a shaky stand."""
        self._laid = (None, None)
        self._drawn = (None, None)

    def frame(self, moment):
        """With fresh noise, and as a JPEG leaves it."""
        if moment != self._drawn[0]:
            self._drawn = (moment, self._draw(moment))
        picture, row = self._drawn[1], self.dice.integers(64)
        if self.tremor:
            move = np.column_stack([np.eye(2), self.dice.normal(0, self.tremor, 2)])
            picture = cv2.warpAffine(picture, move, self.size, borderMode=cv2.BORDER_REFLECT)
        return decoded(jpeg_of(self._grainy(picture, row)))

    def _grainy(self, picture, row):
        return cv2.add(picture, self._grain[row : row + self.size[1]], dtype=cv2.CV_8U)

    def _table(self, moment):
        """The whole canvas, with its cards, its head and its hands."""
        if moment.cards != self._laid[0]:
            self._laid = (moment.cards, self._lay(Canvas(self.surface), moment.cards).picture)
        canvas = Canvas(self._laid[1], drift=(0.05 * self.length, 0.04 * self.length))
        if moment.head is not None:
            self._lay_head(canvas, moment.head)
        for hand in moment.hands:
            self._lay(canvas, hand.holding)
            tip, length = self._pixel(hand.tip), self.length * hand.zoom
            lay_hand(canvas, np.random.default_rng(hand.owner), tip, hand.angle, length)
        return canvas.picture

    def _draw(self, moment):
        x, y, degrees = moment.bump
        move = cv2.getRotationMatrix2D(self._pixel(0).tolist(), degrees, 1)
        move[:, 2] += np.array((x, y)) * self.length - self.margin
        picture = cv2.warpAffine(
            self._table(moment), move, self.size, borderMode=cv2.BORDER_REFLECT
        )
        picture = cv2.multiply(picture, self._light(moment), dtype=cv2.CV_8U)
        if moment.blur:
            picture = cv2.blur(picture, (moment.blur, 3))
        return cv2.GaussianBlur(picture, (3, 3), 0.6)

    def _lay(self, canvas, cards):
        for code, at, angle, zoom in cards:
            quad = project(place(0, 0, angle) * zoom + (at.real, at.imag), self.camera)
            canvas.lay(self._picture_of(code, round(zoom, 1)), quad)
        return canvas

    def _lay_head(self, canvas, at):
        """Hair and shoulders, leaning in from the far side."""
        shape = np.zeros((128, 96), np.uint8)
        cv2.ellipse(shape, (48, 92), (27, 34), 0, 0, 360, 255, -1, cv2.LINE_AA)
        cv2.ellipse(shape, (48, 20), (47, 50), 0, 0, 360, 255, -1, cv2.LINE_AA)
        strands = 1 + 0.2 * clouds(np.random.default_rng(0), (96, 128), 50, 6)
        hair = np.clip(strands[..., None] * (85, 60, 40), 0, 255).astype(np.uint8)
        corners = (SQUARE - (0, 0.45)) * (2.1, 2.8) * self.length + self._pixel(at)
        canvas.lay(hair, floats(corners), shape)

    def _light(self, moment, exposure=1):
        light = self._lamp
        if moment.shadow is not None:
            y, x = np.indices(light.shape)
            points = (x / 64 - 0.5) * 8 + 1j * (y / 36 - 0.5) * 4.5
            light = light * (0.62 + 0.38 * np.clip(2 * abs(points - moment.shadow) - 2.4, 0, 1))
        return cv2.resize(floats(light[..., None] * moment.light * exposure), self.size)

    def _pixel(self, point):
        return project(floats([(point.real, point.imag)]), self.camera)[0]


def jpeg_of(picture):
    bgr = cv2.cvtColor(picture, cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()


def decoded(jpeg):
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)


def slot(number):
    """Three to a column, from the left."""
    return complex(-1.5 + 0.8 * (number // 3), 1.16 * (number % 3 - 1))


def write_video(path, pictures, fps, codec="mp4v"):
    writer = None
    for picture in pictures:
        size = picture.shape[1::-1]
        writer = writer or cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*codec), fps, size)
        writer.write(cv2.cvtColor(picture, cv2.COLOR_RGB2BGR))
    writer.release()
    return path
