"""Decides which elements a card shows and where they lie. Nothing is painted yet."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from foxprint.model.problem import ContentError
from foxprint.model.units import Size
from foxprint.typeset.budget import spend
from foxprint.typeset.layout.boxes import AUTO, cells, length, place
from foxprint.typeset.layout.elements import Element
from foxprint.typeset.layout.frames import Frame, Pose
from foxprint.typeset.layout.pen import Pen
from foxprint.typeset.layout.text_setting import TextSetter
from foxprint.typeset.steps import Box
from foxprint.typeset.templates.values import Scope, Unknown

if TYPE_CHECKING:
    from foxprint.typeset.layout.measuring import Block

MOST_ELEMENTS = 2_000


class TooMany(Exception):
    pass


class Placed(NamedTuple):
    element: Element
    scope: Scope | None  # None where it is that of the element around it
    frame: Frame
    children: "Sequence[Placed]"
    repeats: int  # how often its element is drawn, given with the first; else 0


class Placer:
    def __init__(self, text: TextSetter) -> None:
        self._text, self._layout = text, text.layout
        self._frames: dict[tuple[Any, ...], Frame] = {}
        self._rigid: dict[Frame, tuple[list[Placed], int]] = {}  # with what they count towards the limit

    def placed(
        self,
        elements: Iterable[Element],
        parent: Box,
        pose: Pose,
        scope: Scope,
        pen: Pen,
        flowed: dict[Element, list[tuple[Scope, Box]]] | None = None,
    ) -> list[Placed]:
        """An element with a fault is left out. `flowed` has the boxes that a row or column gave out."""
        found: list[Placed] = []
        for element in elements:
            try:
                given = flowed.get(element) if flowed else None
                scopes = (
                    [each for each, _ in given] if given else () if element.hidden else element.scopes(scope)
                )
                pen.placed += (count := len(scopes)) + 1
                if pen.placed > MOST_ELEMENTS:
                    raise TooMany
                spend(1 + element.cost * count, element.location)
                for index, each in enumerate(scopes):
                    box = given[index][1] if given else None
                    if box is None and element.is_measured:
                        box = self._box(element, parent, scopes, index)
                    varying = (element.box.key(each), element.frame.key(each)) if element.moves else ()
                    key = element, box or parent, pose, count, index, varying
                    if (frame := self._frames.get(key)) is None:
                        box = box or self._box(element, parent, scopes, index)
                        frame = Frame(element, box, element.frame.filled(each), self._layout, pose)
                        self._frames[key] = frame
                    children = self._children(element, frame, each, pen) if element.children else ()
                    found.append(
                        Placed(
                            element, None if each is scope else each, frame, children, 0 if index else count
                        )
                    )
            except ContentError as error:
                pen.problems += error.problems
            except Unknown as unknown:
                pen.unknown.append(unknown)
        return found

    def _children(self, element: Element, frame: Frame, scope: Scope, pen: Pen) -> list[Placed]:
        if known := self._rigid.get(frame):
            pen.placed += known[1]
            if pen.placed > MOST_ELEMENTS:
                raise TooMany
            spend(3 * known[1], element.location)
            return known[0]
        flowed: dict[Element, list[tuple[Scope, Box]]] = {}
        if element.flow:
            for child, box in self._block(element, scope).arranged(frame.inner):
                flowed.setdefault(child.element, []).append((child.scope, box))
        before, faults = pen.placed, len(pen.problems)
        children = self.placed(element.children, frame.inner, frame.pose, scope, pen, flowed)
        if element.holds_rigid and len(pen.problems) == faults:
            self._rigid[frame] = children, pen.placed - before
        return children

    def _box(self, element: Element, parent: Box, scopes: Sequence[Scope], index: int) -> Box:
        layout, options, scope = self._layout, element.options, scopes[index]
        parent = layout.stage.areas[options["area"]] if "area" in options else parent
        given = element.box.filled(scope)
        is_auto = AUTO in (given.get("width"), given.get("height"))
        size = self._block(element, scope).own_size(Size(parent.width, parent.height)) if is_auto else None
        box = place(given, parent, layout.scale, element.location, size)
        gap = element.frame.filled(scope).get("gap") if "direction" in options else None
        return cells(box, len(scopes), options.get("direction", ""), length(gap, layout.scale) if gap else 0)[
            index
        ]

    def _block(self, element: Element, scope: Scope) -> "Block":
        from foxprint.typeset.layout.measuring import Block  # most layouts state all their sizes

        return Block(element, scope, self._text)
