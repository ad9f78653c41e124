"""An element's place and shape, worked out from its settings."""

from collections.abc import Mapping
from typing import NamedTuple

from foxprint.model.text import Text
from foxprint.typeset.drawing import ellipse, polygon, polyline, rectangle, turn
from foxprint.typeset.layout.boxes import SIDES, bled, length, number, touched_sides
from foxprint.typeset.layout.compiled import Layout
from foxprint.typeset.layout.elements import Element
from foxprint.typeset.steps import Box, Matrix, Outline, Shape, Stroke

_DEFAULT_STROKE = 0.5  # points


class Frame(NamedTuple):
    turn: Matrix | None
    painted: Box  # what its shape and covering art take, bleed included
    inner: Box  # what its text and its own elements get
    shape: Shape
    tile: float


def frame(element: Element, box: Box, given: Mapping[str, Text], layout: Layout, *, upright: bool) -> Frame:
    degrees = number(given["rotate"], -360, 360) if "rotate" in given else 0
    matrix = turn(degrees, box.center) if degrees else None
    if degrees % 180 == 90:  # the box says where it lies on the card, so the content gets the other sides
        x, y = box.center
        box = Box(x - box.height / 2, y - box.width / 2, box.height, box.width)
    shorter = min(box.width, box.height)
    radius, padding, tile = (
        length(given[key], layout.scale, shorter) if key in given else 0
        for key in ("radius", "padding", "tile")
    )
    kind, areas = element.options.get("shape", "rect"), layout.stage.areas
    sides = element.options.get("bleed")
    if sides is None:
        bleeds_itself = upright and not degrees and not radius and kind == "rect"
        sides = touched_sides(box, areas["card"]) if bleeds_itself else ()
    painted = bled(box, SIDES if sides is True else sides or (), areas["bleed"])
    outline = _outline(kind, painted, radius, element.options.get("points", ()))
    shape = Shape(outline, layout.paint(given.get("fill")), _stroke(given, layout))
    return Frame(matrix, painted, box.inset(min(padding, shorter / 2)), shape, tile)


def _outline(kind: str, box: Box, radius: float, points: list[list[float]]) -> Outline:
    if kind == "ellipse":
        return ellipse(box)
    if kind == "polygon":
        corners = points or [[50, 0], [100, 50], [50, 100], [0, 50]]
        return polygon([(box.x + box.width * x / 100, box.y + box.height * y / 100) for x, y in corners])
    if kind == "line":
        x, y = box.center
        ends = ((box.x, y), (box.right, y)) if box.width >= box.height else ((x, box.y), (x, box.bottom))
        return polyline(*ends)
    return rectangle(box, radius)


def _stroke(given: Mapping[str, Text], layout: Layout) -> Stroke | None:
    if (color := layout.paint(given.get("stroke"))) is None:
        return None
    stated = number(given["stroke_width"], 0.05, 100) if "stroke_width" in given else _DEFAULT_STROKE
    width = max(stated * layout.scale, min(stated, layout.stage.thinnest_line))
    dash = length(given["dash"], layout.scale) if "dash" in given else 0
    return Stroke(color, width, (dash, dash) if dash > 0.1 else (), join=1)
