"""SVG files to shapes. What would not print as it is drawn is refused."""

import re
from io import BytesIO
from math import isfinite, sqrt
from typing import Any
from xml.etree import ElementTree

import svgelements

from foxprint.model.color import BLACK, Color, Palette
from foxprint.typeset.steps import Box, Segment, Shape, Stamp, Stroke

CURRENT = Color((-1, -1, -1), ())  # stands for `currentColor` until the art is placed
_CURRENT_HEX = "#010203"
_MOST_ELEMENTS = 20_000
_DRAWN = {
    "svg",
    "g",
    "a",
    "use",
    "symbol",
    "path",
    "rect",
    "circle",
    "ellipse",
    "line",
    "polyline",
    "polygon",
}
_UNSEEN = {"defs", "style", "title", "desc", "metadata", "linearGradient", "radialGradient", "clipPath"}
_NAMESPACE = "{http://www.w3.org/2000/svg}"
_EFFECTS = {"clip-path": "a clip", "mask": "a mask", "filter": "a filter", "marker-end": "an arrowhead"}
_CAPS, _JOINS = {"round": 1, "square": 2}, {"round": 1, "bevel": 2}


class Unprintable(ValueError):
    """Its message says why, as the end of a sentence about the file."""


def read_svg(content: bytes, palette: Palette) -> Stamp:
    try:
        root = _safe_tree(content)
        svg = svgelements.SVG.parse(BytesIO(ElementTree.tostring(root)), color=_CURRENT_HEX, on_error="raise")
        drawn = [element for element in svg.elements() if isinstance(element, svgelements.Shape)]
        shapes = tuple(shape for element in drawn if (shape := _shape(element, palette)))
        box = Box(0, 0, float(svg.width), float(svg.height))
    except Unprintable:
        raise
    except Exception as error:  # the parsers fail in many ways on a damaged file
        raise Unprintable("it is no well-formed SVG") from error
    if not shapes:
        raise Unprintable("it draws nothing")
    numbers = (number for shape in shapes for segment in shape.outline for number in segment[1:])
    if not all(1e-3 < side < 1e7 for side in box[2:]) or not all(abs(number) < 1e8 for number in numbers):
        raise Unprintable("its sizes are out of range")
    return Stamp(shapes, box)


def _safe_tree(content: bytes) -> ElementTree.Element:
    if b"<!ENTITY" in content.replace(b"\0", b""):
        raise Unprintable("it declares entities")
    root = ElementTree.fromstring(content)
    if root.tag.removeprefix(_NAMESPACE) != "svg":
        raise Unprintable("it is no SVG")
    if "viewBox" in root.attrib:  # the view box alone gives the proportions
        _, _, width, height = re.split(r"[\s,]+", root.attrib["viewBox"].strip())
        root.attrib.update(width=width, height=height)
    elif "%" in root.get("width", "%") + root.get("height", "%"):
        raise Unprintable("it has neither a viewBox nor a size")
    by_id = {f"#{element.get('id')}": element for element in root.iter()}
    pending, count = [root], 0
    while pending:
        element = pending.pop()
        if (count := count + 1) > _MOST_ELEMENTS:
            raise Unprintable(f"it has more than {_MOST_ELEMENTS:,} elements")
        pending += _children(element, by_id)
    return root


def _children(element: ElementTree.Element, by_id: dict[str, ElementTree.Element]) -> list[Any]:
    tag = element.tag.removeprefix(_NAMESPACE)
    if tag in _UNSEEN or tag.startswith("{"):  # an editor's own notes have a namespace of their own
        return [child for child in element.iter() if child.tag.removeprefix(_NAMESPACE) in ("use", "image")]
    if tag not in _DRAWN:
        raise Unprintable(
            {"text": "it has live text", "image": "it holds a picture"}.get(tag, f"it uses <{tag}>")
        )
    if tag != "use":
        return list(element)
    target = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or ""
    if target not in by_id:
        raise Unprintable("it refers to something outside itself")
    if by_id[target].get("viewBox"):
        raise Unprintable("it uses a scaled <symbol>")
    return [by_id[target]]


def _shape(element: Any, palette: Palette) -> Shape | None:
    values = element.values
    if values.get("visibility") == "hidden" or float(values.get("opacity", 1)) == 0:
        return None
    for key, effect in _EFFECTS.items():
        if values.get(key, "none") != "none":
            raise Unprintable(f"it uses {effect}")
    if any("url(" in str(values.get(key)) for key in ("fill", "stroke")):
        raise Unprintable("it uses a gradient or a pattern")
    if float(values.get("opacity", 1)) < 1:
        raise Unprintable("it uses transparency")
    path = abs(svgelements.Path(element))
    outline = tuple(segment for part in path for segment in _segments(part))
    fill, stroke = _color(element.fill, palette), _stroke(element, palette)
    return Shape(outline, fill, stroke, values.get("fill-rule") == "evenodd") if outline else None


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
