"""What lies beneath a text, which decides its colour."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from foxprint.model.color import WHITE, Color
from foxprint.typeset.drawing import Point, around
from foxprint.typeset.steps import Box, Matrix, Outline

_CHORDS = 16  # for each curve
# A point on an edge counts as inside, but a line has no inside.
_NUDGES = ((0.02, 0.013), (-0.02, -0.013), (0.013, -0.02), (-0.013, 0.02))


class _Patch(NamedTuple):
    """A painted shape, as a polygon on the card."""

    corners: list[Point]
    reach: Box  # around it, which spares most points the exact test

    def holds(self, point: Point) -> bool:
        return self.reach.holds(Box(*point, 0, 0)) and any(
            _winding(self.corners, point[0] + right, point[1] + down) for right, down in _NUDGES
        )


@lru_cache(1024)
def _patch(outline: Outline, matrix: Matrix) -> _Patch:
    a, b, c, d, e, f = matrix
    corners = [(a * x + c * y + e, b * x + d * y + f) for x, y in _corners(outline)]
    return _Patch(corners, around(corners))


def _corners(outline: Outline) -> Iterator[Point]:
    last = (0.0, 0.0)
    for kind, *numbers in outline:
        if kind == "re":
            box = Box(*numbers)
            yield from ((box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom))
        elif kind == "c":
            xs, ys = (last[0], *numbers[::2]), (last[1], *numbers[1::2])
            for step in range(1, _CHORDS + 1):
                yield (last := (_on_curve(xs, step / _CHORDS), _on_curve(ys, step / _CHORDS)))
        elif numbers:
            yield (last := (numbers[0], numbers[1]))


def _on_curve(controls: tuple[float, ...], t: float) -> float:
    a, b, c, d = controls
    return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d


def _winding(corners: list[Point], x: float, y: float) -> int:
    """How often the outline runs around the point. PDF fills wherever that isn't 0."""
    return sum(
        1 if y1 > y0 else -1
        for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]])
        if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    )


class Ground:
    """The areas painted so far. Cards that paint the same areas share one object, and so its answers."""

    def __init__(
        self, below: "Ground | None" = None, patch: _Patch | None = None, color: Color | None = None
    ) -> None:
        self._below, self._patch, self._color = below, patch, color
        self._above: dict[tuple[Outline, Matrix, Color | None], Ground] = {}
        self._found: dict[Box, tuple[Color, bool]] = {}

    def covered(self, outline: Outline, matrix: Matrix, color: Color | None) -> "Ground":
        """With a colour there, or with None, art."""
        if (above := self._above.get(key := (outline, matrix, color))) is None:
            above = self._above[key] = Ground(self, _patch(outline, matrix), color)
        return above

    def beneath(self, box: Box) -> tuple[Color, bool]:
        """The flat colour at the box's centre, and whether it shows or art covers it."""
        if (found := self._found.get(box)) is None:
            found = self._found[box] = self._at(box.center)
        return found

    def _at(self, point: Point) -> tuple[Color, bool]:
        layer, shows = self, True
        while layer._below and layer._patch:
            if layer._patch.holds(point):
                if layer._color is not None:
                    return layer._color, shows
                shows = False
            layer = layer._below
        return WHITE, shows
