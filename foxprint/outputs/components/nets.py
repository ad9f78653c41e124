"""Flat nets of panels. An edge that two panels share is a fold, and every other edge is a cut."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import cos, dist, radians, sin
from typing import NamedTuple

from foxprint.model.color import WHITE
from foxprint.model.units import Size
from foxprint.outputs.components.workbench import Workbench
from foxprint.outputs.home.style import pen
from foxprint.typeset.drawing import Point, around, moved, polygon, polyline
from foxprint.typeset.steps import Box, Group, Outline, Shape, Step, Stroke

CUT, FOLD = pen("cut"), pen("crease")
Corners = tuple[Point, ...]


class Panel(NamedTuple):
    corners: Corners
    art: Step | None = None


class Piece(NamedTuple):
    """Something to cut out. Its steps lie between the origin and its size."""

    size: Size
    steps: tuple[Step, ...]

    def turned(self) -> "Piece":
        width, height = self.size
        return Piece(Size(height, width), (Group(self.steps, (0, -1, 1, 0, 0, width)),))


def fits(size: Size, room: Size) -> bool:
    return size.width <= room.width + 1e-6 and size.height <= room.height + 1e-6


def fits_either_way(size: Size, room: Size) -> bool:
    return fits(size, room) or fits(Size(size.height, size.width), room)


def net(panels: Sequence[Panel], over: Iterable[Step] = ()) -> Piece:
    edges = Counter(edge for panel in panels for edge in _edges(panel.corners))
    cuts = [segment for edge, count in edges.items() if count == 1 for segment in polyline(*edge)]
    folds = [segment for edge, count in edges.items() if count > 1 for segment in polyline(*edge)]
    art = [Group((panel.art,), clip=polygon(panel.corners)) for panel in panels if panel.art]
    steps = [*art, *over, *(fold_line(tuple(folds)) if folds else ()), Shape(tuple(cuts), stroke=CUT)]
    box = around([corner for panel in panels for corner in panel.corners])
    return Piece(Size(box.width, box.height), (moved(steps, -box.x, -box.y),))


def fold_line(outline: Outline) -> list[Step]:
    """White between the dashes, so that it shows on dark art too."""
    return [Shape(outline, stroke=Stroke(WHITE, FOLD.width)), Shape(outline, stroke=FOLD)]


def _edges(corners: Corners) -> list[tuple[Point, Point]]:
    points = [(round(x, 4), round(y, 4)) for x, y in corners]
    return [(min(a, b), max(a, b)) for a, b in zip(points, [*points[1:], points[0]], strict=True) if a != b]


def corners_of(box: Box) -> Corners:
    """Clockwise from the top left."""
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def edge(box: Box, side: str) -> tuple[Point, Point]:
    corners, index = corners_of(box), ("top", "right", "bottom", "left").index(side)
    return corners[index], corners[(index + 1) % 4]


def _raised(base: tuple[Point, Point], profile: Iterable[Point]) -> Corners:
    """From distances along a clockwise edge and out of its box."""
    (x, y), end = base
    dx, dy = (end[0] - x) / dist(*base), (end[1] - y) / dist(*base)
    return (base[0], *((x + dx * along + dy * out, y + dy * along - dx * out) for along, out in profile), end)


def flap(base: tuple[Point, Point], depth: float, taper: float) -> Corners:
    """Narrower at its end, so that it clears its neighbours."""
    taper = min(taper, dist(*base) / 4)
    return _raised(base, [(taper, depth), (dist(*base) - taper, depth)])


def tongue(base: tuple[Point, Point], depth: float) -> Corners:
    """A flap with round corners that slides into a box."""
    length = dist(*base)
    radius, play = min(depth * 0.7, length / 3), length / 100
    left = arc((play + radius, depth - radius), radius, 180, 90)
    return _raised(base, [*left, *((length - along, out) for along, out in reversed(left))])


def arc(center: Point, radius: float, start: float, end: float, pieces: int = 12) -> list[Point]:
    angles = (radians(start + (end - start) * index / pieces) for index in range(pieces + 1))
    return [(center[0] + radius * cos(angle), center[1] + radius * sin(angle)) for angle in angles]


def glued(corners: Corners, bench: Workbench) -> Panel:
    box = around(corners)
    return Panel(corners, bench.face("glue", box, 90 * (box.height > box.width), text=bench.say("glue")))
