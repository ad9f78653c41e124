"""A page's text as a PDF viewer finds it: what it says, how large it is and where its ink lies."""

import re
from collections.abc import Sequence
from contextlib import closing
from ctypes import PYFUNCTYPE, c_double, c_int, c_uint, c_void_p, cast
from functools import partial
from itertools import filterfalse, groupby
from math import ceil, hypot
from typing import Any, NamedTuple

from pypdfium2 import raw

from foxprint.pdf.rendering import page_pixels
from foxprint.typeset.text.segments import runs_backwards

_PIXELS_PER_POINT = 2
_BLANK = re.compile("[ \r\n]")


def _per_character(function: Any, result: Any) -> Any:
    """With plain numbers for pointers, which is several times as fast."""
    return PYFUNCTYPE(result, c_void_p, c_int)(cast(function, c_void_p).value or 0)


_is_generated = _per_character(raw.FPDFText_IsGenerated, c_int)
_object_of = _per_character(raw.FPDFText_GetTextObject, c_void_p)
_code = _per_character(raw.FPDFText_GetUnicode, c_uint)


class Run(NamedTuple):
    text: str
    size: float
    edges: tuple[float, float, float, float]  # left, bottom, right, top


class Lettering:
    def __init__(self, page: Any) -> None:
        self._page = page
        with closing(page.get_textpage()) as text:
            shown, count = text.get_text_range(), text.count_chars()
            # One unit for each character. Most often the viewer's own text is just that.
            codes = map(partial(_code, cast(text.raw, c_void_p).value), range(count))
            units = shown if len(shown) == count else "".join(map(chr, codes))
            self._objects = _objects(text.raw, units)
            # A viewer turns such lines around, and the Latin words in them too.
            is_turned = runs_backwards(shown)
            runs = (_run(text.raw, units, indexes, is_turned) for indexes in self._objects.values())
            self.runs = list(filter(None, runs))

    def reversed_among(self, runs: Sequence[Run]) -> set[Run]:
        """Those that make their place on the page lighter, be that a flat colour or a picture. Ask once."""
        shown = list(map(self._lightness, runs))
        for address in self._objects if runs else ():  # only in memory, until the page closes
            raw.FPDFTextObj_SetTextRenderMode(
                cast(address, raw.FPDF_PAGEOBJECT), raw.FPDF_TEXTRENDERMODE_INVISIBLE
            )
        return {run for run, light in zip(runs, shown, strict=True) if light > self._lightness(run)}

    def _lightness(self, run: Run) -> int:
        width, height = (round(side * _PIXELS_PER_POINT) for side in self._page.get_size())
        left, bottom, right, top = (edge * _PIXELS_PER_POINT for edge in run.edges)
        place = (
            max(int(left), 0),
            max(int(height - top), 0),
            min(ceil(right), width),
            min(ceil(height - bottom), height),
        )
        if place[0] >= place[2] or place[1] >= place[3]:
            return 0
        return sum(page_pixels(self._page, (width, height), place).convert("L").tobytes())


def _objects(text: Any, units: str) -> dict[int, list[int]]:
    """The characters of each text object, by its address. Those that the viewer has made up are left out."""
    page, objects = cast(text, c_void_p).value, dict[int, list[int]]()
    made_up = {blank.start() for blank in _BLANK.finditer(units) if _is_generated(page, blank.start())}
    indexes = filterfalse(made_up.__contains__, range(len(units)))
    for address, alike in groupby(indexes, partial(_object_of, page)):
        objects.setdefault(address, []).extend(alike)
    return objects


def _run(text: Any, page_units: str, indexes: list[int], is_turned: bool) -> Run | None:
    left, right, bottom, top = c_double(), c_double(), c_double(), c_double()
    in_order = sorted(indexes, key=partial(_along, text)) if is_turned else indexes
    units, boxes = "".join(map(page_units.__getitem__, in_order)), []
    is_unbroken = indexes[-1] - indexes[0] == len(indexes) - 1
    for start, count in [(indexes[0], len(indexes))] if is_unbroken else [(index, 1) for index in indexes]:
        for box in range(raw.FPDFText_CountRects(text, start, count)):
            if raw.FPDFText_GetRect(text, box, left, top, right, bottom) and left.value < right.value:
                boxes.append((left.value, bottom.value, right.value, top.value))
    if not boxes or units.isspace():
        return None
    lefts, bottoms, rights, tops = zip(*boxes, strict=True)
    letters = units.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    shown = letters if letters.isprintable() else "".join(filter(str.isprintable, letters))
    return Run(shown.strip(), _size(text, indexes[-1]), (min(lefts), min(bottoms), max(rights), max(tops)))


def _along(text: Any, index: int) -> float:
    """How far along its line a character stands, however the line is turned."""
    raw.FPDFText_GetMatrix(text, index, matrix := raw.FS_MATRIX())
    raw.FPDFText_GetCharOrigin(text, index, x := c_double(), y := c_double())
    return float(x.value * matrix.a + y.value * matrix.b)


def _size(text: Any, index: int) -> float:
    raw.FPDFText_GetMatrix(text, index, matrix := raw.FS_MATRIX())
    return float(raw.FPDFText_GetFontSize(text, index)) * hypot(matrix.c, matrix.d)
