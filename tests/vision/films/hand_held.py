"""A stage whose camera is in someone's hand, as real clips show one.

It drifts, trembles, rolls, tilts and zooms. Its frames are small and blurred by their own motion,
and its exposure and focus hunt. A pan is a moment's `bump`, which the play changes smoothly.
"""

import cv2
import numpy as np

from tests.vision.films.stage import Stage, decoded, jpeg_of

SIZES = ((854, 480), (960, 540), (1280, 720))
SWAYS = np.array((0.2, 0.12, 2.5, 0.05, 0.012, 0.012))
"""How far the camera usually strays: across and down in card lengths, its roll in degrees, the
logarithm of its zoom, and its two tilts."""
PAPER = 225
TREMORS = SWAYS / 12


class HandHeld(Stage):
    def __init__(self, seed, fps=5, faces=None):
        dice = np.random.default_rng([1, seed])
        size = SIZES[dice.choice(3, p=(0.6, 0.3, 0.1))]
        super().__init__(seed, size, faces, margin=0.75)
        self.fps, self._number, self._pan = fps, 0, np.zeros(3)
        self._unsteadiness, self._shutter = dice.uniform(0.6, 1.4), dice.uniform(1 / 100, 1 / 30)
        self._rates = np.exp(dice.uniform(np.log(0.25), np.log(2.2), (10, 3)))
        self._phases = dice.uniform(0, 2 * np.pi, (10, 3))
        self._exposure, self._scene = 0.8, (None, None)

    def frame(self, moment):
        at, pan = self._number / self.fps, np.array(moment.bump, float)
        speed, self._pan, self._number = (pan - self._pan) * self.fps, pan, self._number + 1
        shake = self.dice.normal(0, TREMORS)
        move, later = (self._move(at + t, pan + speed * t, shake) for t in (0, self._shutter))
        scene = moment.cards, moment.hands, moment.head
        if scene != self._scene[0]:
            self._scene = scene, self._table(moment)
        picture = cv2.warpPerspective(
            self._scene[1], move, self.size, borderMode=cv2.BORDER_REFLECT
        )
        middle = np.array([[self._pixel(0)]], float)
        start, end = (cv2.perspectiveTransform(middle, it)[0, 0] for it in (move, later))
        *_sways, hunting, red, blue, focus = self._waves(at)
        # The meter follows the light a little late, so the picture flares as a hand covers cards.
        # In real clips, paper then swings between about 210 and pure white.
        metered = PAPER / (250 * self._lamp.max() * moment.light[0] ** 0.5)
        wanted = metered * (1.12 if moment.hands or moment.head else 1)
        self._exposure += (wanted - self._exposure) * min(1, 2 / self.fps)
        light = self._exposure * np.exp(0.06 * hunting + 0.02 * np.array((red, 0, blue)))
        picture = cv2.multiply(picture, self._light(moment, light), dtype=cv2.CV_8U)
        softness = 0.6 + max(0, focus - 1.2) * self.size[1] / 300
        picture = _smeared(cv2.GaussianBlur(picture, (0, 0), softness), end - start)
        return decoded(jpeg_of(self._grainy(picture, self.dice.integers(64))))

    def _waves(self, at):
        """Ten smooth signals, each with a spread of 1."""
        return np.sin(self._rates * at + self._phases).sum(axis=1) / 1.5**0.5

    def _move(self, at, pan, shake):
        """The perspective from the canvas to the frame."""
        x, y, roll, zoom, *tilt = self._unsteadiness * (self._waves(at)[:6] * SWAYS + shake)
        middle = self._pixel(0)
        turn = cv2.getRotationMatrix2D((0, 0), roll + pan[2], np.exp(zoom))
        move = np.vstack([turn, (*np.divide(tilt, self.length), 1)]) @ _shift(-middle)
        return _shift(middle - self.margin + np.add(pan[:2], (x, y)) * self.length) @ move


def _shift(by):
    return np.array([(1, 0, by[0]), (0, 1, by[1]), (0, 0, 1)], float)


def _smeared(picture, path):
    reach = int(np.abs(path).max() / 2 + 0.5)
    if not reach:
        return picture
    kernel = np.zeros((2 * reach + 1,) * 2, np.uint8)
    ends = [(16 * (reach + side * path / 2)).round().astype(int).tolist() for side in (-1, 1)]
    cv2.line(kernel, *ends, 255, 1, cv2.LINE_AA, shift=4)
    return cv2.filter2D(picture, -1, kernel / kernel.sum())
