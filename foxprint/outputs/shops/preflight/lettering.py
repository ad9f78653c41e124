"""A page's text as a PDF viewer finds it: what it says, how large it is and where its ink lies."""

from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double, c_void_p, cast
from functools import cached_property, partial
from math import ceil, hypot
from typing import Any, NamedTuple

from PIL import Image
from pypdfium2 import raw

from foxprint.pdf.rendering import page_pixels
from foxprint.typeset.text.segments import runs_backwards

_PIXELS_PER_POINT = 2


class Run(NamedTuple):
    text: str
    size: float
    edges: tuple[float, float, float, float]  # left, bottom, right, top


class Lettering:
    def __init__(self, page: Any) -> None:
        self._page = page
        with closing(page.get_textpage()) as text:
            self.runs = list(_runs(text))

    @cached_property
    def _with_and_without_text(self) -> tuple[Image.Image, Image.Image]:
        width, height = (round(side * _PIXELS_PER_POINT) for side in self._page.get_size())
        shown = page_pixels(self._page, (width, height)).convert("L")
        for text in self._page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):  # only in memory, until the page closes
            raw.FPDFTextObj_SetTextRenderMode(text, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
        return shown, page_pixels(self._page, (width, height)).convert("L")

    def is_reversed(self, run: Run) -> bool:
        """Whether it makes its place on the page lighter, be that a flat colour or a picture."""
        left, bottom, right, top = (edge * _PIXELS_PER_POINT for edge in run.edges)
        shown, bare = self._with_and_without_text
        place = int(left), int(shown.height - top), ceil(right), ceil(shown.height - bottom)
        return sum(shown.crop(place).tobytes()) > sum(bare.crop(place).tobytes())


def _runs(page_text: Any) -> Iterator[Run]:
    """One for each of the page's text objects."""
    text = page_text.raw
    objects: dict[int | None, list[int]] = {}
    for index in range(page_text.count_chars()):
        if raw.FPDFText_IsGenerated(text, index) < 1:
            objects.setdefault(cast(raw.FPDFText_GetTextObject(text, index), c_void_p).value, []).append(
                index
            )
    # A viewer turns such lines around, and the Latin words in them too.
    is_turned = runs_backwards(page_text.get_text_range())
    left, right, bottom, top = c_double(), c_double(), c_double(), c_double()
    for indexes in objects.values():
        units, boxes = [], []
        for index in sorted(indexes, key=partial(_along, text)) if is_turned else indexes:
            units.append(unit := chr(raw.FPDFText_GetUnicode(text, index)))
            if not unit.isspace() and raw.FPDFText_GetCharBox(text, index, left, right, bottom, top):
                boxes.append((left.value, bottom.value, right.value, top.value))
        if boxes:
            lefts, bottoms, rights, tops = zip(*boxes, strict=True)
            letters = "".join(units).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
            shown = "".join(filter(str.isprintable, letters)).strip()
            yield Run(shown, _size(text, index), (min(lefts), min(bottoms), max(rights), max(tops)))


def _along(text: Any, index: int) -> float:
    """How far along its line a character stands, however the line is turned."""
    raw.FPDFText_GetMatrix(text, index, matrix := raw.FS_MATRIX())
    raw.FPDFText_GetCharOrigin(text, index, x := c_double(), y := c_double())
    return float(x.value * matrix.a + y.value * matrix.b)


def _size(text: Any, index: int) -> float:
    raw.FPDFText_GetMatrix(text, index, matrix := raw.FS_MATRIX())
    return float(raw.FPDFText_GetFontSize(text, index)) * hypot(matrix.c, matrix.d)
