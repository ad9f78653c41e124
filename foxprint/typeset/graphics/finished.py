"""A picture that was made for its place: it lies on the trim, and its edge is extended into the bleed."""

from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

from foxprint.typeset.drawing import rectangle
from foxprint.typeset.graphics.art import Art
from foxprint.typeset.steps import Box, Group, Picture, Pixels, Raster, Stamp, Step

if TYPE_CHECKING:
    from PIL.Image import Image

_UNSEEN_STRETCH = 0.015  # 63 × 88 mm is a poker card, and so is 745 × 1040 pixels
_UNDERLAP = 0.4  # points; where two pictures only meet, viewers show a pale hairline
_EDGE_DPI = 300
Side = tuple[int, int]  # across and down: -1, 0 or 1


def is_finished(art: Art, trim: Box, painted: Box) -> bool:
    """Whether it has the trim's proportions, and doesn't rather bring a bleed of its own."""
    if trim.holds(painted) or min(trim.width, trim.height) <= 0:
        return False
    width, height = art.stamp.box[2:]
    to_trim, to_bleed = (abs(width / height * box.height / box.width - 1) for box in (trim, painted))
    if art.raster and abs(to_trim - to_bleed) < 0.004:  # on a square card only the count of pixels tells
        return to_trim < _UNSEEN_STRETCH and not any(
            abs(width / (painted.width * dpi / 72) - 1) < 0.02 for dpi in (300, 600)
        )
    return to_trim < _UNSEEN_STRETCH and to_trim <= to_bleed + 1e-6


def extended(stamp: Stamp, raster: Raster, trim: Box, painted: Box) -> Group:
    """`raster` shows what the stamp does."""
    columns = _spans(painted.x, trim.x, trim.right, painted.right)
    rows = _spans(painted.y, trim.y, trim.bottom, painted.bottom)
    size = raster.size_at(trim.width, trim.height) if raster.lossy else _edge_size(raster, trim)
    steps: list[Step] = []
    for side in sorted(product(columns, rows), key=lambda side: 0 in side):  # corners lie lowest
        if any(side):
            (x, width), (y, height) = columns[side[0]], rows[side[1]]
            steps.append(Picture(_Edge(raster, size, side), Box(x, y, width, height)))
    matrix = trim.width / stamp.box.width, 0, 0, trim.height / stamp.box.height, trim.x, trim.y
    return Group((*steps, Group((stamp,), matrix)), clip=rectangle(painted))


def _edge_size(raster: Raster, trim: Box) -> Pixels:
    width, height = raster.size_at(trim.width, trim.height)
    share = min(1, trim.width * _EDGE_DPI / 72 / width)
    return max(1, round(width * share)), max(1, round(height * share))


def _spans(outer: float, start: float, end: float, outer_end: float) -> dict[int, tuple[float, float]]:
    spans = {0: (start, end - start)}
    if start - outer > 0.01:
        spans[-1] = outer, start - outer + _UNDERLAP
    if outer_end - end > 0.01:
        spans[1] = end - _UNDERLAP, outer_end - end + _UNDERLAP
    return spans


class _Edge(Raster):
    """A picture's outermost row or column, or its corner's pixel."""

    def __init__(self, whole: Raster, size: Pixels, side: Side) -> None:
        self._whole, self._size, self._side = whole, size, side
        self.digest, self.clear, self.dpi = f"{whole.digest}{size}{side}", whole.clear, _EDGE_DPI

    def size_at(self, width: float, height: float, dpi: float = 0) -> Pixels:
        return 1 if self._side[0] else self._size[0], 1 if self._side[1] else self._size[1]

    def pixels(self, size: Pixels, *, inks: bool = False) -> "Image":
        x, y = ((length - 1) * (side > 0) for length, side in zip(self._size, self._side, strict=True))
        return _decoded(self._whole, self._size, inks).crop((x, y, x + size[0], y + size[1]))


@lru_cache(1)
def _decoded(raster: Raster, size: Pixels, inks: bool) -> "Image":
    return raster.pixels(size, inks=inks)
