"""Making a drawing look like a photo, with light, shadows, glare and a camera's faults."""

import cv2
import numpy as np

from setref.vision.geometry import Floats, Picture, floats, pixels
from setref.vision.photo.crop import PAPER
from setref.vision.training.drawing.sampling import Dice, clouds, happens, one_of, scale_between

FIELD = (96, 96)
"""Light changes slowly across a picture, so it is worked out at this size."""


def lit(picture: Picture, dice: Dice, harshness: float) -> Picture:
    """Add uneven, coloured light, shadows and sometimes glare. `harshness` runs from 0 to 1."""
    size = (picture.shape[1], picture.shape[0])
    level = dice.uniform(0.7, 1.12) if happens(dice, 0.7) else dice.uniform(0.25, 0.7)
    slope = np.exp(dice.uniform(0, 0.16) * clouds(dice, FIELD, 1, 1))
    light = level * slope[..., None] * cast(dice, 0.14)
    for _ in range(one_of(dice, (0, 0, 1, 1, 2))):
        edge = clouds(dice, FIELD, *dice.uniform(0, 4, 2)) - dice.uniform(0, 0.8)
        shadow = np.clip(edge * scale_between(dice, 1.5, 25), 0, 1)[..., None]
        light *= 1 - shadow * (1 - dice.uniform(0.45, 0.9) * cast(dice, 0.13))
    light = cv2.resize(floats(light**harshness), size)
    if happens(dice, 0.4):
        picture = _glaring(picture, dice, harshness)
    return pixels(cv2.multiply(picture, light, dtype=cv2.CV_8U))


def photographed(picture: Picture, dice: Dice, blur: float) -> Picture:
    """Add a still camera's faults: blur of up to `blur` pixels, noise, sharpening and JPEG."""
    picture = noisy(developed(blurred(picture, dice, blur), dice), dice)
    if happens(dice, 0.45):
        soft, gain = cv2.GaussianBlur(picture, (0, 0), dice.uniform(0.7, 2)), dice.uniform(0.2, 1.2)
        picture = pixels(cv2.addWeighted(picture, 1 + gain, soft, -gain, 0))
    if happens(dice, 0.75):
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(dice.integers(40, 96))]
        _, jpeg = cv2.imencode(".jpg", picture[..., ::-1], quality)
        picture = pixels(np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB)))
    return picture


def badly_exposed(dice: Dice, picture: Picture) -> Picture:
    """Now and then overexpose the picture, or make it as dim as a webcam can bear."""
    chance, highlights = dice.random(), max(np.percentile(picture[::4, ::4, 1], 99), 40)
    if chance < 0.08:
        return pixels(cv2.convertScaleAbs(picture, alpha=dice.uniform(255, 310) / highlights))
    if chance < 0.14:
        dim = pixels(cv2.convertScaleAbs(picture, alpha=dice.uniform(55, 100) / highlights))
        return photographed(dim, dice, blur=0)
    return picture


def spoilt(dice: Dice, picture: Picture) -> Picture:
    """Sometimes add glare to one card's crop, and sometimes shift its colours.

    A bent card catches glare on its own, and no lamp shows inks quite as daylight does.
    """
    if happens(dice, 0.12):
        size = (picture.shape[1], picture.shape[0])
        sheen = dice.uniform(0.2, 0.6) + 0.2 * clouds(dice, size, *dice.uniform(0, 2.5, 2))
        sparkle = dice.uniform(0, 0.1) * clouds(dice, size, *dice.uniform(0.5, 1) * floats(size))
        veil = floats(np.clip(sheen + 2 * sheen * sparkle, 0, 0.88))
        paper = np.full_like(picture, PAPER)
        picture = pixels(cv2.blendLinear(np.maximum(picture, paper), picture, veil, 1 - veil))
    if happens(dice, 0.5):
        drift = dice.normal(0, 0.07, (3, 3))
        picture = pixels(cv2.transform(picture, np.eye(3) + drift - drift.mean(axis=1)[:, None]))
    return picture


def cast(dice: Dice, strength: float) -> Floats:
    """Return a random colour for a light: warm or cold, and a little green or pink."""
    warmth, green = dice.normal(0.15 * strength, strength), dice.normal(0, strength / 3)
    tint = np.exp((0.8 * warmth, green, -1.2 * warmth))
    return floats(tint / tint.max())


def _glaring(picture: Picture, dice: Dice, harshness: float) -> Picture:
    """Add a lamp's reflection, which washes the ink out and may sparkle on the paper's grain."""
    height, width = picture.shape[:2]
    patches = clouds(dice, FIELD, *dice.uniform(1, 8, 2)) - dice.uniform(-0.8, 0.7)
    sheen = np.tanh(np.maximum(patches, 0) ** 1.5) * dice.uniform(0.25, 0.9) * harshness
    veil = floats(cv2.resize(floats(sheen), (width, height)))
    if happens(dice, 0.5):
        grain = dice.uniform(1, 3)
        sparkle = clouds(dice, (width, height), width / grain, height / grain)
        veil = floats(np.clip(veil + veil * (1 - veil) * dice.uniform(0.1, 0.6) * sparkle, 0, 1))
    return pixels(cv2.blendLinear(np.full_like(picture, 255), picture, veil, 1 - veil))


def blurred(picture: Picture, dice: Dice, worst: float) -> Picture:
    radius = worst * dice.random() ** 2
    if happens(dice, 0.25):
        streak = np.zeros((15, 15), np.float32)
        x, y = np.clip(np.round(dice.normal(0, 1.3 * radius, 2)), -7, 7).astype(int).tolist()
        cv2.line(streak, (7 - x, 7 - y), (7 + x, 7 + y), (1,))
        return pixels(cv2.filter2D(picture, -1, streak / streak.sum()))
    return pixels(cv2.GaussianBlur(picture, (0, 0), 0.3 + radius))


def noisy(picture: Picture, dice: Dice) -> Picture:
    if not happens(dice, 0.5):
        return picture
    height, width = picture.shape[:2]
    grain = dice.standard_normal((64, 64, 3), np.float32) * scale_between(dice, 1, 7)
    grain = (grain + grain[..., :1]) / 1.5
    noise = np.tile(grain, (height // 64 + 1, width // 64 + 1, 1))[:height, :width]
    return pixels(cv2.add(picture, noise, dtype=cv2.CV_8U))


def developed(picture: Picture, dice: Dice) -> Picture:
    """Smear the colours, and vary the saturation, hue and tone curve, as cameras do."""
    if happens(dice, 0.4):
        brightness, *chroma = cv2.split(cv2.cvtColor(picture, cv2.COLOR_RGB2YCrCb))
        smear = dice.uniform(0.6, 2)
        smeared = [cv2.GaussianBlur(plane, (0, 0), smear) for plane in chroma]
        picture = pixels(cv2.cvtColor(cv2.merge([brightness, *smeared]), cv2.COLOR_YCrCb2RGB))
    saturation = dice.uniform(0.65, 1.25)
    mix = saturation * np.eye(3) + (1 - saturation) * np.array([(0.3, 0.55, 0.15)] * 3)
    mix += dice.normal(0, 0.035) * np.array([(0, -1, 1), (1, 0, -1), (-1, 1, 0)])
    black = dice.uniform(-15, 15)
    curve = black + (255 - black) * np.linspace(0, 1, 256) ** scale_between(dice, 0.75, 1.35)
    return pixels(cv2.LUT(cv2.transform(picture, mix), pixels(np.clip(curve, 0, 255))))
