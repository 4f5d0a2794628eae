"""Imitating a cheap video camera, stage by stage.

A phone's photo has many pixels across a line of ink. A webcam has about one, so each stage changes
the colour of thin lines, while it leaves that of a solid symbol alone.
"""

import io

import cv2
import numpy as np
from PIL import Image

from setref.vision.geometry import Picture, floats, pixels
from setref.vision.training.drawing.exposure import blurred, cast, developed, noisy
from setref.vision.training.drawing.sampling import Dice, happens, one_of, scale_between

INTERPOLATIONS = (cv2.COLOR_BayerRGGB2RGB, cv2.COLOR_BayerRGGB2RGB_EA)


def filmed(picture: Picture, dice: Dice, blur: float) -> Picture:
    """Add a webcam's faults, from its lens to its codec, with blur of up to `blur` pixels."""
    if happens(dice, 0.35):
        picture = blurred(picture, dice, blur)
    picture = _through_mosaic(noisy(_hazy(picture, dice), dice), dice)
    return _compressed(_processed(developed(picture, dice), dice), dice)


def _hazy(picture: Picture, dice: Dice) -> Picture:
    """Add the haze of a plastic lens, and a wrong white balance that is more often yellow."""
    haze, tint = dice.uniform(0, 0.25), cast(dice, 0.16) * (1, 1, dice.uniform(0.8, 1))
    stray = haze * picture[::8, ::8].mean(axis=(0, 1))
    return pixels(cv2.transform(picture, np.c_[np.diag(tint) * (1 - haze), tint * stray]))


def _through_mosaic(picture: Picture, dice: Dice) -> Picture:
    """Imitate a Bayer sensor, which gives fine stripes a coloured moiré.

    Each of its pixels sees one colour, and the other two are guessed from the neighbours.
    """
    mosaic = picture[..., 1].copy()
    mosaic[::2, ::2], mosaic[1::2, 1::2] = picture[::2, ::2, 0], picture[1::2, 1::2, 2]
    guessed = pixels(cv2.cvtColor(mosaic, one_of(dice, INTERPOLATIONS)))
    # A better interpolation, or a sensor with more pixels than the frame, comes nearer the truth.
    quality = dice.uniform(0, 0.8)
    return pixels(cv2.addWeighted(guessed, 1 - quality, picture, quality, 0))


def _processed(picture: Picture, dice: Dice) -> Picture:
    """Smooth and sharpen the brightness, and fade the colour of fine detail, as webcams do.

    The colour fades to grey and not to that of the paper, so in yellow light stripes look bluish.
    """
    brightness, *chroma = map(floats, cv2.split(cv2.cvtColor(picture, cv2.COLOR_RGB2YCrCb)))
    if happens(dice, 0.65):
        detail = np.abs(brightness - cv2.blur(brightness, (3, 3)))
        busy = detail / (detail + scale_between(dice, 0.4, 4))
        kept = 1 - dice.uniform(0.3, 1.1) * cv2.GaussianBlur(busy, (0, 0), dice.uniform(1, 3)) ** 2
        chroma = [floats(128 + (plane - 128) * kept) for plane in chroma]
    if happens(dice, 0.4):
        brightness = floats(cv2.bilateralFilter(brightness, 5, dice.uniform(3, 14), 2))
    soft = cv2.GaussianBlur(brightness, (0, 0), dice.uniform(0.7, 2.2))
    brightness = floats(brightness + dice.uniform(0.1, 1.6) * (brightness - soft))
    planes = pixels(np.clip(cv2.merge([brightness, *chroma]) + 0.5, 0, 255))
    return pixels(cv2.cvtColor(planes, cv2.COLOR_YCrCb2RGB))


def _compressed(picture: Picture, dice: Dice) -> Picture:
    """Compress the picture with its colour at half size: JPEG for MJPEG, or WebP for VP8."""
    file, format_ = io.BytesIO(), one_of(dice, ("JPEG", "JPEG", "WEBP"))
    halving = one_of(dice, ("4:2:2", "4:2:0"))
    quality = int(dice.integers(45, 96))
    Image.fromarray(picture).save(file, format_, quality=quality, subsampling=halving, method=0)
    return np.array(Image.open(file))
