"""Paints a layout with a card's values. What all cards of a kind share is painted once."""

from collections.abc import Collection, Iterable
from itertools import groupby
from typing import Any, NamedTuple

from foxprint.model.problem import ContentError, Problem
from foxprint.typeset.graphics.gradients import Tint
from foxprint.typeset.layout.art_setting import draw_art
from foxprint.typeset.layout.compiled import Layout
from foxprint.typeset.layout.elements import Element
from foxprint.typeset.layout.frames import UPRIGHT, Frame
from foxprint.typeset.layout.grounds import Ground, Shown
from foxprint.typeset.layout.legibility import Letters, crowding_problems
from foxprint.typeset.layout.pen import Pen
from foxprint.typeset.layout.placing import MOST_ELEMENTS, Placed, Placer, TooMany
from foxprint.typeset.layout.text_setting import TextSetter
from foxprint.typeset.steps import Face, Group, Shape, Stamp, Step
from foxprint.typeset.templates.values import Scope, Unknown

LOOK = "look"  # values under this name are no part of a card's content


class _Stamped(NamedTuple):
    """What some elements added to a pen."""

    stamp: Stamp
    ground: Ground
    content: list[str]
    pictures: list[Shown]
    texts: list[Letters]


class FaceSetter:
    """For all cards that share a layout and the `common` values. `varying` names their own values."""

    def __init__(self, layout: Layout, common: Scope, varying: Collection[str]) -> None:
        self.layout = layout
        self._text = TextSetter(layout)
        self._placer = Placer(self._text)
        self._common = common
        fixed = common.keys() - varying
        runs = groupby(layout.elements, lambda element: element.names <= fixed)
        self._runs = [(is_fixed, list(elements)) for is_fixed, elements in runs]
        self._not_own = fixed | {LOOK, "loop"}
        self._stamped: dict[tuple[Any, ...], _Stamped] = {}
        self._stamps: dict[tuple[Step, ...], Stamp] = {}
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
                    self._draw(elements, scope, pen)
            if pen.ground.crowded:
                pen.problems += crowding_problems(pen)
        except TooMany:
            message = f"this layout draws more than {MOST_ELEMENTS:,} elements on a card"
            pen.problems.append(Problem(elements[0].location, "limit", message, "repeat less"))
        except ContentError as error:  # from a picture that was read only now
            pen.problems += error.problems
        face = Face(self.layout.stage.size, tuple(pen.steps))
        if len(self._runs) < 2 and all(is_fixed for is_fixed, _ in self._runs):
            self.only_face, self.only_content = face, pen.content
        return face, pen

    def _stamp(self, index: int, elements: list[Element], pen: Pen) -> None:
        """Text takes its colour from what lies beneath, so a stamp holds for one ground."""
        on_any, on_these = (index, pen.ground), (index, pen.ground, *pen.pictures)
        if found := self._stamped.get(on_any) or self._stamped.get(on_these):
            pen.ground = found.ground
            pen.content += found.content
            pen.pictures += found.pictures
            pen.texts += found.texts
        else:
            outer, pen.steps, pen.has_looked = pen.steps, [], False
            said, pictures, texts = len(pen.content), len(pen.pictures), len(pen.texts)
            self._draw(elements, self._common, pen)
            steps, pen.steps = tuple(pen.steps), outer
            stamp = self._stamps.setdefault(steps, Stamp(steps, self.layout.stage.areas["bleed"]))
            found = _Stamped(
                stamp, pen.ground, pen.content[said:], pen.pictures[pictures:], pen.texts[texts:]
            )
            self._stamped[on_these if pen.has_looked else on_any] = found
        pen.steps.append(found.stamp)

    def _draw(self, elements: list[Element], scope: Scope, pen: Pen) -> None:
        self._paint(self._placer.placed(elements, self.layout.area, UPRIGHT, scope, pen), scope, pen)

    def _paint(self, placed: Iterable[Placed], outer_scope: Scope, pen: Pen) -> None:
        for element, own_scope, frame, children, repeats in placed:
            scope = outer_scope if own_scope is None else own_scope
            if repeats and not element.deciding_names <= self._not_own:  # three stars say as much as a 3
                pen.content.append(f"×{repeats}")
            outer = pen.steps
            if frame.is_grouped:
                pen.steps = []
            try:
                if frame.has_paint or element.art:
                    self._shape_and_art(element, frame, scope, pen)
                if element.texts:
                    self._text.draw(element, frame, scope, pen)
            except ContentError as error:
                pen.problems += error.problems
            except Unknown as unknown:
                pen.unknown.append(unknown)
            if children:
                self._paint(children, scope, pen)
            if frame.is_grouped:
                outer.append(Group(tuple(pen.steps), frame.move, opacity=frame.opacity))
                pen.steps = outer

    def _shape_and_art(self, element: Element, frame: Frame, scope: Scope, pen: Pen) -> None:
        pen.steps += frame.shadows
        fill, stroke = frame.fill, frame.stroke
        if isinstance(fill, Tint):
            if fill.alpha < 1:
                pen.steps.append(Group((Shape(frame.outline, fill.color),), opacity=fill.alpha))
            elif element.art:
                pen.steps.append(Shape(frame.outline, fill.color))
            else:
                pen.steps.append(Shape(frame.outline, fill.color, stroke))
                stroke = None
            pen.cover(frame.filled)
        elif fill:
            pen.steps.append(Group((fill,), clip=frame.outline))
            pen.cover(frame.filled, Shown(fill.raster, fill.box))
        if element.art:
            art = draw_art(element, element.art, frame, scope, self.layout, pen)
            if art and not element.art_names <= self._not_own:
                pen.content.append(art.digest)
        if stroke:  # a frame goes over its picture
            pen.steps.append(Shape(frame.outline, None, stroke))
        if frame.stroke and frame.edged:
            pen.cover(frame.edged)
