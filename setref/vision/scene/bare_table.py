"""Telling the bare table from a sleeve, by comparing a frame with an earlier one.

The table under a card has never been seen, so two tests stand in for that. The place must have the
colours of the table nearby. And the rim of table around it must look as it did, since an arm cannot
cover a card without crossing the rim. A shadow may fall unevenly on the rim, if the cards around
show that shadow too.
"""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from setref.vision.geometry import Floats, Picture, floats
from setref.vision.scene.changes import AROUND, Mask
from setref.vision.scene.memories import Memory

GAINS = (0.4, 2.5)
"""If the light has changed by a factor outside this range, no place is taken to show the table."""
SHADES = (0.75, 1.15)
"""An even shadow on the rim may change its brightness by a further factor in this range."""
MOST_TINT = 0.08
"""A shadow may change redness and blueness by this share of the brightness."""
ROUGH_MATCH, CLOSE_MATCH = 0.6, 0.85
"""The marks in two frames match roughly, and closely, if they correlate this well."""
LEAST_RIM = 20
"""A rim of fewer pixels than this is not tested. Cards that touch leave no table between them."""
SPAN = np.ones((7, 7), np.uint8)
"""A shadow is taken to be even within a square of this size."""
_TONES = floats([(0.3, 0.59, 0.11), (0.5, -0.42, -0.08), (-0.17, -0.33, 0.5)])
"""This matrix converts RGB to brightness, redness and blueness. Skin differs only a little from
wood, and only in the last two."""
_SLACK, _SLACK_OF_BRIGHTNESS = floats((6, 2, 2)), floats((0.04, 0.005, 0.005))
_SLACK_OF_A_MOVE = 1.75
"""From another angle, and at another exposure, the same table differs this many times more."""


class Around(NamedTuple):
    """The masks that `shows_table` needs for one card's place."""

    inside: Mask
    """The place itself."""
    rim: Mask
    """The band around the place that was table in the earlier frame, and has no card on it now."""
    table: Mask
    """What was table near the place in the earlier frame."""
    cards: Mask
    """What is a card near the place in both frames."""


def shows_table(now: Picture, memory: Memory, around: Around) -> bool:
    """Return whether a card's place now shows the bare table."""
    then, light = memory.picture, memory.light
    if not GAINS[0] < light.mean() < GAINS[1]:
        return False
    shade, rim_colors = np.float32(1), np.empty((0, 3), np.float32)
    if around.rim.sum() >= LEAST_RIM:
        if not (unchanged := _unchanged_rim(now, memory, around)):
            return False
        shade, rim_colors = unchanged
    palette = np.vstack([_sample(then[around.table], 300) * light * shade, rim_colors])
    return _among(_sample(now[around.inside], 60), floats(palette))


def _unchanged_rim(
    now: Picture, memory: Memory, around: Around
) -> tuple[np.float32, Floats] | None:
    """Return the shade that has fallen on the rim and its colours, or None if it has changed."""
    left, top, width, height = cv2.boundingRect((around.rim | around.cards).view(np.uint8))
    window = np.s_[top : top + height, left : left + width]
    now, rim, cards = now[window], around.rim[window], around.cards[window]
    expected, found = _tones(np.minimum(memory.picture[window] * memory.light, 255)), _tones(now)
    low, high = (edge(expected, AROUND)[rim] for edge in (cv2.erode, cv2.dilate))
    slack = _SLACK + _SLACK_OF_BRIGHTNESS * found[rim][:, :1]
    slack *= _SLACK_OF_A_MOVE if memory.moved else 1
    for shade in _shades(found, expected, rim, cards):
        same = ((found[rim] >= low * shade - slack) & (found[rim] <= high * shade + slack)).all(1)
        if same.mean() >= 0.9:
            return np.float32(np.median(shade)), _sample(now[rim][same], 100)
    return None


def _shades(found: Floats, expected: Floats, rim: Mask, cards: Mask) -> Iterator[Floats]:
    """Yield guesses at how a shadow has changed the rim: first evenly, then pixel by pixel."""
    now, then = found[..., 0] + 3, expected[..., 0] + 3
    yield floats(np.clip(np.median(now[rim] / then[rim]), *SHADES))
    if not cards.any():
        return
    # A shadow leaves a card its colour. Brown hair over a card's edge is no shadow on it.
    tints = np.abs(found[..., 1:] / now[..., None] - expected[..., 1:] / then[..., None])
    cards = cards & (np.maximum(tints[..., 0], tints[..., 1]) < MOST_TINT)
    if cards.any():
        # The brightest pixel around is paper, whichever card lies there.
        paper_now, paper_then = (cv2.dilate(each * cards, SPAN)[cards] for each in (now, then))
        darkest, lightest = np.percentile(paper_now / paper_then, (2, 98))
        sum_now, sum_then = (cv2.blur(each * rim, SPAN.shape)[rim] for each in (now, then))
        yield floats(np.clip(sum_now / sum_then, min(darkest, 1), max(lightest, 1))[:, None])


def _tones(colors: Picture | Floats) -> Floats:
    return floats(cv2.transform(floats(colors), _TONES))


def shaded(now: Picture, then: Picture) -> Mask:
    """Return the pixels that have only become lighter or darker, no more than by a shadow."""
    ratios = (floats(now) + 4) / (floats(then) + 4)
    least, most = ratios.min(axis=2), ratios.max(axis=2)
    return np.asarray((most < 1.1 * least) & (least > GAINS[0]) & (most < GAINS[1]))


def same_detail(now: Picture, then: Picture, inside: Mask, moved: bool = False) -> bool:
    """Return whether a place shows the same marks in both frames, whatever the light.

    The marks are a card's symbols. A table's grain or a gap between planks can roughly match their
    shape, so a rough match must have their colour too. If the camera has `moved`, only the coarser
    shape is compared.
    """
    new, old = (_marks(picture, inside, moved) for picture in (now, then))
    new_grey, old_grey = new @ _TONES[0], old @ _TONES[0]
    shared, most = new_grey @ old_grey, np.linalg.norm(new_grey) * np.linalg.norm(old_grey)
    if shared <= max(ROUGH_MATCH * most, old_grey @ old_grey / 4):
        return False
    new_color, old_color = (it - it.mean(axis=1, keepdims=True) for it in (new, old))
    has_color = np.vdot(new_color, old_color) > np.vdot(old_color, old_color) / 3
    return bool(has_color or shared > CLOSE_MATCH * most)


def _marks(picture: Picture, inside: Mask, moved: bool) -> Floats:
    """Return by what share each pixel of a place differs from its surroundings, in each colour."""
    left, top, width, height = cv2.boundingRect(inside.view(np.uint8))
    window = np.s_[max(0, top - 6) : top + height + 6, max(0, left - 6) : left + width + 6]
    fine, coarse = ((5, 5), (11, 11)) if moved else ((3, 3), (7, 7))
    place = floats(picture[window]) + 4
    return floats(cv2.blur(place, fine) / cv2.blur(place, coarse))[inside[window]] - 1


def skin_like(picture: Picture) -> Mask:
    """Return the pixels in which red is the strongest colour, as it is in any skin."""
    return np.asarray(picture[..., 0] > 1.05 * picture[..., 1:].max(axis=2))


def _among(colors: Floats, palette: Floats) -> bool:
    """Return whether most of the colours are each close to at least two in the palette."""
    reds, greens, blues = (
        np.abs(ours[:, None] - theirs) < 9 + 0.06 * ours[:, None]
        for ours, theirs in zip(colors.T, palette.T, strict=True)
    )
    return not len(colors) or bool(((reds & greens & blues).sum(axis=1) >= 2).mean() > 0.75)


def _sample(colors: Picture, count: int) -> Floats:
    return floats(colors[:: max(1, len(colors) // count)])
