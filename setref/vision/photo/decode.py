"""Opening a picture file, whatever a phone or a scanner made of it."""

import io
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps

from setref.errors import StorageError, UnreadableError
from setref.limits import MEGABYTE
from setref.vision.geometry import Picture, pixels
from setref.vision.photo.formats import format_of

MOST_MEGABYTES = 50
MOST_MEGAPIXELS = 120

Source = str | os.PathLike[str] | bytes
"""A file's path, or its content."""


def open_picture(source: Source) -> Picture:
    """The picture upright, in 8-bit colour."""
    with _opened(source) as image:
        return _upright(image)


def open_reduced(source: Source, least_pixels: int) -> tuple[Picture, tuple[int, int]]:
    """The same, but a large JPEG is decoded 2, 4 or 8 times smaller, which is much quicker.

    It comes with the width and height of the upright picture at its full size.
    """
    with _opened(source) as image:
        width, height = image.size
        spare = max(1, int((width * height / least_pixels) ** 0.5))
        image.draft("RGB", (max(1, width // spare), max(1, height // spare)))
        sideways = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        return _upright(image), (height, width) if sideways else (width, height)


def content_of(source: Source) -> bytes:
    """A file is read no further than it takes to know that it is too large."""
    if isinstance(source, bytes):
        return source
    try:
        with Path(source).open("rb") as file:
            return file.read(MOST_MEGABYTES * MEGABYTE + 1)
    except OSError as error:
        raise StorageError.of("cannot-read", source, error) from error


@contextmanager
def _opened(source: Source) -> Iterator[Image.Image]:
    """Within the limits, and not yet decoded. Whatever goes wrong in decoding is a refusal."""
    content = content_of(source)
    format_ = format_of(content)
    if format_ is None:
        raise UnreadableError("not-a-picture")
    if len(content) > MOST_MEGABYTES * MEGABYTE:
        raise UnreadableError("file-too-big", limit=MOST_MEGABYTES)
    if format_ == "HEIF":
        _learn_heif()
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(content), formats=[format_])
            if image.width * image.height > MOST_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError:
        raise UnreadableError("picture-too-many-pixels", limit=MOST_MEGAPIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise UnreadableError("picture-damaged") from error


def _learn_heif() -> None:
    """The import is slow, and few pictures need it."""
    import pi_heif

    pi_heif.register_heif_opener()


def _upright(image: Image.Image) -> Picture:
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = Image.fromarray(pixels(np.asarray(image) >> 8))
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(paper, image.convert("RGBA"))
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
