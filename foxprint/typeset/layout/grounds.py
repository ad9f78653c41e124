"""What has been painted on a face so far, and what colour that makes at any point."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from foxprint.model.color import WHITE, Color
from foxprint.model.problem import Location
from foxprint.model.text import Text
from foxprint.typeset.budget import spend
from foxprint.typeset.drawing import Point, applied, around, bounds, chained, inverse
from foxprint.typeset.extents import meet, outline_extent
from foxprint.typeset.graphics.thumbnails import Rgba, thumbnail
from foxprint.typeset.steps import Box, Matrix, Outline, Raster

_CHORDS = 8  # for each curve
_HAIR = 0.05  # points; boxes that only touch don't meet


@dataclass(frozen=True, eq=False)
class Patch:
    """An area that an element paints: in a colour, or with None in a picture that each card may choose."""

    outline: Outline
    matrix: Matrix
    color: Color | None
    opacity: float
    location: Location
    is_convex: bool = False
    line: float = 0  # the width, if only its edge is painted

    @cached_property
    def reach(self) -> Box:
        return bounds(outline_extent(self.outline).inset(-self.line / 2), self.matrix)

    @cached_property
    def from_card(self) -> Matrix:
        return inverse(self.matrix)

    @cached_property
    def _edges(self) -> list[tuple[Point, Point]]:
        contours = ([applied(self.matrix, point) for point in each] for each in _contours(self.outline))
        return [edge for corners in contours for edge in pairwise([*corners, corners[0]])]

    @cached_property
    def _fills_reach(self) -> bool:
        return len(self.outline) == 1 and not self.line and 0 in self.matrix[:2]

    def holds(self, point: Point) -> bool:
        (x, y), (left, top, width, height) = point, self.reach
        if not (left <= x <= left + width and top <= y <= top + height):
            return False
        if self.line:
            return any(_distance(point, *edge) <= self.line / 2 for edge in self._edges)
        return self._fills_reach or bool(
            sum(  # how often the outline runs around the point
                1 if y1 > y0 else -1
                for (x0, y0), (x1, y1) in self._edges
                if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
            )
        )

    def surrounds(self, box: Box) -> bool:
        corners = ((x, y) for x in (box.x, box.right) for y in (box.y, box.bottom))
        return self.is_convex and all(map(self.holds, corners))

    @property
    def is_solid(self) -> bool:
        return self.color is not None and self.opacity == 1


def _contours(outline: Outline) -> list[list[Point]]:
    contours: list[list[Point]] = []
    for kind, *numbers in outline:
        if kind == "re":
            box = Box(*numbers)
            contours.append([box[:2], (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)])
        elif kind == "m":
            contours.append([(numbers[0], numbers[1])])
        elif kind == "l":
            contours[-1].append((numbers[0], numbers[1]))
        elif kind == "c":
            x, y = contours[-1][-1]
            xs, ys, shares = (x, *numbers[::2]), (y, *numbers[1::2]), range(1, _CHORDS + 1)
            contours[-1] += [(_on_curve(xs, t / _CHORDS), _on_curve(ys, t / _CHORDS)) for t in shares]
    return contours


def _on_curve(controls: tuple[float, ...], t: float) -> float:
    a, b, c, d = controls
    return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d


def _distance(point: Point, start: Point, end: Point) -> float:
    x, y, dx, dy = point[0] - start[0], point[1] - start[1], end[0] - start[0], end[1] - start[1]
    along = min(max((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0), 1)
    return hypot(x - along * dx, y - along * dy)


@dataclass(frozen=True)
class Shown:
    """The picture in a patch."""

    raster: Raster
    box: Box  # in the coordinates of the patch's outline
    name: Text | None = None  # a gradient has none
    is_tiled: bool = False
    extends: bool = False  # whether its edge goes on beyond the box

    def reader(self, from_card: Matrix) -> Callable[[Point], Rgba]:
        """It gets the thumbnail only when a point lies on the picture."""
        left, top, width, height = self.box
        to_shares = chained(from_card, (1 / width, 0, 0, 1 / height, -left / width, -top / height))
        small = cache(lambda: thumbnail(self.raster, width / height))

        def at(point: Point) -> Rgba:
            x, y = applied(to_shares, point)
            if self.is_tiled:
                x, y = x % 1, y % 1
            elif not (self.extends or (0 <= x <= 1 and 0 <= y <= 1)):
                return 0, 0, 0, 0
            return small().at(max(x, 0), max(y, 0))

        return at


class Seen(NamedTuple):
    """What shows at one point."""

    color: Color  # over white paper; a mixed one has no inks
    cover: float  # how much of the paper is hidden
    top: "Ground | None"  # the layer that shows most


class Ground:
    """A layer, and through it all below. Cards that paint the same areas share one, and so its answers."""

    def __init__(self, below: "Ground | None" = None, added: Patch | Box | None = None) -> None:
        """A box stands for a text."""
        self.below, self.patch = below, added if isinstance(added, Patch) else None
        self.pictures: int = below.pictures + bool(self.patch and not self.patch.color) if below else 0
        self._texts: tuple[Box, ...] = below._texts if below else ()
        self.crowded: frozenset[int] = (
            below.crowded if below else frozenset()
        )  # texts that something may hide
        self._above: dict[Patch | Box, Ground] = {}
        self._found: dict[Box, tuple[Color, bool]] = {}
        if added:
            reach = (added.reach if isinstance(added, Patch) else added).inset(_HAIR)
            if met := {index for index, box in enumerate(self._texts) if meet(box, reach)}:
                self.crowded |= met
        if isinstance(added, Box):
            self._texts += (added,)

    def covered(self, added: Patch | Box, location: Location) -> "Ground":
        if (above := self._above.get(added)) is None:
            spend(len(self._texts) // 20, location)
            above = self._above[added] = Ground(self, added)
        return above

    def _layers(self, box: Box, floor: "Ground | None" = None) -> Iterator[tuple["Ground", Patch]]:
        """Those that reach into the box, from the top down."""
        layer: Ground | None = self
        while layer and layer is not floor:
            if layer.patch and meet(layer.patch.reach, box):
                yield layer, layer.patch
            layer = layer.below

    def beneath(self, box: Box) -> tuple[Color, bool]:
        """The solid colour at the box's centre, and whether nothing else shows anywhere in the box."""
        if (found := self._found.get(box)) is None:
            inside = box.inset(_HAIR if min(box[2:]) > 4 * _HAIR else -_HAIR)
            patches = [patch for _, patch in self._layers(inside)]
            solid = (patch.color for patch in patches if patch.is_solid and patch.holds(box.center))
            is_even = not patches or (patches[0].is_solid and patches[0].surrounds(inside))
            found = self._found[box] = next(solid, None) or WHITE, is_even
        return found

    def seen(
        self, points: Sequence[Point], pictures: Sequence[Shown], floor: "Ground | None" = None
    ) -> list[Seen]:
        """Only the layers above the `floor` count."""
        reach, layers = around(points).inset(-_HAIR), []
        for layer, patch in self._layers(reach, floor):
            paint = patch.color or pictures[layer.pictures - 1].reader(patch.from_card)
            layers.append((layer, patch, is_all_over := patch.surrounds(reach), paint))
            spend(len(points) // 100, patch.location)
            if is_all_over and patch.is_solid:
                break
        return [_seen(point, layers) for point in points]


def _seen(point: Point, layers: list[tuple[Ground, Patch, bool, Color | Callable[[Point], Rgba]]]) -> Seen:
    red = green = blue = most = 0.0
    left, top = 1.0, None
    for layer, patch, is_all_over, paint in layers:
        if not (is_all_over or patch.holds(point)):
            continue
        if not isinstance(paint, Color):
            r, g, b, alpha = paint(point)
        elif left == patch.opacity == 1:
            return Seen(paint, 1, layer)
        else:
            (r, g, b), alpha = paint.rgb, 1
        part = left * alpha * patch.opacity
        red, green, blue, left = red + r * part, green + g * part, blue + b * part, left - part
        if part > most:
            most, top = part, layer
        if left < 0.004:
            break
    return Seen(Color((red + left, green + left, blue + left), ()) if top else WHITE, 1 - left, top)
