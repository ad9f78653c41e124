"""Reads a deck's art, each file once, and lays it into boxes."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from foxprint.model.color import BLACK, Color, Palette
from foxprint.model.problem import ContentError, Location, Problem
from foxprint.model.text import Text
from foxprint.source.files.assets import Assets
from foxprint.typeset.drawing import Point, moved, rectangle
from foxprint.typeset.graphics.files import Source, Unprintable, digest_of
from foxprint.typeset.graphics.photos import Photo
from foxprint.typeset.steps import Box, Group, Picture, Raster, Shape, Stamp, walk
from foxprint.typeset.text.typefaces import Typeface

if TYPE_CHECKING:
    from foxprint.typeset.graphics.svg.reading import Svg

MOST_TILES = 2_500
_HELD_BYTES = 32 * 2**20  # of a deck's photos; the others are read again when they print
_SVG = (".svg", ".svgz")
_MOST_KEPT = 512
# Those that ask nothing of their deck, since the preview reads a deck again at each save.
_KEPT: "dict[tuple[str, Palette], Svg]" = {}
Place = tuple[Path, str]  # a file, and the id of an icon in it


class Art(NamedTuple):
    stamp: Stamp
    raster: Photo | None  # None for an SVG, which is sharp at any size
    digest: str
    steps: int  # what showing it once takes of the budget
    as_pixels: Raster  # what it shows, of whatever kind it is
    takes_color: bool = False  # whether any of it is drawn in `currentColor`


class ArtShelf:
    def __init__(self, assets: Assets, palette: Palette) -> None:
        self._assets, self._palette = assets, palette
        self._places: dict[tuple[str, Path], Place] = {}
        self._read: dict[Place, Art | tuple[Svg, str] | Unprintable] = {}
        self._colored: dict[tuple[Place, Color], Art] = {}
        self._room = _HELD_BYTES
        self.warnings: list[Problem] = []

    def find(self, name: Text, color: Color = BLACK) -> Art:
        """`color` paints an SVG's `currentColor`."""
        key = name.raw, name.location.file
        if key not in self._places:
            file, _, icon = name.raw.rpartition("#")
            file, icon = (file, icon) if file.lower().endswith(_SVG) else (name.raw, "")
            self._places[key] = self._assets.find(file, name.location, "picture"), icon
        place = self._places[key]
        if place not in self._read:
            try:
                self._read[place] = (
                    self._svg(*place, name) if place[0].suffix.lower() in _SVG else self._photo(place[0])
                )
            except Unprintable as error:  # kept, or each card that names it would pay for the attempt
                self._read[place] = error
        found = self._read[place]
        if isinstance(found, Unprintable):
            raise found.at(name)
        if isinstance(found, Art):
            return found
        if (place, color) not in self._colored:
            self._colored[place, color] = _colored(*found, color)
        return self._colored[place, color]

    def _photo(self, path: Path) -> Art:
        content = path.read_bytes()
        self._room -= len(content)
        photo = Photo(Source(path, digest_of(content), content if self._room > 0 else None), content)
        box = Box(0, 0, photo.width, photo.height)
        return Art(Stamp((Picture(photo, box),), box), photo, photo.digest, 1, photo)

    def _svg(self, path: Path, icon: str, name: Text) -> "tuple[Svg, str]":
        """With its digest, which covers the pictures that it links to."""
        from foxprint.typeset.graphics.svg.reading import Surroundings, read_svg

        content, asked = path.read_bytes(), []

        def linked(file: str) -> bytes:
            try:
                asked.append(
                    digest_of(data := self._assets.find(file, Location(path), "picture").read_bytes())
                )
            except ContentError as error:
                raise Unprintable(error.problems[0].message, error.problems[0].help) from None
            return data

        def fonts() -> Sequence[Typeface]:
            asked.append("")
            return self._fonts

        digest = digest_of(content + icon.encode())
        if not (svg := _KEPT.get(key := (digest, self._palette))):
            svg = read_svg(content, icon, name, Surroundings(self._palette, linked, fonts))
            if not asked and len(content) < 2**20:
                _KEPT[key] = svg
                if len(_KEPT) > _MOST_KEPT:
                    del _KEPT[next(iter(_KEPT))]
        help = "copy any font that it needs into the deck's folder, or turn its text into paths"
        self.warnings += [
            Problem(name.location, "svg-text", f"in `{name.raw}`, {remark}", help, "warning")
            for remark in svg.remarks
        ]
        return svg, digest + "".join(asked)

    @cached_property
    def _fonts(self) -> Sequence[Typeface]:
        from foxprint.typeset.graphics.svg.lettering import fonts_in

        return fonts_in(self._assets)


def _colored(svg: "Svg", digest: str, color: Color) -> Art:
    from foxprint.typeset.graphics.svg.vectors import recolored

    drawing = svg.drawing.colored(color)
    takes_color = drawing is not svg.drawing
    if svg.vectors is None:
        box = Box(0, 0, *(side * 1000 / max(svg.box[2:]) for side in svg.box[2:]))
        return Art(Stamp((Picture(drawing, box),), box), None, digest, 1, drawing, takes_color)
    return Art(
        recolored(svg.vectors, color), None, digest, 1 + _detail(svg.vectors) // 100, drawing, takes_color
    )


def _detail(stamp: Stamp) -> int:
    return sum(20 + len(step.outline) for step, _ in walk([stamp]) if isinstance(step, Shape))


def fitted(stamp: Stamp, box: Box, *, cover: bool = False, position: Point | None = None) -> Group:
    """Whole, or with `cover` filling the box and reaching past it. `position` is in shares of both."""
    scale = (max if cover else min)(box.width / stamp.box.width, box.height / stamp.box.height)
    across, down = position or (0.5, 0.5)
    x, y = box.x + box.width * across, box.y + box.height * down
    return moved([stamp], x - stamp.box.width * scale * across, y - stamp.box.height * scale * down, scale)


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
