"""From an SVG file to art."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from foxprint.model.color import Palette
from foxprint.model.text import Text
from foxprint.typeset.graphics.files import Unprintable
from foxprint.typeset.graphics.svg.framing import chosen, crop, framed, stated_size
from foxprint.typeset.graphics.svg.lettering import Lettering
from foxprint.typeset.graphics.svg.linked import Pictures
from foxprint.typeset.graphics.svg.mending import mend
from foxprint.typeset.graphics.svg.rasters import Drawing
from foxprint.typeset.graphics.svg.styles import styled
from foxprint.typeset.graphics.svg.tree import TOO_DEEP, bound_work, parsed, serialized
from foxprint.typeset.graphics.svg.values import view_box
from foxprint.typeset.graphics.svg.vectors import as_vectors
from foxprint.typeset.steps import Box, Stamp
from foxprint.typeset.text.typefaces import Typeface

_MOST_VECTORS = 20_000, 1_000_000  # elements and path data; more print sooner as pixels
_DEEPEST = 3  # SVG files within each other


class Surroundings(NamedTuple):
    """What an SVG may ask of its deck."""

    palette: Palette
    read: Callable[[str], bytes]
    fonts: Callable[[], Sequence[Typeface]]


class Svg(NamedTuple):
    vectors: Stamp | None
    drawing: Drawing
    box: Box
    remarks: tuple[str, ...]


def read_svg(content: bytes, icon: str, name: Text, surroundings: Surroundings) -> Svg:
    try:
        return _Reading(name, surroundings).svg(content, icon)
    except RecursionError:
        raise Unprintable(TOO_DEEP) from None


@lru_cache(4)  # a sheet is asked for icon after icon
def _sheet(content: bytes) -> tuple[Element, list[tuple[str, str]]]:
    root = parsed(content)
    return root, styled(root)


class _Reading:
    def __init__(self, name: Text, surroundings: Surroundings) -> None:
        self._name, self._palette = name, surroundings.palette
        self._lettering = Lettering(surroundings.fonts)
        self._pictures = Pictures(surroundings.read, self._inner)
        self._depth = 0

    def svg(self, content: bytes, icon: str) -> Svg:
        frame, work = self._frame(content, icon)
        box = view_box(frame.get("viewBox"))
        assert box
        is_small = all(amount <= most for amount, most in zip(work, _MOST_VECTORS, strict=True))
        vectors, drawing = as_vectors(frame, self._palette) if is_small else None, self._drawing(frame, box)
        if not (vectors and vectors.steps):
            drawing.try_out()
            vectors = None
        return Svg(vectors, drawing, box, tuple(self._lettering.remarks))

    def _frame(self, content: bytes, icon: str) -> tuple[Element, tuple[int, int]]:
        sheet, fonts = _sheet(content)
        root, has_frame = chosen(sheet, icon)
        has_frame = has_frame and stated_size(root) is not None
        work = bound_work(frame := framed(root))
        mend(frame)
        self._pictures.embed(frame)
        self._lettering.settle(frame, fonts)
        if not has_frame:
            crop(frame, lambda view, size: self._drawing(frame, view).drawn(size))
        return frame, work

    def _inner(self, content: bytes) -> str:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise Unprintable("its pictures are nested too deeply")
        frame, _ = self._frame(content, "")
        self._depth -= 1
        return serialized(frame)

    def _drawing(self, frame: Element, view: Box) -> Drawing:
        inside = "".join(tostring(child, "unicode") for child in frame)
        return Drawing(inside, view, list(self._lettering.used), self._name)
