"""Opening a picture file, whatever a phone or a scanner made of it."""

import io
import os
import warnings
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

from setref.errors import StorageError, UnreadableError
from setref.limits import MEGABYTE
from setref.vision.geometry import Picture, pixels
from setref.vision.photo.formats import format_of
from setref.vision.photo.jpeg_end import with_end_marker

MOST_MEGABYTES = 50
MOST_MEGAPIXELS = 120
MOST_MEGAPIXELS_UNPACKED = 52
"""A lower limit, for the formats whose decoder holds several copies of the whole picture."""
LONGEST_SIDE = 1_000_000
"""A longer picture is refused: a strip one pixel wide costs several times its pixels in memory."""
BAND = 200_000
"""This many pixels are converted at a time, so that no further copy of the picture is made."""
_DOT = np.dtype("V3")
"""A type that holds a whole pixel. numpy turns and mirrors it much quicker than three bytes."""
_STORED = {2: (1, -1), 3: (-1, -1), 4: (-1, 1), 6: (-1, 1), 7: (-1, -1), 8: (1, -1)}
"""For each EXIF orientation, the directions in which the stored rows and columns run. In
orientations 5 to 8 the rows and columns are also swapped."""

Source = str | os.PathLike[str] | bytes
"""A file's path, or its content."""


def open_picture(source: Source) -> Picture:
    """Return the picture upright, in 8-bit colour. Raise `UnreadableError` if it is unusable."""
    return open_reduced(source, MOST_MEGAPIXELS * 1_000_000)[0]


def open_reduced(source: Source, least_pixels: int) -> tuple[Picture, tuple[int, int]]:
    """Return the upright picture, which may be reduced, and its full width and height.

    A large JPEG is decoded 2, 4 or 8 times smaller, which is much quicker, as long as that leaves
    about `least_pixels` pixels or more.
    """
    content = content_of(source)
    format_ = format_of(content)
    if format_ is None:
        raise UnreadableError("not-a-picture")
    if len(content) > MOST_MEGABYTES * MEGABYTE:
        raise UnreadableError("file-too-big", limit=MOST_MEGABYTES)
    if format_ == "HEIF":
        _register_heif()
    try:
        with warnings.catch_warnings(action="ignore"):
            _check_pixels(Image.open(io.BytesIO(content), formats=[format_]))
            whole = with_end_marker(content) if format_ == "JPEG" else content
            return _decoded(Image.open(io.BytesIO(whole), formats=[format_]), least_pixels)
    except Image.DecompressionBombError:
        raise UnreadableError("picture-too-many-pixels", limit=MOST_MEGAPIXELS) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise UnreadableError("picture-damaged") from error


def content_of(source: Source) -> bytes:
    """Return the source's bytes. A file is read only far enough to know that it is too large."""
    if isinstance(source, bytes):
        return source
    try:
        with Path(source).open("rb") as file:
            return file.read(MOST_MEGABYTES * MEGABYTE + 1)
    except OSError as error:
        raise StorageError.of("cannot-read", source, error) from error


def _register_heif() -> None:
    """Teach Pillow to open HEIC files.

    This waits until one is met, since the import is slow and some systems have no build of it.
    """
    try:
        import pi_heif
    except ImportError as error:
        raise UnreadableError("no-heic") from error
    pi_heif.register_heif_opener()


def _check_pixels(image: Image.Image) -> None:
    """Refuse a picture whose header says that it is too large to decode."""
    unpacked = image.format in ("HEIF", "AVIF", "WEBP") or image.info.get("progressive")
    limit = MOST_MEGAPIXELS_UNPACKED if unpacked else MOST_MEGAPIXELS
    if image.width * image.height > limit * 1_000_000:
        raise UnreadableError("picture-too-many-pixels", limit=limit)
    if max(image.size) > LONGEST_SIDE:
        raise UnreadableError("picture-too-long")


def _decoded(image: Image.Image, least_pixels: int) -> tuple[Picture, tuple[int, int]]:
    """Decode the image, turn it upright band by band, and return it with its full size."""
    width, height = image.size
    spare = max(1, int((width * height / least_pixels) ** 0.5))
    image.draft("RGB", (max(1, width // spare), max(1, height // spare)))
    image.load()
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    sideways = orientation in (5, 6, 7, 8)
    upright = np.empty((*(image.size if sideways else image.size[::-1]), 3), np.uint8)
    down, across = _STORED.get(orientation, (1, 1))
    dots = upright.view(_DOT)[..., 0]
    stored, rows = (dots.T if sideways else dots)[::down, ::across], max(1, BAND // image.width)
    for top in range(0, image.height, rows):
        band = _as_rgb(image.crop((0, top, image.width, min(top + rows, image.height))))
        stored[top : top + rows] = np.frombuffer(band.tobytes(), _DOT).reshape(-1, image.width)
    return upright, (height, width) if sideways else (width, height)


def _as_rgb(image: Image.Image) -> Image.Image:
    """Convert the image to 8-bit RGB, with white wherever it is transparent."""
    if image.mode.startswith("I"):
        image = Image.fromarray(pixels(np.asarray(image) >> 8))
    if image.has_transparency_data:
        drawing, image = image.convert("RGBA"), Image.new("RGB", image.size, "white")
        image.paste(drawing, mask=drawing)
    return image if image.mode == "RGB" else image.convert("RGB")
