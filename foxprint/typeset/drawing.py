"""Outlines, moves and one-line labels, for whatever draws with steps."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, hypot, radians, sin

from foxprint.model.color import BLACK, Color
from foxprint.model.units import Size
from foxprint.typeset.steps import IDENTITY, Box, Group, Matrix, Outline, Segment, Step, TextRun, Within
from foxprint.typeset.text.color_glyphs import with_color_glyphs
from foxprint.typeset.text.fonts import Font, house_font

Point = tuple[float, float]
ALIGNMENTS = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_HANDLE = 0.4477  # how far a quarter circle's control points lie from its corner


def rectangle(box: Box, radius: float = 0) -> Outline:
    if radius <= 0:
        return (("re", *box),)
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius)


def ellipse(box: Box) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


def _rounded(box: Box, rx: float, ry: float) -> Outline:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    hx, hy = rx * _HANDLE, ry * _HANDLE
    return (
        ("m", left + rx, top),
        ("l", right - rx, top),
        ("c", right - hx, top, right, top + hy, right, top + ry),
        ("l", right, bottom - ry),
        ("c", right, bottom - hy, right - hx, bottom, right - rx, bottom),
        ("l", left + rx, bottom),
        ("c", left + hx, bottom, left, bottom - hy, left, bottom - ry),
        ("l", left, top + ry),
        ("c", left, top + hy, left + hx, top, left + rx, top),
        ("h",),
    )


def rounded(box: Box, radii: Sequence[float], bled: Box) -> Outline:
    """Radii run clockwise from the top left. The sides lie on `bled`, but the curves stay on the box."""
    radii = [max(radius, 0) for radius in radii]
    sides = zip((box.height, box.width) * 2, (radii[at - 1] + radii[at] for at in range(4)), strict=True)
    scale = min([1, *(side / both for side, both in sides if both)])
    segments: list[Segment] = []
    for at, radius in enumerate(radius * scale for radius in radii):
        right, down = (1, -1)[at in (1, 2)], (1, -1)[at > 1]  # inwards
        (x, y), (far_x, far_y) = (
            (each.x if right > 0 else each.right, each.y if down > 0 else each.bottom) for each in (box, bled)
        )
        handle, end_x, end_y = radius * _HANDLE, x + right * radius, y + down * radius
        points = [
            (far_x, end_y),
            (x, end_y),
            (x, y + down * handle),
            (x + right * handle, y),
            (end_x, y),
            (end_x, far_y),
        ]
        before, start, one, other, end, after = points[:: (1, -1)[at % 2]]
        curve = [("l", *before), ("l", *start), ("c", *one, *other, *end), ("l", *after)]
        segments += curve if radius else [("l", far_x, far_y)]
    return (("m", *segments[0][1:]), *segments[1:], ("h",))


def polyline(*points: Point) -> Outline:
    return tuple(("l" if index else "m", *point) for index, point in enumerate(points))


def polygon(points: Sequence[Point]) -> Outline:
    return (*polyline(*points), ("h",))


def outside(outline: Outline, box: Box) -> Outline:
    """The box without what a single contour encloses: the two run in opposite directions."""
    ends = [segment[-2:] for segment in outline if segment[0] in ("m", "l", "c")]
    is_clockwise = sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(ends + ends[:1])) >= 0
    corners = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    return (*polygon(corners[::-1] if is_clockwise else corners), *outline)


def moved(steps: Iterable[Step], x: float, y: float, scale: float = 1) -> Group:
    return Group(tuple(steps), (scale, 0, 0, scale, x, y))


def turn(degrees: float, center: Point) -> Matrix:
    """Clockwise."""
    c, s = round(cos(radians(degrees)), 9), round(sin(radians(degrees)), 9)
    x, y = center
    return (c, s, -s, c, x - c * x + s * y, y - s * x - c * y)


def mirror(flips: tuple[bool, bool], center: Point) -> Matrix:
    """Left for right, and top for bottom."""
    across, down = flips
    return (1 - 2 * across, 0, 0, 1 - 2 * down, 2 * center[0] * across, 2 * center[1] * down)


def applied(matrix: Matrix, point: Point) -> Point:
    (a, b, c, d, e, f), (x, y) = matrix, point
    return a * x + c * y + e, b * x + d * y + f


def matrix_of(within: Within) -> Matrix:
    """From a step within these to the outside."""
    matrix = IDENTITY
    for outer in within:
        matrix = chained(outer.matrix, matrix) if isinstance(outer, Group) else matrix
    return matrix


def chained(first: Matrix, then: Matrix) -> Matrix:
    a, b, c, d, e, f = first
    g, h, i, j, k, m = then
    return (a * g + b * i, a * h + b * j, c * g + d * i, c * h + d * j, e * g + f * i + k, e * h + f * j + m)


def inverse(matrix: Matrix) -> Matrix:
    a, b, c, d, e, f = matrix
    area = a * d - b * c or 1e-12
    return (d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area)


def scale_of(matrix: Matrix) -> float:
    """Along the axis that it stretches more."""
    return max(hypot(*matrix[:2]), hypot(*matrix[2:4]))


def centred(steps: tuple[Step, ...], size: Size, box: Box, degrees: int = 0) -> Group:
    x, y = box.center
    moving = (1, 0, 0, 1, x - size.width / 2, y - size.height / 2)
    return Group(steps, chained(moving, turn(degrees, (x, y))))


def around(points: Sequence[Point]) -> Box:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def bounds(box: Box, matrix: Matrix) -> Box:
    """The upright box around this one, once it is transformed."""
    a, b, c, d, e, f = matrix
    corners = [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
    return around([(a * x + c * y + e, b * x + d * y + f) for x, y in corners])


def label(
    text: str, at: Point, size: float, color: Color = BLACK, align: str = "left", font: Font | None = None
) -> Step:
    """One line on the baseline through `at`. Raises MissingGlyph, so users' text needs a handler."""
    words = (font or house_font()).words(text)
    width = sum(word.width for word in words) * size
    steps = with_color_glyphs([TextRun(at[0] - width * ALIGNMENTS[align], at[1], size, color, tuple(words))])
    return Group(tuple(steps)) if steps[1:] else steps[0]
