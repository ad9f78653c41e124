"""SVG files to shapes. What would not print as it is drawn is refused."""

import re
from functools import lru_cache
from io import BytesIO
from math import isfinite, sqrt
from typing import Any

import svgelements

from foxprint.model.color import BLACK, Color, Palette
from foxprint.model.wording import shortened
from foxprint.typeset.graphics.files import Unprintable
from foxprint.typeset.graphics.svg_tree import ZERO, plain_svg
from foxprint.typeset.steps import Box, Segment, Shape, Stamp, Stroke

CURRENT = Color((-1, -1, -1), ())  # stands for `currentColor` until the art is placed
_CURRENT_HEX = "#010203"
_CAPS, _JOINS = {"round": 1, "square": 2}, {"round": 1, "bevel": 2}
_BLACK = re.compile(r"black|#0{3}f?|#0{6}(ff)?|(rgb|hsl)a?\(.*", re.IGNORECASE)
_FINEST_DASH = 1e-4  # of the picture's size; finer ones don't show, and keep a viewer busy


@lru_cache(512)  # the preview reads a deck again at each save
def read_svg(content: bytes, palette: Palette) -> Stamp:
    try:
        svg = svgelements.SVG.parse(BytesIO(plain_svg(content)), color=_CURRENT_HEX, on_error="raise")
        drawn = [element for element in svg.elements() if isinstance(element, svgelements.Shape)]
        shapes = tuple(shape for element in drawn for shape in _shapes(element, palette))
        box = Box(0, 0, float(svg.width), float(svg.height))
    except Unprintable:
        raise
    except RecursionError:
        raise Unprintable("its groups are nested too deeply, or a <use> leads back to itself") from None
    except Exception as error:  # the parsers fail in many ways on a damaged file
        raise Unprintable("it is no well-formed SVG") from error
    if not shapes:
        raise Unprintable("it draws nothing")
    numbers = (number for shape in shapes for segment in shape.outline for number in segment[1:])
    if not all(1e-3 < side < 1e7 for side in box[2:]) or not all(abs(number) < 1e8 for number in numbers):
        raise Unprintable("its sizes are out of range")
    strokes, size = [shape.stroke for shape in shapes if shape.stroke], max(box[2:])
    if any(not 0 < each.width < 1e8 or 0 < sum(each.dash) < size * _FINEST_DASH for each in strokes):
        raise Unprintable("its line widths or dashes are out of range")
    return Stamp(shapes, box)


def _shapes(element: Any, palette: Palette) -> list[Shape]:
    values = element.values
    if values.get("visibility") in ("hidden", "collapse"):
        return []
    if any("url(" in str(values.get(key)) for key in ("fill", "stroke")):
        raise Unprintable("it uses a gradient or a pattern")
    for key in ("fill", "stroke"):  # the parser takes whatever it doesn't know for black
        if getattr(element, key) == "black" and not _BLACK.fullmatch(values[key]):
            raise Unprintable(f"its colour `{shortened(values[key])}` is unknown")
    path = abs(svgelements.Path(element))
    outline = tuple(segment for part in path for segment in _segments(part))
    fill, stroke = _color(element.fill, palette), _stroke(element, palette)
    if not outline:
        return []
    shape = Shape(outline, fill, stroke, values.get("fill-rule") == "evenodd")
    order = [*values.get("paint-order", "").lower().split(), "fill", "stroke"]
    if fill and stroke and order.index("stroke") < order.index("fill"):
        return [shape._replace(fill=None), shape._replace(stroke=None)]
    return [shape]


def _segments(part: Any) -> list[Segment]:
    if isinstance(part, svgelements.Close):
        return [("h",)]
    if isinstance(part, svgelements.Move | svgelements.Line):
        return [("m" if isinstance(part, svgelements.Move) else "l", part.end.x, part.end.y)]
    if isinstance(part, svgelements.QuadraticBezier):
        one, other = (end + (part.control - end) * (2 / 3) for end in (part.start, part.end))
        return [("c", one.x, one.y, other.x, other.y, part.end.x, part.end.y)]
    curves = list(part.as_cubic_curves()) if isinstance(part, svgelements.Arc) else [part]
    return [("c", *curve.control1, *curve.control2, *curve.end) for curve in curves] or [("l", *part.end)]


def _color(paint: Any, palette: Palette) -> Color | None:
    if paint is None or paint.value is None or paint.alpha == 0:
        return None
    if paint.alpha < 255:
        raise Unprintable("it uses transparency")
    return CURRENT if paint.hexrgb == _CURRENT_HEX else palette.find(paint.hexrgb) or BLACK


def _stroke(element: Any, palette: Palette) -> Stroke | None:
    color, width, values = _color(element.stroke, palette), element.implicit_stroke_width, element.values
    if color is None or not width or not isfinite(width):
        return None
    scale = sqrt(abs(element.transform.determinant))
    dash = tuple(
        float(length) * scale for length in re.findall(r"[\d.]+", values.get("stroke-dasharray", ""))
    )
    if any(dash) and not ZERO.fullmatch(values.get("stroke-dashoffset", "0")):
        raise Unprintable("it shifts its dashes with `stroke-dashoffset`")
    if any(dash) and "pathLength" in values:
        raise Unprintable("it scales its dashes with `pathLength`")
    cap, join = _CAPS.get(values.get("stroke-linecap"), 0), _JOINS.get(values.get("stroke-linejoin"), 0)
    return Stroke(color, width, dash if any(dash) else (), cap, join)


def recolored(art: Stamp, color: Color) -> Stamp:
    """The art with this colour for `currentColor`; itself if it has none."""
    shapes = [step for step in art.steps if isinstance(step, Shape)]
    changed = tuple(
        shape._replace(
            fill=color if shape.fill is CURRENT else shape.fill,
            stroke=shape.stroke._replace(color=color)
            if shape.stroke and shape.stroke.color is CURRENT
            else shape.stroke,
        )
        for shape in shapes
    )
    return art if changed == art.steps else Stamp(changed, art.box)
