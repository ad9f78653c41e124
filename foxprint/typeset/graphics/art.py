"""Reads a deck's art, each file once, and lays it into boxes."""

from math import ceil
from pathlib import Path
from typing import NamedTuple

from foxprint.model.color import BLACK, Color, Palette
from foxprint.model.text import Text
from foxprint.source.files.assets import Assets
from foxprint.typeset.drawing import moved, rectangle
from foxprint.typeset.graphics.files import Source, Unprintable, digest_of
from foxprint.typeset.graphics.photos import Photo
from foxprint.typeset.steps import Box, Group, Picture, Raster, Shape, Stamp

MOST_TILES = 2_500
_HELD_BYTES = 32 * 2**20  # of a deck's photos; the others are read again when they print


class Art(NamedTuple):
    stamp: Stamp
    raster: Photo | None  # None for an SVG, which is sharp at any size
    digest: str
    steps: int = 1  # what showing it once takes of the budget
    as_pixels: Raster | None = None  # what it shows, of whatever kind it is


class ArtShelf:
    def __init__(self, assets: Assets, palette: Palette) -> None:
        self._assets, self._palette = assets, palette
        self._paths: dict[tuple[str, Path], Path] = {}
        self._read: dict[Path, Art] = {}
        self._refused: dict[Path, Unprintable] = {}
        self._colored: dict[tuple[Path, Color], Art] = {}
        self._room = _HELD_BYTES

    def find(self, name: Text, color: Color = BLACK) -> Art:
        """`color` paints an SVG's `currentColor`."""
        key = name.raw, name.location.file
        if key not in self._paths:
            self._paths[key] = self._assets.find(name.raw, name.location, "picture")
        path = self._paths[key]
        if path not in self._read:
            self._read[path] = self._art(path, name)
        art = self._read[path]
        if art.raster:
            return art
        if (path, color) not in self._colored:
            from foxprint.typeset.graphics.svg import recolored

            self._colored[path, color] = art._replace(stamp=recolored(art.stamp, color))
        return self._colored[path, color]

    def _art(self, path: Path, name: Text) -> Art:
        if path in self._refused:  # each card that names it would pay for the attempt again
            raise self._refused[path].at(name)
        content = path.read_bytes()
        digest = digest_of(content)
        try:
            if path.suffix.lower() != ".svg":
                self._room -= len(content)
                photo = Photo(Source(path, digest, content if self._room > 0 else None), content)
                box = Box(0, 0, photo.width, photo.height)
                return Art(Stamp((Picture(photo, box),), box), photo, digest, 1, photo)
            from foxprint.typeset.graphics.svg import read_svg

            stamp = read_svg(content, self._palette)
            segments = sum(len(step.outline) for step in stamp.steps if isinstance(step, Shape))
            return Art(stamp, None, digest, 1 + segments // 100 + len(stamp.steps) // 5)
        except Unprintable as error:
            self._refused[path] = error
            raise error.at(name) from None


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
