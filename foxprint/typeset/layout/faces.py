"""Draws a layout with a card's values. What all cards of a kind share is drawn once."""

from collections.abc import Collection
from itertools import groupby
from typing import Any

from foxprint.model.problem import ContentError, Problem
from foxprint.typeset.budget import spend
from foxprint.typeset.drawing import chained, rectangle
from foxprint.typeset.extents import overlap
from foxprint.typeset.graphics.art import MOST_TILES, fitted, tiled
from foxprint.typeset.graphics.finished import extended, is_finished
from foxprint.typeset.layout.boxes import cells, length, place
from foxprint.typeset.layout.compiled import Layout
from foxprint.typeset.layout.elements import Element, Settings
from foxprint.typeset.layout.frames import Frame, frame
from foxprint.typeset.layout.grounds import Ground
from foxprint.typeset.layout.pen import Pen
from foxprint.typeset.layout.text_setting import TextSetter
from foxprint.typeset.steps import IDENTITY, Box, Face, Group, Stamp
from foxprint.typeset.templates.values import Scope, Unknown

LOOK = "look"  # values under this name are no part of a card's content
_MOST_ELEMENTS = 2_000


class _TooMany(Exception):
    pass


class FaceSetter:
    """For all cards that share a layout and the `common` values. `varying` names their own values."""

    def __init__(self, layout: Layout, common: Scope, varying: Collection[str]) -> None:
        self.layout = layout
        self._text = TextSetter(layout)
        self._frames: dict[tuple[Any, ...], Frame] = {}
        self._common = common
        fixed = common.keys() - varying
        runs = groupby(layout.elements, lambda element: element.names <= fixed)
        self._runs = [(is_fixed, list(elements)) for is_fixed, elements in runs]
        self._not_own = fixed | {LOOK, "loop"}
        self._stamped: dict[tuple[int, Ground], tuple[Stamp, Ground, list[str]]] = {}
        self._paper = Ground()
        self.only_face: Face | None = None  # once drawn, where no card's own values show
        self.only_content: list[str] = []

    def face(self, scope: Scope) -> tuple[Face, Pen]:
        pen = Pen(self._paper)
        try:
            for index, (is_fixed, elements) in enumerate(self._runs):
                if is_fixed:
                    self._stamp(index, elements, pen)
                else:
                    for element in elements:
                        self._draw(element, self.layout.area, scope, pen)
        except _TooMany:
            message = f"this layout draws more than {_MOST_ELEMENTS:,} elements on a card"
            pen.problems.append(Problem(elements[0].location, "limit", message, "repeat less"))
        face = Face(self.layout.stage.size, tuple(pen.steps))
        if len(self._runs) < 2 and all(is_fixed for is_fixed, _ in self._runs):
            self.only_face, self.only_content = face, pen.content
        return face, pen

    def _stamp(self, index: int, elements: list[Element], pen: Pen) -> None:
        key = index, pen.ground  # text takes its colour from what lies beneath
        if key not in self._stamped:
            outer = pen.steps, pen.content
            pen.steps, pen.content = [], []
            for element in elements:
                self._draw(element, self.layout.area, self._common, pen)
            stamp = Stamp(tuple(pen.steps), self.layout.stage.areas["bleed"])
            self._stamped[key] = stamp, pen.ground, pen.content
            pen.steps, pen.content = outer
        stamp, pen.ground, content = self._stamped[key]
        pen.steps.append(stamp)
        pen.content += content

    def _draw(self, element: Element, parent: Box, scope: Scope, pen: Pen) -> None:
        try:
            scopes = () if element.hidden else element.scopes(scope)
            if (drawn := pen.drawn + len(scopes) + 1) > _MOST_ELEMENTS:
                raise _TooMany
            pen.drawn = drawn
            if scopes and not element.deciding_names <= self._not_own:  # three stars say as much as a 3
                pen.content.append(f"×{len(scopes)}")
            spend(1 + element.cost * len(scopes), element.location)
            for index, each in enumerate(scopes):
                varying = (element.box.key(each), element.frame.key(each)) if element.moves else ()
                key = element, parent, len(scopes), index, varying
                if (found := self._frames.get(key)) is None:
                    box = self._boxes(element, parent, len(scopes), each)[index]
                    upright = pen.matrix is IDENTITY
                    found = frame(element, box, element.frame.filled(each), self.layout, upright=upright)
                    self._frames[key] = found
                (self._turned if found.turn else self._layers)(element, found, each, pen)
        except ContentError as error:
            pen.problems += error.problems
        except Unknown as unknown:
            pen.unknown.append(unknown)

    def _boxes(self, element: Element, parent: Box, count: int, scope: Scope) -> list[Box]:
        layout, options = self.layout, element.options
        parent = layout.stage.areas[options["area"]] if "area" in options else parent
        box = place(element.box.filled(scope), parent, layout.scale, element.location)
        gap = element.frame.filled(scope).get("gap")
        return cells(box, count, options.get("direction", ""), length(gap, layout.scale) if gap else 0)

    def _turned(self, element: Element, frame: Frame, scope: Scope, pen: Pen) -> None:
        outer, matrix, turn = pen.steps, pen.matrix, frame.turn or IDENTITY
        pen.steps, pen.matrix = [], chained(turn, matrix)
        try:
            self._layers(element, frame, scope, pen)
            outer.append(Group(tuple(pen.steps), turn))
        finally:
            pen.steps, pen.matrix = outer, matrix

    def _layers(self, element: Element, frame: Frame, scope: Scope, pen: Pen) -> None:
        shape = frame.shape
        if shape.fill:
            pen.steps.append(shape._replace(stroke=None) if element.art else shape)
            pen.cover(shape.outline, shape.fill)
        if element.art:
            self._art(element, element.art, frame, scope, pen)
        if shape.stroke and (element.art or not shape.fill):  # a frame goes over its picture
            pen.steps.append(shape._replace(fill=None))
        if element.texts:
            try:
                self._text.draw(element, frame.inner, scope, pen)
            except ContentError as error:  # the next repetition may have a fault of its own
                pen.problems += error.problems
        for child in element.children:
            self._draw(child, frame.inner, scope, pen)

    def _art(self, element: Element, settings: Settings, frame: Frame, scope: Scope, pen: Pen) -> None:
        given = settings.filled(scope)
        name, named_color, (ground, _) = given["art"], given.get("color"), pen.beneath(frame.inner)
        if name in ("", "none") or not frame.inner.width or not frame.inner.height:
            return
        is_auto = named_color is None or named_color == "auto"
        color = ground.readable if is_auto else self.layout.color(named_color or name)
        art = self.layout.stock.art.find(name, color)
        if frame.tile > 0:
            try:
                tiles = tiled(art.stamp, frame.painted, frame.tile)._replace(clip=frame.shape.outline)
            except ValueError:
                message = f"this needs more than {MOST_TILES:,} tiles"
                raise ContentError(
                    Problem(element.location, "limit", message, "make `tile` larger")
                ) from None
            spend(art.steps * len(tiles.steps) // 4, element.location)
            pen.steps.append(tiles)
            scale = frame.tile / art.stamp.box.width
        else:
            spend(art.steps, element.location)
            covers = element.options.get("fit") == "cover"
            placed = fitted(art.stamp, frame.painted if covers else frame.inner, cover=covers)
            scale, trim = placed.matrix[0], overlap(frame.painted, self.layout.stage.areas["card"])
            fills_trim = covers or (frame.inner.holds(trim) and trim.holds(frame.inner))
            if fills_trim and is_finished(art, trim, frame.painted):
                placed, covers = extended(art.stamp, art.as_pixels, trim, frame.painted), True
                scale = trim.width / art.stamp.box.width
            pen.steps.append(Group((placed,), clip=frame.shape.outline) if covers else placed)
            pen.cover(frame.shape.outline if covers else rectangle(frame.painted), None)
        if art.raster:
            pen.check_resolution(art.raster, scale, name.location)
        if not element.art_names <= self._not_own:
            pen.content.append(art.digest)
