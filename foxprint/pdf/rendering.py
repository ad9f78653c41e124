"""A PDF's pages as PNG files, rendered on all cores."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from ctypes import byref, c_char
from functools import partial
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image

from foxprint.model.spilling import Content
from foxprint.pdf.png import Rows
from foxprint.typeset.steps import Pixels
from foxprint.workers.crew import Crew

_PAGES_PER_WORKER = 12  # fewer are done before a process has started
_MOST_WORKERS, _MOST_PIXELS = 8, 40_000_000  # at once, so that memory doesn't grow with the cores
_PAGES_PER_OPENING = 8


class Rendering(NamedTuple):
    """One PNG: pages side by side in a grid, row by row."""

    pages: tuple[int, ...]
    cell: tuple[int, int]  # pixels
    dpi: int
    columns: int = 1
    rows: int = 1

    @property
    def size(self) -> tuple[int, int]:
        return self.cell[0] * self.columns, self.cell[1] * self.rows


class Viewer:
    """A PDF's pages. PDFium keeps every picture that it has read, so the file is opened anew now and then."""

    def __init__(self, pdf: Content) -> None:
        self._pdf, self._document, self._shown = pdf, pypdfium2.PdfDocument(pdf), 0

    def page(self, number: int) -> "closing[Any]":
        self._shown += 1
        if self._shown % _PAGES_PER_OPENING == 0 and not isinstance(self._pdf, bytes):
            self.close()
            self._document = pypdfium2.PdfDocument(self._pdf)
        return closing(self._document[number])

    def close(self) -> None:
        self._document.close()


def rendered(pdf: Content, renderings: Sequence[Rendering]) -> Generator[bytes, None, None]:
    """In the order given. Closing it stops the workers."""
    pages = sum(len(rendering.pages) for rendering in renderings)
    largest = max(prod(rendering.size) for rendering in renderings)
    with Crew(
        min(len(renderings), pages // _PAGES_PER_WORKER, _MOST_WORKERS, _MOST_PIXELS // largest)
    ) as crew:
        yield from crew.map(partial(_renderer, pdf if isinstance(pdf, bytes) else Path(pdf)), renderings)


def _renderer(pdf: Content) -> Callable[[Rendering], bytes]:
    return partial(_png, Viewer(pdf))


def page_pixels(page: Any, size: Pixels, part: tuple[int, int, int, int] | None = None) -> Image.Image:
    """Exactly this many pixels, where asking for a scale would round up. `part` crops, as in Pillow."""
    left, top, right, bottom = part or (0, 0, *size)
    rows = Rows((right - left, bottom - top))
    _draw(page, size, rows, (0, 0), rows.size, (-left, -top))
    return rows.image()


def _draw(page: Any, size: Pixels, rows: Rows, at: Pixels, window: Pixels, shift: Pixels = (0, 0)) -> None:
    raw, memory = pypdfium2.raw, byref(c_char.from_buffer(rows.data, rows.offset(*at)))
    if not (bitmap := raw.FPDFBitmap_CreateEx(*window, raw.FPDFBitmap_BGR, memory, rows.stride)):
        raise MemoryError
    raw.FPDF_RenderPageBitmap(bitmap, page, *shift, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    raw.FPDFBitmap_Destroy(bitmap)


def _png(viewer: Viewer, rendering: Rendering) -> bytes:
    rows, cell = Rows(rendering.size), rendering.cell
    for slot, number in enumerate(rendering.pages):
        row, column = divmod(slot, rendering.columns)
        with viewer.page(number) as page:
            _draw(page, cell, rows, (column * cell[0], row * cell[1]), cell)
    return rows.png(rendering.dpi)
