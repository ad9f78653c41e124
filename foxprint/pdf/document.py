"""Pages of drawing steps to a PDF. The same pages give the same bytes."""

import zlib
from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFResourceDictionary, PDFStream, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from foxprint import __version__
from foxprint.model.spilling import Content, Sink
from foxprint.model.units import Size
from foxprint.pdf import MANIFEST_KEY
from foxprint.pdf.objects import Images
from foxprint.pdf.painter import Inks, Painter
from foxprint.typeset.steps import Box, Group, Step

rl_config.useA85 = 0  # a quarter larger, and slow


class Page(NamedTuple):
    size: Size
    steps: Sequence[Step]
    trim: Box | None = None  # given, the page gets a TrimBox, and a BleedBox that is all of it


class _Canvas(Canvas):
    def _make_preamble(self) -> None:
        self._preamble = ""  # ReportLab's own names Helvetica, which it doesn't embed


def _pack(page: Any) -> bytes:
    """At once and lightly. ReportLab would hold all pages unpacked to the end, and take thrice as long."""
    packed = zlib.compress(page.stream.encode("latin-1"), 2)
    page.Contents, page.stream = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), packed), None
    return packed


def _share_resources(page: Any, document: Any, shared: dict[tuple[str, ...], Any]) -> None:
    """Pages that show the same forms name them in one object, which is written once."""
    forms = tuple(page.XObjects.dict) if page.XObjects else ()
    if forms not in shared:
        resources: Any = PDFResourceDictionary()
        resources.basicFonts()
        resources.allProcs()
        resources.XObject = page.XObjects or {}
        shared[forms] = document.Reference(resources)
    page.Resources, page.XObjects, page.Trans, page.Rotate = shared[forms], None, None, None


def write_pdf(
    pages: Iterable[Page],
    title: str,
    *,
    language: str = "",
    manifest: bytes = b"",
    duplex: str = "",
    inks: Inks = Inks(),  # noqa: B008 (immutable)
) -> Content:
    """`duplex` presets the print dialog: Simplex, DuplexFlipLongEdge or DuplexFlipShortEdge."""
    canvas: Any = _Canvas(BytesIO(), invariant=1, pageCompression=1, pdfVersion=(1, 4), lang=language or None)
    document, file = canvas._doc, Sink()
    painter = Painter(canvas, inks, Images(document, file))
    resources: dict[tuple[str, ...], Any] = {}
    for size, steps, trim in pages:
        canvas.setPageSize(size)
        canvas.setTrimBox(trim and (trim.x, size.height - trim.bottom, trim.right, size.height - trim.y))
        canvas.setBleedBox(trim and (0, 0, *size))
        painter.paint([Group(tuple(inks.flattened(steps, Box(0, 0, *size))), (1, 0, 0, -1, 0, size.height))])
        canvas.showPage()
        page = document.Pages.pages[-1]
        _share_resources(page, document, resources)
        packed = _pack(page)
        document.updateSignature(packed + painter.define_stamps().encode())  # the file's /ID
    canvas.setTitle(str(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"foxprint {__version__}")
    preferences = {"PrintScaling": "None", "Duplex": duplex}
    canvas.setCatalogEntry(
        "ViewerPreferences", {key: PDFName(name) for key, name in preferences.items() if name}
    )
    if manifest:
        catalog = document.Catalog
        catalog.__NoDefault__ = catalog.__Refs__ = [*catalog.__NoDefault__, MANIFEST_KEY]
        setattr(catalog, MANIFEST_KEY, PDFStream(content=manifest, filters=[PDFZCompress]))
    file.write(canvas.getpdfdata())
    return file.content()
