"""A PDF's pages as PNG files, rendered on all cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image, PngImagePlugin

from foxprint.model.problem import CallError
from foxprint.model.spilling import Content

_PAGES_PER_WORKER = 12  # fewer are done before a process has started
_MOST_WORKERS = 32
_PAGES_PER_OPENING = 16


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
    workers = min(_cores(), len(renderings), pages // _PAGES_PER_WORKER, _MOST_WORKERS)
    if workers < 2:
        with closing(Viewer(pdf)) as viewer:
            yield from (_png(viewer, rendering) for rendering in renderings)
        return
    with TemporaryDirectory(prefix="foxprint-") as folder:
        path = Path(folder, "cards.pdf") if isinstance(pdf, bytes) else pdf
        if isinstance(pdf, bytes):
            path.write_bytes(pdf)
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
        try:
            with _interrupts_held():
                results = pool.map(partial(_png_from_file, str(path)), renderings)
            yield from results
        except BrokenExecutor:
            raise CallError(
                "a process that rendered cards was stopped, perhaps for lack of memory. Nothing was changed."
            ) from None
        finally:
            pool.shutdown(cancel_futures=True)


def page_pixels(page: Any, size: tuple[int, int]) -> Image.Image:
    """Exactly this many pixels, where asking for a scale would round up."""
    raw = pypdfium2.raw
    bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGR, rev_byteorder=True)
    raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, 0xFFFFFFFF)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    image: Image.Image = bitmap.to_pil()
    return image


def _png(viewer: Viewer, rendering: Rendering) -> bytes:
    image, (width, height) = Image.new("RGB", rendering.size, "white"), rendering.cell
    for slot, number in enumerate(rendering.pages):
        row, column = divmod(slot, rendering.columns)
        with viewer.page(number) as page:
            image.paste(page_pixels(page, rendering.cell), (column * width, row * height))
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"sRGB", b"\0")
    image.save(saved := BytesIO(), "PNG", dpi=(rendering.dpi, rendering.dpi), pnginfo=chunks)
    return saved.getvalue()


@cache
def _viewer(path: str) -> Viewer:
    return Viewer(Path(path))


def _png_from_file(path: str, rendering: Rendering) -> bytes:
    return _png(_viewer(path), rendering)


def _cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _start_worker() -> None:
    """Ctrl-C is the main process's business, and no worker outlives that."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit this, which spares a traceback from one that is still starting. Windows lacks it."""
    mask = getattr(signal, "pthread_sigmask", None)
    earlier = mask and mask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        if mask:
            mask(signal.SIG_SETMASK, earlier)
