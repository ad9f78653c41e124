"""An element's place, shape and paint, worked out from its settings."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property

from foxprint.model.color import BLACK, Color
from foxprint.model.text import Text
from foxprint.typeset.budget import spend
from foxprint.typeset.drawing import (
    bounds,
    chained,
    ellipse,
    inverse,
    mirror,
    outside,
    polygon,
    polyline,
    rectangle,
    rounded,
    turn,
)
from foxprint.typeset.extents import overlap
from foxprint.typeset.graphics.effects import cast
from foxprint.typeset.graphics.gradients import Tint
from foxprint.typeset.layout.boxes import (
    SIDES,
    bled,
    four_lengths,
    invalid,
    length,
    number,
    padded,
    position,
    share,
    touched_sides,
)
from foxprint.typeset.layout.compiled import Layout
from foxprint.typeset.layout.elements import Element
from foxprint.typeset.layout.grounds import Patch
from foxprint.typeset.layout.paints import fill, line_width, shadows
from foxprint.typeset.steps import IDENTITY, Box, Group, Matrix, Outline, Picture, Shape, Step, Stroke

_DEFAULT_STROKE = 0.5  # points
_HIDING_STROKE = 3  # a thinner line strikes a letter through
_FLIPS = {
    "none": (False, False),
    "horizontal": (True, False),
    "vertical": (False, True),
    "both": (True, True),
}
_AREA_A_STEP = 200  # square points of a gradient or a shadow


@dataclass(frozen=True, eq=False)
class Pose:
    """How an element lies on the card, with all that those around it add."""

    matrix: Matrix = IDENTITY
    flips: tuple[bool, bool] = (False, False)
    is_turned: bool = False
    opacity: float = 1

    def on_card(self, box: Box) -> Box:
        return box if self.matrix is IDENTITY else bounds(box, self.matrix)

    def from_card(self, box: Box) -> Box:
        return box if self.matrix is IDENTITY else bounds(box, inverse(self.matrix))


UPRIGHT = Pose()


def spend_on_pixels(step: Step, element: Element) -> None:
    if isinstance(step, Picture):
        spend(1 + int(step.box.width * step.box.height / _AREA_A_STEP), element.location)


class Frame:
    """Cards share it, so it never changes."""

    def __init__(
        self, element: Element, box: Box, given: Mapping[str, Text], layout: Layout, outer: Pose
    ) -> None:
        self._element = element
        degrees = number(given["rotate"], -360, 360) if "rotate" in given else 0
        flips = _flips(given.get("flip"))
        self.opacity = share(given["opacity"]) if "opacity" in given else 1
        self.move = mirror(flips, box.center) if any(flips) else IDENTITY
        if degrees:
            self.move = chained(self.move, turn(degrees, box.center))
        self.is_grouped = self.move is not IDENTITY or self.opacity < 1
        self.pose = pose = self._posed(outer, flips, bool(degrees)) if self.is_grouped else outer
        if degrees % 180 == 90:  # the box says where it lies on the card, so the content gets the other sides
            x, y = box.center
            box = Box(x - box.height / 2, y - box.width / 2, box.height, box.width)
        shorter = min(box.width, box.height)
        radii, padding = (
            four_lengths(given.get(key), layout.scale, shorter) for key in ("radius", "padding")
        )
        self.tile = length(given["tile"], layout.scale, shorter) if "tile" in given else 0
        self.position = position(given["object_position"]) if given.get("object_position") else None
        self.inner = padded(box, padding)  # what its text and its own elements get
        self.card, bleed = (
            layout.stage.areas[name] if pose.is_turned else pose.from_card(layout.stage.areas[name])
            for name in ("card", "bleed")
        )
        sides = self._bleeding_sides(box, radii)
        self.painted = bled(box, sides, bleed)  # what its shape and covering art take
        self.outline = self._outline(box, radii)
        self.stroke = _stroke(given, layout)
        page = pose.from_card(layout.stage.areas["bleed"])
        self.fill = fill(given.get("fill"), layout, box, overlap(self.painted, page))
        solid = Shape(self.outline, BLACK, self.stroke)
        self.shadows = [cast([solid], each, page) for each in shadows(given.get("box_shadow"), layout)]
        self.has_paint = bool(self.fill or self.stroke or self.shadows)
        for step in (*self.shadows, self.fill):
            if not isinstance(step, Tint | None):
                spend_on_pixels(step, element)
        if self.shadows and not self._is_opaque:
            self.shadows = [Group(tuple(self.shadows), clip=outside(self.outline, page))]

    @property
    def _is_opaque(self) -> bool:
        fill = self.fill
        return fill.alpha == 1 if isinstance(fill, Tint) else fill is not None and not fill.raster.clear

    def _posed(self, outer: Pose, flips: tuple[bool, bool], is_turned: bool) -> Pose:
        return Pose(
            outer.matrix if self.move is IDENTITY else chained(self.move, outer.matrix),
            (outer.flips[0] != flips[0], outer.flips[1] != flips[1]),
            outer.is_turned or is_turned,
            outer.opacity * self.opacity,
        )

    def _bleeding_sides(self, box: Box, radii: tuple[float, ...]) -> Collection[str]:
        options = self._element.options
        if (sides := options.get("bleed")) is not None:  # named as they lie on the card
            flipped = self.pose.flips * 2
            named = SIDES if sides is True else sides or ()
            return [SIDES[index - 2 * flipped[index]] for index, side in enumerate(SIDES) if side in named]
        if self.pose.is_turned or options.get("shape", "rect") != "rect":
            return ()
        touched = touched_sides(box, self.card)
        return [
            side for at, side in enumerate(SIDES) if side in touched and not (radii[at - 1] and radii[at])
        ]

    def _outline(self, own: Box, radii: tuple[float, ...]) -> Outline:
        box, options = self.painted, self._element.options
        kind = options.get("shape")
        if kind == "ellipse":
            return ellipse(box)
        if kind == "polygon":
            corners = options.get("points") or [[50, 0], [100, 50], [50, 100], [0, 50]]
            return polygon([(box.x + box.width * x / 100, box.y + box.height * y / 100) for x, y in corners])
        if kind == "line":
            x, y = box.center
            ends = ((box.x, y), (box.right, y)) if box.width >= box.height else ((x, box.y), (x, box.bottom))
            return polyline(*ends)
        if len(set(radii)) == 1:
            return rectangle(box, radii[0])
        return rounded(box if "bleed" in options else own, radii, box)

    def _patch(self, color: Color | None, alpha: float = 1, line: float = 0) -> Patch:
        is_convex = not line and self._element.options.get("shape") not in ("polygon", "line")
        opacity, location = self.pose.opacity * alpha, self._element.location
        return Patch(self.outline, self.pose.matrix, color, opacity, location, is_convex, line)

    @cached_property
    def filled(self) -> Patch:
        return self._patch(*self.fill) if isinstance(self.fill, Tint) else self.pictured

    @cached_property
    def pictured(self) -> Patch:
        return self._patch(None)

    @cached_property
    def contained(self) -> Patch:
        """For art that shows whole."""
        pose = self.pose
        return Patch(rectangle(self.inner), pose.matrix, None, pose.opacity, self._element.location, True)

    @cached_property
    def edged(self) -> Patch | None:
        stroke = self.stroke
        is_wide = stroke and stroke.width >= _HIDING_STROKE and not stroke.dash
        return self._patch(stroke.color, line=stroke.width) if stroke and is_wide else None


def _flips(value: Text | None) -> tuple[bool, bool]:
    if value and value not in _FLIPS:
        raise invalid(value, "way to flip", f"use one of: {', '.join(_FLIPS)}")
    return _FLIPS[value or "none"]


def _stroke(given: Mapping[str, Text], layout: Layout) -> Stroke | None:
    if given.get("stroke", "none") == "none":
        return None
    color = layout.color(given["stroke"])
    stated = number(given["stroke_width"], 0.05, 100) if "stroke_width" in given else _DEFAULT_STROKE
    dash = length(given["dash"], layout.scale) if "dash" in given else 0
    return Stroke(color, line_width(stated, layout), (dash, dash) if dash > 0.1 else (), join=1)
