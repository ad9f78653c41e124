"""Reads a deck's art, each file once, and lays it into boxes."""

from hashlib import blake2b
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import NamedTuple

from foxprint.model.color import BLACK, WHITE, Color, Palette
from foxprint.model.problem import ContentError, Problem
from foxprint.model.text import Text
from foxprint.source.files.assets import Assets
from foxprint.typeset.drawing import moved, rectangle
from foxprint.typeset.steps import Box, Group, Picture, Raster, Shape, Stamp

_MOST_PIXELS = 50_000_000
MOST_TILES = 2_500
_EXIF_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)
_SOUND_SIZES: dict[str, tuple[int, int]] = {}  # by digest, so that the preview decodes a picture only once


class Art(NamedTuple):
    stamp: Stamp
    raster: Raster | None  # None for vector art
    digest: str
    steps: int = 1  # what showing it once takes of the budget


class ArtShelf:
    def __init__(self, assets: Assets, palette: Palette) -> None:
        self._assets, self._palette = assets, palette
        self._paths: dict[tuple[str, Path], Path] = {}
        self._read: dict[Path, Art] = {}
        self._refused: dict[Path, tuple[str, str]] = {}
        self._colored: dict[tuple[Path, Color], Art] = {}

    def find(self, name: Text, color: Color = BLACK, ground: Color = WHITE) -> Art:
        """`color` paints an SVG's `currentColor`; `ground` is what lies beneath a picture."""
        key = name.raw, name.location.file
        if key not in self._paths:
            self._paths[key] = self._assets.find(name.raw, name.location, "picture")
        path = self._paths[key]
        if path not in self._read:
            self._read[path] = self._art(path, name)
        art = self._read[path]
        color = ground if art.raster else color
        if (path, color) not in self._colored:
            self._colored[path, color] = art._replace(stamp=_colored(art, color))
        return self._colored[path, color]

    def _art(self, path: Path, name: Text) -> Art:
        if path in self._refused:  # each card that names it would pay for the attempt again
            raise _unprintable(name, *self._refused[path])
        content = path.read_bytes()
        digest = blake2b(content, digest_size=8).hexdigest()
        help = "save it as a PNG or JPEG"
        try:
            if path.suffix.lower() != ".svg":
                if digest not in _SOUND_SIZES:
                    _SOUND_SIZES[digest] = _decoded_size(content)
                raster = Raster(path, content, *_SOUND_SIZES[digest])
                return Art(Stamp((), Box(0, 0, raster.width, raster.height)), raster, digest)
            from foxprint.typeset.graphics.svg import read_svg

            help = "save it as a plain SVG with flat colours and text turned to paths, or as a PNG"
            stamp = read_svg(content, self._palette)
            segments = sum(len(step.outline) for step in stamp.steps if isinstance(step, Shape))
            return Art(stamp, None, digest, 1 + segments // 100 + len(stamp.steps) // 5)
        except ValueError as error:
            self._refused[path] = str(error), help
            raise _unprintable(name, str(error), help) from None


def _unprintable(name: Text, reason: str, help: str) -> ContentError:
    return ContentError(Problem(name.location, "bad-asset", f"`{name.raw}` can't be printed: {reason}", help))


def _colored(art: Art, color: Color) -> Stamp:
    if art.raster:
        return Stamp((Picture(art.raster, art.stamp.box, color),), art.stamp.box)
    from foxprint.typeset.graphics.svg import recolored

    return recolored(art.stamp, color)


def _decoded_size(content: bytes) -> tuple[int, int]:
    import warnings

    from PIL import Image

    too_large = ValueError(f"it has more than {_MOST_PIXELS // 10**6} million pixels")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=("PNG", "JPEG")) as image,
        ):
            width, height = image.size
            if width * height <= _MOST_PIXELS:
                image.load()
                sideways = image.getexif().get(_EXIF_ORIENTATION) in _SIDEWAYS
                return (height, width) if sideways else (width, height)
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception as error:  # a damaged picture fails in any way at all
        raise ValueError("it is no whole PNG, JPEG or SVG file") from error
    raise too_large


def fitted(stamp: Stamp, box: Box, *, cover: bool = False) -> Group:
    """Centred in the box: whole, or with `cover` filling it and reaching past it."""
    scale = (max if cover else min)(box.width / stamp.box.width, box.height / stamp.box.height)
    x, y = box.center
    return moved([stamp], x - stamp.box.width * scale / 2, y - stamp.box.height * scale / 2, scale)


def tiled(stamp: Stamp, box: Box, width: float) -> Group:
    """Repeated all over the box, with one tile in its centre. Raises a ValueError for too many."""
    scale = width / stamp.box.width
    height = stamp.box.height * scale
    if min(width, height) < 1e-3:
        raise ValueError
    across, down = ceil(box.width / width / 2 - 0.5), ceil(box.height / height / 2 - 0.5)
    if (2 * across + 1) * (2 * down + 1) > MOST_TILES:
        raise ValueError
    x, y = box.center
    tiles = (
        moved([stamp], x + (column - 0.5) * width, y + (row - 0.5) * height, scale)
        for row in range(-down, down + 1)
        for column in range(-across, across + 1)
    )
    return Group(tuple(tiles), clip=rectangle(box))
