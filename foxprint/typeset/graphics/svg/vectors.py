"""An SVG as shapes, if it holds nothing but what a PDF draws in just the same way."""

from collections.abc import Iterator, Mapping
from math import hypot, sqrt
from xml.etree.ElementTree import Element

from foxprint.model.color import BLACK, Color, Palette
from foxprint.typeset.graphics.svg.paths import SHAPES, outline_of, subpaths, transformed
from foxprint.typeset.graphics.svg.properties import EFFECTS
from foxprint.typeset.graphics.svg.tree import by_id, referred, target
from foxprint.typeset.graphics.svg.values import diagonal, length, number, parts, view_box
from foxprint.typeset.graphics.svg.walking import PAINTED_ELSEWHERE, Context
from foxprint.typeset.steps import Box, Group, Matrix, Outline, Shape, Stamp, Step, Stroke

CURRENT = Color((-1, -1, -1), ())  # stands for `currentColor` until the art is placed
_UNSEEN = PAINTED_ELSEWHERE | {"defs", "title", "desc", "view", "script"}
_CONDITIONS = frozenset("systemLanguage requiredExtensions requiredFeatures".split())
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_SIDES = (100, 5_000)  # within these, a PDF's three decimals are fine enough
# Of the side: a pixel, on a card at 300 dpi. Viewers and printers fatten what is thinner.
_HAIRLINE = 1 / 750
_FARTHEST, _FINEST_DASH, _LEAST = 1e6, 0.05, 2e-3


class Inexact(ValueError):
    """As is any value that can't be read here: resvg has the last word on those."""


def as_vectors(root: Element, palette: Palette) -> Stamp | None:
    box = view_box(root.get("viewBox"))
    assert box
    scale = 1 if _SIDES[0] <= max(box[2:]) <= _SIDES[1] else 1000 / max(box[2:])
    context = Context({}, (scale, 0, 0, scale, 0, 0), box[2:])
    try:
        steps = _Reader(root, palette, max(box[2:]) * scale * _HAIRLINE).inside(root, context)
    except (ValueError, ArithmeticError):
        return None
    return Stamp(tuple(steps), Box(0, 0, box.width * scale, box.height * scale))


class _Reader:
    def __init__(self, root: Element, palette: Palette, thinnest: float) -> None:
        self._ids, self._palette, self._thinnest = by_id(root), palette, thinnest
        self._has_even_odd = any(each.get("clip-rule") == "evenodd" for each in root.iter() if len(each))

    def inside(self, element: Element, context: Context) -> list[Step]:
        return [step for child in element for step in self._steps(child, context, None)]

    def _steps(self, element: Element, outer: Context, use: Element | None) -> list[Step]:
        tag = element.tag
        if tag in _UNSEEN or (tag == "symbol" and use is None) or element.get("display") == "none":
            return []
        if element.get("opacity") == "0" or (tag == "text" and not "".join(element.itertext()).strip()):
            return []
        _expect(all(element.get(key, plain) == plain for key, plain in EFFECTS.items()))
        _expect(not _CONDITIONS & element.attrib.keys() and element.get("display") != "inherit")
        context = outer.within(element)
        if tag in SHAPES:
            steps = list(self._shapes(outline_of(tag, element.attrib, context.viewport), context))
        elif tag == "use":
            context, shown = context.shifted(element), target(element, self._ids)
            steps = [] if shown is None else self._steps(shown, context, element)
        elif tag in ("svg", "symbol"):
            _expect(not {"refX", "refY", "clip-path"} & element.attrib.keys())
            _expect(tag == "svg" or "transform" not in element.attrib)
            inner, place = context.entered(element, use)
            steps = self.inside(element, inner)
            if steps and element.get("overflow") not in ("visible", "auto"):
                edges = outline_of("rect", dict(zip(Box._fields, map(str, place), strict=True)), (0, 0))
                steps = [Group(tuple(steps), clip=_placed(edges, context.matrix))]
        else:
            _expect(tag in ("g", "a"))
            steps = self.inside(element, context)
        if steps and element.get("clip-path", "none") != "none":
            return [Group(tuple(steps), clip=self._clip(element, context))]
        return steps

    def _clip(self, element: Element, context: Context) -> Outline:
        """One plain shape."""
        (clip,) = (other for key, other in referred(element, self._ids) if key == "clip-path")
        (shape,) = (child for child in clip if child.tag not in ("title", "desc"))
        _expect(shape.tag in SHAPES and clip.get("clipPathUnits") != "objectBoundingBox")
        for each in (clip, shape):
            _expect(not {"clip-path", "display", "visibility", *_CONDITIONS} & each.attrib.keys())
        outline = outline_of(shape.tag, shape.attrib, context.viewport)
        is_simple = shape.tag in ("rect", "circle", "ellipse")
        rule = shape.get("clip-rule", clip.get("clip-rule", "inherit" if self._has_even_odd else "nonzero"))
        _expect(bool(outline) and (is_simple or rule == "nonzero"))
        return _placed(outline, context.within(clip).within(shape).matrix)

    def _shapes(self, outline: Outline, context: Context) -> Iterator[Step]:
        given = context.inherited
        if not outline or given.get("visibility", "visible") != "visible":
            return
        placed = _placed(outline, context.matrix)
        # A PDF shows even an area without width as a hairline.
        filled = tuple(segment for part in subpaths(placed) if _has_area(part) for segment in part)
        fill = self._color(given, "fill", "#000") if filled else None
        body = Shape(filled, fill, None, given.get("fill-rule") == "evenodd")
        edge = self._edge(outline, placed, context)
        order = [*given.get("paint-order", "").lower().split(), "fill", "stroke"]
        is_on_top = order.index("fill") < order.index("stroke")
        if fill and isinstance(edge, Shape) and is_on_top and edge.outline == filled:
            yield body._replace(stroke=edge.stroke)
        else:
            yield from filter(None, [body if fill else None, edge][:: 1 if is_on_top else -1])

    def _edge(self, outline: Outline, placed: Outline, context: Context) -> Step | None:
        given, whole = context.inherited, diagonal(context.viewport)
        color, width = self._color(given, "stroke", "none"), length(given.get("stroke-width", "1"), whole)
        a, b, c, d, e, f = context.matrix
        if color is None or not width or not (scale := sqrt(abs(a * d - b * c))):
            return None
        dashes = given.get("stroke-dasharray", "none")
        dash = () if dashes == "none" else tuple(length(part, whole) * scale for part in parts(dashes))
        offset = length(given.get("stroke-dashoffset", "0"), whole) * scale % (2 * sum(dash) or 1)
        limit = number(given.get("stroke-miterlimit", "4"))
        cap, join = (
            _CAPS.index(given.get("stroke-linecap", "butt")),
            _JOINS.index(given.get("stroke-linejoin", "miter")),
        )
        _expect(self._thinnest < width * scale < _FARTHEST and 1 <= limit < _FARTHEST)
        _expect(all(_FINEST_DASH < each < _FARTHEST for each in dash))
        lines = [part for part in subpaths(placed) if len(part) > 1]
        _expect(all(map(_has_length, lines)))  # readers differ on the caps of a dot
        stroke = Stroke(color, width * scale, dash, cap, join, limit, offset if dash else 0)
        if abs(hypot(a, b) / scale - 1) + abs(hypot(c, d) / scale - 1) < 1e-4:
            return (
                Shape(tuple(segment for part in lines for segment in part), None, stroke) if lines else None
            )
        pen = a / scale, b / scale, c / scale, d / scale, e, f  # it is stretched with the shape
        _expect(max(map(abs, pen[:4])) < 100 and max(abs(e), abs(f)) < _FARTHEST)
        return Group((Shape(_placed(outline, (scale, 0, 0, scale, 0, 0)), None, stroke),), pen)

    def _color(self, given: Mapping[str, str], key: str, default: str) -> Color | None:
        _expect(all(given.get(name, "none") == "none" for name in EFFECTS.keys() & given.keys()))
        paint, opacity = given.get(key, default), given.get(f"{key}-opacity", "1")
        paint = given.get("color", paint) if paint == "currentColor" else paint
        if paint == "none" or opacity == "0" or (len(paint) == 9 and paint[0] + paint[7:] == "#00"):
            return None
        _expect(opacity == "1" and (paint == "currentColor" or (paint[0] == "#" and len(paint) < 8)))
        return CURRENT if paint == "currentColor" else self._palette.find(paint) or BLACK


def _expect(holds: bool) -> None:
    if not holds:
        raise Inexact


def _placed(outline: Outline, matrix: Matrix) -> Outline:
    placed = transformed(outline, matrix)
    _expect(all(abs(value) < _FARTHEST for segment in placed for value in segment[1:]))
    return placed


def _offsets(subpath: Outline) -> list[complex]:
    """Of its points, from the first."""
    start = complex(*subpath[0][1:])
    return [complex(*each[at : at + 2]) - start for each in subpath for at in range(1, len(each), 2)]


def _has_length(subpath: Outline) -> bool:
    return max(map(abs, _offsets(subpath))) > _LEAST


def _has_area(subpath: Outline) -> bool:
    offsets = _offsets(subpath)
    far = max(offsets, key=abs)
    return abs(far) > _LEAST and any(abs((each / far).imag) * abs(far) > _LEAST for each in offsets)


def recolored(art: Stamp, color: Color) -> Stamp:
    """The art with this colour for `currentColor`; itself if it has none."""

    def painted(step: Step) -> Step:
        if isinstance(step, Group):
            return step._replace(steps=tuple(map(painted, step.steps)))
        assert isinstance(step, Shape)
        stroke = step.stroke
        stroke = stroke._replace(color=color) if stroke and stroke.color is CURRENT else stroke
        return step._replace(fill=color if step.fill is CURRENT else step.fill, stroke=stroke)

    changed = tuple(map(painted, art.steps))
    return art if changed == art.steps else Stamp(changed, art.box)
