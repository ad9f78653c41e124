"""Goes through what an SVG draws, with what each element inherits."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple
from xml.etree.ElementTree import Element

from foxprint.typeset.drawing import chained
from foxprint.typeset.graphics.svg.properties import INHERITED
from foxprint.typeset.graphics.svg.tree import by_id, target
from foxprint.typeset.graphics.svg.values import Viewport, length, transform, view_box, viewed
from foxprint.typeset.steps import IDENTITY, Box, Matrix

PAINTED_ELSEWHERE = frozenset("pattern mask marker clipPath filter linearGradient radialGradient".split())


class Context(NamedTuple):
    inherited: Mapping[str, str]
    matrix: Matrix  # to the whole picture
    viewport: Viewport

    def within(self, element: Element) -> "Context":
        """Raises a ValueError for a faulty transform."""
        own = {key: value for key, value in element.items() if key in INHERITED and value != "inherit"}
        moved = element.get("transform")
        matrix = chained(transform(moved), self.matrix) if moved else self.matrix
        return Context({**self.inherited, **own} if own else self.inherited, matrix, self.viewport)

    def shifted(self, use: Element) -> "Context":
        x, y = (length(use.get(name, "0"), whole) for name, whole in zip("xy", self.viewport, strict=True))
        return self._replace(matrix=chained((1, 0, 0, 1, x, y), self.matrix))

    def entered(self, element: Element, use: Element | None) -> tuple["Context", Box]:
        """Inside an <svg> or a <symbol>, and the place that this takes."""
        sizes = {
            key: value
            for key, value in (use.items() if use is not None else ())
            if key in ("width", "height")
        }
        given = {"x": "0", "y": "0", "width": "100%", "height": "100%"}
        given |= {
            key: value for key, value in (element.attrib | sizes).items() if key in given and value != "auto"
        }
        place = Box(*map(length, given.values(), self.viewport * 2))
        view = view_box(element.get("viewBox")) or Box(0, 0, *place[2:])
        if min(place[2:]) <= 0:
            raise ValueError("it has no size")
        matrix = viewed(view, place, element.get("preserveAspectRatio", ""))
        return Context(self.inherited, chained(matrix, self.matrix), view[2:]), place


def drawn(root: Element) -> Iterator[tuple[Element, Context]]:
    """Each with the context around it. The caller may change it before its inside is visited."""
    ids = by_id(root)

    def visit(
        element: Element, outer: Context, use: Element | None, shows: bool
    ) -> Iterator[tuple[Element, Context]]:
        tag, context = element.tag, outer
        is_hidden = element.get("display") == "none" or tag == "defs" or (tag == "symbol" and use is None)
        if shows := tag in PAINTED_ELSEWHERE or (shows and not is_hidden):
            yield element, outer
        shown = target(element, ids) if shows and tag in ("use", "feImage") else None
        if shown is None and not len(element):
            return
        with suppress(ValueError):
            context = outer.within(element)
            if tag in ("svg", "symbol"):
                context = context.entered(element, use)[0]
            elif tag == "use":
                context = context.shifted(element)
        if shown is not None and (tag == "use" or element not in shown.iter()):
            yield from visit(shown, context, element, True)
        for child in element:
            yield from visit(child, context, None, shows)

    return visit(root, Context({}, IDENTITY, (1, 1)), None, True)
