"""A page's text as a PDF viewer finds it: what it says, how large it is and where its ink lies."""

from collections.abc import Iterator
from contextlib import closing
from ctypes import c_double, c_void_p, cast
from functools import cached_property
from itertools import groupby
from math import ceil, hypot
from typing import Any, NamedTuple

from PIL import Image
from pypdfium2 import raw

from foxprint.pdf.rendering import page_pixels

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
    text = page_text.raw

    def owner(index: int) -> int | None:
        return cast(raw.FPDFText_GetTextObject(text, index), c_void_p).value

    left, right, bottom, top = c_double(), c_double(), c_double(), c_double()
    written = (index for index in range(page_text.count_chars()) if raw.FPDFText_IsGenerated(text, index) < 1)
    for _, indexes in groupby(written, owner):
        letters, boxes = [], []
        for index in indexes:
            letters.append(letter := chr(raw.FPDFText_GetUnicode(text, index)))
            if not letter.isspace() and raw.FPDFText_GetCharBox(text, index, left, right, bottom, top):
                boxes.append((left.value, bottom.value, right.value, top.value))
        if boxes:
            lefts, bottoms, rights, tops = zip(*boxes, strict=True)
            shown = "".join(filter(str.isprintable, letters)).strip()
            yield Run(shown, _size(text, index), (min(lefts), min(bottoms), max(rights), max(tops)))


def _size(text: Any, index: int) -> float:
    raw.FPDFText_GetMatrix(text, index, matrix := raw.FS_MATRIX())
    return float(raw.FPDFText_GetFontSize(text, index)) * hypot(matrix.c, matrix.d)
